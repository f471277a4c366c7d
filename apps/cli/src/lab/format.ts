import type { Game } from "@deckwright/engine";
import type { CardRow } from "@deckwright/lab";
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

type Interval = Pick<CardRow, "low" | "high">;

/** Half the width of an interval. */
export function margin({ low, high }: Interval): string {
  return low === null || high === null ? "" : ` ± ${((high - low) / 2).toFixed(1)}`;
}

/** Such as `+3.1 ± 0.7`, or a dash where the run cannot tell. */
export function withMargin(row: Interval & Pick<CardRow, "effect">): string {
  return row.effect === null ? "-" : signed(row.effect) + margin(row);
}

export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}
