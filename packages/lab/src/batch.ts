import {
  type Bot,
  BotSeats,
  checkResult,
  type Deck,
  deal,
  type Game,
  messageOf,
  playOut,
  quote,
  type Result,
  Seed,
  type Setup,
  Table,
} from "@deckwright/engine";
import { cellsByFixture, type Fixture, OutcomeWriter } from "./fixtures.ts";
import { countedPools, type Plan, rotationsOf, seatBots, seatingsOf, shifted } from "./plan.ts";
import { Recorder } from "./recorder.ts";
import { emptyTally, type Tally } from "./tally.ts";

/** A match that threw, as plain data. */
export interface MatchFailure {
  readonly index: number;
  readonly message: string;
}

/** Ends a run: a match that throws is never left out of the statistics. */
export class MatchError extends Error {
  override readonly name = "MatchError";
  readonly index: number;

  constructor(
    readonly seed: string,
    { index, message }: MatchFailure,
    options?: ErrorOptions,
  ) {
    super(`Match ${index} of the seed ${quote(seed)} failed: ${message}`, options);
    this.index = index;
  }
}

export interface DealRange {
  readonly first: number;
  readonly count: number;
}

export type RangeOutcome = { readonly tally: Tally } | { readonly failure: MatchFailure };

export interface PlayedMatch {
  /** By seat. */
  readonly bots: readonly string[];
  readonly decks: readonly Deck[];
  readonly result: Result;
  readonly hash: number;
  readonly table: Table;
}

/** A plan made ready to play. Match i is deal ⌊i / rotations⌋, with the bots shifted by the remainder. */
export class Batch {
  private readonly seed: Seed;
  /** By shift. */
  private readonly lineups: readonly (readonly Bot[])[];
  private readonly seatings: readonly (readonly (Deck | null)[])[];

  constructor(
    private readonly game: Game,
    private readonly plan: Plan,
  ) {
    const bots = seatBots(game, plan.rules, plan.bots);
    this.seed = Seed.from(plan.seed);
    this.lineups = Array.from({ length: rotationsOf(plan) }, (_, shift) => shifted(bots, shift));
    this.seatings = seatingsOf(plan).map((decks) =>
      decks.map((deck) => (deck === null ? null : plan.decks[deck].cards)),
    );
  }

  /** Stops at the first match that throws. `onMatch` hears of each match before any of its code runs. */
  playRange({ first, count }: DealRange, onMatch?: (index: number) => void): RangeOutcome {
    if (this.plan.fixtures !== undefined) return this.playFixtures(this.plan.fixtures, { first, count }, onMatch);
    const { game, lineups } = this;
    const recorder = new Recorder(game, this.plan);
    let index = first * lineups.length;
    try {
      for (let dealIndex = first; dealIndex < first + count; dealIndex++) {
        onMatch?.(index);
        const setup = this.setUp(dealIndex);
        recorder.openDeal(dealIndex, setup);
        for (let shift = 0; shift < lineups.length; shift++, index++) {
          if (shift > 0) onMatch?.(index);
          const match = game.start(setup);
          if (setup.decks.length > 0) match.events?.watchCards(recorder.usage);
          const result = playOut(game, setup, match, lineups[shift]);
          checkResult(game, setup.rules.players, result);
          recorder.addMatch(index, shift, setup.decks, result, match);
        }
        recorder.closeDeal(dealIndex, setup.decks);
      }
    } catch (error) {
      return { failure: { index, message: messageOf(error) } };
    }
    return { tally: recorder.tally };
  }

  /** One match, exactly as a run plays it. Throws a MatchError whose cause is what the match threw. */
  playMatch(index: number): PlayedMatch {
    const { game, lineups } = this;
    const bots = lineups[index % lineups.length];
    try {
      const dealIndex = Math.floor(index / lineups.length);
      const { rules, seed } = this.plan;
      const table = new Table(game, { rules, seed, deal: dealIndex, decks: this.setUp(dealIndex).decks });
      const result = new BotSeats(table, bots).playOut();
      const { setup, match } = table;
      return { bots: bots.map((bot) => bot.name), decks: setup.decks, result, hash: match.hash() >>> 0, table };
    } catch (error) {
      throw new MatchError(this.plan.seed, { index, message: messageOf(error) }, { cause: error });
    }
  }

  private playFixtures(
    fixtures: readonly Fixture[],
    { first, count }: DealRange,
    onMatch?: (index: number) => void,
  ): RangeOutcome {
    const { game, plan } = this;
    const tally = emptyTally(game, plan);
    const cells = cellsByFixture(fixtures, tally.outcomes);
    const tellsDraws = countedPools(game, plan) !== null;
    for (let i = first; i < first + count; i++) {
      const fixture = fixtures[i];
      try {
        onMatch?.(fixture.deal);
        const setup = deal(game, plan.rules, this.seed.child(fixture.deal), fixture.decks);
        const match = game.start(setup);
        const writer = new OutcomeWriter(fixture, match, cells[i]);
        match.events?.watchCards(writer);
        const result = playOut(game, setup, match, this.lineups[0]);
        checkResult(game, plan.rules.players, result);
        writer.close(result, tellsDraws);
      } catch (error) {
        return { failure: { index: fixture.deal, message: messageOf(error) } };
      }
      tally.deals[0]++;
    }
    return { tally };
  }

  private setUp(dealIndex: number): Setup {
    const given = this.seatings[dealIndex % this.seatings.length];
    return deal(this.game, this.plan.rules, this.seed.child(dealIndex), given);
  }
}
