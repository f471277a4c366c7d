// What an edit is worth: the same deals under two versions of the rules, by how many edited cards each side holds.
import type { CardInput, Deck, Rules } from "@deckwright/engine";
import { editedRules, type Knob, roundStep } from "../card-parts.ts";
import { subjectOf } from "../fixtures.ts";
import { round, sum } from "../statistics/arithmetic.ts";
import { type Points, Slope } from "../statistics/slope.ts";
import { MIN_DEALS, type Trials } from "./trials.ts";

/** A card in the two versions, and by how much the second has more of whatever is being weighed. */
export interface Shift {
  readonly from: CardInput;
  readonly to: CardInput;
  readonly amount: number;
}

/** `weigh` plays at least this many matches. */
export const MIN_WEIGHING = 2 * MIN_DEALS;
/** A step is one point, or about this share of a large number. */
const STEP_SHARE = 1 / 5;

export const stepOf = (knob: Knob): number => roundStep(knob, knob.value * STEP_SHARE);

/** From a step below the number to a step above it, as far as it can go. Null if it cannot move. */
export function shiftRound(knob: Knob): Shift | null {
  const [[low, from], [high, to]] = [-1, 1].map((sign): [number, CardInput] => {
    const value = round(knob.value + sign * stepOf(knob));
    const changes = value >= knob.min && value <= knob.max ? knob.changesFor(value) : null;
    return changes === null ? [knob.value, {}] : [value, changes];
  });
  return low === high ? null : { from, to, amount: round(high - low) };
}

/** In points of win rate for one unit on one copy. `shifts` are by position in the set. Null if no deal told the sides apart. */
export async function weigh(
  trials: Trials,
  purpose: string,
  shifts: ReadonlyMap<number, Shift>,
  games: number,
): Promise<Points | null> {
  const { game, plan } = trials;
  const versions = (["from", "to"] as const).map((side): Rules => {
    const changes = [...shifts].map(([card, shift]) => [card, shift[side]] as const);
    const isEdited = changes.some(([, cells]) => Object.keys(cells).length > 0);
    return isEdited ? editedRules(game, plan.rules, new Map(changes)) : plan.rules;
  });
  const amountIn = (deck: Deck): number => sum(deck.map((card) => shifts.get(card)?.amount ?? 0));
  // A deal in which neither side holds more of the edit says nothing of it.
  const uneven = trials.from(purpose, games / 2, (dealt) => {
    const amounts = dealt.decks.map(amountIn);
    const own = amounts[subjectOf(dealt)];
    const lead = round(own - (sum(amounts) - own) / (amounts.length - 1));
    return lead === 0 ? null : { fixtures: [dealt], lead };
  });
  const slope = new Slope();
  await trials.play(purpose, uneven, ({ lead }, [from, to]) => slope.add(lead, to.score - from.score), versions);
  return slope.points;
}
