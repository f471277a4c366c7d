import type { Game } from "@deckwright/engine";
import { type DealRange, MatchError, type RangeOutcome } from "./batch.ts";
import { dealsFor, dealtCards, type Plan, rotationsOf, seatingsOf } from "./plan.ts";
import { finishUnlessAborted } from "./statistics/arithmetic.ts";
import { type Effects, estimateEffects, NO_EFFECTS } from "./statistics/effects.ts";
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

/** Where matches are played. It never changes a result. */
export interface RunnerOptions {
  /** Every core by default. A game or bot of your own that is given as an object plays on the calling thread. */
  readonly workers?: number;
  /** The URL of a Redis, whose workers play in place of threads. The game and bots must be names or paths. */
  readonly redis?: string;
}

export interface RunOptions {
  /** The least number of matches: it rounds up to whole deals. */
  readonly games: number;
  /** Ends the run at once, with the matches that are done. The few ranges under way are left to finish unread. */
  readonly signal?: AbortSignal;
  /** Counts matches. */
  readonly onProgress?: (done: number, total: number) => void;
}

export interface SettleOptions extends RunOptions {
  /** Makes `games` a cap. It is asked at fixed numbers of deals, about the last plan's run, and true ends the run. */
  readonly isEnough?: (run: Run) => boolean;
  /** Leaves the effects for the caller to estimate from the tally. */
  readonly skipsEffects?: true;
}

export interface Run {
  /** Always of the first deals, with none missing. */
  readonly tally: Tally;
  readonly effects: Effects;
  /** At how many points the run might have stopped. Its intervals and verdicts must allow for each. */
  readonly looks: number;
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

/** A run that settles first looks at its results after about this many matches, or more for a large set. */
const FIRST_LOOK = { games: 2000, gamesPerCard: 100 };

/** The numbers of deals at which a run that settles may stop: its cap, half of that, and so on down. */
function looksOf(game: Game, plan: Plan, cap: number): number[] {
  const first = Math.max(FIRST_LOOK.games, FIRST_LOOK.gamesPerCard * dealtCards(game, plan.rules).length);
  const looks = [dealsFor(plan, cap)];
  for (let games = cap / 2; games >= first; games /= 2) looks.unshift(dealsFor(plan, Math.ceil(games)));
  return looks;
}

/** The value, or null as soon as the signal fires. */
export function unlessAborted<T>(value: Promise<T>, signal: AbortSignal | undefined): Promise<T | null> {
  return new Promise((resolve, reject) => {
    const abort = (): void => resolve(null);
    signal?.addEventListener("abort", abort);
    value.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

/** Plays a plan's first deals. Throws a MatchError for the lowest match that fails. */
export async function runPlan(game: Game, plan: Plan, runner: Runner, options: SettleOptions): Promise<Run> {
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
  options: SettleOptions,
): Promise<Run[]> {
  const { signal, onProgress, isEnough } = options;
  const cap = dealsFor(plans[0], options.games);
  const looks = isEnough === undefined ? [cap] : looksOf(game, plans[plans.length - 1], options.games);
  const round = seatingsOf(plans[0]).length;
  const matchesPerDeal = rotationsOf(plans[0]) * plans.length;
  const tallies = plans.map((plan) => emptyTally(game, plan));
  const { edgeProducts, drawn, bases, pairs } = tallies[0];
  const bytes = edgeProducts.byteLength + drawn.byteLength + bases.byteLength + pairs.byteLength;
  const targetMs = CHUNK_MS + bytes / TALLY_BYTES_PER_MS;
  const pending: Pending[] = [];
  let sent = 0;
  let size = 1;

  function send(deals: number): void {
    // The last ranges shrink, so that the lanes finish together, but not so far that passing tallies takes longer.
    const tapered = Math.min(
      size,
      Math.max((deals - sent) / runner.lanes, (size * (1 - CHUNK_MS / targetMs)) / runner.lanes),
    );
    const wanted = runner.keepsChunks ? gridSize(game, plans[0], sent) : tapered;
    const count = Math.min(Math.ceil(wanted / round) * round, deals - sent);
    const chunks = Promise.all(plans.map((plan) => runner.play(plan, { first: sent, count })));
    // It is awaited in its turn, or never, if the run ends first.
    chunks.catch(() => {});
    pending.push({ count, chunks });
    sent += count;
  }

  async function playTo(deals: number): Promise<void> {
    while (dealCount(tallies[0]) < deals && !signal?.aborted) {
      const most = runner.lanes * RANGES_PER_LANE + plans.length - 1;
      while (sent < deals && pending.length * plans.length < most) send(deals);
      const chunks = await unlessAborted(pending[0].chunks, signal);
      if (chunks === null) return;
      for (const [i, chunk] of chunks.entries()) {
        if ("failure" in chunk) throw new MatchError(plans[i].seed, chunk.failure);
        mergeInto(tallies[i], chunk.tally);
      }
      const [{ count }] = pending.splice(0, 1);
      size = count * Math.min((MAX_GROWTH * targetMs) / CHUNK_MS, targetMs / chunks[0].busyMs);
      onProgress?.(dealCount(tallies[0]) * matchesPerDeal, cap * matchesPerDeal);
    }
  }

  for (let look = 0; ; look++) {
    await playTo(looks[look]);
    const found: (Effects | null)[] = [];
    for (const [i, plan] of plans.entries()) {
      found.push(
        options.skipsEffects ? NO_EFFECTS : await finishUnlessAborted(estimateEffects(game, plan, tallies[i]), signal),
      );
    }
    const partial = dealCount(tallies[0]) < looks[look] || found.includes(null);
    const runs = tallies.map((tally, i) => ({ tally, effects: found[i] ?? NO_EFFECTS, looks: looks.length, partial }));
    if (partial || look === looks.length - 1 || isEnough?.(runs[runs.length - 1])) return runs;
  }
}

/** For a runner that keeps chunks, a range is about this share of the deals before it, so that none is long beside the run that it is part of. */
const GRID_SHARE = 1 / 256;
const MAX_GRID_GROWTH = 64;

/** Matches enough to outweigh the cost of sending them. It is a guess from the plan, as a timing would not repeat. */
function leastMatches(game: Game, plan: Plan): number {
  if (plan.bots.some((name) => /^search$|:/.test(name))) return 1;
  const matches = game.clock === undefined ? 512 : 32;
  // A user's code may be much slower than the built-in games and bots.
  return plan.modules?.length ? matches / 8 : matches;
}

/** How many deals the range that starts at `first` holds. Neither cards nor settings change it, so versions share it. */
export function gridSize(game: Game, plan: Plan, first: number): number {
  const least = Math.ceil(leastMatches(game, plan) / rotationsOf(plan));
  return Math.min(Math.max(least, Math.floor(first * GRID_SHARE)), least * MAX_GRID_GROWTH);
}
