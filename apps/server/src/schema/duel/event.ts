import type { DuelEvent as EngineEvent, Who } from "@deckwright/engine";
import { Int, ObjectType } from "type-graphql";
import type { NumberedEvent } from "../../streams/match-streams.ts";
import { Card } from "../card.ts";
import { Always, Maybe } from "../fields.ts";
import { Target } from "../match/action.ts";
import { type AnyOf, Event } from "../match/event.ts";
import { KEYWORD_VALUES, keywordValue, PHASES, toEnum } from "./enums.ts";
import { duelCardsOf } from "./side.ts";

@ObjectType("DuelEvent", {
  implements: Event,
  description:
    "Its types are phase, mana, drew, got, burned, fatigue, played, summoned, triggered, attacked, held, damaged, " +
    "warded, healed, changed, affected, died, fell, cutOff and ended.",
})
export class DuelEvent extends Event {
  @Always(() => Int, "The turn in which it happened.")
  readonly turnNumber: number;

  @Maybe(() => PHASES, "phase: the one that begins.")
  readonly phase?: keyof typeof PHASES;

  @Maybe(() => Int, "mana: what the turn gives.")
  readonly mana?: number;

  @Maybe(
    () => Card,
    "got, burned, played: the card. Only its player gets `got`, and `played` of a secret; all hear `drew` or `affected`.",
  )
  readonly card?: Card;

  @Maybe(() => Target, "summoned, triggered, attacked, held, damaged, warded, healed, changed, affected, died: who.")
  readonly who?: Target;

  @Maybe(() => Target, "played, attacked: whom it was aimed at.")
  readonly target?: Target;

  @Maybe(() => String, "triggered: death, turn or event.")
  readonly moment?: string;

  @Maybe(
    () => String,
    "affected: frozen, silenced, transformed, taken, returned, discarded, countered, revealed, equipped, destroyed, " +
      "given an ability, given a card, given a secret, given armour, given mana or given crystals.",
  )
  readonly how?: string;

  @Maybe(() => Int, "fatigue: the damage of the empty deck.")
  readonly damage?: number;

  @Maybe(() => Int, "damaged, healed: by how much. affected: the armour or mana, or the seat that took a creature.")
  readonly amount?: number;

  @Maybe(() => Int, "damaged, healed, changed: the health afterwards.")
  readonly health?: number;

  @Maybe(() => Int, "changed: the attack afterwards.")
  readonly attack?: number;

  @Maybe(() => [KEYWORD_VALUES], "changed: the keywords afterwards.")
  readonly keywords?: string[];

  @Maybe(() => [Int], "ended: the winner, or every tied seat.")
  readonly winners?: readonly number[];

  @Maybe(() => String, "fell, ended: damage, fatigue or resigned.")
  readonly ending?: string;

  constructor(numbered: NumberedEvent) {
    super(numbered);
    const event = numbered.event as EngineEvent;
    const { phase, card, who, target, keywords, ...plain } = event as AnyOf<EngineEvent>;
    const cards = duelCardsOf(this.state.head.rules);
    const targetOf = ({ seat, creature }: Who): Target => ({
      seat,
      creature: creature?.id ?? null,
      card: creature && cards[creature.card],
    });
    Object.assign(this, plain);
    this.turnNumber = event.turnNumber;
    this.seat ??= who?.seat ?? null;
    this.phase = phase && toEnum(phase);
    this.keywords = keywords?.map(keywordValue);
    if (card !== undefined) this.card = cards[card];
    if (who) this.who = targetOf(who);
    if (target) this.target = targetOf(target);
  }
}
