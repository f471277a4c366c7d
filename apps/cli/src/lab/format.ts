import type { Game } from "@deckwright/engine";
import type picocolors from "picocolors";

export type Colours = ReturnType<typeof picocolors.createColors>;

export const PAGE_WIDTH = 100;

/** Fixed to one locale, so that the same run prints the same text everywhere. */
export function grouped(value: number, decimals = 0): string {
  return value.toLocaleString("en-US", { maximumFractionDigits: decimals });
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

export function matches(count: number): string {
  return counted(count, "match", "matches");
}

export function percent(rate: number | null): string {
  return rate === null ? "-" : `${(100 * rate).toFixed(1)}%`;
}

export function signed(points: number): string {
  const size = Math.abs(points).toFixed(1);
  return size === "0.0" ? size : `${points < 0 ? "-" : "+"}${size}`;
}

export function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A match's length in the game's unit, and in seconds if it runs in real time. */
export function matchLength({ lengthUnit, clock }: Game, length: number): string {
  const seconds = clock === undefined ? "" : ` (${grouped((length * clock.tickMs) / 1000, 1)} s)`;
  return `${grouped(length, 1)} ${lengthUnit}${seconds}`;
}
