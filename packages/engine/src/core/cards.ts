import type { Rules } from "./game.ts";
import { memo } from "./memo.ts";
import type { Random } from "./random.ts";
import type { CardInput } from "./read-cards.ts";
import type { Settings } from "./settings.ts";
import { printable } from "./wording.ts";

/** A checked card, in the units of its sheet. Plain data; each game adds its own columns. */
export interface Card {
  readonly id: string;
  readonly name: string;
  readonly type: string;
  readonly cost: number | null;
  readonly attack: number | null;
  readonly health: number | null;
  /** The most in one deck, if the sheet says. 0 cuts the card. */
  readonly copies?: number;
}

/** Positions in `Rules.cards`. */
export type Deck = readonly number[];

/** What a random deck is drawn from, without replacement. */
export interface DeckPool {
  /** By position in the set. */
  readonly copies: readonly number[];
  readonly deckSize: number;
}

export interface Dealer {
  (random: Random): Deck;
  /**
   * Promises that decks are drawn evenly from this pool, and that a match's `undrawn` cards had no bearing on it. The lab
   * then needs far fewer matches. It belongs to the dealer, so that a game which borrows all else does not inherit it.
   */
  readonly pool?: DeckPool;
}

/** Each allowed word, with its other spellings. */
export type Vocabulary = Readonly<Record<string, readonly string[]>>;

export type Column = {
  /** The card's property. */
  readonly key: string;
  /** Its title in a sheet, where that is not the key. */
  readonly header?: string;
  readonly aliases?: readonly string[];
  /** Headers that may mean this column, in lower case without spaces. The user is asked, so none is misread. */
  readonly lookalikes?: readonly string[];
  /** What it holds, for such a question. */
  readonly about?: string;
  /** Sheets for other games often have it too, so it does not tell which game a sheet is for. */
  readonly common?: boolean;
  /** Likewise, some of the words in it. */
  readonly commonWords?: readonly string[];
  /**
   * A card can be played without it, and a sheet may use its header for something else. So no lookalike is asked about,
   * and a cell that cannot be read only leaves its card unmodelled, unless `meansOptionalColumns` holds.
   */
  readonly optional?: boolean;
  /** It is an error to fill this for a card that does not use it, while the column `key` takes its default. */
  readonly mistakenFor?: { readonly key: string; readonly message: string };
} & (
  | {
      readonly kind: "number";
      readonly min: number;
      readonly max: number;
      readonly whole?: boolean;
      /** What may follow the number in a cell, in lower case: "tiles". An "x" may also come before it. */
      readonly units?: readonly string[];
    }
  | { readonly kind: "word" | "words"; readonly vocabulary: Vocabulary }
  | { readonly kind: "flag" }
  | {
      readonly kind: "text";
      readonly maxLength: number;
      /** It lists abilities, which may be spread over numbered columns. A card can be played without them. */
      readonly abilities?: boolean;
      /** It holds rules in the designer's own sentences, so its line breaks are kept. */
      readonly prose?: boolean;
    }
);

/** One row, with each cell already checked against its column. Asking for a blank with no fallback is a problem. */
export interface CardDraft {
  readonly id: string;
  readonly name: string;
  has(key: string): boolean;
  number(key: string, fallback?: number): number;
  word<T extends string>(key: string, fallback: T): T;
  words<T extends string>(key: string): T[];
  flag(key: string, fallback: boolean): boolean;
  text(key: string): string;
  problem(key: string, message: string): void;
}

export interface CardProblem {
  /** The card's position in what was checked. */
  readonly index: number;
  /** A column's key. */
  readonly column: string;
  readonly message: string;
}

export interface UnreadWords {
  /** As the card has them. */
  readonly words: string;
  /** Why they cannot be played, or the nearest wording that can. */
  readonly advice: string;
}

export interface CardReading {
  /** What the card does in play, in plain English. Empty if its numbers say it all. */
  readonly reading: string;
  /** Any at all make the card unmodelled. */
  readonly unread?: readonly UnreadWords[];
  /** The IDs of the cards that it makes. If one of them is unmodelled, so is it. */
  readonly names?: readonly string[];
}

