// A sheet's reading for a screen, where doubts are settled by choosing and not by flags.
import { type Card, columnsOf, type Game, isInputError, lookUp, quote } from "@deckwright/engine";
import { textOf } from "./formats/book.ts";
import { type Doubt, DoubtError } from "./problems.ts";
import { inspectSheet } from "./read-sheet.ts";
import { type CardOrigin, type Sheet, type SheetOptions, type Source, sourceOf } from "./sheet.ts";
import { nameOf } from "./table/map-columns.ts";
import { plain } from "./table/spelling.ts";
import { vocabularyOf } from "./table/words.ts";

export interface SheetColumn {
  /** What the options call it. */
  readonly name: string;
  readonly position: number;
  /** The key that it is read as, or null. */
  readonly key: string | null;
  /** Its first value. */
  readonly sample: string;
}

/** A row that holds a card, be it sound or not. */
export interface GridRow {
  /** Its position in the tab. */
  readonly row: number;
  /** With stand-ins for what could not be read. */
  readonly card: Card;
  /** Null if it is left out. */
  readonly origin: CardOrigin | null;
  /** A fault of the whole row has no key. */
  readonly faults: readonly { readonly key?: string; readonly message: string }[];
}

/** Where the cards lie, for an editor. */
export interface Grid {
  readonly tab: string;
  readonly headerRow: number;
  /** The whole tab, as text. */
  readonly cells: readonly (readonly string[])[];
  /** The first position that is free for a new column. */
  readonly width: number;
  readonly rows: readonly GridRow[];
}

export interface Survey {
  /** Null while there are doubts. */
  readonly sheet: Sheet | null;
  readonly doubts: readonly Doubt[];
  readonly columns: readonly SheetColumn[];
  /** The tabs that hold something and were not read. */
  readonly otherTabs: readonly string[];
  /** Null if no table was found. */
  readonly grid: Grid | null;
}

const MAX_STRANGE_WORDS = 50;

function columnsIn({ table, positions }: Source): SheetColumn[] {
  return table.headers.flatMap((header, position) => {
    const sample = table.rows.map(({ cells }) => textOf(cells[position])).find(Boolean) ?? "";
    const key = [...positions].find(([, held]) => held.includes(position))?.[0] ?? null;
    return header === "" && sample === "" ? [] : [{ name: nameOf(table, position), position, key, sample }];
  });
}

function gridOf({ origins }: Sheet, { table, cardRows, everyCard, played, faults }: Source): Grid {
  const originOf = new Map(played.map((row, i) => [row, origins[i]]));
  const faultsOf = new Map<number, GridRow["faults"]>();
  for (const { row, key, message } of faults)
    faultsOf.set(row.index, [...(faultsOf.get(row.index) ?? []), { key, message }]);
  return {
    tab: table.tab.name,
    headerRow: table.headerIndex,
    cells: table.tab.rows.map((cells) => Array.from(cells, textOf)),
    width: table.headers.length,
    rows: cardRows.map(({ index: row }, i) => ({
      row,
      card: everyCard[i],
      origin: originOf.get(row) ?? null,
      faults: faultsOf.get(row) ?? [],
    })),
  };
}

/** One doubt for each keyword or type of the designer's own, however many cards have it. */
function strangeWords({ game, cardRows }: Source): Doubt[] {
  const doubts = new Map<string, Doubt>();
  for (const column of game.cards ? columnsOf(game.cards) : []) {
    const vocabulary = vocabularyOf(column);
    const ours = Object.keys(vocabulary);
    if (ours.length === 0) continue;
    for (const word of new Set(cardRows.flatMap(({ values }) => values[column.key] ?? []).map(String))) {
      if (lookUp(vocabulary, word) !== undefined || doubts.size >= MAX_STRANGE_WORDS) continue;
      doubts.set(plain(word) || word, {
        message: `Does ${quote(word)}, under ${column.key}, mean one of the game's own words?`,
        choices: ours.map((meant) => ({ keyword: { [word]: meant } })),
      });
    }
  }
  return [...doubts.values()];
}

/** Takes what `inspectSheet` or `reviseSheet` gave. */
export function surveyOf(sheet: Sheet): Survey {
  const source = sourceOf(sheet);
  const { book, tab } = source.table;
  const otherTabs = book.tabs.filter((other) => other !== tab && other.rows.length > 0).map(({ name }) => name);
  const layout = { columns: columnsIn(source), otherTabs, grid: gridOf(sheet, source) };
  if (source.problems.length === 0) return { sheet, doubts: [], ...layout };
  const own = source.problems.filter(({ message }) => message !== "");
  const doubts = own.map(({ text: _text, ...doubt }): Doubt => doubt);
  return { sheet: null, doubts: [...strangeWords(source), ...doubts], ...layout };
}

/** The doubt that a refusal stands for. Any other error is thrown again. */
export function doubtOf(error: unknown): Doubt {
  if (!isInputError(error)) throw error;
  return error instanceof DoubtError ? error.doubt : { message: error.message, choices: [] };
}

/** Whatever is wrong with the sheet comes back as a doubt, and is not thrown. */
export async function surveySheet(
  game: Game,
  bytes: Uint8Array,
  fileName: string,
  options: SheetOptions = {},
): Promise<Survey> {
  try {
    return surveyOf((await inspectSheet(game, bytes, fileName, options)).sheet);
  } catch (error) {
    return { sheet: null, doubts: [doubtOf(error)], columns: [], otherTabs: [], grid: null };
  }
}
