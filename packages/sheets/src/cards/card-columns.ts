// What to make of the columns that are not the game's: rules that we do not read, lookalikes, and the rest.
import { COPIES_COLUMN, type Column, lookUp, toFlag } from "@deckwright/engine";
import { type Row, textOf } from "../formats/book.ts";
import { flagAdvice, type Problem, problemOf } from "../problems.ts";
import type { SheetOptions } from "../sheet.ts";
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
import { flagOf, saysSomething } from "../table/read-values.ts";
import { headerMatcher, headerOf, isDescriptive, plain, resembled, shellWord, wordsOf } from "../table/spelling.ts";
import { findWord, type Synonyms, splitWords, vocabularyOf } from "../table/words.ts";
import { isDecor, resultColumns, ruleTest } from "./column-meaning.ts";

export interface CardColumns extends ColumnMap {
  /** Positions of rules in the designer's own words. */
  readonly rules: readonly number[];
  /** Positions of keywords that are not read from there, such as ticks under "Taunt". */
  readonly unread: readonly number[];
  /** The other positions that may hold a rule, each with the test of whether it does in a row. */
  readonly unknown: ReadonlyMap<number, (cells: Row) => boolean>;
}

/** `text` lets --column name a column of rules, and `unmodelled` is how `check --json` is read back. */
const NOTE_KEYS = ["text", "unmodelled"];

const RULES_HEADER =
  /^((card|rules?|oracle|game)?text[eo]?|rules?|desc|descriptions?|descripcion|beschreibung|regeln|abilit(y|ies)|effects?|effe[kc]te?|effets?|efectos?|keywords?|sigils?|specials?|skills?|powers|passives?|actives?|triggers?|mechanics?|traits?|battlecry|deathrattle|onplay|ondeath|oracle)$/;
/** A header with one of these is no misspelling of ours, though it may still hold a rule: "Alt cost". */
const DECOR_WORD = /^(flavou?r|lore|story|art|artwork|artist|image|icon|alt|colou?r|font|sound|quote)$/;
const RULES_PROSE =
  /\b(deals?|draws?|gains?|heals?|restores?|summons?|discards?) (\+?\d|an? (card|creature|minion))|\b(battlecry|deathrattle|on (play|death)):|\bwhen(ever)? (it|this)( \w+)? (dies|attacks|enters|is played)/i;

/** Rules and nothing else are meant by these, unlike "Battlecry", whose cells would lose their meaning as text. */
const TEXT_HEADER = /^(card)?(desc|descriptions?|abilit(y|ies)|effects?|specials?|skills?)(text|description)?$/;
/** Sentences have these, and lists of keywords or short effects do not. */
const SMALL_WORD = /\b(an?|the|to|your|you|this|when|whenever|with|each)\s|\bbattlecry:/i;

export const proseColumnOf = (columns: readonly Column[]): Column | undefined =>
  columns.find((column) => column.key === "text" && column.kind === "text" && column.prose);

/** In a sheet with no column called text, the one that holds the cards' English: "Description", or even "Effects". */
function findProse(table: Table, { found, spare }: ColumnMap, options: SheetOptions): number | undefined {
  const chosen = Object.values(options.column ?? {}).map(plain);
  const sentences = (position: number): number => {
    const texts = table.rows.map(({ cells }) => textOf(cells[position])).filter(saysSomething);
    return texts.filter((text) => SMALL_WORD.test(text)).length / texts.length;
  };
  const isProse = (position: number): boolean => {
    const header = plain(table.headers[position]);
    const isFree = spare.includes(position) || sentences(position) >= 1 / 3;
    return TEXT_HEADER.test(header) && !chosen.includes(header) && isFree;
  };
  const candidates = [...spare, ...[...found.values()].flat()].filter(isProse);
  // Beside an "Ability", a "Description" is likelier to be a story.
  return candidates.find((position) => !plain(table.headers[position]).includes("desc")) ?? candidates[0];
}

