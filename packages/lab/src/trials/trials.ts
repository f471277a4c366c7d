// Plays the many small experiments that a search or an explanation is made of, on one runner and under one budget.
import { type Deck, deal, type Game, InputError, type Rules, Seed } from "@deckwright/engine";
import { MatchError } from "../batch.ts";
import { type Fixture, type Outcome, readOutcomes, subjectOf } from "../fixtures.ts";
import { distinctBots, type Plan, rotationsOf } from "../plan.ts";
import { gridSize, type Run, type Runner, runPlan, unlessAborted } from "../run.ts";
import { dealCount } from "../tally.ts";

/** What is being played, and how far the whole has come, in matches. The total is an estimate. */
export interface StageProgress {
  readonly stage: string;
  readonly done: number;
  readonly total: number;
}

export interface StageOptions {
  /** The most matches to play in all. */
  readonly games?: number;
  /** Ends the work at once, with what has been found. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: StageProgress) => void;
}

/** The matches of one deal that are to be held against each other. */
export interface Trial {
  readonly fixtures: readonly Fixture[];
}

/** A match to watch. `sim` plays it again, given these as `--seed`, `--match` and `--deck`. */
export interface Example {
  readonly seed: string;
  readonly match: number;
  /** The seat that holds the deck. The others are dealt at random. */
  readonly seat: number;
  readonly deck: readonly string[];
}

class Interruption extends Error {}

/** Says whether the work ran to its end. What it had found by then, it must have stored itself. */
export async function unlessInterrupted(work: () => Promise<void>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (error instanceof Interruption) return false;
    throw error;
  }
}

/** Steps of a search wait for each other, so their chunks are smaller than a run's. */
const CHUNKS_A_RANGE = 4;
const CHUNKS_PER_LANE = 2;
/** Fewer deals than this say too little for an interval to hold. */
export const MIN_DEALS = 50;
/** After so many deals in a row of no use, there are taken to be no more. */
const MAX_MISSES = 3000;

/** Throws an InputError unless the plan is of random decks and one bot. `command` is for the message. */
export function requireTrialPlan(game: Game, plan: Plan, command: string): void {
  if (game.cards === undefined) throw new InputError(`${game.name} has no card set, so ${command} does not apply.`);
  if (plan.decks.length > 0) throw new InputError(`${command} builds its own decks, so it takes no chosen ones.`);
  if (distinctBots(plan).length > 1) {
    throw new InputError(`A gap in skill hides what cards do, so ${command} takes one bot for all seats.`);
  }
}

/** Its methods reject with a MatchError if a match throws, and stop the work of `unlessInterrupted` at the signal. */
export class Trials {
  /** Matches played so far. */
  games = 0;
  stage = "";

  constructor(
    readonly game: Game,
    readonly plan: Plan,
    private readonly runner: Runner,
    private readonly total: number,
    private readonly controls: Omit<StageOptions, "games">,
  ) {}

  /** Each purpose has deals of its own, none of them the user's. */
  seedFor(purpose: string): string {
    return `${this.plan.seed}/${purpose}`;
  }

  /** Trials made from the purpose's deals, each with the random decks that a run would give it. Null passes a deal over. */
  *from<T extends Trial>(purpose: string, count: number, make: (dealt: Fixture) => T | null): Generator<T> {
    const seed = Seed.from(this.seedFor(purpose));
    for (
      let index = 0, made = 0, misses = 0;
      made < Math.max(MIN_DEALS, Math.floor(count)) && misses < MAX_MISSES;
      index++
    ) {
      const trial = make({ deal: index, decks: deal(this.game, this.plan.rules, seed.child(index)).decks });
      misses = trial === null ? misses + 1 : 0;
      if (trial === null) continue;
      made++;
      yield trial;
    }
  }

  exampleOf(purpose: string, fixture: Fixture): Example {
    const seat = subjectOf(fixture);
    const deck = fixture.decks[seat].map((card) => this.plan.rules.cards[card].id);
    return { seed: this.seedFor(purpose), match: fixture.deal, seat, deck };
  }

  /** An ordinary run. */
  async run(plan: Plan, games: number): Promise<Run> {
    const before = this.games;
    const onProgress = (done: number): void => this.count(before + done - this.games);
    const run = await runPlan(this.game, plan, this.runner, { games, signal: this.controls.signal, onProgress });
    this.games = before + dealCount(run.tally) * rotationsOf(plan);
    if (run.partial) throw new Interruption();
    return run;
  }

  /**
   * Plays each trial under each version of the rules, and shows it to `see` with its outcomes, by version and then fixture.
   * Trials are made as they are needed and seen in order, so memory is flat and the lanes change nothing.
   */
  async play<T extends Trial>(
    purpose: string,
    trials: Iterable<T>,
    see: (trial: T, outcomes: Outcome[]) => void,
    versions: readonly Rules[] = [this.plan.rules],
  ): Promise<void> {
    const size = gridSize(this.game, this.plan, 0) / CHUNKS_A_RANGE;
    // A signal of its own, as many of these run at once, and Node warns of a leak at ten listeners.
    const signal = this.controls.signal && AbortSignal.any([this.controls.signal]);
    const pending: { readonly batch: readonly T[]; readonly played: Promise<Outcome[][]> }[] = [];
    const send = (batch: readonly T[]): void => {
      const fixtures = batch.flatMap((trial) => trial.fixtures);
      const played = Promise.all(versions.map((rules) => this.playChunk(purpose, rules, fixtures)));
      // It is awaited in its turn, or never, if the work ends first.
      played.catch(() => {});
      pending.push({ batch, played });
    };
    const receive = async (): Promise<void> => {
      const [{ batch, played }] = pending.splice(0, 1);
      const byVersion = signal?.aborted ? null : await unlessAborted(played, signal);
      if (byVersion === null) throw new Interruption();
      let at = 0;
      for (const trial of batch) {
        const end = at + trial.fixtures.length;
        see(
          trial,
          byVersion.flatMap((outcomes) => outcomes.slice(at, end)),
        );
        at = end;
      }
      this.count(at * versions.length);
    };
    let batch: T[] = [];
    for (const trial of trials) {
      if (batch.push(trial) * trial.fixtures.length < size) continue;
      send(batch);
      batch = [];
      while (pending.length > CHUNKS_PER_LANE * this.runner.lanes) await receive();
    }
    if (batch.length > 0) send(batch);
    while (pending.length > 0) await receive();
  }

  private async playChunk(purpose: string, rules: Rules, fixtures: readonly Fixture[]): Promise<Outcome[]> {
    const plan: Plan = { ...this.plan, rules, seed: this.seedFor(purpose), fixtures };
    const chunk = await this.runner.play(plan, { first: 0, count: fixtures.length });
    if ("failure" in chunk) throw new MatchError(plan.seed, chunk.failure);
    return readOutcomes(fixtures, chunk.tally.outcomes);
  }

  private count(games: number): void {
    this.games += games;
    this.controls.onProgress?.({ stage: this.stage, done: this.games, total: Math.max(this.total, this.games) });
  }
}

/** The fixture with another deck in the studied seat. */
export function withDeck(fixture: Fixture, deck: Deck): Fixture {
  return { deal: fixture.deal, decks: fixture.decks.with(subjectOf(fixture), deck) };
}
