// A card is played in full only when nothing that may be a rule of it is unread.
import { type Card, type CardRules, type Column, lookUp, quote } from "@deckwright/engine";
import { textOf } from "../formats/book.ts";
import type { Table } from "../table/find-table.ts";
import { titleOf } from "../table/map-columns.ts";
import { isOff, saysSomething, type ValueRow } from "../table/read-values.ts";
import { holdsAbilities, plain, spellingsOf } from "../table/spelling.ts";
import { partsOf, type Synonyms, splitWords, vocabularyOf } from "../table/words.ts";
import { type CardColumns, proseColumnOf } from "./card-columns.ts";
import type { CheckedRows } from "./check-rows.ts";

type Values = ValueRow["values"];

export interface Unmodelled {
  /** Why each card is not played in full, by ID. */
  readonly reasons: Map<string, string>;
  /** The positions of the columns that made a card so, and that the user may know to hold no rules. */
  readonly columns: number[];
}

const EMPHASIS = /<\/?(b|i|em|strong)>|\*/gi;

const sentencesOf = (text: string): string[] =>
  text
    .replace(EMPHASIS, "")
    .split(/[;\n]|\.(?!\d)/)
    .map((sentence) => sentence.trim().replace(/\s+/g, " "))
    .filter(Boolean);

/** The sentences that say more than the card's keywords, ticks and effects do, word for word. */
function unaccounted(text: string, values: Values, columns: readonly Column[], synonyms: Synonyms): string[] {
  const effects = columns
    .filter(({ kind }) => kind === "text")
    .flatMap(({ key }) => sentencesOf(String(values[key] ?? "").toLowerCase()));
  const isPlayed = (part: string): boolean =>
    columns.some((column) => {
      const value = values[column.key];
      if (column.kind === "flag")
        return value !== undefined && !isOff(String(value)) && spellingsOf(column).includes(plain(part));
      if (!Array.isArray(value)) return false;
      const vocabulary = vocabularyOf(column);
      return splitWords(vocabulary, synonyms, part).every((word) => value.includes(lookUp(vocabulary, word) ?? ""));
    });
  return sentencesOf(text).filter((sentence) => {
    const at = effects.indexOf(sentence.toLowerCase());
    // An effect that is played once accounts for one sentence.
    if (at >= 0) effects.splice(at, 1);
    return at < 0 && !partsOf(sentence).every(isPlayed);
  });
}

export function findUnmodelled(
  rules: CardRules,
  table: Table,
  map: CardColumns,
  { kept, reading, lost, idle }: CheckedRows,
  synonyms: Synonyms,
): Unmodelled {
  const columns = new Set<number>();
  const prose = proseColumnOf(rules.columns);
  const worded = rules.columns.filter((column) => holdsAbilities(column) || column.kind === "flag" || column === prose);

  /** The card's first unread cell, and any in a column not yet found, each with as much of it as is unread. */
  function unreadCells({ cells, values }: ValueRow): [number, string][] {
    const rest = (position: number): string =>
      unaccounted(textOf(cells[position]), values, worded, synonyms).join(". ");
    const says = (position: number): boolean =>
      saysSomething(textOf(cells[position])) && !isOff(textOf(cells[position]));
    // A tick under "Taunt" is played if the card has that keyword too.
    const isTickPlayed = (position: number): boolean =>
      !/\d/.test(textOf(cells[position]).replace(/^1$/, "")) &&
      table.headers[position] !== "" &&
      unaccounted(table.headers[position], values, worded, synonyms).length === 0;
    const positions = [
      ...map.unread.filter((position) => says(position) && !isTickPlayed(position)),
      ...map.rules.filter(says),
      ...[...map.unknown].flatMap(([position, mayBeRule]) => (mayBeRule(cells) ? [position] : [])),
    ];
    const found: [number, string][] = [];
    for (const position of positions) {
      // It would tell nothing new, and a wide sheet has millions.
      if (found.length > 0 && columns.has(position)) continue;
      const text = textOf(cells[position]);
      const unread = rest(position);
      if (unread !== "")
        found.push([position, sentencesOf(unread).length === sentencesOf(text).length ? text : unread]);
    }
    return found;
  }

  const readings = rules.readings?.(reading.cards);

  function reasonOf(card: Card, i: number): string | undefined {
    const [row, unused, [words] = []] = [kept[i], reading.unused[i], readings?.[i].unread];
    const stated = map.found.get("unmodelled") ?? [];
    const unread = unreadCells(row);
    for (const [position] of unread) if (!stated.includes(position)) columns.add(position);
    if (lost.has(row.index)) return lost.get(row.index);
    const text = textOf(row.cells[map.found.get("text")?.[0] ?? -1]);
    if (prose?.kind === "text" && row.values.text === undefined && saysSomething(text)) {
      const isTooLong = text.length > prose.maxLength;
      return isTooLong ? `Its text is over the limit of ${prose.maxLength} characters.` : `Its text is ${quote(text)}.`;
    }
    if (words !== undefined) return `Not understood: ${quote(words.words)}. ${words.advice}`.trim();
    if (unread.length > 0) {
      const [position, text] = unread[0];
      return stated.includes(position) ? text.slice(0, 300) : `${titleOf(table, position)} is not read: ${quote(text)}`;
    }
    const key = unused.find((each) => !rules.canIgnore?.(each, card, row.values));
    return key && `Its ${key} of ${row.values[key]} means nothing for a card of its type.`;
  }

  const reasons = new Map<string, string>();
  const users = new Map<string, Card[]>();
  reading.cards.forEach((card, i) => {
    if (idle.has(kept[i].index)) return;
    const reason = reasonOf(card, i);
    if (reason !== undefined) reasons.set(card.id, reason);
    for (const id of readings?.[i].names ?? rules.summons?.(card) ?? []) {
      const others = users.get(id) ?? [];
      others.push(card);
      users.set(id, others);
    }
  });
  // The map grows as it is walked, so this follows a chain of summons to its end.
  for (const id of reasons.keys()) {
    for (const user of users.get(id) ?? []) {
      if (!reasons.has(user.id)) reasons.set(user.id, `It summons ${quote(id)}, which is unmodelled.`);
    }
  }
  return { reasons, columns: [...columns].sort((a, b) => a - b) };
}
