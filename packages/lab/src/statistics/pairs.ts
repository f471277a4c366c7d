// Which pairs of cards did better together than the two cards' own records lead one to expect. It only raises suspicion:
// what is drawn depends on how long a match lasts, so a pair must then be tried directly.
import type { Game } from "@deckwright/engine";
import { baseAmong, dealtCards, type Plan, sourcesOf } from "../plan.ts";
import { type Tally, WIN } from "../tally.ts";
import { mean, round, sum } from "./arithmetic.ts";
import { zBeyond } from "./distributions.ts";
import { rowStart } from "./triangle.ts";

export interface PairLead {
  /** Positions in the set. */
  readonly cards: readonly [number, number];
  /** Points of win rate that seeing both gains, beyond the sum of seeing each. */
  readonly excess: number;
  /** That, in standard errors. */
  readonly z: number;
}

/** A pair that a run has reason to think is a combo. */
export interface SuspectedCombo {
  readonly cards: readonly [string, string];
  readonly names: readonly [string, string];
  readonly excess: number;
}

interface Cell {
  readonly cards: readonly [number, number];
  readonly count: number;
  /** The mean score of the seats that saw both, less that of their kind of deck and of what has been fitted. */
  residual: number;
}

/** Fewer sightings than this are not near enough to normal. */
const MIN_SIGHTINGS = 12;
/** Of a card that nearly every seat sees, little can be told. */
const MIN_UNSEEN = 0.2;
const FITTING_PASSES = 12;
/** The chance that luck alone raises a suspicion in a run. */
const FALSE_ALARMS = 0.002;
/** Mild pairings are what deck building is about. A suspect must gain this many points when both cards come. */
const MIN_EXCESS = 10;
const MAX_SUSPECTS = 3;

function cellsOf(game: Game, plan: Plan, { pairs, pairSources }: Tally): Cell[] {
  const sources = sourcesOf(game, plan).map(({ limits }, i) => ({
    limits,
    rate: pairSources[2 * i + 1] / (pairSources[2 * i] || 1),
  }));
  const cards = baseAmong(plan, dealtCards(game, plan.rules));
  const cells: Cell[] = [];
  for (const [i, later] of cards.entries()) {
    const own = sources.filter(({ limits }) => limits[later] > 0);
    for (const earlier of cards.slice(0, i)) {
      const at = 2 * (rowStart(later) + earlier);
      if (pairs[at] === 0) continue;
      const usual = mean(own.filter(({ limits }) => limits[earlier] > 0).map(({ rate }) => rate));
      cells.push({
        cards: [earlier, later],
        count: pairs[at],
        residual: (pairs[at + 1] / pairs[at] - usual) / WIN,
      });
    }
  }
  return cells;
}

/** Takes out of each pair a term for each of its cards, fitted by weighted least squares, a card at a time. */
function fitCards(cells: readonly Cell[], cardCount: number): void {
  const byCard = Array.from({ length: cardCount }, (): Cell[] => []);
  for (const cell of cells) for (const card of cell.cards) byCard[card].push(cell);
  for (let pass = 0; pass < FITTING_PASSES; pass++) {
    for (const own of byCard) {
      let [weight, total] = [0, 0];
      for (const { count, residual } of own) {
        weight += count;
        total += count * residual;
      }
      for (const cell of own) cell.residual -= total / weight;
    }
  }
}

/** Every pair that was seen often enough, the most promising first. None if the run did not count pairs. */
export function pairLeads(game: Game, plan: Plan, tally: Tally): PairLead[] {
  if (tally.pairs.length === 0) return [];
  const cells = cellsOf(game, plan, tally);
  fitCards(cells, plan.rules.cards.length);
  // The spread of a plain win or loss, which no score exceeds.
  const spread = Math.sqrt(plan.rules.players - 1) / plan.rules.players;
  const sources = sourcesOf(game, plan);
  const unseen = plan.rules.cards.map((_, card) => {
    const seats = sum(sources.map(({ limits }, i) => (limits[card] > 0 ? tally.pairSources[2 * i] : 0)));
    return Math.max(MIN_UNSEEN, 1 - tally.pairs[2 * (rowStart(card) + card)] / (seats || 1));
  });
  return cells
    .filter(({ count }) => count >= MIN_SIGHTINGS)
    .map(({ cards, count, residual }) => {
      // A card's own record holds its matches beside the other, so only this much of an interaction, and of luck, is left.
      const left = unseen[cards[0]] * unseen[cards[1]];
      return { cards, excess: (100 * residual) / left, z: (residual * Math.sqrt(count / left)) / spread };
    })
    .sort((a, b) => b.z - a.z);
}

export function suspectedCombos(game: Game, plan: Plan, tally: Tally): SuspectedCombo[] {
  const leads = pairLeads(game, plan, tally);
  // Only one tail counts.
  const bar = zBeyond((2 * FALSE_ALARMS) / Math.max(1, leads.length));
  return leads
    .filter(({ z, excess }) => z > bar && excess >= MIN_EXCESS)
    .slice(0, MAX_SUSPECTS)
    .map(({ cards, excess }) => {
      const [a, b] = cards.map((card) => plan.rules.cards[card]);
      return { cards: [a.id, b.id], names: [a.name, b.name], excess: round(excess) };
    });
}
