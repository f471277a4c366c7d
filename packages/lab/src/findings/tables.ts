// The kinds of column that the findings' tables are made of.
import type { Verdict } from "../statistics/verdicts.ts";
import type { Cell, Column, Table } from "./model.ts";
import { type Format, type Interval, percent, present, range, signed, UNKNOWN, withMargin } from "./wording.ts";

/** In the order in which verdicts are listed and sorted. */
export const VERDICT_WORDS: Readonly<Record<Verdict, string>> = {
  strong: "too strong",
  weak: "too weak",
  unsure: "unsure",
  fair: "fair",
  unmodelled: "unmodelled",
};

export const VERDICTS = Object.keys(VERDICT_WORDS) as Verdict[];

export const SELDOM_AFFORDABLE_NOTE = "seldom affordable";

/** A column, with the way to fill it. */
export interface Field<T> extends Column {
  readonly cell: (row: T) => Cell;
}

export function tableOf<T>(title: string, fields: readonly (Field<T> | false)[], rows: readonly T[]): Table {
  const used = present(fields);
  return {
    title,
    columns: used.map(({ cell: _, ...column }) => column),
    rows: rows.map((row) => used.map(({ cell }) => cell(row))),
  };
}

/** What is unknown comes last. */
export function descending<T>(rows: readonly T[], key: (row: T) => number | null): T[] {
  return rows.toSorted((a, b) => (key(b) ?? -Number.MAX_VALUE) - (key(a) ?? -Number.MAX_VALUE));
}

export const CARD_FIELD: Field<{ readonly id: string; readonly name: string }> = {
  heading: "Card",
  detailHeading: "ID",
  cell: ({ id, name }) => ({ text: name, detail: id }),
};

export function textField<T>(heading: string, textOf: (row: T) => string): Field<T> {
  return { heading, cell: (row) => ({ text: textOf(row) }) };
}

export function numberField<T>(
  heading: string,
  brief: string,
  numberOf: (row: T) => number | null,
  format: Format,
): Field<T> {
  return { heading, brief, numeric: true, cell: (row) => ({ text: format(numberOf(row)), key: numberOf(row) }) };
}

/** A figure in points, with its interval. */
export function pointsCell(points: number | null, interval: Interval): Cell {
  const detail = interval.low === null ? undefined : range(interval);
  return { text: signed(points), detail, brief: withMargin(points, interval), key: points };
}

export const wholePercent = (rate: number | null): number => Math.round(100 * (rate ?? 0));

/** A rate with its interval. In brief it is in whole per cent, as in `57 (52-62)`. */
export function rateCell(rate: number | null, interval: Interval, sign = ""): Cell {
  if (rate === null) return { text: UNKNOWN, key: null };
  const brief = `${wholePercent(rate)}${sign} (${wholePercent(interval.low)}-${wholePercent(interval.high)})`;
  return { text: percent(rate), detail: range(interval, percent), brief, key: rate };
}

export function verdictField<T>(
  heading: string,
  brief: string,
  verdictOf: (row: T) => Verdict | null,
  absent = UNKNOWN,
): Field<T> {
  const cell = (tone: Verdict | null): Cell =>
    tone === null
      ? { text: absent, key: null }
      : { text: VERDICT_WORDS[tone], brief: tone, tone, key: VERDICTS.indexOf(tone) };
  return { heading, brief, cell: (row) => cell(verdictOf(row)) };
}
