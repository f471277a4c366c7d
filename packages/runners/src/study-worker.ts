import type { MessagePort } from "node:worker_threads";
import { isInputError } from "@deckwright/engine";
import { type Chunk, type DealRange, MatchError, type Plan, type Runner } from "@deckwright/lab";
import {
  type FromStudy,
  STUDIES,
  type Study,
  type StudyOutcome,
  type StudyTask,
  type ToStudy,
} from "./study-thread.ts";
import { gameOnThread, prepareThread } from "./thread-start.ts";

/** A search may ask for hundreds of ranges at once, which the other thread would read in one stretch. */
const RANGES_PER_LANE = 3;

/** Has the thread at the other end of the port play its ranges. */
class PortRunner implements Runner {
  private readonly unsent: FromStudy[] = [];
  private readonly unanswered = new Map<number, (chunk: Chunk) => void>();
  private serial = 0;

  constructor(
    private readonly port: MessagePort,
    public lanes: number,
    readonly keepsChunks?: boolean,
  ) {}

  play(plan: Plan, range: DealRange): Promise<Chunk> {
    return new Promise((resolve) => {
      const id = this.serial++;
      this.unanswered.set(id, resolve);
      this.unsent.push({ id, plan, range });
      this.send();
    });
  }

  receive({ id, chunk, lanes }: Exclude<ToStudy, "stop">): void {
    this.lanes = lanes;
    this.unanswered.get(id)?.(chunk);
    this.unanswered.delete(id);
    this.send();
  }

  private send(): void {
    while (this.unsent.length > 0 && this.unanswered.size - this.unsent.length < RANGES_PER_LANE * this.lanes) {
      this.port.postMessage(this.unsent.shift());
    }
  }
}

prepareThread();

export default async function study(task: StudyTask): Promise<StudyOutcome> {
  const { name, plan, band, secondBot, options, port } = task;
  const runner = new PortRunner(port, task.lanes, task.keepsChunks);
  const stop = new AbortController();
  port.on("message", (message: ToStudy) => (message === "stop" ? stop.abort() : runner.receive(message)));
  const onProgress = (progress: unknown): void => port.postMessage({ progress } satisfies FromStudy);
  try {
    const experiment = { game: await gameOnThread(plan), plan, band, secondBot, input: {} };
    const run = STUDIES[name] as Study;
    return { result: await run(experiment, runner, { ...options, signal: stop.signal, onProgress }) };
  } catch (error) {
    if (isInputError(error)) return { problem: error.message };
    if (error instanceof MatchError) return { seed: error.seed, index: error.index, message: error.message };
    throw error;
  }
}
