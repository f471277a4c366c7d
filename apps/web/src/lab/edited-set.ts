import { type Card, type CardRules, type Game, readCards } from "@deckwright/engine";
import type { Sheet, SheetEdit } from "@deckwright/sheets";
import { cellKey, type Typed, type Work } from "./work.ts";

/** A sheet with what was typed into its cells. It must not be played or written while it has faults. */
export interface EditedSet {
  readonly game: Game;
  readonly rules: CardRules;
  readonly sheet: Sheet;
  readonly cards: readonly Card[];
  readonly edits: readonly SheetEdit[];
  /** By `cellKey`. */
  readonly faults: ReadonlyMap<string, string>;
}

export const valueIn = (card: Card, key: string): unknown => (card as unknown as Record<string, unknown>)[key];

export function editedSet(game: Game, sheet: Sheet, typed: Typed): EditedSet {
  const rules = game.cards as CardRules;
  const faults = new Map<string, string>();
  const changed: [index: number, column: string][] = [];
  const rows = sheet.cards.map((card, index) => {
    // Defaults are worked out again, as they will be when the downloaded sheet is read.
    const row: Record<string, unknown> = { ...card };
    for (const key of sheet.origins[index].defaulted) delete row[key];
    for (const { key, kind } of rules.columns) {
      const text = typed.get(cellKey(card.id, key));
      if (text === undefined) continue;
      if (kind === "number" && text.trim() === "") faults.set(cellKey(card.id, key), "Type a number.");
      // A phone's number pad may have only a decimal comma. "1,200" stays refused, as it has two readings.
      row[key] = kind === "number" ? text.replace(/,(?=\d\d?$)/, ".") : text;
      changed.push([index, key]);
    }
    return row;
  });
  const { cards, problems } = readCards(rules, rows);
  for (const { index, column, message } of problems) faults.set(cellKey(cards[index].id, column), message);
  const edits = changed.map(([i, column]) => {
    const value = valueIn(cards[i], column);
    return { id: cards[i].id, column, after: typeof value === "string" ? value : Number(value) };
  });
  return { game, rules, sheet, cards, edits, faults };
}

/** The typed cells with one more, or without it if it says what the sheet does. */
export function withCell(typed: Typed, original: Card, column: string, text: string): Typed {
  const next = new Map(typed);
  if (text === String(valueIn(original, column))) next.delete(cellKey(original.id, column));
  else next.set(cellKey(original.id, column), text);
  return next;
}

/** What each part of the bench is given. */
export interface SetProps {
  readonly set: EditedSet;
  readonly work: Work;
}
