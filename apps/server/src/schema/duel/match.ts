import { type Action, type CreatureView, type DuelMove, type DuelView, readDuelAction } from "@deckwright/engine";
import { Int, ObjectType } from "type-graphql";
import { offersOf } from "../../rooms/actions.ts";
import { Card, HandCard } from "../card.ts";
import { Always, Maybe } from "../fields.ts";
import type { ActionDetail, Target } from "../match/action.ts";
import { BuiltInMatch } from "../match/built-in-match.ts";
import { Match } from "../match/match.ts";
import { Creature, DuelSide, PHASES, shout } from "./board.ts";

@ObjectType("DuelMatch", { implements: Match, description: "A match of Duel: two to six seats, in turns." })
export class DuelMatch extends BuiltInMatch<DuelView> {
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
    return shout(this.live.phase);
  }

  @Maybe(() => Creature, "The creature that must now attack or hold.")
  get attacker(): Creature | null {
    const { attacker, players, turn } = this.live;
    const creature = attacker === null ? undefined : players[turn].board[attacker];
    return creature === undefined ? null : this.creatureOf(creature);
  }

  @Always(() => [DuelSide], "By seat.")
  get sides(): DuelSide[] {
    return this.live.players.map((player, seat) => {
      const { health, maxHealth, mana, turnMana, fatigue, handSize, deckSize, fallen } = player;
      const board = player.board.map((creature) => this.creatureOf(creature));
      const graveyard = this.cardsAt(player.graveyard);
      return { seat, health, maxHealth, mana, turnMana, fatigue, handSize, deckSize, board, graveyard, fallen };
    });
  }

  @Maybe(() => [HandCard], "The viewer's own. Null for a spectator.")
  get hand(): HandCard[] | null {
    const { hand } = this.live;
    if (hand === null) return null;
    const offered = new Set(offersOf(this.seatView).map(({ action }) => readDuelAction(action).slot));
    return this.cardsAt(hand).map((card, slot) => ({ slot, card, cost: card.cost, playable: offered.has(slot) }));
  }

  @Maybe(() => [Card], "What is left of the viewer's deck, in the order of the set. Null for a spectator.")
  get deck(): Card[] | null {
    const { deck } = this.live;
    return deck && this.cardsAt(deck);
  }

  protected override detailOf(action: Action): ActionDetail {
    const { kind, slot, target } = readDuelAction(action);
    const played = slot === null ? null : this.cards[(this.live.hand as number[])[slot]];
    const card = kind === "attack" || kind === "hold" ? this.attacker?.card : played;
    return { kind: shout(kind), card, slot, target: target && this.targetOf(target) };
  }

  private targetOf({ seat, place }: NonNullable<DuelMove["target"]>): Target {
    if (place === null) return { seat, creature: null, card: null };
    const { id, card } = this.live.players[seat].board[place];
    return { seat, creature: id, card: this.cards[card] };
  }

  private creatureOf({ id, card, seat, attack, health, maxHealth, keywords, ready }: CreatureView): Creature {
    return { id, card: this.cards[card], seat, attack, health, maxHealth, keywords: keywords.map(shout), ready };
  }
}
