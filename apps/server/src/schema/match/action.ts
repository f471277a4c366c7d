import { Float, ID, Int, ObjectType } from "type-graphql";
import { Card } from "../card.ts";
import { Always, enumOf, Maybe } from "../fields.ts";

const KINDS = enumOf("ActionKind", "What an action does.", {
  PLAY: "Duel: plays a card from the hand.",
  ATTACK: "Duel: attacks with `attacker`.",
  HOLD: "Duel: leaves `attacker` at rest. Only with fixed phases.",
  END: "Duel: ends the turn.",
  ASK: "Go Fish: asks a player for a rank.",
  OTHER: "A hosted game's action, which only its label describes.",
});

@ObjectType("Target", { description: "A player, or one of their creatures." })
export class Target {
  @Always(() => Int, "The player, or the creature's owner.")
  readonly seat!: number;

  @Maybe(() => ID, "The creature's id. Null for the player. In an event, -1 for a weapon or another card of theirs.")
  readonly creature!: number | null;

  @Maybe(() => Card, "The creature's card. Null for the player.")
  readonly card!: Card | null;
}

@ObjectType("Action", { description: "Something that the viewer may do now." })
export class Action {
  @Always(() => ID, "What `act` takes. It holds the match's step, so it is refused once the match has moved on.")
  readonly id!: string;

  @Always(() => Float, "The engine's own number for it. It is whole, but a hosted game's may not fit an Int.")
  readonly number!: number;

  @Always(() => String, "The action in words.")
  readonly label!: string;

  @Always(() => KINDS, "What it does.")
  readonly kind!: keyof typeof KINDS;

  @Maybe(() => Card, "The card that is played, that attacks or holds, or the first in hand of the rank asked for.")
  readonly card?: Card | null;

  @Maybe(() => Int, "That card's slot, if it is in the hand.")
  readonly slot?: number | null;

  @Maybe(() => Target, "Whom it is aimed at, or who is asked.")
  readonly target?: Target | null;

  @Maybe(() => Target, "Duel: the creature or player that attacks or holds.")
  readonly attacker?: Target | null;

  @Maybe(() => Int, "Duel: where on the board a creature enters, from 0. Null for the right end.")
  readonly place?: number | null;

  @Maybe(() => Int, "Duel: which of a Choose One card's modes is played, from 0.")
  readonly mode?: number | null;

  @Maybe(() => String, "Duel: what that mode does.")
  readonly modeText?: string | null;
}

/** What only its game can say of an action. */
export type ActionDetail = Omit<Action, "id" | "number" | "label">;
