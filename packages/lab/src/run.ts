import type { Game } from "@deckwright/engine";
import type { DealRange, RangeOutcome } from "./batch.ts";
import { MatchError } from "./match-error.ts";
import { dealsFor, type Plan, rotationsOf, seatingsOf } from "./plan.ts";
import { dealCount, emptyTally, mergeInto, type Tally } from "./tally.ts";

/** A played range, with the time that playing it took. The time only sizes later ranges. */
export type Chunk = RangeOutcome & { readonly busyMs: number };

/** Somewhere that plays ranges of deals, for any number of plans. */
export interface Runner {
  /** How many ranges it plays at once. */
  readonly lanes: number;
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
  readonly chunk: Promise<Chunk>;
}

const CHUNK_MS = 150;
const MAX_GROWTH = 4;
/** One range to play and one to follow, so that a lane never waits for work and memory stays bounded. */
const RANGES_PER_LANE = 2;
/** A large set's tally takes a while to pass back and merge, so its ranges run longer. */
const TALLY_BYTES_PER_MS = 50_000;

/** The chunk, or null as soon as the signal fires. */
function unlessAborted(chunk: Promise<Chunk>, signal: AbortSignal | undefined): Promise<Chunk | null> {
  return new Promise((resolve, reject) => {
    const abort = (): void => resolve(null);
    signal?.addEventListener("abort", abort);
    chunk.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

/** Plays a plan's first deals. Throws a MatchError for the lowest match that fails. */
export async function runPlan(game: Game, plan: Plan, runner: Runner, options: RunOptions): Promise<Run> {
  const { signal, onProgress } = options;
  const deals = dealsFor(plan, options.games);
  const round = seatingsOf(plan);
  const tally = emptyTally(game, plan);
  const targetMs = CHUNK_MS + tally.edgeProducts.byteLength / TALLY_BYTES_PER_MS;
  const pending: Pending[] = [];
  let sent = 0;
  let size = 1;

  function send(): void {
    // The last ranges shrink, so that the lanes finish together.
    const count = Math.ceil(Math.min(size, (deals - sent) / runner.lanes) / round) * round;
    const chunk = runner.play(plan, { first: sent, count });
    // It is awaited in its turn, or never, if the run ends first.
    chunk.catch(() => {});
    pending.push({ count, chunk });
    sent += count;
  }

  while (dealCount(tally) < deals && !signal?.aborted) {
    while (sent < deals && pending.length < runner.lanes * RANGES_PER_LANE) send();
    const chunk = await unlessAborted(pending[0].chunk, signal);
    if (chunk === null) break;
    if ("failure" in chunk) throw new MatchError(plan.seed, chunk.failure);
    mergeInto(tally, chunk.tally);
    const [{ count }] = pending.splice(0, 1);
    size = count * Math.min(MAX_GROWTH, targetMs / chunk.busyMs);
    onProgress?.(dealCount(tally) * rotationsOf(plan), deals * rotationsOf(plan));
  }
  return { tally, partial: dealCount(tally) < deals };
}
