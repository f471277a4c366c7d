// Markdown, for the terminal, the docs and CI alike. Widths are fixed, so that a row can be printed once it is measured.
import { toHex } from "@deckwright/engine";
import type { Outcome, Verdict } from "./check.ts";
import { figure } from "./figures.ts";
import type { Target } from "./targets.ts";

type Columns = Readonly<Record<string, number>>;

const HOT_PATH: Columns = { "Hot path": 23, Median: 14, "Per CPU-second": 14, Cost: 8, Spread: 6, Checksum: 8 };
const CHECKED: Columns = { ...HOT_PATH, "× baseline": 10, Verdict: 11 };
const TARGET: Columns = { Ratio: 58, Measured: 8, Target: 36, Verdict: 7 };

function line(columns: Columns, cells: readonly string[]): string {
  const widths = Object.values(columns);
  return `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`;
}

function header(columns: Columns): string {
  const rules = Object.values(columns).map((width) => "-".repeat(width));
  return `${line(columns, Object.keys(columns))}\n${line(columns, rules)}`;
}

function duration(nanoseconds: number): string {
  if (nanoseconds < 1e3) return `${figure(nanoseconds)} ns`;
  return nanoseconds < 1e6 ? `${figure(nanoseconds / 1e3)} µs` : `${figure(nanoseconds / 1e6)} ms`;
}

function verdictCells({ passed, words, slowdown, tries }: Verdict): string[] {
  return [slowdown?.toFixed(2) ?? "", `${passed ? "" : "FAILS: "}${words}${tries > 1 ? ` (${tries} tries)` : ""}`];
}

export const hotPathHeader = (isChecked: boolean): string => header(isChecked ? CHECKED : HOT_PATH);

export function hotPathRow({ name, unit, nanoseconds, cost, spread, checksum, verdict }: Outcome): string {
  return line(CHECKED, [
    name,
    `${duration(nanoseconds)}/${unit}`,
    figure(1e9 / nanoseconds),
    figure(cost),
    `±${(spread * 100).toFixed(1)}%`,
    toHex(checksum),
    ...(verdict === undefined ? [] : verdictCells(verdict)),
  ]);
}

export const TARGET_HEADER = header(TARGET);

export function targetRow({ name, measured, target = "", met }: Target): string {
  return line(TARGET, [name, figure(measured), target, met === undefined ? "" : met ? "meets" : "MISSES"]);
}
