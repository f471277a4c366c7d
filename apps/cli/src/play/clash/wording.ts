import {
  type ClashMatch,
  type ClashRules,
  type ClashView,
  clash,
  formatGauge,
  printable,
  TICKS_PER_SECOND,
} from "@deckwright/engine";
import type { TerminalMatch } from "../match.ts";

export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function elapsedText(tick: number): string {
  return clockText(Math.floor(tick / TICKS_PER_SECOND));
}

export function gaugeText(view: ClashView, { settings }: ClashRules, seat: number): string {
  const { elixir, progress, speed } = view.sides[seat];
  return formatGauge({ elixir, progress, speed, maxElixir: settings.maxElixir });
}

export function outcomeText({ host, names }: TerminalMatch): string {
  const match = host.table.match as ClashMatch;
  const { sides, tick } = match.view(null);
  const result = match.result();
  const first = result?.winners[0] ?? 0;
  const score = `Crowns: ${sides[first].crowns}-${sides[1 - first].crowns}.`;
  if (result === null) return printable(`Stopped at ${elapsedText(tick)}. ${score}`);
  const verdict = result.winners.length === 1 ? `${names[first]} won` : "A draw";
  const cause = clash.endings?.[result.ending ?? ""].label;
  return printable(`${verdict} at ${elapsedText(tick)}, decided by ${cause}. ${score}`);
}
