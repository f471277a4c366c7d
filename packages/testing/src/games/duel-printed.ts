// Duel sets whose cards are written in English, and what must hold in any match of them.
import {
  type DuelCard,
  type DuelSettings,
  type DuelView,
  describeTree,
  type Match,
  type Random,
  type Setup,
} from "@deckwright/engine";
import { failed, isWhole } from "../claims.ts";
import { times } from "../times.ts";
import { type DuelRow, isSound, row } from "./duel.ts";
import { NAMED, randomTree, type Sort, TRIBES } from "./duel-trees.ts";

const MAX_SECRETS = 5;
const MAX_TEXT = 1000;

/** `numbers` are as for `row`. */
function printed(name: string, type: string, numbers: string, text: string, tribe?: string): DuelRow {
  return { ...row(numbers), id: name.toLowerCase().replaceAll(" ", "-"), name, type, text, tribe };
}

/** Cheap, so that short matches of random play meet every card: secrets, costs in hand, weapons and auras. */
export const PRINTED_SET: readonly DuelRow[] = [
  printed(
    "Tripwire",
    "secret",
    "1:",
    "When an enemy creature attacks, return it to its owner's hand. It costs (2) more.",
  ),
  printed("Hush", "secret", "1:", "When your opponent casts a spell, counter it."),
  printed("False Floor", "secret", "2:", "After your opponent plays a creature, deal 2 damage to it."),
  printed("Lucky Find", "spell", "1:", "Draw a card. It costs (2) less."),
  printed("Toll", "spell", "1:", "Increase the cost of a random card in your opponent's hand by (1)."),
  printed("Clear Out", "spell", "2:", "Each player discards a random card, then draws a card."),
  printed("Eavesdrop", "spell", "1:", "Add a copy of a random card in your opponent's hand to your hand."),
  printed("Flock Call", "spell", "1:", "Draw a Bird. The next creature you play this turn costs (1) less."),
  printed("Lantern", "spell", "2:", "Destroy a random enemy secret. Your opponent loses 1 life."),
  printed("Billhook", "weapon", "2: 2/2", "After your hero attacks, gain 1 armour."),
  printed("Cudgel", "weapon", "1: 1/3", "Has +1 attack while you control a secret."),
  printed("Rook Captain", "creature", "2: 1/3", "Your other Birds have +1/+1.", "Bird"),
  printed("Wren", "creature", "1: 1/2", "Adjacent creatures have +1 attack.", "Bird"),
  printed("Pedlar", "creature", "2: 2/2", "Your spells cost (1) less. Deathrattle: Add a random secret to your hand."),
  printed("Hoarder", "creature", "4: 3/3", "Costs (1) less for each other card in your hand."),
  printed("Tinker", "creature", "2: 1/1", "Choose one: Equip a 2/1 weapon; or summon a 1/1 Clockwork Bird."),
];

/** What random trees refer to. */
export const TREE_FIXTURES: readonly DuelRow[] = [
  { ...printed(NAMED.name, "creature", "1: 1/2", "", TRIBES.join(", ")), id: NAMED.id },
];

export const SORTS: readonly Sort[] = ["creature", "creature", "creature", "spell", "spell", "secret", "weapon"];

function rowOf(random: Random, name: string, sort: Sort, text: string): DuelRow {
  const stats = sort === "creature" || sort === "weapon" ? `${random.below(4)}/${1 + random.below(4)}` : "";
  return printed(name, sort, `${random.below(4)}: ${stats}`, text, random.pick([undefined, ...TRIBES]));
}

/** A tree and its description, which fits in a cell. */
export function describedTree(random: Random, sort: Sort): { tree: ReturnType<typeof randomTree>; text: string } {
  for (;;) {
    const tree = randomTree(random, sort);
    const text = describeTree(tree, () => NAMED.name);
    if (text.length <= MAX_TEXT) return { tree, text };
  }
}

export function randomPrintedCards(random: Random): DuelRow[] {
  const cards = times(11, (index) => {
    const sort = random.pick(SORTS);
    return rowOf(random, `Sample${index}`, sort, describedTree(random, sort).text);
  });
  return [...cards, ...TREE_FIXTURES];
}

/** Cards are made, copied and taken here, so they are not counted. */
export function printedFaults(match: Match<DuelView>, { rules }: Setup<DuelSettings, DuelCard>): string[] {
  const { players, winners } = match.view(null);
  const { handLimit, boardLimit, maxMana } = rules.settings;
  const ids = players.flatMap(({ board }) => board.map(({ id }) => id));
  return players.flatMap(({ board, weapon, secrets, health, maxHealth, armour, mana, fallen, handSize }, seat) => {
    const own = match.view(seat);
    return failed({
      hand: handSize <= handLimit && own.hand?.length === handSize,
      board: board.length <= boardLimit && board.every((creature) => creature.seat === seat),
      creatures: board.every(isSound) && new Set(ids).size === ids.length,
      onlyCreatures: board.every(({ card }) => ["creature", "token"].includes(rules.cards[card].type)),
      weapon: weapon === null || isSound(weapon),
      secrets: secrets.length <= MAX_SECRETS && (winners !== null || secrets.every((card) => card === null)),
      health: isWhole(health) && health <= maxHealth && fallen === health <= 0,
      armour: isWhole(armour) && armour >= 0,
      mana: isWhole(mana) && mana >= 0 && mana <= maxMana,
      fallen: !fallen || (handSize + board.length + secrets.length === 0 && weapon === null),
      lastStandingWins: winners === null || fallen !== (winners.length === 1 && winners[0] === seat),
    });
  });
}
