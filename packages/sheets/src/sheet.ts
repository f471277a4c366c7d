import type { Card, Game } from "@deckwright/engine";
import type { RowProblem } from "./cards/check-rows.ts";
import type { Problem } from "./problems.ts";
import type { Table } from "./table/find-table.ts";

/** What settles a sheet's doubts. Each is named after its flag. */
export interface SheetOptions {
  /** The header, or else the letter, of the sheet's column for each of ours: `{ health: "Def" }`. */
  readonly column?: Readonly<Record<string, string>>;
  readonly ignoreColumn?: readonly string[];
  /** Our word for each of the sheet's own: `{ Toxic: "lethal" }`. */
  readonly keyword?: Readonly<Record<string, string>>;
  /** The tab's name, or its number from 1. */
  readonly sheet?: string;
  /** Go on without the bad rows. */
  readonly lenient?: boolean;
}

/** How one card was read. */
export interface CardOrigin {
  /** As the user counts it. */
  readonly row: number;
  /** The keys that were blank and took a default. */
  readonly defaulted: readonly string[];
  /** Why it is not played in full, or null. */
  readonly unmodelled: string | null;
}

export interface Sheet {
  readonly cards: Card[];
  /** One for each card. */
  readonly origins: CardOrigin[];
  /** What was passed over or settled, for the user to hear once. */
  readonly notices: string[];
  /** Rows that only define a keyword are no part of it. */
  readonly coverage: {
    readonly inSheet: number;
    readonly played: number;
    /** IDs of the cards that are played on their numbers alone. */
    readonly unmodelled: string[];
  };
}

/** A sheet as far as it could be read. It must not be played while it has problems. */
export interface Inspection {
  readonly sheet: Sheet;
  readonly problems: string[];
  /** A card for every row, with stand-ins for what could not be read: good for counting only. */
  readonly everyCard: Card[];
  /** The columns that made cards unmodelled, as `ignoreColumn` names them. */
  readonly unreadColumns?: readonly string[];
}

/** Where a sheet's cards lie in its file. */
export interface Source {
  readonly game: Game;
  readonly fileName: string;
  readonly options: SheetOptions;
  readonly table: Table;
  readonly problems: readonly Problem[];
  /** What is wrong with each row, whether or not it stops the sheet. */
  readonly faults: readonly RowProblem[];
  readonly positions: ReadonlyMap<string, readonly number[]>;
  /** The row indexes of the cards that are played, and of all rows that hold one. */
  readonly played: readonly number[];
  readonly cardRows: readonly { readonly index: number; readonly values: Readonly<Record<string, unknown>> }[];
  /** One for each of `cardRows`. */
  readonly everyCard: readonly Card[];
}

/** Kept beside the sheet, which so stays plain data. */
export const sources = new WeakMap<Sheet, Source>();

export function sourceOf(sheet: Sheet): Source {
  const source = sources.get(sheet);
  if (source === undefined) throw new Error("Only a sheet that readSheet gave can be edited, not a copy of one.");
  return source;
}
