import {
  type Action,
  type CreatureView,
  type DuelMove,
  type DuelView,
  KEYWORD_MEANINGS,
  KEYWORDS,
  type Keyword,
  type Phase,
  readDuelAction,
} from "@deckwright/engine";
import { ID, Int, ObjectType } from "type-graphql";
import { offersOf } from "../../rooms/actions.ts";
import { Card, HandCard } from "../card.ts";
import { Always, enumOf, Maybe } from "../fields.ts";
import type { ActionDetail, Target } from "../match/action.ts";
import { BuiltInMatch, Match } from "../match/match.ts";

export const toEnum = <T extends string>(word: T): Uppercase<T> => word.toUpperCase() as Uppercase<T>;

/** As an enum's value, which has no space or apostrophe: CANT_ATTACK. */
export const keywordValue = (keyword: Keyword): string => toEnum(keyword).replace("'", "").replace(" ", "_");

export const PHASES = enumOf<Uppercase<Phase>>("Phase", "A part of a turn in Duel.", {
  MANA: "The player gains the turn's mana. It needs no choice, so only events show it.",
  DRAW: "The player draws. It needs no choice, so only events show it.",
  ATTACK: "Each ready creature in turn attacks or holds.",
  PLAY: "The player plays cards, and then ends the turn.",
});

export const KEYWORD_VALUES = enumOf(
  "Keyword",
  "An ability of a creature in Duel.",
  Object.fromEntries(KEYWORDS.map((keyword) => [keywordValue(keyword), `${KEYWORD_MEANINGS[keyword]}.`])),
);

@ObjectType("Creature", { description: "A creature in play in Duel." })
class Creature {
  @Always(() => ID, "Unique only within the match.")
  readonly id!: number;

  @Always(() => Card, "Its card.")
  readonly card!: Card;

  @Always(() => Int, "Its owner.")
  readonly seat!: number;

  @Always(() => Int, "Its attack now.")
  readonly attack!: number;

  @Always(() => Int, "What is left of `maxHealth`.")
  readonly health!: number;

  @Always(() => Int, "The most that it can be healed to.")
  readonly maxHealth!: number;

  @Always(() => [KEYWORD_VALUES], "Its keywords now.")
  readonly keywords!: string[];

  @Always(() => Boolean, "Whether it has yet to attack or hold.")
  readonly ready!: boolean;
}

@ObjectType("DuelSide", { description: "What everyone knows of one player in Duel." })
class DuelSide {
  @Always(() => Int, "Their seat.")
  readonly seat!: number;

  @Always(() => Int, "What is left of `maxHealth`.")
  readonly health!: number;

  @Always(() => Int, "Their health at the start.")
  readonly maxHealth!: number;

  @Always(() => Int, "What is left of `turnMana`.")
  readonly mana!: number;

  @Always(() => Int, "The mana that their latest turn gave.")
  readonly turnMana!: number;

  @Always(() => Int, "The damage that their empty deck last dealt.")
  readonly fatigue!: number;

  @Always(() => Int, "The cards in their hand.")
  readonly handSize!: number;

  @Always(() => Int, "The cards in their deck.")
  readonly deckSize!: number;

  @Always(() => [Creature], "Their creatures, oldest first.")
  readonly board!: Creature[];

  @Always(() => [Card], "Their spent and dead cards.")
  readonly graveyard!: Card[];

  @Always(() => Boolean, "Whether the player is in the graveyard too.")
  readonly fallen!: boolean;
}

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
    return toEnum(this.live.phase);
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
    return { kind: toEnum(kind), card, slot, target: target && this.targetOf(target) };
  }

  private targetOf({ seat, place }: NonNullable<DuelMove["target"]>): Target {
    if (place === null) return { seat, creature: null, card: null };
    const { id, card } = this.live.players[seat].board[place];
    return { seat, creature: id, card: this.cards[card] };
  }

  private creatureOf({ id, card, seat, attack, health, maxHealth, keywords, ready }: CreatureView): Creature {
    return { id, card: this.cards[card], seat, attack, health, maxHealth, keywords: keywords.map(keywordValue), ready };
  }
}
