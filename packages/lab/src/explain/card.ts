// Why one card is as strong as it is.
import { type Card, type CardRules, type Game, InputError, quote, suggestCard } from "@deckwright/engine";
import { abilitiesOf, knobsOf, usualColumns } from "../card-parts.ts";
import { dealtCards, type Plan, sourcesOf } from "../plan.ts";
import { round } from "../statistics/arithmetic.ts";
import { boundsOf } from "../statistics/slope.ts";
import { MIN_WEIGHING, type Shift, shiftRound, stepOf, weigh } from "../trials/edit-trial.ts";
import { type Study, studyOf } from "../trials/study.ts";
import { type Trials, unlessInterrupted } from "../trials/trials.ts";
import { type CostEffect, effectsByCost, type FairCost, fairCostOf } from "./fair-cost.ts";
import { measurePresence, type Presence } from "./presence.ts";

/** In points of win rate for one copy: what one more of a number adds, or what an ability does. */
export interface Part {
  /** A column's key, a number in brackets among its words, or an ability as the card has it. */
  readonly part: string;
  readonly kind: "number" | "ability";
  readonly change: number;
  readonly low: number;
  readonly high: number;
  /** How far the number was moved each way. It is 1 for an ability. */
  readonly step: number;
}

export interface CardExplanation extends Study, Pick<Card, "id" | "name" | "cost">, Omit<Presence, "effect"> {
  /** What the card does, if the game can say. */
  readonly reading: string;
  readonly effect: number | null;
  readonly low: number | null;
  readonly high: number | null;
  /** Null where no cost makes it even, or it has none. */
  readonly fairCost: FairCost | null;
  readonly costs: readonly CostEffect[];
  readonly parts: readonly Part[];
  /** Present if the matches were too few for every part: how many were left out. */
  readonly unweighed?: number;
}

/** The parts get what these leave. */
const SHARES = { presence: 0.3, costs: 0.4 };
const MAX_PARTS = 16;

/** The card's position. Throws an InputError unless it is dealt, and played in full. */
export function cardToExplain(game: Game, plan: Plan, id: string): number {
  const { cards } = plan.rules;
  const position = cards.findIndex((card) => card.id === id);
  const dealt = dealtCards(game, plan.rules);
  if (position < 0) {
    const choices = dealt.map((card) => cards[card]);
    throw new InputError(`The set has no card with the ID ${quote(id)}. ${suggestCard(id, choices)}`);
  }
  if (plan.coverage?.unmodelled.includes(id)) {
    throw new InputError(
      `${quote(id)} is unmodelled, so no figure of it could be trusted. check shows what was not read.`,
    );
  }
  if (sourcesOf(game, plan).some(({ limits }) => limits[position] > 0)) return position;
  throw new InputError(`${quote(id)} is in no random deck, so it has no effect to explain. Name a card that is dealt.`);
}

export async function explainCard(
  trials: Trials,
  cardRules: CardRules,
  card: number,
  band: number,
  games: number,
): Promise<CardExplanation> {
  const { rules } = trials.plan;
  const { id, name, cost } = rules.cards[card];
  const knobs = knobsOf(cardRules, rules, card, usualColumns(cardRules));
  let presence: Presence = { effect: null, partners: [], enemies: [], timing: null, example: null };
  let costs: CostEffect[] = [];
  const parts: Part[] = [];
  let unweighed = 0;

  const isWhole = await unlessInterrupted(async () => {
    trials.stage = "Playing with the card and without";
    presence = await measurePresence(trials, card, games * SHARES.presence);

    trials.stage = "Trying other costs";
    const costKnob = knobs.find(({ column }) => column === "cost");
    if (costKnob !== undefined && presence.effect !== null) {
      costs = await effectsByCost(trials, card, costKnob, presence.effect, games * SHARES.costs);
    }

    trials.stage = "Weighing its numbers and abilities";
    const edits: [Pick<Part, "part" | "kind" | "step">, Shift | null][] = [
      ...knobs.map((knob): (typeof edits)[0] => [
        { part: knob.label, kind: "number", step: stepOf(knob) },
        shiftRound(knob),
      ]),
      ...abilitiesOf(cardRules, rules, card).map(({ label, without }): (typeof edits)[0] => [
        { part: label, kind: "ability", step: 1 },
        { from: without, to: {}, amount: 1 },
      ]),
    ];
    const wanted = edits.flatMap(([part, shift]) => (shift === null ? [] : { part, shift })).slice(0, MAX_PARTS);
    const left = games - trials.games;
    const weighed = wanted.slice(0, Math.floor(left / MIN_WEIGHING));
    unweighed = wanted.length - weighed.length;
    for (const [i, { part, shift }] of weighed.entries()) {
      const points = await weigh(trials, `explain/part${i}`, new Map([[card, shift]]), left / weighed.length);
      if (points !== null) parts.push({ ...part, change: round(points.value), ...boundsOf(points) });
    }
  });

  const { effect, ...seen } = presence;
  return {
    ...studyOf(trials, band, isWhole),
    id,
    name,
    cost,
    reading: cardRules.readings?.(rules.cards)[card].reading ?? "",
    ...(effect === null ? { effect, low: null, high: null } : { effect: round(effect.value), ...boundsOf(effect) }),
    fairCost: cost === null ? null : fairCostOf(costs, cost),
    costs,
    parts,
    ...(unweighed > 0 && { unweighed }),
    ...seen,
  };
}
