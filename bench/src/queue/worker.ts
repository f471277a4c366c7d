import { Batch, type Chunk, type DealRange } from "@deckwright/lab";
import { joinPool } from "@deckwright/runners/queue";
import { FINGERPRINT, subjectOf } from "./subject.ts";

export interface WorkerSetup {
  readonly url: string;
  readonly name: string;
  readonly lanes: number;
  readonly range: DealRange;
}

/** Plays one real chunk, and answers every job with its tally, so that only the queue's own work is left to time. */
export async function answerJobs({ url, name, lanes, range }: WorkerSetup): Promise<void> {
  const { game, plan } = subjectOf(name);
  const batch = new Batch(game, plan);
  const started = process.cpuUsage();
  const outcome = batch.playRange(range);
  const { user, system } = process.cpuUsage(started);
  const runner = { lanes, play: async (): Promise<Chunk> => ({ ...outcome, busyMs: 0 }) };
  await joinPool(url, { runner, modules: [], notify: console.error, fingerprint: FINGERPRINT });
  process.send?.((user + system) / 1000);
}
