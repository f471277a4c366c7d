// The neighbour's thread, so that its own work does not delay the measuring.
import { constants, setPriority } from "node:os";
import { workerData } from "node:worker_threads";
import { Caller } from "../load/caller.ts";
import { CASES, type Scene } from "./cases.ts";

export interface AttackData extends Scene {
  readonly name: string;
  readonly url: string;
  readonly address: string;
}

// A real neighbour has a machine of its own. On Linux this lowers the one thread.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

const data = workerData as AttackData;
await CASES[data.name].attack(new Caller(data.url, { localAddress: data.address }), data);
