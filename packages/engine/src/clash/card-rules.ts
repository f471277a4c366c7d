import { type CardProblem, type CardReading, type CardRules, type Deck, STAT_BALANCE } from "../core/cards.ts";
import { Pool } from "../core/deal.ts";
import type { Rules } from "../core/game.ts";
import { InputError } from "../core/input.ts";
import type { Random } from "../core/random.ts";
import { readCards } from "../core/read-cards.ts";
import { quote } from "../core/wording.ts";
import { missingSummons, summonedBy } from "./abilities/check.ts";
import { describeCard } from "./abilities/describe.ts";
import { kindsOf } from "./arena/kind.ts";
import { buildClashCard, type ClashCard, clashColumns } from "./cards.ts";
import { DECK_SIZE } from "./elixir/hand.ts";
import { ONE_MIRROR } from "./elixir/player.ts";
import type { ClashSettings } from "./settings.ts";

export type ClashRules = Rules<ClashSettings, ClashCard>;

/** Part of the arena rather than of any set, so that a sheet of troops alone can be played. */
const STANDARD_TOWERS = [
  { id: "tower", name: "Tower", type: "tower", attack: 80, health: 1600, hitSeconds: 0.8 },
  { id: "king", name: "King", type: "king", attack: 90, health: 2800, hitSeconds: 1 },
];

const isTower = ({ type }: ClashCard): boolean => type === "tower" || type === "king";
const isDealt = (card: ClashCard): boolean => !isTower(card) && card.type !== "token";

function canIgnore(key: string, card: ClashCard, row: Readonly<Record<string, unknown>>): boolean {
  // A summons gives its own count, and costs nothing.
  if (card.type === "token") return key === "cost" || row[key] === 1;
  if (key === "count" || (key === "cost" && card.type === "mirror")) return row[key] === 1;
  if (key === "radius") return row.radius === row.splash;
  if (key === "sight" || key === "mass") return isTower(card) || card.type === "building";
  return isTower(card) && (key === "cost" || key === "towerPercent" || key === "deploySeconds");
}

function checkSet(cards: readonly ClashCard[]): CardProblem[] {
  const spareTowers = cards.flatMap((card, index) =>
    !isTower(card) || cards.find(({ type }) => type === card.type) === card
      ? []
      : [{ index, column: "type", message: `A set has one row of type ${card.type} at most.` }],
  );
  return [...spareTowers, ...missingSummons(cards)];
}

function supply(cards: readonly ClashCard[]): ClashCard[] {
  const missing = STANDARD_TOWERS.filter((tower) => !cards.some(({ type }) => type === tower.type)).map((tower) => {
    let { id } = tower;
    for (let n = 2; cards.some((card) => card.id === id); n++) id = `${tower.id}-${n}`;
    return { ...tower, id };
  });
  return readCards(clashCardRules, missing).cards;
}

function warnings({ cards, settings }: ClashRules): string[] {
  const tooDear = cards
    .filter(({ cost, copies }) => cost !== null && cost > settings.maxElixir && copies !== 0)
    .map(
      ({ name, cost }) => `${quote(name)} costs ${cost} and can never be laid, as maxElixir is ${settings.maxElixir}.`,
    );
  const tooBrief = kindsOf(cards)
    .filter(({ lifeTicks, powers }) => lifeTicks > 0 && powers.periodic.some(({ fromTicks }) => fromTicks > lifeTicks))
    .map(
      ({ title }) => `${quote(title)} is gone before its "every" effect first comes. Lengthen its life, or add "from".`,
    );
  return [...tooDear, ...tooBrief];
}

function dealer({ cards }: ClashRules): (random: Random) => Deck {
  const members = cards.flatMap((card, index) => (isDealt(card) ? [index] : []));
  const isMirror = (index: number): boolean => cards[index].type === "mirror";
  const spareMirrors = Math.max(0, members.filter(isMirror).length - 1);
  const usable = members.length - spareMirrors;
  if (usable < DECK_SIZE) {
    const mirrors = spareMirrors > 0 ? ", counting its mirrors as one" : "";
    throw new InputError(
      `A deck is ${DECK_SIZE} different cards, but the set has only ${usable}${mirrors}. Add ${DECK_SIZE - usable} more.`,
    );
  }
  const pool = new Pool(cards, members);
  return (random: Random): Deck => {
    const drawn = pool.draw(random, DECK_SIZE + spareMirrors);
    const firstMirror = drawn.find(isMirror);
    return drawn.filter((card) => card === firstMirror || !isMirror(card)).slice(0, DECK_SIZE);
  };
}

function checkDeck(deck: Deck, { cards }: ClashRules): string | null {
  if (deck.length !== DECK_SIZE) return `A deck is ${DECK_SIZE} cards, not ${deck.length}.`;
  const repeated = deck.find((card, i) => deck.indexOf(card) !== i);
  if (repeated !== undefined) return `A deck's cards all differ, but ${quote(cards[repeated].id)} is there twice.`;
  return deck.filter((card) => cards[card].type === "mirror").length > 1 ? ONE_MIRROR : null;
}

export const clashCardRules: CardRules<ClashSettings, ClashCard> = {
  columns: clashColumns,
  headerSigns: ["elixir"],
  build: buildClashCard,
  canIgnore,
  checkSet,
  readings: (cards: readonly ClashCard[]): CardReading[] =>
    cards.map((card) => ({ reading: describeCard(card, cards) })),
  summons: summonedBy,
  // Only a sheet that is written for these abilities has a token.
  meansOptionalColumns: (cards: readonly ClashCard[]): boolean => cards.some(({ type }) => type === "token"),
  supply,
  warnings,
  isDealt,
  dealer,
  checkDeck,
  ...STAT_BALANCE,
  maxCost: ({ settings }: ClashRules): number => settings.maxElixir,
  band: 3,
};