function withNoteColumns(columns: readonly Column[]): Column[] {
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

/** Whether a column that lost to --column is another version of the winner, as "Cost" is of "New cost". */
function isSuperseded(header: string, column: Column, winner: string): boolean {
  const names = [column.key, headerOf(column), winner, ...wordsOf(winner)];
  return ["id", "name", "type"].includes(column.key) || names.map(plain).includes(plain(header));
}

/** "Qty" may mean the card's copies, or a column of the game's own that the sheet otherwise lacks. */
function quantityDoubts(
  table: Table,
  { found }: ColumnMap,
  absent: readonly Column[],
  options: SheetOptions,
): Problem[] {
  const [position] = found.get("copies") ?? [];
  const rival = absent.find(({ lookalikes }) => lookalikes?.includes("qty"));
  if (position === undefined || rival === undefined) return [];
  const isChosen = Object.keys(options.column ?? {}).some((key) => /copies|qty|quantity/.test(plain(key)));
  const hasSeveral = table.rows.some(({ cells }) => /[2-9]|1\d/.test(textOf(cells[position])));
  if (isChosen || !hasSeveral || plain(table.headers[position]).includes("copies")) return [];
  const keys = [rival.key, COPIES_COLUMN.key];
  const meanings = [rival, COPIES_COLUMN].map(({ key, about }) => (about === undefined ? key : `${key}, ${about}`));
  return [
    problemOf(
      `${titleOf(table, position)} could be ${meanings.join(", or ")}.`,
      `Choose: ${keys.map((key) => columnFlag(table, key, position)).join(" or ")}`,
      keys.flatMap((key) => columnChoices(table, key, [position])),
    ),
  ];
}

/** All the first choices at once, but for those that two columns would both take. */
function combinedAdvice(table: Table, guesses: readonly (readonly [key: string, position: number])[]): Problem[] {
  const sole = guesses.filter(([key]) => guesses.filter(([other]) => other === key).length === 1);
  const flags = sole.map(([key, position]) => columnFlag(table, key, position));
  return flags.length > 1 ? [flagAdvice(`If each is the first choice, in our units, add: ${flags.join(" ")}`)] : [];
}

export function mapCardColumns(
  table: Table,
  columns: readonly Column[],
  options: SheetOptions,
  synonyms: Synonyms,
): CardColumns {
  const all = withNoteColumns(columns);
  const results = resultColumns(table).map((position) => nameOf(table, position));
  const asked = { ...options, ignoreColumn: [...(options.ignoreColumn ?? []), ...results] };
  let map = mapColumns(table, all, asked);
  const prose = proseColumnOf(columns) && !map.found.has("text") ? findProse(table, map, options) : undefined;
  if (prose !== undefined) {
    map = mapColumns(table, all, { ...asked, column: { ...options.column, text: nameOf(table, prose) } });
    map.notices.push(`Took ${titleOf(table, prose)} for the text.`);
  }
  const { found, problems, doubtful, notices } = map;
  const [rules, unread] = NOTE_KEYS.map((key) =>
    columns.some((column) => column.key === key) ? [] : [...(found.get(key) ?? [])],
  );
  const isNamed = found.has("id") || found.has("name");
  // A lookalike of copies or a label is no reason to stop: like any unknown column, it may leave cards unmodelled.
  const absent = columns
    .filter((column) => column !== COPIES_COLUMN && !isDescriptive(column) && !column.optional)
    .filter(({ key }) => !found.has(key) && !(isNamed && (key === "id" || key === "name")));
  const lists = columns.filter(({ kind }) => kind === "words");
  const match = headerMatcher(all);
  const ignored: number[] = [];
  const unknown = new Map<number, (cells: Row) => boolean>();
  const guesses: [string, number][] = [];
  if (columns.includes(COPIES_COLUMN)) problems.push(...quantityDoubts(table, map, absent, options));

  for (const position of map.spare) {
    const header = table.headers[position];
    const words = wordsOf(header);
    const everyText = table.rows.map(({ cells }) => textOf(cells[position]));
    const texts = everyText.filter(saysSomething);
    const isLook = isDecor(header) || words.some((word) => DECOR_WORD.test(word));
    // "Active" may name an ability, or only say that the card is in use.
    const isSwitch = words.join("") === "active" && texts.every((text) => toFlag(flagOf(text)) !== undefined);
    const hasWords = !isSwitch && texts.some((text) => /\p{L}{2}/u.test(text));
    const saysRules = [...words, words.join("")].some((word) => RULES_HEADER.test(word));
    const isRules = !isLook && hasWords && (saysRules || texts.some((text) => RULES_PROSE.test(text)));
    const share = (column: Column): number => shareKnown(texts, column, synonyms);
    // Ask nothing about a column that --column overruled, and do not take a column of tribes for the type.
    const isSettled = isLook || match(header) !== undefined;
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
      guesses.push([likely.key, position]);
      doubtful.add(likely.key);
    } else if (!isSettled && !isRules && lists.some((list) => share(list) >= 0.5)) unread.push(position);
    else if (isRules) rules.push(position);
    else {
      const column = match(header);
      const winner = column && found.get(column.key)?.[0];
      const isRule = ruleTest(header, everyText);
      const isReplaced = column && winner !== undefined && isSuperseded(header, column, table.headers[winner]);
      const mayBeRule = (cells: Row): boolean =>
        isRule(textOf(cells[position])) && (winner === undefined || textOf(cells[winner]) !== textOf(cells[position]));
      if (!isReplaced && table.rows.some(({ cells }) => mayBeRule(cells))) unknown.set(position, mayBeRule);
      else ignored.push(position);
    }
  }
  problems.push(...combinedAdvice(table, guesses));
  if (!isNamed && !doubtful.has("name") && !doubtful.has("id")) {
    const ways = columnChoices(table, "name", map.spare);
    problems.push(problemOf("It needs a column called name or ID.", "Name yours with --column name=HEADER.", ways));
  }
  if (!isNamed) doubtful.add("name");
  notices.push(...ignoredNotices(table, ignored));
  return { ...map, rules, unread, unknown };
}
