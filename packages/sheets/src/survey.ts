// A sheet's reading for a screen, where doubts are settled by choosing and not by flags.
import { columnsOf, type Game, isInputError, lookUp, quote } from "@deckwright/engine";
import { textOf } from "./formats/book.ts";
import { type Doubt, DoubtError } from "./problems.ts";
import { inspectSheet } from "./read-sheet.ts";
import { type Sheet, type SheetOptions, type Source, sources } from "./sheet.ts";
import { nameOf } from "./table/map-columns.ts";
import { plain } from "./table/spelling.ts";
import { vocabularyOf } from "./table/words.ts";

export interface SheetColumn {
  /** What the options call it. */
  readonly name: string;
  /** The key that it is read as, or null. */
  readonly key: string | null;
  /** Its first value. */
  readonly sample: string;
}

export interface Survey {
  /** Null while there are doubts. */
  readonly sheet: Sheet | null;
  readonly doubts: readonly Doubt[];
  readonly columns: readonly SheetColumn[];
  /** The tabs that hold something and were not read. */
  readonly otherTabs: readonly string[];
}

const MAX_STRANGE_WORDS = 50;

function columnsIn({ table, positions }: Source): SheetColumn[] {
  return table.headers.flatMap((header, position) => {
    const sample = table.rows.map(({ cells }) => textOf(cells[position])).find(Boolean) ?? "";
    const key = [...positions].find(([, held]) => held.includes(position))?.[0] ?? null;
    return header === "" && sample === "" ? [] : [{ name: nameOf(table, position), key, sample }];
  });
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

/** Whatever is wrong with the sheet comes back as a doubt, and is not thrown. */
export async function surveySheet(
  game: Game,
  bytes: Uint8Array,
  fileName: string,
  options: SheetOptions = {},
): Promise<Survey> {
  try {
    const { sheet } = await inspectSheet(game, bytes, fileName, options);
    const source = sources.get(sheet) as Source;
    const columns = columnsIn(source);
    const { book, tab } = source.table;
    const otherTabs = book.tabs.filter((other) => other !== tab && other.rows.length > 0).map(({ name }) => name);
    if (source.problems.length === 0) return { sheet, doubts: [], columns, otherTabs };
    const own = source.problems.filter(({ message }) => message !== "");
    const doubts = own.map(({ message, choices }): Doubt => ({ message, choices }));
    return { sheet: null, doubts: [...strangeWords(source), ...doubts], columns, otherTabs };
  } catch (error) {
    if (!isInputError(error)) throw error;
    const doubt = error instanceof DoubtError ? error.doubt : { message: error.message, choices: [] };
    return { sheet: null, doubts: [doubt], columns: [], otherTabs: [] };
  }
}
