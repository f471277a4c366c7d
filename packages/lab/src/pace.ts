// Whether matches last long enough for the set's costs to be paid.
import type { Game, Settings } from "@deckwright/engine";
import type { CardRow } from "./card-rows.ts";
import { counted, grouped, percent } from "./findings/wording.ts";
import { shareLasting } from "./lengths.ts";
import type { Plan } from "./plan.ts";
import { mean, round } from "./statistics/arithmetic.ts";
import { dealCount, type Tally } from "./tally.ts";

/** A card that its player can pay for in time in less than this share of matches is seldom affordable. */
export const SELDOM_AFFORDABLE = 0.5;
/** The rules do not suit a set of which this share is seldom affordable. */
const MUCH_OF_A_SET = 0.1;
/** One costly card in a small set is that card's fault, and its row says so. */
const MIN_CARDS = 3;
/** Fewer deals than this tell too little of how long matches last. */
const MIN_DEALS = 30;

/** Settings under which the set was tried, and found to suit the rules. */
export interface SuitedSettings {
  /** Only those that differ from the run's. */
  readonly settings: Settings;
  /** Present if the run's settings, so changed, are exactly one of the game's presets. */
  readonly preset?: string;
  /** The trial's matches, their mean length, and how many cards were still seldom affordable. */
  readonly games: number;
  readonly length: number | null;
  readonly seldomAffordable: number;
}

/** Much of the set is seldom affordable, so its effects say more of the rules than of the cards. */
export interface Unsuited {
  /** Of so many `cards` that were dealt, so many are seldom affordable, and the cheapest of those costs `fromCost`. */
  readonly seldomAffordable: number;
  readonly cards: number;
  readonly fromCost: number;
  /** Null if none of the game's suggestions helped. Absent if none was tried. */
  readonly suggestion?: SuitedSettings | null;
}

/** The share of seats in matches that lasted long enough to pay the cost. Null if the game or the run cannot tell. */
export function affordRateOf(game: Game, { rules, bots }: Plan, tally: Tally): (cost: number | null) => number | null {
  const known = new Map<number, number>();
  return (cost) => {
    const cardRules = game.cards;
    if (cost === null || cardRules?.lengthToAfford === undefined || dealCount(tally) < MIN_DEALS) return null;
    const share = (seat: number): number =>
      shareLasting(tally.lengths, cardRules.lengthToAfford?.(cost, seat, rules) ?? 0);
    const rate = known.get(cost) ?? round(mean(bots.map((_, seat) => share(seat))));
    known.set(cost, rate);
    return rate;
  };
}

export const isDealtRow = ({ winRateInDeck }: CardRow): boolean => winRateInDeck !== null;

export function isMuchOf(count: number, cards: number): boolean {
  return count >= MIN_CARDS && count >= MUCH_OF_A_SET * cards;
}

export function unsuitedOf(rows: readonly CardRow[]): Unsuited | null {
  const costs = rows.flatMap(({ seldomAffordable, cost }) => (seldomAffordable ? (cost ?? []) : []));
  const cards = rows.filter(isDealtRow).length;
  return isMuchOf(costs.length, cards) ? { seldomAffordable: costs.length, cards, fromCost: Math.min(...costs) } : null;
}

export function settingWords(settings: Settings): string[] {
  return Object.entries(settings).map(([key, value]) => `${key}=${value}`);
}

export function unsuitedWarning({ seldomAffordable, cards, fromCost, suggestion }: Unsuited): string {
  const problem =
    `The rules do not suit this set: ${grouped(seldomAffordable)} of its ${counted(cards, "card")} ` +
    `(${percent(seldomAffordable / cards)}), from a cost of ${fromCost} up, are seldom affordable. ` +
    "They look weak, and cheap cards strong, whatever they do.";
  if (suggestion === undefined) return problem;
  if (suggestion === null) return `${problem} None of the settings that were tried suits it either.`;
  const words = settingWords(suggestion.settings).join(" ");
  return `${problem} These settings suit it: ${words}${suggestion.preset ? ` (the preset ${suggestion.preset})` : ""}.`;
}
