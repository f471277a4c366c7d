import {
  type Action,
  cardDisplays,
  type DuelMove,
  type DuelRules,
  type DuelView,
  handCost,
  PLAYER_PLACE,
  readDuelAction,
} from "@deckwright/engine";
import { Int, ObjectType } from "type-graphql";
import { offersOf } from "../../rooms/actions.ts";
import { Card, HandCard } from "../card.ts";
import { Always, Maybe } from "../fields.ts";
import type { ActionDetail, Target } from "../match/action.ts";
import { BuiltInMatch, Match } from "../match/match.ts";
import { PHASES, toEnum } from "./enums.ts";
import { type Cast, Creature, creatureOf, DuelSide, duelCardsOf, sideOf } from "./side.ts";

@ObjectType("DuelMatch", { implements: Match, description: "A match of Duel: two to six seats, in turns." })
export class DuelMatch extends BuiltInMatch<DuelView> {
  override get cards(): readonly Card[] {
    return duelCardsOf(this.state.head.rules);
  }

  @Always(() => Int, "Counts every player's turns, from 1.")
  get turnNumber(): number {
    return this.live.turnNumber;
  }

  @Always(() => Int, "Counts the times that play has come round, from 1.")
  get round(): number {
    return this.live.round;
  }

  @Always(() => PHASES, "The part of the turn.")
  get phase(): keyof typeof PHASES {
    return toEnum(this.live.phase);
  }

  @Maybe(() => Creature, "The creature that must now attack or hold. Null if the player must, and with free phases.")
  get attacker(): Creature | null {
    const { attacker, players, turn } = this.live;
    const creature = attacker === null ? undefined : players[turn].board[attacker];
    return creature === undefined ? null : creatureOf(creature, this.cast);
  }

  @Always(() => [DuelSide], "By seat.")
  get sides(): DuelSide[] {
    return this.live.players.map((player, seat) => sideOf(player, seat, this.cast));
  }

  @Maybe(() => [HandCard], "The viewer's own. Null for a spectator.")
  get hand(): HandCard[] | null {
    const { hand } = this.live;
    if (hand === null) return null;
    const offered = new Set(offersOf(this.seatView).map(({ action }) => readDuelAction(action).slot));
    const costOf = (slot: number): number => handCost(this.cast.rules, this.live, slot);
    return this.cardsAt(hand).map((card, slot) => ({ slot, card, cost: costOf(slot), playable: offered.has(slot) }));
  }

  @Maybe(() => [Card], "The viewer's own secrets in play, oldest first. Null for a spectator.")
  get secrets(): Card[] | null {
    const { seat, players } = this.live;
    return seat === null ? null : this.cardsAt(players[seat].secrets.filter((card) => card !== null));
  }

  @Maybe(() => [Card], "What is left of the viewer's deck, in the order of the set. Null for a spectator.")
  get deck(): Card[] | null {
    const { deck } = this.live;
    return deck && this.cardsAt(deck);
  }

  protected override detailOf(action: Action): ActionDetail {
    const move = readDuelAction(action);
    const { hand, turn } = this.live;
    const shared = { kind: toEnum(move.kind), slot: move.slot, target: move.target && this.targetOf(move.target) };
    if (move.kind === "end") return shared;
    if (move.slot === null) {
      const place = move.attacker ?? this.live.attacker;
      const attacker = this.targetOf({
        seat: turn,
        place: place === "player" || place === PLAYER_PLACE ? null : place,
      });
      return { ...shared, card: attacker.card, attacker };
    }
    const card = (hand as readonly number[])[move.slot];
    const { modes } = cardDisplays(this.cast.rules)[card];
    const mode = modes.length > 0 ? (move.mode ?? 0) : null;
    return { ...shared, card: this.cards[card], place: move.place, mode, modeText: mode === null ? null : modes[mode] };
  }

  private targetOf({ seat, place }: NonNullable<DuelMove["target"]>): Target {
    if (place === null) return { seat, creature: null, card: null };
    const { id, card } = this.live.players[seat].board[place];
    return { seat, creature: id, card: this.cards[card] };
  }

  private get cast(): Cast {
    return { rules: this.state.head.rules as DuelRules, names: this.state.names };
  }
}
