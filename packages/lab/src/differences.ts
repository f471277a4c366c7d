import type { Card, Rules, SettingValue } from "@deckwright/engine";

/** One cell of a sheet. A blank is null, and a list of words is joined by commas. */
export interface Edit {
  readonly id: string;
  readonly name: string;
  readonly column: string;
  readonly before: SettingValue | null;
  readonly after: SettingValue | null;
}

/** What differs between two versions of the rules. Cards are matched by ID. */
export interface Differences {
  readonly settings: readonly { readonly key: string; readonly before: SettingValue; readonly after: SettingValue }[];
  readonly edits: readonly Edit[];
  /** Card IDs. */
  readonly added: readonly string[];
  readonly removed: readonly string[];
}

function cellOf(card: Card, column: string): SettingValue | null {
  const value = (card as unknown as Record<string, SettingValue | readonly string[] | null | undefined>)[column];
  return typeof value !== "object" || value === null
    ? (value ?? null)
    : Array.isArray(value)
      ? value.join(", ")
      : JSON.stringify(value);
}

function editsOf(old: Card, card: Card): Edit[] {
  const { id, name } = card;
  return Object.keys({ ...old, ...card })
    .map((column) => ({ id, name, column, before: cellOf(old, column), after: cellOf(card, column) }))
    .filter(({ before, after }) => before !== after);
}

export function differencesOf(before: Rules, after: Rules): Differences {
  const [olds, news] = [before, after].map(({ cards }) => new Map(cards.map((card) => [card.id, card])));
  return {
    settings: Object.keys(after.settings)
      .map((key) => ({ key, before: before.settings[key], after: after.settings[key] }))
      .filter((setting) => setting.before !== setting.after),
    edits: after.cards.flatMap((card) => editsOf(olds.get(card.id) ?? card, card)),
    added: [...news.keys()].filter((id) => !olds.has(id)),
    removed: [...olds.keys()].filter((id) => !news.has(id)),
  };
}
