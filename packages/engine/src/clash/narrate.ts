import { possessive, verdictText } from "../core/player-names.ts";
import type { ClashRules } from "./card-rules.ts";
import type { ClashEvent } from "./events.ts";

/** Tells of the cards laid and the turning points. Single hits and deaths would drown them. */
export function narrateClash(event: ClashEvent, { cards }: ClashRules, names: readonly string[]): string | null {
  switch (event.type) {
    case "laid":
      return `${names[event.seat]} ${event.card === event.deployed ? "laid" : "mirrored"} ${cards[event.deployed].name}`;
    case "crown":
      return `${names[event.seat]} took a crown!`;
    case "woke":
      return `${possessive(names[event.seat])} king woke`;
    case "speed":
      return `Elixir speed x${event.speed}`;
    case "overtime":
      return "Overtime: the next crown wins";
    case "ended":
      return verdictText(event.winners, names);
    default:
      return null;
  }
}
