import {
  type Chunk,
  counted,
  type DealRange,
  type ExperimentOptions,
  gamesOf,
  grouped,
  MatchError,
  matches,
  type Plan,
  type Runner,
  rotationsOf,
} from "@deckwright/lab";
import { withRunner } from "@deckwright/runners";
import { listenForStop, note, tell } from "../terminal.ts";
import { failureMessage } from "./command-line.ts";
import type { Job } from "./options.ts";
import { ProgressBar } from "./progress.ts";

export interface Watch {
  readonly runner: Runner;
  /** Fires on Ctrl-C or SIGTERM. */
  readonly signal: AbortSignal;
  readonly progress: ProgressBar;
  /** Ends the progress bar with how fast the matches were played. */
  tellPace(done: number): void;
}

/** The same runner, which also shows each chunk to `see`. */
function observed(runner: Runner, see: (chunk: Chunk, plan: Plan, range: DealRange) => void): Runner {
  return {
    get lanes(): number {
      return runner.lanes;
    },
    keepsChunks: runner.keepsChunks,
    async play(plan: Plan, range: DealRange): Promise<Chunk> {
      const chunk = await runner.play(plan, range);
      see(chunk, plan, range);
      return chunk;
    },
  };
}

function explain(error: MatchError, job: Job, failed: readonly [number, Plan][]): string {
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  const [, plan] =
    failed.find(
      ([index, { seed, rules }]) => index === error.index && seed === error.seed && same(rules, job.plan.rules),
    ) ?? [];
  if (plan === undefined) return `${error.message}\nThat match was played with the changed cards or settings.`;
  if (plan.fixtures !== undefined || !same(plan.decks, job.plan.decks)) {
    const decks =
      plan.fixtures?.find(({ deal }) => deal === error.index)?.decks ?? plan.decks.map(({ cards }) => cards);
    const lists = decks.map((deck) => deck.map((card) => plan.rules.cards[card].id).join());
    return `${error.message}\nIt was a trial of built decks, such as:\n${lists.join("\n")}`;
  }
  const typedAs = (name: string): string => job.options.bots?.[job.botNames.indexOf(name)] ?? name;
  return failureMessage(
    error,
    job.gameWord,
    job.flags,
    same(plan.bots, job.plan.bots) ? undefined : (job.options.confirm ?? [...new Set(plan.bots.map(typedAs))].join()),
  );
}

/** Does the work with a runner and a progress bar, until it is done or is told to stop. */
export async function watched<T>(job: Job, work: (watch: Watch) => Promise<T>): Promise<T> {
  const stop = listenForStop();
  const progress = new ProgressBar(process.stderr);
  const failed: [number, Plan][] = [];
  let reused = 0;
  const notify = (notice: string): void => {
    progress.clear();
    note(notice);
  };
  const see = (chunk: Chunk, plan: Plan, { count }: DealRange): void => {
    if ("failure" in chunk) failed.push([chunk.failure.index, plan]);
    if (!chunk.reused) return;
    if (reused === 0) notify("Resuming from the finished chunks that Redis has kept.");
    reused += count * rotationsOf(plan);
  };
  const tellPace = (done: number): void => {
    progress.clear();
    tell(paceLine(done, Math.min(reused, done), progress.elapsedMs / 1000));
  };
  const watch = { signal: stop.signal, progress, tellPace };
  try {
    return await withRunner(
      job.game,
      job.options,
      (runner) => work({ ...watch, runner: observed(runner, see) }),
      notify,
    );
  } catch (error) {
    throw error instanceof MatchError ? new Error(explain(error, job, failed)) : error;
  } finally {
    progress.clear();
    stop.release();
  }
}

function paceLine(done: number, reused: number, seconds: number): string {
  const played = done - reused;
  if (played === 0 && reused > 0) return `Took all ${matches(reused)} from earlier runs.`;
  const pace = `Played ${matches(played)} in ${grouped(seconds, 1)} s (${grouped(played / seconds)} a second)`;
  return reused === 0 ? `${pace}.` : `${pace}, and took ${grouped(reused)} from earlier runs.`;
}

/** As `watched`, for work whose length is known: `--games` of each version, and again for a second bot. */
export function watchedRun<T>(
  job: Job,
  versions: number,
  work: (runner: Runner, options: ExperimentOptions) => Promise<T>,
): Promise<T> {
  const { settle } = job;
  const { asked: games, rounded: each } = gamesOf(job, { games: job.options.games, settle });
  const rounded = each === games ? "" : ` (${grouped(games)} rounded up, so that the seats are shared evenly)`;
  const again = job.secondBot === undefined ? "" : `, then again with ${job.secondBot},`;
  return watched(job, async ({ runner, signal, progress, tellPace }) => {
    const what = `${settle ? "until settled, up to " : ""}${matches(each)}${rounded}${versions > 1 ? " of each version" : ""}${again}`;
    tell(`Playing ${what} on ${counted(runner.lanes, "thread")}${job.options.redis ? " of the pool" : ""}.`);
    let played = 0;
    const onProgress = (done: number, total: number): void => {
      played = done;
      progress.update(done, total);
    };
    const result = await work(runner, { games, settle, signal, onProgress });
    tellPace(played);
    return result;
  });
}
