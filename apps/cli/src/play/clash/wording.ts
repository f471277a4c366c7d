import {
  type ClashEvent,
  type ClashRules,
  type ClashView,
  clash,
  formatGauge,
  printable,
  TICKS_PER_SECOND,
} from "@deckwright/engine";
import { type Sitting, YOU } from "./sitting.ts";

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

/** An event in words, or null for one too small to log. */
export function eventText(event: ClashEvent, { cards }: ClashRules, names: readonly string[]): string | null {
  switch (event.type) {
    case "laid":
      return `${names[event.seat]} ${event.card === event.deployed ? "laid" : "mirrored"} ${cards[event.deployed].name}`;
    case "crown":
      return `${names[event.seat]} took a crown!`;
    case "woke":
      return `${names[event.seat] === YOU ? "Your" : `${names[event.seat]}'s`} king woke`;
    case "speed":
      return `Elixir speed x${event.speed}`;
    case "overtime":
      return "Overtime: the next crown wins";
    default:
      return null;
  }
}

export function outcomeText({ match, names }: Pick<Sitting, "match" | "names">): string {
  const { sides, tick } = match.view(null);
  const result = match.result();
  const first = result?.winners[0] ?? 0;
  const score = `Crowns: ${sides[first].crowns}-${sides[1 - first].crowns}.`;
  if (result === null) return printable(`Stopped at ${elapsedText(tick)}. ${score}`);
  const verdict = result.winners.length === 1 ? `${names[result.winners[0]]} won` : "A draw";
  const cause = clash.endings?.[result.ending ?? ""].label;
  return printable(`${verdict} at ${elapsedText(tick)}, decided by ${cause}. ${score}`);
}
