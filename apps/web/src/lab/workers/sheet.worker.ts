// Reads the sheet again after each edit, with the same reader as its download will meet.
import {
  type CardRules,
  findGame,
  type Game,
  hashOf,
  isInputError,
  readCards,
  toHex,
  type UnreadWords,
} from "@deckwright/engine";
import {
  cardsText,
  changesFor,
  type Doubt,
  detectGame,
  doubtOf,
  type Grid,
  type GridRow,
  inspectSheet,
  reviseSheet,
  type Sheet,
  type SheetColumn,
  type SheetEdit,
  type Survey,
  surveyOf,
  surveySheet,
  type UnreadPhrase,
  unreadPhrases,
  writeRevision,
} from "@deckwright/sheets";
import { expose } from "comlink";
import { cellKey, type Draft, type Patch, revisionOf, rowKey, rowOfKey } from "../draft.ts";
import type { Source } from "../work.ts";

export interface Line extends GridRow {
  /** How it plays, in a game that reads text. */
  readonly reading: string;
  readonly unread: readonly UnreadWords[];
}

/** Its `cells` and `width` are the file's own, and the rest is as edited. */
export interface Cards extends Omit<Grid, "rows"> {
  readonly lines: readonly Line[];
  /** As much as can be read. It must not be played unless `isSound`. */
  readonly sheet: Sheet;
  readonly isSound: boolean;
  readonly print: string;
  /** The sheet with only the columns that the game reads. */
  readonly clean: string;
  readonly phrases: readonly UnreadPhrase[];
}

export interface Reading {
  /** Null if the sheet does not tell, and none was chosen. */
  readonly game: string | null;
  /** Without the faults that edits have made, which are shown where they were typed. */
  readonly doubts: readonly Doubt[];
  readonly columns: readonly SheetColumn[];
  readonly otherTabs: readonly string[];
  /** Null if no table was found. */
  readonly cards: Cards | null;
}

export interface Edited {
  readonly source: Source;
  readonly draft: Draft;
}

interface Opened {
  readonly game: Game;
  readonly sheet: Sheet;
  readonly survey: Survey;
}

const MAX_PHRASES = 10;
const NOT_A_CARD = { message: "This row is not read as a card. Give it a name and a cost, or delete it." };

const bytesOf = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

async function openAnew({ name, game: chosen, options }: Source, bytes: Uint8Array): Promise<Opened> {
  const game = chosen === null ? await detectGame(bytes, name, options) : findGame(chosen);
  const { sheet } = await inspectSheet(game, bytes, name, options);
  return { game, sheet, survey: surveyOf(sheet) };
}

let latest: { readonly key: string; readonly opened: Opened } | undefined;

/** Unpacking a workbook takes longer than reading its cards, so it is done once. */
async function open(source: Source): Promise<Opened> {
  const key = JSON.stringify([source.fileId, source.game, source.options]);
  if (latest?.key !== key) latest = { key, opened: await openAnew(source, await bytesOf(source.file)) };
  return latest.opened;
}

async function doubtsOf({ name, file, game, options }: Source, error: unknown): Promise<Doubt[]> {
  if (game !== null || !isInputError(error)) return [doubtOf(error)];
  // Until a table is found, what is wrong is the same for any game.
  const { grid, doubts } = await surveySheet(findGame("duel"), await bytesOf(file), name, options);
  return grid === null ? [...doubts] : [];
}

function revise({ sheet, survey }: Opened, draft: Draft): [Sheet, Survey] {
  try {
    const revised = reviseSheet(sheet, revisionOf(draft));
    return [revised, revised === sheet ? survey : surveyOf(revised)];
  } catch (error) {
    // The cards stay in sight, so that the edit can be undone.
    return [sheet, { ...survey, sheet: null, doubts: [doubtOf(error)] }];
  }
}

