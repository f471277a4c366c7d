// The edits that a card may be given.
import type { CardInput } from "@deckwright/engine";
import { EFFECTS, type Knob, roundStep } from "../card-parts.ts";
import { round, sum } from "../statistics/arithmetic.ts";

/** A number that may be edited, and the way in which it makes the card stronger. */
export interface Lever {
  readonly knob: Knob;
  readonly direction: 1 | -1;
  /** Its place in a variant's `shifts`. Cards share a place, and so a slope, for each column. */
  readonly dimension: number;
}

/** A card with some of its numbers changed. */
export interface Variant {
  readonly changes: CardInput;
  /** By dimension: the change relative to the value, above zero where it should make the card stronger. */
  readonly shifts: readonly number[];
  /** How much of an edit it is to a designer. */
  readonly size: number;
}

export interface Room {
  readonly dimensions: number;
  /** The furthest that any number may move. */
  readonly maxStep: number;
  readonly mayStrengthen: boolean;
}

export const unchanged = (dimensions: number): Variant => ({ changes: {}, shifts: Array(dimensions).fill(0), size: 0 });

// Touching a card at all counts most, then each further number, then how far the numbers move.
const SIZE_OF_CARD = 1;
const SIZE_OF_NUMBER = 0.5;
const SIZE_OF_SHIFT = 2;
/** A number stays within this factor of the designer's value, or within `ANY_STEP` of it. */
const MAX_FACTOR = 4;
const ANY_STEP = 8;
/** One edit changes at most three numbers, or two on a card that has more, as the choices multiply. */
const MAX_NUMBERS = 3;

/** Close to the logarithm of the ratio, which JS engines would round differently. */
export function shiftOf({ column, value }: Knob, to: number): number {
  return (2 * (to - value)) / (Math.abs(value) + Math.abs(to) + (column === "cost" ? 2 : 1));
}

/** Round numbers on one side of the designer's value: about 4% apart near it, and ever further apart away from it. */
export function ladderOf(knob: Knob, side: 1 | -1, maxStep: number): number[] {
  const { value, min, max, column } = knob;
  const unit = roundStep(knob, Math.min(Math.abs(value) / 25, maxStep));
  const usual = side > 0 ? value * (MAX_FACTOR - 1) : value * (1 - 1 / MAX_FACTOR);
  const reach = Math.min(maxStep, column === "cost" ? Infinity : Math.max(usual, ANY_STEP));
  const rungs: number[] = [];
  for (let steps = 1; ; steps += 1 + Math.floor(steps / 8)) {
    const rung = round((Math.round(value / unit) + side * steps) * unit);
    // To take a number away altogether changes what a card is.
    if (rung < min || rung > max || round(Math.abs(rung - value)) > reach || (value > 0 && rung <= 0)) return rungs;
    rungs.push(rung);
  }
}

/** Every sensible edit of a card. Each is a plain nerf or a plain buff, never a mix. */
export function variantsOf(levers: readonly Lever[], { dimensions, maxStep, mayStrengthen }: Room): Variant[] {
  const most = levers.length > MAX_NUMBERS ? MAX_NUMBERS - 1 : MAX_NUMBERS;
  return (mayStrengthen ? ([-1, 1] as const) : ([-1] as const)).flatMap((gain) => {
    let edits = [{ ...unchanged(dimensions), numbers: 0, rewords: false }];
    for (const { knob, direction, dimension } of levers) {
      const rewords = knob.column === EFFECTS;
      const steps = ladderOf(knob, gain === direction ? 1 : -1, maxStep).flatMap((value) => {
        const changes = knob.changesFor(value);
        return changes === null ? [] : { changes, shift: direction * shiftOf(knob, value) };
      });
      // Each number in a card's words has its own copy of them, so only one can be changed.
      const open = edits.filter((edit) => edit.numbers < most && !(edit.rewords && rewords));
      edits = edits.concat(
        open.flatMap((edit) =>
          steps.map(({ changes, shift }) => ({
            changes: { ...edit.changes, ...changes },
            shifts: edit.shifts.with(dimension, shift),
            size: 0,
            numbers: edit.numbers + 1,
            rewords: edit.rewords || rewords,
          })),
        ),
      );
    }
    return edits.slice(1).map(({ changes, shifts, numbers }) => ({
      changes,
      shifts,
      size: SIZE_OF_CARD + SIZE_OF_NUMBER * numbers + SIZE_OF_SHIFT * sum(shifts.map(Math.abs)),
    }));
  });
}

export function isSameVariant(a: Variant, b: Variant): boolean {
  return a.shifts.every((shift, dimension) => shift === b.shifts[dimension]);
}

export function distance(a: Variant, b: Variant): number {
  return sum(a.shifts.map((shift, dimension) => Math.abs(shift - b.shifts[dimension])));
}
