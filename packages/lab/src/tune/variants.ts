import type { Card, Game, Rules } from "@deckwright/engine";
import { sum } from "../statistics/arithmetic.ts";

export const STATS = ["cost", "attack", "health"] as const;
export type Stat = (typeof STATS)[number];

/** A card with some of its numbers changed. */
export interface Variant {
  readonly changes: Partial<Record<Stat, number>>;
  /** By stat: the change relative to the value, above zero where it should make the card stronger. */
  readonly shifts: readonly number[];
  /** How much of an edit it is to a designer. */
  readonly size: number;
}

export const UNCHANGED: Variant = { changes: {}, shifts: [0, 0, 0], size: 0 };

// Touching a card at all counts most, then each further column, then how far the numbers move.
const SIZE_OF_CARD = 1;
const SIZE_OF_COLUMN = 0.5;
const SIZE_OF_SHIFT = 2;
/** Attack and health stay within this factor of the designer's value, or within `ANY_STEP` of it. */
const MAX_FACTOR = 4;
const ANY_STEP = 8;
const ROUND_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000];

/** Close to the logarithm of the ratio, which JS engines would round differently. */
function shiftOf(stat: Stat, from: number, to: number): number {
  return stat === "cost" ? (2 * (from - to)) / (from + to + 2) : (2 * (to - from)) / (from + to + 1);
}

/** Round numbers, about 4% apart near the designer's value and ever further apart away from it. */
function ladder(value: number, limit: number): number[] {
  const unit = ROUND_STEPS.findLast((step) => step <= value / 25) ?? 1;
  const direction = Math.sign(limit - value);
  const rungs: number[] = [];
  for (let steps = 1; direction !== 0; steps += 1 + Math.floor(steps / 8)) {
    const rung = (Math.round(value / unit) + direction * steps) * unit;
    if (direction * rung > direction * limit) break;
    rungs.push(rung);
  }
  return rungs;
}

/** The values that make the card weaker, and those that make it stronger. */
function choicesOf(game: Game, rules: Rules, card: Card, stat: Stat): [number[], number[]] {
  const column = game.cards?.columns.find(({ key }) => key === stat);
  const value = card[stat];
  // An attack of 0 is a design, such as a wall, and not a slip in balance.
  if (column?.kind !== "number" || value === null || (value === 0 && stat !== "cost")) return [[], []];
  const within = (low: number, high: number): number[][] => [
    ladder(value, Math.min(value, Math.max(column.min, low, 1))),
    ladder(value, Math.max(value, Math.min(column.max, high))),
  ];
  if (stat === "cost") {
    const [lower, higher] = within(1, game.cards?.maxCost?.(rules) ?? Math.max(...rules.cards.map((c) => c.cost ?? 0)));
    return [higher, lower];
  }
  const [lower, higher] = within(
    Math.min(value / MAX_FACTOR, value - ANY_STEP),
    Math.max(value * MAX_FACTOR, value + ANY_STEP),
  );
  return [lower, higher];
}

/** Every sensible edit of a card. Each is a plain nerf or a plain buff, never a mix. */
export function variantsOf(game: Game, rules: Rules, card: Card): Variant[] {
  const choices = STATS.map((stat) => choicesOf(game, rules, card, stat));
  return [0, 1].flatMap((direction) => {
    let edits: Variant["changes"][] = [{}];
    STATS.forEach((stat, i) => {
      edits = edits.flatMap((edit) => [edit, ...choices[i][direction].map((value) => ({ ...edit, [stat]: value }))]);
    });
    return edits.slice(1).map((changes): Variant => {
      const shifts = STATS.map((stat) => shiftOf(stat, card[stat] ?? 0, changes[stat] ?? card[stat] ?? 0));
      const columns = Object.keys(changes).length;
      return {
        changes,
        shifts,
        size: SIZE_OF_CARD + SIZE_OF_COLUMN * columns + SIZE_OF_SHIFT * sum(shifts.map(Math.abs)),
      };
    });
  });
}

export function isSameVariant(a: Variant, b: Variant): boolean {
  return STATS.every((stat) => a.changes[stat] === b.changes[stat]);
}

export function distance(a: Variant, b: Variant): number {
  return sum(a.shifts.map((shift, stat) => Math.abs(shift - b.shifts[stat])));
}
