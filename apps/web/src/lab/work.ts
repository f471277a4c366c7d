import type { Explanation, Meta, Summary, Tuning } from "@deckwright/lab";
import type { SheetOptions } from "@deckwright/sheets";
import { newId } from "../ids.ts";
import type { Draft, History } from "./draft.ts";

export interface Source {
  readonly name: string;
  /** A built-in set is copied too, as a later release may change it under the edits. */
  readonly file: Blob;
  /** Shared by the sets that are tabs of one workbook. */
  readonly fileId: string;
  /** Null leaves it to the columns. */
  readonly game: string | null;
  readonly options: SheetOptions;
  readonly isBuiltIn?: boolean;
}

/** The runs' fields, as typed. A blank number stands for the usual one. */
export interface Fields {
  readonly games: string;
  readonly settle: boolean;
  readonly bot: string;
  readonly seed: string;
  readonly players: number;
  readonly settings: Readonly<Record<string, string>>;
  readonly rounds: string;
  readonly roundGames: string;
  /** What tuning may edit. Null for the game's usual columns. */
  readonly columns: readonly string[] | null;
  readonly maxStep: string;
  readonly metaGames: string;
  readonly explainGames: string;
}

/** The sheet as it stood at some time. */
export interface Version {
  readonly options: SheetOptions;
  readonly draft: Draft;
  /** Equal for two versions that play alike. */
  readonly print: string;
}

/** A result, with what it was a result of. */
export interface Finding<T> extends Version {
  readonly value: T;
  /** The version of Deckwright that found it. */
  readonly release: string;
  readonly fields: Fields;
}

export interface TuningFinding extends Finding<Tuning> {
  /** The sheet with all of its edits made. */
  readonly tuned: Version;
  /** The positions of the edits that were turned down. */
  readonly skipped: readonly number[];
}

export interface Results {
  readonly simulation: Finding<Summary> | null;
  readonly tuning: TuningFinding | null;
  readonly meta: Finding<Meta> | null;
  /** The latest first: one for each card, and one for the set. */
  readonly explanations: readonly Finding<Explanation>[];
}

/** One set, with all that is kept of it between visits. Browsers hold it in this shape, which every later release must open. */
export interface Work extends History, Results {
  readonly id: string;
  /** New at each change, so that a tab can tell that another has written. */
  readonly stamp: string;
  readonly changedAt: number;
  readonly source: Source;
  /** Rows. */
  readonly locks: ReadonlySet<number>;
  readonly fields: Fields;
}

export const FIELDS: Fields = {
  games: "10000",
  settle: false,
  bot: "greedy",
  seed: "1",
  players: 2,
  settings: {},
  rounds: "30",
  roundGames: "",
  columns: null,
  maxStep: "",
  metaGames: "",
  explainGames: "",
};

export const NO_RESULTS: Results = { simulation: null, tuning: null, meta: null, explanations: [] };

export function freshWork(source: Source): Work {
  const history: History = { draft: new Map(), past: [], future: [] };
  const names = { id: newId(), stamp: newId(), changedAt: Date.now() };
  return { ...names, source, ...history, locks: new Set(), fields: FIELDS, ...NO_RESULTS };
}

export function resultCount({ simulation, tuning, meta, explanations }: Results): number {
  return [simulation, tuning, meta, ...explanations].filter(Boolean).length;
}

export function hasChoices({ sheet: _tab, ...choices }: SheetOptions): boolean {
  return Object.values(choices).some((choice) => choice === true || Object.keys(choice ?? {}).length > 0);
}

/** Whether starting from the built-in set again would give all of it. A user's file may be their only copy. */
export function isUntouched(work: Work): boolean {
  const { draft, past, future, locks, fields, source } = work;
  if (!source.isBuiltIn) return false;
  const count = draft.size + past.length + future.length + locks.size + resultCount(work);
  return count === 0 && !hasChoices(source.options) && JSON.stringify(fields) === JSON.stringify(FIELDS);
}

/** Another seed or count asks the same question. */
export function hasSameRules(a: Fields, b: Fields): boolean {
  const print = ({ settings, players, bot }: Fields): string =>
    JSON.stringify([Object.entries(settings).sort(), players, bot]);
  return print(a) === print(b);
}

/** The options with nothing said of a column. */
export function withoutColumn(options: SheetOptions, name: string): SheetOptions {
  return {
    ...options,
    column: Object.fromEntries(Object.entries(options.column ?? {}).filter(([, header]) => header !== name)),
    ignoreColumn: options.ignoreColumn?.filter((header) => header !== name),
  };
}

/** The options with a choice added, in place of any earlier one about the same column. */
export function withChoice(options: SheetOptions, choice: SheetOptions): SheetOptions {
  const rest = [...Object.values(choice.column ?? {}), ...(choice.ignoreColumn ?? [])].reduce(withoutColumn, options);
  return {
    ...rest,
    ...choice,
    column: { ...rest.column, ...choice.column },
    keyword: { ...rest.keyword, ...choice.keyword },
    ignoreColumn: [...(rest.ignoreColumn ?? []), ...(choice.ignoreColumn ?? [])],
  };
}

/** The name under which the sheet is downloaded. An earlier version has a `print`, so that it is not taken for the present one. */
export function downloadName({ name }: Source, isEdited: boolean, print?: string): string {
  const suffix = print ?? (isEdited ? "edited" : null);
  return suffix === null ? name : name.replace(/(-edited)?(\.\w+)?$/, `-${suffix}$2`);
}
