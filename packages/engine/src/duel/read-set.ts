// Reads each card's words, in whichever spelling it has, to the one tree. It also makes the cards that need no row.
import type { CardReading, UnreadWords } from "../core/cards.ts";
import { memo } from "../core/memo.ts";
import { readShortEffects } from "./abilities/short-effects.ts";
import { type CardTree, sourcesIn, type Token, tokenId } from "./abilities/tree.ts";
import { type DuelCard, nounOf } from "./card.ts";
import type { DuelSettings } from "./settings.ts";
import { describeTree, type Names } from "./text/describe.ts";
import { textReader } from "./text/read.ts";

export interface TreeReading {
  /** As much as was understood. */
  readonly tree: CardTree;
  /** The words that were not. The card is played in full only if there are none. */
  readonly unread: readonly UnreadWords[];
}

const BLANK: TreeReading = { tree: { keywords: [], abilities: [] }, unread: [] };

export const COIN: DuelCard = {
  id: "token coin",
  name: "Coin",
  type: "spell token",
  cost: 0,
  attack: null,
  health: null,
  keywords: [],
  effects: "",
  text: "Gain 1 mana this turn.",
};

function tokenCard(token: Token): DuelCard {
  const { name, attack, health, keywords, isWeapon, tribe } = token;
  return {
    id: tokenId(token),
    name,
    type: isWeapon ? "weapon token" : "token",
    cost: null,
    attack,
    health,
    keywords,
    effects: "",
    ...(tribe && { tribe }),
  };
}

/** No text may name such a card, or a set would read differently once it had them. */
const isSupplied = ({ id }: DuelCard): boolean => /^token (coin$|(weapon )?\d+\/\d+ )/.test(id);

function readEach(cards: readonly DuelCard[]): TreeReading[] {
  let readText: ((card: DuelCard) => TreeReading) | undefined;
  return cards.map((card): TreeReading => {
    if (card.effects !== "") {
      const { abilities } = readShortEffects(card.effects, nounOf(card) === "spell");
      return { tree: { keywords: [], abilities }, unread: [] };
    }
    if (card.text === undefined) return BLANK;
    readText ??= textReader(cards);
    return readText(card);
  });
}

/**
 * On its way from a sheet to a match a set is checked, and so built anew, several times. This is plain data, so one
 * thread may read a set for another.
 */
export const lastSetRead = { json: "", readings: [] as readonly TreeReading[] };

/** By position in the set. */
export const readSet: (cards: readonly DuelCard[]) => readonly TreeReading[] = memo((cards: readonly DuelCard[]) => {
  if (cards.every(({ text }) => text === undefined)) return readEach(cards);
  const own = cards.filter((card) => !isSupplied(card));
  const json = JSON.stringify(own);
  if (json !== lastSetRead.json) Object.assign(lastSetRead, { json, readings: readEach(own) });
  let next = 0;
  return cards.map((card) => (isSupplied(card) ? readEach([card])[0] : lastSetRead.readings[next++]));
});

const sourcesOf = memo((tree: CardTree) => sourcesIn(tree));

/** The tokens that the cards' text describes, and the coin, unless the set has them already. */
export function suppliedCards(cards: readonly DuelCard[], settings?: DuelSettings): DuelCard[] {
  const sources = readSet(cards).flatMap(({ tree }) => sourcesOf(tree));
  const tokens = sources.flatMap((source) => (source.from === "token" ? [tokenCard(source.token)] : []));
  const wanted = new Map([...tokens, ...(settings?.laterSeatCoins ? [COIN] : [])].map((card) => [card.id, card]));
  for (const { id } of cards) wanted.delete(id);
  return [...wanted.values()];
}

export const namesIn = memo((cards: readonly DuelCard[]): Names => {
  const names = new Map(cards.map(({ id, name }) => [id, name]));
  return (id) => names.get(id) ?? id;
});

export function readingsOf(cards: readonly DuelCard[]): CardReading[] {
  // Few callers want the words, which take longer than the reading.
  return readSet(cards).map(({ tree, unread }) => ({
    get reading(): string {
      return describeTree(tree, namesIn(cards));
    },
    unread,
    names: sourcesOf(tree).flatMap((source) => (source.from === "set" ? source.id : [])),
  }));
}
