import {
  type Card,
  type CardDraft,
  type CardProblem,
  type CardRules,
  COPIES_COLUMN,
  type Column,
  ID_COLUMN,
  NAME_COLUMN,
  readsCopies,
} from "./cards.ts";
import { type CellValue, readCell } from "./cells.ts";
import { InputError } from "./input.ts";
import type { Settings } from "./settings.ts";
import { quote } from "./wording.ts";

export const MAX_CARDS = 5000;

/** An unchecked card: cells by column key, as text or typed. A checked card is one too. */
export type CardInput = Card | Readonly<Record<string, unknown>>;

export interface CardsReading<C extends Card = Card> {
  /** One for each row. A card with a problem holds stand-in values and must not be played. */
  readonly cards: C[];
  readonly problems: CardProblem[];
  /** For each row, the keys of the blank cells that took a default. */
  readonly defaulted: string[][];
  /** For each row, the keys of the filled cells that mean nothing for a card of its type. */
  readonly unused: string[][];
}

export function columnsOf(cardRules: CardRules): Column[] {
  return [ID_COLUMN, NAME_COLUMN, ...cardRules.columns, ...(readsCopies(cardRules) ? [COPIES_COLUMN] : [])];
}

export function idFromName(name: string): string {
  const words = name
    .normalize("NFC")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return (words?.join("-") ?? name).slice(0, 64);
}

class Draft implements CardDraft {
  readonly id: string;
  readonly name: string;
  readonly defaulted: string[] = [];
  readonly problems: Omit<CardProblem, "index">[] = [];
  private readonly values = new Map<string, CellValue>();
  private readonly asked = new Set<string>(["id", "name"]);

  constructor(columns: readonly Column[], row: CardInput) {
    for (const column of columns) {
      const { value, problems } = readCell(column, (row as Record<string, unknown>)[column.key]);
      if (value !== undefined) this.values.set(column.key, value);
      for (const message of problems) this.problems.push({ column: column.key, message });
    }
    this.id = this.text("id") || idFromName(this.text("name"));
    this.name = this.text("name") || this.id;
    if (this.id === "" && !this.isFaulty("id")) this.problem("name", "A card needs a name or an ID.");
  }

  get unused(): string[] {
    return [...this.values].filter(([key, value]) => !this.asked.has(key) && value).map(([key]) => key);
  }

  has(key: string): boolean {
    return this.values.has(key);
  }

  number(key: string, fallback?: number): number {
    if (fallback === undefined && !this.has(key)) this.problem(key, "This card needs a number here.");
    return this.take(key, fallback ?? 1);
  }

  word<T extends string>(key: string, fallback: T): T {
    return this.take(key, fallback);
  }

  words<T extends string>(key: string): T[] {
    this.asked.add(key);
    return (this.values.get(key) ?? []) as T[];
  }

  flag(key: string, fallback: boolean): boolean {
    return this.take(key, fallback);
  }

  text(key: string): string {
    this.asked.add(key);
    return (this.values.get(key) ?? "") as string;
  }

  problem(key: string, message: string): void {
    // What follows from a cell that could not be read, or from a guess at the card's type, would only mislead.
    if (!this.isFaulty(key) && !this.isFaulty("type")) this.problems.push({ column: key, message });
  }

  private isFaulty(key: string): boolean {
    return !this.has(key) && this.problems.some((problem) => problem.column === key);
  }

  private take<T extends CellValue>(key: string, fallback: T): T {
    this.asked.add(key);
    if (!this.has(key)) this.defaulted.push(key);
    return (this.values.get(key) ?? fallback) as T;
  }
}

function repeatedIds(cards: readonly Card[]): CardProblem[] {
  const seen = new Set<string>();
  return cards.flatMap(({ id }, index) => {
    const repeated = id !== "" && seen.has(id);
    seen.add(id);
    return repeated
      ? [{ index, column: "id", message: `An earlier card has the ID ${quote(id)}. Give each its own.` }]
      : [];
  });
}

/** Checks rows against a game's columns, and finds all their problems at once. */
export function readCards<S extends Settings, C extends Card>(
  cardRules: CardRules<S, C>,
  rows: readonly CardInput[],
): CardsReading<C> {
  if (rows.length > MAX_CARDS) throw new InputError(`A set holds at most ${MAX_CARDS} cards, not ${rows.length}.`);
  const columns = columnsOf(cardRules);
  const drafts = rows.map((row) => new Draft(columns, row ?? {}));
  const cards = drafts.map((draft): C => {
    const card = cardRules.build(draft);
    return readsCopies(cardRules) && draft.has("copies") ? { ...card, copies: draft.number("copies") } : card;
  });
  const problems = [
    ...drafts.flatMap((draft, index) => draft.problems.map((problem) => ({ index, ...problem }))),
    ...repeatedIds(cards),
    ...(cardRules.checkSet?.(cards) ?? []),
  ];
  return {
    cards,
    problems: problems.sort((a, b) => a.index - b.index),
    defaulted: drafts.map((draft) => draft.defaulted),
    unused: drafts.map((draft) => draft.unused),
  };
}
