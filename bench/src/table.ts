import { toHex } from "@deckwright/engine";
import type { Measurement } from "./measure.ts";

// Fixed widths, so that each row can be printed as soon as it is measured.
const NAME_WIDTH = 26;
const WIDTHS = [18, 14, 8, 8, 10];

const figure = (value: number): string => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

function line(name: string, cells: readonly string[]): string {
  return name.padEnd(NAME_WIDTH) + cells.map((cell, i) => cell.padStart(WIDTHS[i])).join("");
}

function duration(nanoseconds: number): string {
  if (nanoseconds < 1e3) return `${figure(nanoseconds)} ns`;
  return nanoseconds < 1e6 ? `${figure(nanoseconds / 1e3)} µs` : `${figure(nanoseconds / 1e6)} ms`;
}

export const HEADER = line("Benchmark", ["Median", "Per CPU-sec", "Spread", "Trials", "Checksum"]);

export function row({ name, unit, nanoseconds, spread, trials, checksum }: Measurement): string {
  const time = `${duration(nanoseconds)}/${unit.padEnd(5)}`;
  return line(name, [
    time,
    figure(1e9 / nanoseconds),
    `±${(spread * 100).toFixed(1)}%`,
    String(trials),
    toHex(checksum),
  ]);
}
