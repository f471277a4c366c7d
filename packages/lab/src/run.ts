import type { Game } from "@deckwright/engine";
import type { DealRange, RangeOutcome } from "./batch.ts";
import { gridSize } from "./grid.ts";
import { MatchError } from "./match-error.ts";
import { dealsFor, type Plan, rotationsOf, seatingsOf } from "./plan.ts";
import { dealCount, emptyTally, mergeInto, type Tally } from "./tally.ts";

/** A played range, with the time that playing it took. The time only sizes later ranges. */
export type Chunk = RangeOutcome & {
  readonly busyMs: number;
  /** An earlier run played it. */
  readonly reused?: true;
};

/** Somewhere that plays ranges of deals, for any number of plans. */
export interface Runner {
  /** How many ranges it plays at once. It may change during a run. */
  readonly lanes: number;
  /** Whether it keeps chunks for later runs. It then gets ranges that depend on the plan, and not on time. */
  readonly keepsChunks?: boolean;
  play(plan: Plan, range: DealRange): Promise<Chunk>;
}

export interface RunOptions {
  /** The least number of matches: it rounds up to whole deals. */
  readonly games: number;
  /** Ends the run at once, with the matches that are done. The few ranges under way are left to finish unread. */
  readonly signal?: AbortSignal;
  /** Counts matches. */
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Run {
  /** Always of the first deals, with none missing. */
  readonly tally: Tally;
  readonly partial: boolean;
}

interface Pending {
  readonly count: number;
  /** By plan. */
  readonly chunks: Promise<Chunk[]>;
}

const CHUNK_MS = 150;
const MAX_GROWTH = 4;
/** One range to play and one to follow, so that a lane never waits for work and memory stays bounded. */
const RANGES_PER_LANE = 2;
/** A large set's tally takes a while to pass back and merge, so its ranges run longer. */
const TALLY_BYTES_PER_MS = 50_000;

/** The value, or null as soon as the signal fires. */
export function unlessAborted<T>(value: Promise<T>, signal: AbortSignal | undefined): Promise<T | null> {
  return new Promise((resolve, reject) => {
    const abort = (): void => resolve(null);
    signal?.addEventListener("abort", abort);
    value.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

/** Plays a plan's first deals. Throws a MatchError for the lowest match that fails. */
export async function runPlan(game: Game, plan: Plan, runner: Runner, options: RunOptions): Promise<Run> {
  const [run] = await runPlans(game, [plan], runner, options);
  return run;
}

/**
 * Plays the same deals of several plans, which must share their bots and chosen decks. They keep in step, so even
 * when interrupted they can be compared. `games` is for each, and progress is of all together.
 */
export async function runPlans(
  game: Game,
  plans: readonly Plan[],
  runner: Runner,
  options: RunOptions,
): Promise<Run[]> {
  const { signal, onProgress } = options;
  const deals = dealsFor(plans[0], options.games);
  const round = seatingsOf(plans[0]).length;
  const matchesPerDeal = rotationsOf(plans[0]) * plans.length;
  const tallies = plans.map((plan) => emptyTally(game, plan));
  const targetMs = CHUNK_MS + tallies[0].edgeProducts.byteLength / TALLY_BYTES_PER_MS;
  const pending: Pending[] = [];
  let sent = 0;
  let size = 1;

  function send(): void {
    // Off the grid, the last ranges shrink, so that the lanes finish together.
    const wanted = runner.keepsChunks ? gridSize(game, plans[0], sent) : Math.min(size, (deals - sent) / runner.lanes);
    const count = Math.min(Math.ceil(wanted / round) * round, deals - sent);
    const chunks = Promise.all(plans.map((plan) => runner.play(plan, { first: sent, count })));
    // It is awaited in its turn, or never, if the run ends first.
    chunks.catch(() => {});
    pending.push({ count, chunks });
    sent += count;
  }

  while (dealCount(tallies[0]) < deals && !signal?.aborted) {
    while (sent < deals && pending.length * plans.length < runner.lanes * RANGES_PER_LANE + plans.length - 1) send();
    const chunks = await unlessAborted(pending[0].chunks, signal);
    if (chunks === null) break;
    for (const [i, chunk] of chunks.entries()) {
      if ("failure" in chunk) throw new MatchError(plans[i].seed, chunk.failure);
      mergeInto(tallies[i], chunk.tally);
    }
    const [{ count }] = pending.splice(0, 1);
    size = count * Math.min(MAX_GROWTH, targetMs / chunks[0].busyMs);
    onProgress?.(dealCount(tallies[0]) * matchesPerDeal, deals * matchesPerDeal);
  }
  return tallies.map((tally) => ({ tally, partial: dealCount(tally) < deals }));
}
