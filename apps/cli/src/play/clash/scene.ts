import type { ClashRules, ClashView, Tile } from "@deckwright/engine";
import type { Colours, Paint } from "../colours.ts";
import type { Blast } from "./journal.ts";

/** The chosen slot, and the tile under the cursor. */
export interface Aim extends Tile {
  readonly slot: number;
}

/** All that a frame is drawn from. It holds no match, so a snapshot or a replay draws as well as live play. */
export interface Scene {
  readonly view: ClashView;
  readonly rules: ClashRules;
  readonly names: readonly string[];
  readonly log: readonly string[];
  readonly blasts: readonly Blast[];
  /** Null for someone who only watches. */
  readonly aim: Aim | null;
  readonly status: string;
  readonly help: string;
  readonly colours: Colours;
}

/** The seat at the bottom of the screen. */
export function nearSeat(view: ClashView): number {
  return view.seat ?? 0;
}

export function paintOf({ view, colours }: Scene, seat: number): Paint {
  return seat === nearSeat(view) ? colours.cyan : colours.red;
}
