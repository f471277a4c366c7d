import { type CardReading, findGame, isInputError } from "@deckwright/engine";
import {
  builtInSheet,
  detectGame,
  editSheet,
  readSheet,
  type Sheet,
  type SheetEdit,
  type Survey,
  surveySheet,
} from "@deckwright/sheets";
import { expose } from "comlink";
import type { Source } from "../work.ts";

export interface Reading extends Survey {
  /** Null if the sheet does not tell, and none was chosen. */
  readonly game: string | null;
  /** By card, how it plays. Empty in a game that reads no text. */
  readonly cards: readonly CardReading[];
}

export interface Written {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly notices: readonly string[];
}

const bytesOf = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
const builtIn = (game: string | null): Sheet => builtInSheet(findGame(game ?? "")) as Sheet;

async function survey({ name, file, game, options }: Source): Promise<Omit<Reading, "cards">> {
  if (file === null) return { game, sheet: builtIn(game), doubts: [], columns: [], otherTabs: [] };
  const bytes = await bytesOf(file);
  try {
    const chosen = game === null ? await detectGame(bytes, name, options) : findGame(game);
    return { game: chosen.name, ...(await surveySheet(chosen, bytes, name, options)) };
  } catch (error) {
    if (!isInputError(error)) throw error;
    // Until a table is found, what is wrong is the same for any game.
    const { columns, doubts } = await surveySheet(findGame("duel"), bytes, name, options);
    return { game: null, sheet: null, columns: [], otherTabs: [], doubts: columns.length === 0 ? doubts : [] };
  }
}

const sheets = {
  async read(source: Source): Promise<Reading> {
    const found = await survey(source);
    const { game, sheet } = found;
    const cards = game === null || sheet === null ? [] : (findGame(game).cards?.readings?.(sheet.cards) ?? []);
    return { ...found, cards };
  },

  async write({ name, file, game, options }: Source, edits: readonly SheetEdit[], outName: string): Promise<Written> {
    const sheet = file ? await readSheet(findGame(game ?? ""), await bytesOf(file), name, options) : builtIn(game);
    const notices: string[] = [];
    const bytes = await editSheet(sheet, edits, outName, (notice) => notices.push(notice));
    return { bytes: new Uint8Array(bytes), notices };
  },
};

export type SheetWorker = typeof sheets;

expose(sheets);
