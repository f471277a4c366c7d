// A case that hangs never yields, so cases run on a thread of their own, and this one watches them.
import { parentPort, Worker, workerData } from "node:worker_threads";
import { type Plan, runTarget, type Summary } from "./target.ts";
import { TARGETS } from "./targets.ts";

interface Job {
  readonly name: string;
  readonly plan: Plan;
  /** The number of the case that is running. */
  readonly current: Int32Array;
}

const LOOK_MS = 100;
const HEAP_MB = 2048;

/** The worker's side. */
export async function serve(): Promise<void> {
  const { name, plan, current } = workerData as Job;
  for (const target of TARGETS.filter((each) => each.name === name)) {
    parentPort?.postMessage(await runTarget(target, plan, (index) => Atomics.store(current, 0, index)));
  }
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Runs a target in `bundle`. A case may take `limit` seconds of processor time, which a busy machine does not use up. */
export function runWatched(bundle: URL, name: string, plan: Plan, limit: number): Promise<Summary> {
  const current = new Int32Array(new SharedArrayBuffer(4)).fill(plan.from);
  const job: Job = { name, plan, current };
  const worker = new Worker(bundle, { workerData: job, resourceLimits: { maxOldGenerationSizeMb: HEAP_MB } });
  return new Promise((resolve) => {
    const finish = (summary: Summary): void => {
      clearInterval(timer);
      void worker.terminate();
      resolve(summary);
    };
    const fail = (error: string): void =>
      finish({ outcomes: {}, failures: [{ index: Atomics.load(current, 0), error }] });
    let [seen, since] = [plan.from, cpuSeconds()];
    const timer = setInterval(() => {
      const index = Atomics.load(current, 0);
      if (index !== seen) [seen, since] = [index, cpuSeconds()];
      else if (cpuSeconds() - since > limit) fail(`It ran for more than ${limit} s.`);
    }, LOOK_MS);
    worker.on("message", finish);
    worker.on("error", (error: Error) => fail(error.stack ?? error.message));
    worker.on("exit", () => fail("It waits for something that will never happen."));
  });
}
