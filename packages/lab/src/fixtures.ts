// Matches whose decks were built one by one, and whose outcomes are kept one by one. Searches and paired trials need them.
import type { CardObserver, Deck, Match, Result } from "@deckwright/engine";

/** One match: the shuffles and luck of a deal, with given decks. The seat that is studied is `subjectOf` it. */
export interface Fixture {
  readonly deal: number;
  /** By seat. */
  readonly decks: readonly Deck[];
}

/** How the studied seat fared. */
export interface Outcome {
  /** Its share of the win, from 0 to 1. */
  readonly score: number;
  readonly length: number;
  /** The cards of its deck that it drew, in a game whose undrawn cards cannot matter. In any other, all of them. */
  readonly seen: Deck;
  /** The cards that it played, with when each first was, in the game's `lengthUnit`. That is 0 if the game does not say. */
  readonly played: ReadonlyMap<number, number>;
}

/** The seats take turns, as they do for one chosen deck, so `sim --deck --match` repeats a fixture against random decks. */
export const subjectOf = ({ deal, decks }: Fixture): number => deal % decks.length;

/** Cells for the winners' count (0 for a loss) and the length. Then two for each card of the deck: seen, and when played. */
const HEAD = 2;
const widthOf = (fixture: Fixture): number => HEAD + 2 * fixture.decks[subjectOf(fixture)].length;

export function outcomeCells(fixtures: readonly Fixture[]): number {
  return fixtures.reduce((cells, fixture) => cells + widthOf(fixture), 0);
}

/** Watches one match, and writes its outcome into a tally's cells. */
export class OutcomeWriter implements CardObserver {
  private readonly seat: number;
  private readonly deck: Deck;

  constructor(
    fixture: Fixture,
    private readonly match: Match,
    private readonly cells: Float64Array,
  ) {
    this.seat = subjectOf(fixture);
    this.deck = fixture.decks[this.seat];
  }

  drew(seat: number, card: number): void {
    const isUnseen = (held: number, slot: number): boolean => held === card && this.cells[HEAD + 2 * slot] === 0;
    const slot = seat === this.seat ? this.deck.findIndex(isUnseen) : -1;
    if (slot >= 0) this.cells[HEAD + 2 * slot] = 1;
  }

  played(seat: number, card: number): void {
    const slot = seat === this.seat ? this.deck.indexOf(card) : -1;
    if (slot >= 0) this.cells[HEAD + 2 * slot + 1] ||= 1 + (this.match.elapsed?.() ?? 0);
  }

  /** Unless `byDraws`, the whole deck counts as seen. */
  close({ winners, length }: Result, byDraws: boolean): void {
    const { cells, deck } = this;
    cells[0] = winners.includes(this.seat) ? winners.length : 0;
    cells[1] = length;
    for (let slot = 0; !byDraws && slot < deck.length; slot++) cells[HEAD + 2 * slot] = 1;
  }
}

/** Each fixture's own part of a tally's cells. */
export function cellsByFixture(fixtures: readonly Fixture[], cells: Float64Array): Float64Array[] {
  let end = 0;
  return fixtures.map((fixture) => {
    end += widthOf(fixture);
    return cells.subarray(end - widthOf(fixture), end);
  });
}

export function readOutcomes(fixtures: readonly Fixture[], all: Float64Array): Outcome[] {
  return cellsByFixture(fixtures, all).map((cells, i) => {
    const deck = fixtures[i].decks[subjectOf(fixtures[i])];
    const played = new Map<number, number>();
    for (const [slot, card] of deck.entries()) {
      if (cells[HEAD + 2 * slot + 1] > 0) played.set(card, cells[HEAD + 2 * slot + 1] - 1);
    }
    const seen = deck.filter((_, slot) => cells[HEAD + 2 * slot] === 1);
    return { score: cells[0] === 0 ? 0 : 1 / cells[0], length: cells[1], seen, played };
  });
}
