import type { Summary, Tuning } from "@deckwright/lab";
import type { SheetOptions } from "@deckwright/sheets";

export interface Source {
  readonly name: string;
  /** Null for a built-in set. */
  readonly file: Blob | null;
  /** Null leaves it to the columns. */
  readonly game: string | null;
  readonly options: SheetOptions;
}

/** What was typed into cells, by `cellKey`. */
export type Typed = ReadonlyMap<string, string>;

/** The run's fields, as typed. */
export interface Fields {
  readonly games: string;
  readonly bot: string;
  readonly seed: string;
  readonly players: number;
  readonly settings: Readonly<Record<string, string>>;
  readonly rounds: string;
  /** Blank for as many as the band calls for. */
  readonly roundGames: string;
}

/** A result, with what it was a result of. */
export interface Finding<T> {
  readonly value: T;
  /** The version of Deckwright that found it. */
  readonly release: string;
  readonly typed: Typed;
  readonly fields: Fields;
}

/** All that is kept between visits. Browsers hold it in this shape, which every later release must open. */
export interface Work {
  readonly source: Source;
  readonly typed: Typed;
  readonly locks: ReadonlySet<string>;
  readonly fields: Fields;
  readonly simulation: Finding<Summary> | null;
  readonly tuning: Finding<Tuning> | null;
}

const FIELDS: Fields = {
  games: "10000",
  bot: "greedy",
  seed: "1",
  players: 2,
  settings: {},
  rounds: "30",
  roundGames: "",
};

export function freshWork(source: Source): Work {
  return { source, typed: new Map(), locks: new Set(), fields: FIELDS, simulation: null, tuning: null };
}

export const cellKey = (id: string, column: string): string => `${column} ${id}`;

/** Whether the cards, the rules or the bot have changed since. Another seed or count asks the same question. */
export function isStale(finding: Finding<unknown>, work: Work): boolean {
  const print = ({ typed, fields }: Pick<Work, "typed" | "fields">): string =>
    JSON.stringify([[...typed].sort(), Object.entries(fields.settings).sort(), fields.players, fields.bot]);
  return print(finding) !== print(work);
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

/** The name under which the sheet is downloaded. */
export function downloadName({ name }: Source, typed: Typed): string {
  return typed.size === 0 ? name : name.replace(/(-edited)?(\.\w+)?$/, "-edited$2");
}
