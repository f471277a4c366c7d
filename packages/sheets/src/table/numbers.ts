// Numbers as people write them. `1,200` is 1200 in London and 1.2 in Berlin, so the sheet's other numbers decide.
import { COPIES_COLUMN, type Column } from "@deckwright/engine";
import { plain, spellingsOf } from "./spelling.ts";

export type NumberColumn = Extract<Column, { kind: "number" }>;
type Mark = "." | ",";

const MARKS: readonly Mark[] = [".", ","];
const FORMS: Readonly<Record<Mark, RegExp>> = {
  ".": /^[+-]?((\d+|[1-9]\d{0,2}([, '’]\d{3})+)(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i,
  ",": /^[+-]?((\d+|[1-9]\d{0,2}([. '’]\d{3})+)(,\d+)?|,\d+)(e[+-]?\d+)?$/i,
};
/** A key that ends in the name of its unit need not declare it. */
const UNITS_IN_KEYS: readonly (readonly [RegExp, RegExp])[] = [
  [/Seconds$/, /^(s|secs?|seconds?)\.?$/],
  [/Percent$/, /^%$/],
];

/** The digits alone, where all else in the cell is the column's own unit or name. */
function bare(text: string, column: NumberColumn): string {
  const typed = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^['=]"?([^"]*)"?$/, "$1")
    .replace(/^[−–]/, "-");
  if (column.key === "cost" && typed === "free") return "0";
  if (column === COPIES_COLUMN && /^(cut|none)$/.test(typed)) return "0";
  if (column === COPIES_COLUMN && /^(max\.?|up to) ?\d+$/.test(typed)) return typed.replace(/\D/g, "");
  if (column.units?.includes("x") && /^[x×] ?\d+$/.test(typed)) return typed.slice(1).trim();
  const [, digits, unit] = /^(.*\d) ?(\D+)$/.exec(typed) ?? [];
  if (unit === undefined) return typed;
  const isOwn =
    (/^[a-z ]{2,}$/.test(unit) && spellingsOf(column).includes(plain(unit))) ||
    column.units?.includes(unit.replace(/\.$/, "")) ||
    UNITS_IN_KEYS.some(([key, units]) => key.test(column.key) && units.test(unit));
  return isOwn ? digits : typed;
}

/** The value under each decimal mark that gives it one. */
function readings(text: string, column: NumberColumn): { mark: Mark; value: number }[] {
  const digits = text.length > 50 ? "" : bare(text, column);
  return MARKS.filter((mark) => FORMS[mark].test(digits)).map((mark) => {
    const ungrouped = digits.replace(mark === "." ? /[, '’]/g : /[. '’]/g, "");
    return { mark, value: Number(ungrouped.replace(",", ".")) };
  });
}

export type NumberReading = { readonly value: number; readonly wasDoubtful: boolean } | { readonly either: number[] };

/** Makes the reader of a sheet's numbers, from all of them. It gives undefined for what is no number. */
export function numberReader(
  cells: readonly (readonly [string, NumberColumn])[],
  delimiter: string | undefined,
): (text: string, column: NumberColumn) => NumberReading | undefined {
  const usual: Mark = delimiter === ";" ? "," : ".";
  /** The reading that the cell itself allows, if only one. */
  const forced = (text: string, column: NumberColumn): { mark: Mark; value: number } | undefined => {
    const all = readings(text, column);
    if (all.length < 2) return all[0];
    const fit = all.filter(
      ({ value }) => value >= column.min && value <= column.max && (!column.whole || Number.isInteger(value)),
    );
    // An attack of 1.125 is more likely a fraction, and an error, than 1125.
    return fit.length === 1 && (fit[0].mark === usual || text.includes(fit[0].mark)) ? fit[0] : undefined;
  };
  const marks = new Set(
    cells.flatMap(([text, column]) => (/[.,]/.test(text) ? (forced(text, column)?.mark ?? []) : [])),
  );
  return (text, column) => {
    if (/^\d{1,9}$/.test(text)) return { value: Number(text), wasDoubtful: false };
    const all = readings(text, column);
    if (all.length === 0) return undefined;
    if (all.every(({ value }) => value === all[0].value)) return { value: all[0].value, wasDoubtful: false };
    const chosen = marks.size === 1 ? all.find(({ mark }) => marks.has(mark)) : forced(text, column);
    return chosen ? { value: chosen.value, wasDoubtful: true } : { either: all.map(({ value }) => value) };
  };
}
