// What to make of the columns that are not the game's: rules that we do not read, lookalikes, and the rest.
import { type Column, lookUp, toFlag } from "@deckwright/engine";
import { flagAdvice, problemOf } from "../doubt.ts";
import { textOf } from "../formats/book.ts";
import type { Table } from "../table/find-table.ts";
import {
  type ColumnMap,
  columnChoices,
  columnFlag,
  ignoredNotices,
  mapColumns,
  nameOf,
  titleOf,
} from "../table/map-columns.ts";
import type { SheetOptions } from "../table/options.ts";
import { flagOf, saysSomething } from "../table/read-values.ts";
import { resembled } from "../table/resemblance.ts";
import { headerMatcher, shellWord, wordsOf } from "../table/spelling.ts";
import { findWord, type Synonyms, splitWords, vocabularyOf } from "../table/words.ts";

export interface CardColumns extends ColumnMap {
  /** Positions of rules in the designer's own words. */
  readonly rules: readonly number[];
  /** Positions that make a card unmodelled whatever else it has, such as a tick under "Taunt". */
  readonly unread: readonly number[];
}

/** `text` lets --column name a column of rules, and `unmodelled` is how `check --json` is read back. */
const NOTE_KEYS = ["text", "unmodelled"];

const RULES_HEADER =
  /^((card|rules?|oracle|game)?text[eo]?|rules?|desc|descriptions?|descripcion|beschreibung|regeln|abilit(y|ies)|effects?|effe[kc]te?|effets?|efectos?|keywords?|sigils?|specials?|skills?|powers|passives?|actives?|triggers?|mechanics?|traits?|battlecry|deathrattle|onplay|ondeath|oracle)$/;
const DECOR_HEADER = /^(flavou?r(text)?|lore|story|art|artwork|artist|image|icon|alt|colou?r|font|sound|quote)$/;
const RULES_PROSE =
  /\b(deals?|draws?|gains?|heals?|restores?|summons?|discards?) (\+?\d|an? (card|creature|minion))|\b(battlecry|deathrattle|on (play|death)):|\bwhen(ever)? (it|this)( \w+)? (dies|attacks|enters|is played)/i;

export function withNoteColumns(columns: readonly Column[]): Column[] {
  const match = headerMatcher(columns);
  const notes = NOTE_KEYS.filter((key) => match(key) === undefined);
  return [...columns, ...notes.map((key): Column => ({ key, kind: "text", maxLength: Number.POSITIVE_INFINITY }))];
}

/** The share of the texts that are wholly in the column's own words. */
function shareKnown(texts: readonly string[], column: Column, synonyms: Synonyms): number {
  const vocabulary = vocabularyOf(column);
  const isKnown = (text: string): boolean =>
    column.kind === "words"
      ? splitWords(vocabulary, synonyms, text).every((word) => lookUp(vocabulary, word) !== undefined)
      : findWord(vocabulary, synonyms, text) !== undefined;
  const sample = texts.slice(0, 200);
  return "vocabulary" in column && sample.length > 0 ? sample.filter(isKnown).length / sample.length : 0;
}

export function mapCardColumns(
  table: Table,
  columns: readonly Column[],
  options: SheetOptions,
  synonyms: Synonyms,
): CardColumns {
  const all = withNoteColumns(columns);
  const map = mapColumns(table, all, options);
  const { found, problems, doubtful, notices } = map;
  const [rules, unread] = NOTE_KEYS.map((key) =>
    columns.some((column) => column.key === key) ? [] : [...(found.get(key) ?? [])],
  );
  const isNamed = found.has("id") || found.has("name");
  const absent = columns.filter(({ key }) => !found.has(key) && !(isNamed && (key === "id" || key === "name")));
  const lists = columns.filter(({ kind }) => kind === "words");
  const match = headerMatcher(all);
  const ignored: number[] = [];
  const flags: string[] = [];

  for (const position of map.spare) {
    const header = table.headers[position];
    const words = wordsOf(header);
    const texts = table.rows.map(({ cells }) => textOf(cells[position])).filter(saysSomething);
    const isDecor = words.some((word) => DECOR_HEADER.test(word));
    // "Active" may name an ability, or only say that the card is in use.
    const isSwitch = words.join("") === "active" && texts.every((text) => toFlag(flagOf(text)) !== undefined);
    const hasWords = !isSwitch && texts.some((text) => /\p{L}{2}/u.test(text));
    const saysRules = [...words, words.join("")].some((word) => RULES_HEADER.test(word));
    const isRules = !isDecor && hasWords && (saysRules || texts.some((text) => RULES_PROSE.test(text)));
    const share = (column: Column): number => shareKnown(texts, column, synonyms);
    // A column that lost to --column has been decided on, and one of tribes is no doubt about the type.
    const isSettled = isDecor || match(header) !== undefined;
    const alike =
      isSettled || isRules
        ? []
        : resembled(header, absent).filter((column) => column.key !== "type" || share(column) > 0);
    const likely = alike[0] ?? (isSettled ? undefined : absent.find((column) => share(column) >= (isRules ? 1 : 0.5)));

    if (lists.some((list) => findWord(vocabularyOf(list), synonyms, header) !== undefined)) unread.push(position);
    else if (likely !== undefined) {
      const keys = [likely, ...alike.slice(1)].map(({ key }) => key);
      const choices = keys.map((key) => columnFlag(table, key, position));
      const ignore = `--ignore-column ${shellWord(nameOf(table, position))}`;
      problems.push(
        problemOf(
          `${titleOf(table, position)} looks like the column ${likely.key}.`,
          `Choose: ${[...choices, ignore].join(" or ")}`,
          [
            ...keys.flatMap((key) => columnChoices(table, key, [position])),
            { ignoreColumn: [nameOf(table, position)] },
          ],
        ),
      );
      flags.push(choices[0]);
      doubtful.add(likely.key);
    } else if (!isSettled && !isRules && lists.some((list) => share(list) >= 0.5)) unread.push(position);
    else if (isRules) rules.push(position);
    else ignored.push(position);
  }
  if (flags.length > 1) problems.push(flagAdvice(`If each is the first choice, in our units, add: ${flags.join(" ")}`));
  if (!isNamed && !doubtful.has("name") && !doubtful.has("id")) {
    const ways = columnChoices(table, "name", map.spare);
    problems.push(problemOf("It needs a column called name or ID.", "Name yours with --column name=HEADER.", ways));
  }
  if (!isNamed) doubtful.add("name");
  notices.push(...ignoredNotices(table, ignored));
  return { ...map, rules, unread };
}
