import type { Game } from "@deckwright/engine";
import type { CardRow } from "@deckwright/lab";
// By its own path, so that a run with no report does not load the charts.
import * as typeset from "@deckwright/report/format";

export { counted, grouped, margin, matches } from "@deckwright/report/format";

/** Scripts search a terminal's text, so its minus signs and dashes are hyphens. */
function plain(text: string): string {
  return text.replace(/[−–]/g, "-");
}

export function percent(rate: number | null): string {
  return plain(typeset.percent(rate));
}

export function signed(points: number | null): string {
  return plain(typeset.signed(points));
}

/** Such as `+3.1 ± 0.7`, or a dash where the run cannot tell. */
export function withMargin(row: Pick<CardRow, "effect" | "low" | "high">): string {
  return plain(typeset.withMargin(row.effect, row));
}

export function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A match's length in the game's unit, and in seconds if it runs in real time. */
export function matchLength({ lengthUnit, clock }: Game, length: number): string {
  const seconds = clock === undefined ? "" : ` (${typeset.grouped((length * clock.tickMs) / 1000, 1)} s)`;
  return `${typeset.grouped(length, 1)} ${lengthUnit}${seconds}`;
}

export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}
