import type { Game } from "@deckwright/engine";
import { outcomeCells } from "./fixtures.ts";
import { LENGTH_BINS } from "./lengths.ts";
import { countedPools, distinctBots, isRoundRobin, type Plan, ratedFactions, seatingsOf, sourcesOf } from "./plan.ts";
import { rowStart } from "./statistics/triangle.ts";

/** The score of a match, which its winners share. Up to six of them get whole numbers. */
export const WIN = 60;

/** Rounds of deals go to this many groups in turn. How two runs differ from group to group gives a change's error. */
export const GROUPS = 128;

/** The sums of pairs grow with the square of the set, so a larger one goes without. */
export const MAX_PAIRED_CARDS = 1000;

/** The weight of a drawn copy in a deck that was seen whole. It is large enough for the others to round unnoticed. */
export const FULL_WEIGHT = 65_536;

/**
 * Sums over deals. All are whole numbers, which a Float64Array holds exactly, so tallies merge in any order.
 *
 * A *side* is whatever has a win rate: each seat, then each distinct bot. Its score in a deal is summed over the deal's
 * matches. A card's *edge* in a seat is seats × its copies there, less its copies in all
 * seats, counting random decks only. A run keeps either the three sums of edges or those of drawn copies.
 *
 * A *source* is a mix of factions that random decks are dealt from. Where there are several, the sums of edges count each
 * as one more card, after those of the set, so that a faction's strength is not put down to its cards.
 */
export interface Tally {
  /** By seating. */
  readonly deals: Float64Array;
  /** By seating, then side. */
  readonly scores: Float64Array;
  readonly squaredScores: Float64Array;
  /** By group. */
  readonly groupDeals: Float64Array;
  /** By group, then each seat and each chosen deck. */
  readonly groupScores: Float64Array;
  /** By `Total`. */
  readonly totals: Float64Array;
  /** In the order of the game's `endings`. */
  readonly endings: Float64Array;
  readonly measures: Float64Array;
  /** Matches, by `lengthBin`. */
  readonly lengths: Float64Array;
  /** By card, then `Usage`. */
  readonly usage: Float64Array;
  /** By seating, then seat, then card: copies in random decks. */
  readonly copies: Float64Array;
  /** By group, then card: edge × score, over all seats. */
  readonly edgeScores: Float64Array;
  /** By pair of cards, as a triangle: edge × edge, over all seats. */
  readonly edgeProducts: Float64Array;
  /** By group, then seat, then card: the weights of the copies that were drawn from random decks. */
  readonly drawn: Float64Array;
  /** By group, then card: weight × score, over all seats. */
  readonly drawnScores: Float64Array;
  /** Only with several sources. By group, then source, then seat, then `Base`. */
  readonly bases: Float64Array;
  /** By group, then faction, then `FactionSum`. */
  readonly factions: Float64Array;
  /** By pair of cards, as a triangle: the seats whose random deck showed both, and then their scores. */
  readonly pairs: Float64Array;
  /** By source: the same, for all the seats that `pairs` counts. */
  readonly pairSources: Float64Array;
  /** Of a plan's fixtures, for `readOutcomes`. Such a plan has no other sums but `deals`. */
  readonly outcomes: Float64Array;
  /** Two lanes that wrap round. */
  readonly digest: Uint32Array;
}

export const Total = { draws: 0, length: 1 } as const;

/** Each counts the seats in matches whose card got this far and no further, and is followed by their summed scores. */
export const Usage = { inDeck: 0, drawn: 2, played: 4 } as const;
export const USAGE_CELLS = 6;

/** The decks dealt and their scores; the drawn weights of their base cards, each over its copies, and those × score. */
export const Base = { decks: 0, score: 1, drawn: 2, drawnScore: 3 } as const;
export const BASE_CELLS = 4;

/** Of the deals in which some seats had the faction and some did not. The score is their mean, times `WIN` to be whole. */
export const FactionSum = { deals: 0, score: 1, squaredScore: 2 } as const;
export const FACTION_CELLS = 3;

/** How many sources have sums of their own. A lone one needs none. */
export function sourceCount(game: Game, plan: Plan): number {
  const { length } = sourcesOf(game, plan);
  return length > 1 ? length : 0;
}

export function sideCount(plan: Plan): number {
  return plan.rules.players + distinctBots(plan).length;
}

export function emptyTally(game: Game, plan: Plan): Tally {
  const { fixtures, rules } = plan;
  const seatings = seatingsOf(plan).length;
  const measured = isRoundRobin(plan) ? 0 : rules.cards.length;
  const sources = sourceCount(game, plan);
  const [cards, counted, pools] =
    countedPools(game, plan) === null ? [measured + sources, 0, 0] : [0, measured, sources];
  const sums = (length: number): Float64Array => new Float64Array(fixtures === undefined ? length : 0);
  return {
    deals: new Float64Array(seatings),
    scores: sums(seatings * sideCount(plan)),
    squaredScores: sums(seatings * sideCount(plan)),
    groupDeals: sums(GROUPS),
    groupScores: sums(GROUPS * (rules.players + plan.decks.length)),
    totals: sums(Object.keys(Total).length),
    endings: sums(Object.keys(game.endings ?? {}).length),
    measures: sums(game.measures?.length ?? 0),
    lengths: sums(LENGTH_BINS),
    usage: sums(rules.cards.length * USAGE_CELLS),
    copies: sums(seatings * rules.players * cards),
    edgeScores: sums(GROUPS * cards),
    edgeProducts: sums(rowStart(cards)),
    drawn: sums(GROUPS * rules.players * counted),
    drawnScores: sums(GROUPS * counted),
    bases: sums(GROUPS * pools * rules.players * BASE_CELLS),
    factions: sums(GROUPS * ratedFactions(game, plan).length * FACTION_CELLS),
    pairs: sums(measured <= MAX_PAIRED_CARDS ? 2 * rowStart(measured) : 0),
    pairSources: sums(2 * sourcesOf(game, plan).length),
    outcomes: new Float64Array(outcomeCells(fixtures ?? [])),
    digest: new Uint32Array(2),
  };
}

export function mergeInto(total: Tally, part: Tally): void {
  for (const key of Object.keys(total) as (keyof Tally)[]) {
    const sums = total[key];
    const more = part[key];
    for (let i = 0; i < sums.length; i++) sums[i] += more[i];
  }
}

export function dealCount({ deals }: Tally): number {
  return deals.reduce((sum, count) => sum + count, 0);
}

/** A deal's scores have a fixed sum, so it gives one observation fewer than it has seats. */
export function freedomOf(tally: Tally, seats: number, cards: number): number {
  return (dealCount(tally) - tally.deals.length) * (seats - 1) - (cards - 1);
}