/** An edit may leave a row that reads as a heading, or as nothing. It must not vanish while it is being typed in. */
function lostRows(rules: CardRules, before: Grid, after: Grid, draft: Draft): GridRow[] {
  const read = new Set(after.rows.map(({ row }) => row));
  const names = new Map(before.rows.map(({ row, card }) => [row, card.name]));
  const rows = new Set([...names.keys(), ...[...draft.keys()].map(rowOfKey)]);
  const isLost = (row: number): boolean =>
    !read.has(row) && (draft.get(rowKey(row)) ?? (names.has(row) && "added")) === "added";
  return [...rows].filter(isLost).map((row) => {
    const [card] = readCards(rules, [{ name: names.get(row) ?? `Row ${row + 1}` }]).cards;
    return { row, card, origin: null, faults: [NOT_A_CARD] };
  });
}

function readingOf(opened: Opened, draft: Draft): Reading {
  const rules = opened.game.cards as CardRules;
  const [sheet, survey] = revise(opened, draft);
  const [before, after] = [opened.survey.grid, survey.grid] as Grid[];
  const readings = rules.readings?.(sheet.cards) ?? [];
  const positions = new Map(sheet.origins.map((origin, i) => [origin, i]));
  const lines = [...after.rows, ...lostRows(rules, before, after, draft)].map((line): Line => {
    const { reading = "", unread = [] } = (line.origin && readings[positions.get(line.origin) ?? -1]) ?? {};
    return { ...line, reading, unread };
  });
  const faultsIn = (rows: readonly GridRow[]): string[] =>
    rows.flatMap(({ row, faults }) => faults.map(({ key, message }) => `${row} ${key} ${message}`));
  const known = new Set([...faultsIn(before.rows), ...opened.survey.doubts.map(({ message }) => message)]);
  const isOfCell = ({ cell, choices }: Doubt): boolean => cell !== undefined || choices.some(({ keyword }) => keyword);
  const { rows: _rows, ...layout } = before;
  return {
    game: opened.game.name,
    doubts: survey.doubts.filter((doubt) => known.has(doubt.message) || !isOfCell(doubt)),
    columns: survey.columns,
    otherTabs: survey.otherTabs,
    cards: {
      ...layout,
      lines: lines.sort((a, b) => a.row - b.row),
      sheet,
      // Going on without the file's bad rows is no leave to drop a card for a slip in typing.
      isSound: survey.sheet !== null && faultsIn(lines).every((fault) => known.has(fault)),
      print: toHex(hashOf(sheet.cards, sheet.coverage)),
      clean: cardsText(rules, sheet.cards),
      phrases: unreadPhrases(sheet.cards, readings).slice(0, MAX_PHRASES),
    },
  };
}

const sheets = {
  async read({ source, draft }: Edited): Promise<Reading> {
    try {
      return readingOf(await open(source), draft);
    } catch (error) {
      return { game: source.game, doubts: await doubtsOf(source, error), columns: [], otherTabs: [], cards: null };
    }
  },

  /** The cells that make these edits. Those of a card's text keep its markup. */
  async patchFor({ source, draft }: Edited, edits: readonly SheetEdit[]): Promise<Patch> {
    const { sheet, survey } = await open(source);
    return changesFor(reviseSheet(sheet, revisionOf(draft)), edits).map(({ row, column, value }) => [
      cellKey(row, column),
      String(value) === survey.grid?.cells[row]?.[column] ? null : String(value),
    ]);
  },

  /** `otherTabs` are of the same file. Their edits are made too. */
  async write(
    { source, draft }: Edited,
    otherTabs: readonly Edited[],
    outName: string,
  ): Promise<{ bytes: Uint8Array<ArrayBuffer>; notices: string[] }> {
    const notices = new Set<string>();
    const notify = (notice: string): unknown => notices.add(notice);
    let bytes = await bytesOf(source.file);
    for (const tab of [...otherTabs, { source, draft }]) {
      const { sheet } = await openAnew(tab.source, bytes);
      bytes = await writeRevision(sheet, revisionOf(tab.draft), tab.draft === draft ? outName : source.name, notify);
    }
    return { bytes: new Uint8Array(bytes), notices: [...notices] };
  },
};

export type SheetWorker = typeof sheets;

expose(sheets);
