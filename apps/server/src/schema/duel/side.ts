// What everyone knows of a player in Duel, and of their cards in play.
import {
  type CreatureView,
  cardDisplays,
  type DuelRules,
  duel,
  memo,
  type PlayerView,
  type Rules,
  statusOf,
} from "@deckwright/engine";
import { ID, Int, ObjectType } from "type-graphql";
import { Card } from "../card.ts";
import { Always, Maybe } from "../fields.ts";
import { KEYWORD_VALUES, keywordValue } from "./enums.ts";

/** In the order of the set. */
export const duelCardsOf = memo((anyRules: Rules): readonly Card[] => {
  const rules = anyRules as DuelRules;
  const readings = duel.cards?.readings?.(rules.cards);
  return rules.cards.map((card, index) => {
    const { text, keywords } = cardDisplays(rules)[index];
    return Object.assign(new Card(card), {
      text,
      reading: readings?.[index].reading,
      unread: readings?.[index].unread?.map(({ words }) => words),
      keywords: keywords.map(keywordValue),
      tribes: card.tribe?.split(", ") ?? [],
      faction: card.faction,
      rarity: card.rarity,
    });
  });
});

const STATUS =
  "All that has been done to it and still holds, a phrase for each: buffs, auras, granted abilities and so on.";

@ObjectType("Creature", { description: "A creature in play in Duel." })
export class Creature {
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

  @Always(() => Boolean, "Whether it must miss its next attack.")
  readonly frozen!: boolean;

  @Always(() => Boolean, "Whether it has lost its card's keywords and abilities.")
  readonly silenced!: boolean;

  @Always(() => [String], STATUS)
  readonly status!: string[];
}

@ObjectType("Weapon", { description: "What a player attacks with in Duel." })
class Weapon {
  @Always(() => Card, "Its card.")
  readonly card!: Card;

  @Always(() => Int, "What it adds to its player's attack in their turn.")
  readonly attack!: number;

  @Always(() => Int, "The attacks that it has left.")
  readonly durability!: number;

  @Always(() => [KEYWORD_VALUES], "Its keywords now.")
  readonly keywords!: string[];

  @Always(() => [String], STATUS)
  readonly status!: string[];
}

@ObjectType("DuelSide", { description: "What everyone knows of one player in Duel." })
export class DuelSide {
  @Always(() => Int, "Their seat.")
  readonly seat!: number;

  @Always(() => Int, "What is left of `maxHealth`.")
  readonly health!: number;

  @Always(() => Int, "Their health at the start.")
  readonly maxHealth!: number;

  @Always(() => Int, "Lost before health.")
  readonly armour!: number;

  @Always(() => Int, "Their own attack now. A weapon counts only in their turn.")
  readonly attack!: number;

  @Always(() => [KEYWORD_VALUES], "Their own keywords now.")
  readonly keywords!: string[];

  @Always(() => Boolean, "Whether they must miss their next attack.")
  readonly frozen!: boolean;

  @Always(() => [String], "All that has been done to them and still holds, a phrase for each.")
  readonly status!: string[];

  @Maybe(() => Weapon, "Their weapon, if they have one.")
  readonly weapon!: Weapon | null;

  @Always(() => Int, "Their secrets in play. Only they see which, in `DuelMatch.secrets`.")
  readonly secretCount!: number;

  @Always(() => Int, "What is left of `turnMana`.")
  readonly mana!: number;

  @Always(() => Int, "The mana that their latest turn gave.")
  readonly turnMana!: number;

  @Always(() => Int, "The mana that their next turn will lack.")
  readonly overload!: number;

  @Always(() => Int, "The damage that their empty deck last dealt.")
  readonly fatigue!: number;

  @Always(() => Int, "The cards in their hand.")
  readonly handSize!: number;

  @Always(() => Int, "The cards in their deck.")
  readonly deckSize!: number;

  @Always(() => [Creature], "Their creatures, from the left.")
  readonly board!: Creature[];

  @Always(() => [Card], "Their spent and dead cards.")
  readonly graveyard!: Card[];

  @Always(() => Boolean, "Whether the player is in the graveyard too.")
  readonly fallen!: boolean;
}

/** What turns the engine's positions and seats into cards and words. */
export interface Cast {
  readonly rules: DuelRules;
  readonly names: readonly string[];
}

export function creatureOf(creature: CreatureView, { rules, names }: Cast): Creature {
  const { id, seat, attack, health, maxHealth, ready, silenced } = creature;
  return {
    ...{ id, seat, attack, health, maxHealth, ready, silenced },
    card: duelCardsOf(rules)[creature.card],
    keywords: creature.keywords.map(keywordValue),
    frozen: creature.frozenTurns > 0,
    status: statusOf(creature, rules, names),
  };
}

function weaponOf(weapon: CreatureView, cast: Cast): Weapon {
  const { card, attack, health, keywords, status } = creatureOf(weapon, cast);
  return { card, attack, durability: health, keywords, status };
}

export function sideOf(player: PlayerView, seat: number, cast: Cast): DuelSide {
  const { health, maxHealth, armour, attack, mana, turnMana, overload, fatigue, handSize, deckSize, fallen } = player;
  return {
    ...{ seat, health, maxHealth, armour, attack, mana, turnMana, overload, fatigue, handSize, deckSize, fallen },
    keywords: player.keywords.map(keywordValue),
    frozen: player.frozenTurns > 0,
    status: statusOf(player, cast.rules, cast.names),
    weapon: player.weapon && weaponOf(player.weapon, cast),
    secretCount: player.secrets.length,
    board: player.board.map((creature) => creatureOf(creature, cast)),
    graveyard: player.graveyard.map((card) => duelCardsOf(cast.rules)[card]),
  };
}
