import type { GameEvent } from "../core/events.ts";

export type ClashEnding = "king" | "crowns" | "overtime" | "tiebreak" | "level" | "resigned";

/** Cards are positions in the set and units are ids. `laid` is in tiles, `blast` in thousandths of one. */
export type ClashEventBody =
  | { type: "laid"; seat: number; card: number; deployed: number; cost: number; x: number; y: number }
  | { type: "drew"; seat: number; card: number; slot: number }
  | { type: "spawned"; seat: number; card: number; unit: number }
  | { type: "hit"; seat: number; card: number; unit: number; damage: number; stunned: boolean }
  | { type: "blast"; seat: number; card: number; x: number; y: number; radius: number }
  | { type: "fell"; seat: number; card: number; unit: number; expired: boolean }
  | { type: "woke"; seat: number }
  | { type: "crown"; seat: number; crowns: number }
  | { type: "speed"; speed: number }
  | { type: "overtime" }
  | { type: "ended"; winners: readonly number[]; ending: ClashEnding };

export type ClashEvent = GameEvent & { readonly tick: number } & Readonly<ClashEventBody>;