/** What a game with a card set declares about it. */
export interface CardRules<S extends Settings = Settings, C extends Card = Card> {
  /** Beside `id` and `name`, which every card has. */
  readonly columns: readonly Column[];
  /** A header that starts with one of these suggests that a sheet is for this game. */
  readonly headerSigns?: readonly string[];
  /** The set to use when none is given: rows by column key. */
  readonly defaults?: readonly CardInput[];
  /** Fills in defaults. Building a built card again gives the same card. */
  build(draft: CardDraft): C;
  /** Problems that lie between cards. */
  checkSet?(cards: readonly C[]): CardProblem[];
  /** How each card was understood, by position. */
  readings?(cards: readonly C[]): readonly CardReading[];
  /** The IDs of the cards that this one brings into play. If one of them is unmodelled, so is this. */
  summons?(card: C): string[];
  /** Whether a filled cell that the card's type does not use is safe to ignore. If not, the card is unmodelled. */
  canIgnore?(key: string, card: C, row: Readonly<Record<string, unknown>>): boolean;
  /** Whether the set shows that its `optional` columns are meant as the game's, so that a fault in one is an error. */
  meansOptionalColumns?(cards: readonly C[]): boolean;
  /** Cards that the game needs and the set does not have. */
  supply?(cards: readonly C[], settings?: S): C[];
  /** What is legal but probably not meant, such as a card that can never be played. */
  warnings?(rules: Rules<S, C>): string[];
  /** Whether the row only defines a word for cards to use, and so is not counted among them. */
  isDefinition?(card: C): boolean;
  /** Whether the card may be in a deck. */
  isDealt(card: C): boolean;
  /** Makes the function that deals one random deck. Throws an InputError if the set cannot fill one. */
  dealer(rules: Rules<S, C>): Dealer;
  /** What is wrong with a chosen deck, or null. */
  checkDeck(deck: Deck, rules: Rules<S, C>): string | null;
  /**
   * How many factions a deck may mix beside neutral cards, or 0 for no rule. A card's `faction` names its own. `dealer` is
   * then given only cards that may share a deck, and `checkDeck` need not look at factions.
   */
  maxFactions?(rules: Rules<S, C>): number;
  /** How long a match must last, in `lengthUnit`, for the seat to pay this cost in time for it to matter. */
  lengthToAfford?(cost: number, seat: number, rules: Rules<S, C>): number;
  /** Changes of settings under which this cost may be paid more often, the mildest first. The lab tries them. */
  settingsToAfford?(cost: number, rules: Rules<S, C>): Partial<S>[];
  /** The columns that `tune` edits unless it is told others, and that `explain` weighs. Without it, every number and ability. */
  readonly balancedBy?: readonly string[];
  /** Of those, the columns in which a larger number is always better (1) or worse (-1). `tune` measures the others. */
  readonly directions?: Readonly<Record<string, 1 | -1>>;
  /** The highest cost that can be paid, which `tune` keeps to. Without it, the set's highest. */
  maxCost?(rules: Rules<S, C>): number;
  /** Points of win rate within which a card counts as fair, if not 1.5. */
  readonly band?: number;
}

export const ID_COLUMN: Column = { key: "id", header: "ID", aliases: ["card id"], kind: "text", maxLength: 64 };
export const NAME_COLUMN: Column = {
  key: "name",
  aliases: ["title", "card name", "card title", "card"],
  kind: "text",
  maxLength: 100,
};

export const COPIES_COLUMN: Column = {
  key: "copies",
  aliases: ["qty", "quantity", "max copies"],
  kind: "number",
  min: 0,
  max: 10_000,
  whole: true,
  units: ["x", "×", "copy", "card", "cards", "pcs", "max", "per deck"],
  about: "the most in a deck",
  common: true,
};

/** A game with a column of its own under one of these names keeps its own meaning of it. */
export const readsCopies = memo(({ columns }: Pick<CardRules, "columns">): boolean => {
  const spellings = ({ key, header = key, aliases = [] }: Column): string[] =>
    [key, header, ...aliases].map((word) => word.toLowerCase().replace(/[^a-z]/g, ""));
  return !columns.flatMap(spellings).some((word) => spellings(COPIES_COLUMN).includes(word));
});

/** The most copies of a card that one deck may hold, as far as the set says: 0 for a token or a cut card. */
export function deckLimit(cardRules: CardRules, card: Card): number {
  if (!cardRules.isDealt(card)) return 0;
  return (readsCopies(cardRules) ? card.copies : undefined) ?? Infinity;
}

export function typeColumn(vocabulary: Vocabulary): Column {
  return { key: "type", aliases: ["kind", "card type"], kind: "word", vocabulary };
}

/** M, A and H, with a game's own upper bounds. */
export function statColumns(max: { cost: number; attack: number; health: number }): Column[] {
  const whole = { kind: "number", min: 0, whole: true } as const;
  return [
    { ...whole, key: "cost", header: "M", aliases: ["mana", "mana cost", "elixir", "elixir cost"], max: max.cost },
    { ...whole, key: "attack", header: "A", aliases: ["atk", "power", "strength", "damage"], max: max.attack },
    {
      ...whole,
      key: "health",
      header: "H",
      aliases: ["hp", "toughness", "defense", "defence", "def", "hit points"],
      max: max.health,
    },
  ];
}

/** How a game balances cards that have M, A, H and abilities. */
export const STAT_BALANCE = {
  balancedBy: ["cost", "attack", "health", "effects"],
  directions: { cost: -1, attack: 1, health: 1 },
} as const satisfies Pick<CardRules, "balancedBy" | "directions">;

/** `ID:wolf M:2 A:3 H:2`, without the keys that the card lacks. */
export function cardKeys({ id, cost, attack, health }: Pick<Card, "id" | "cost" | "attack" | "health">): string {
  const key = (letter: string, value: number | null): string => (value === null ? "" : ` ${letter}:${value}`);
  return `ID:${printable(id)}${key("M", cost)}${key("A", attack)}${key("H", health)}`;
}
