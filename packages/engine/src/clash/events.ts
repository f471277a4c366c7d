import type { GameEvent } from "../core/events.ts";
import { possessive, verdictText } from "../core/player-names.ts";
import type { Verb } from "./abilities/tree.ts";
import type { ClashRules } from "./card-rules.ts";

export type ClashEnding = "king" | "crowns" | "overtime" | "tiebreak" | "level" | "resigned";

/** Cards are positions in the set and units are ids. `laid` is in tiles, the rest in thousandths of one. */
export type ClashEventBody =
  | { type: "laid"; seat: number; card: number; deployed: number; cost: number; x: number; y: number }
  | { type: "drew"; seat: number; card: number; slot: number }
  | { type: "spawned"; seat: number; card: number; unit: number }
  | { type: "hit"; seat: number; card: number; unit: number; damage: number; stunned: boolean }
  | { type: "blast"; seat: number; card: number; x: number; y: number; radius: number }
  | { type: "effect"; seat: number; card: number; verb: Verb; x: number; y: number; radius: number }
  | { type: "chained"; seat: number; card: number; unit: number; x: number; y: number }
  | { type: "healed"; seat: number; card: number; unit: number; amount: number }
  | { type: "gained"; seat: number; card: number; amount: number }
  | { type: "fell"; seat: number; card: number; unit: number; expired: boolean }
  | { type: "woke"; seat: number }
  | { type: "crown"; seat: number; crowns: number }
  | { type: "speed"; speed: number }
  | { type: "overtime" }
  | { type: "ended"; winners: readonly number[]; ending: ClashEnding };

export type ClashEvent = GameEvent & { readonly tick: number } & Readonly<ClashEventBody>;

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
