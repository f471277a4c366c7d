// Apart from the package's index, so that a run on threads never loads BullMQ.
export { RedisAddress } from "./connection.ts";
export { QueueRunner } from "./queue-runner.ts";
export { joinPool } from "./queue-worker.ts";
