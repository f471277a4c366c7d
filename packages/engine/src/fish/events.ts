import type { GameEvent } from "../core/events.ts";

export type FishEnding = "books" | "maxAsks" | "resigned";

/** After a miss, with an empty hand, or with nobody to ask. */
export type FishDrawReason = "fishing" | "emptyHand" | "nobodyToAsk";

/** Everyone hears `drew`; only the player sees the card, in `got`. */
export type FishEventBody =
  | { type: "turn"; seat: number }
  | { type: "asked"; seat: number; asked: number; rank: number }
  | { type: "gave"; seat: number; to: number; rank: number; count: number }
  | { type: "goFish"; seat: number; to: number; rank: number }
  | { type: "drew"; seat: number; reason: FishDrawReason }
  | { type: "got"; seat: number; card: number }
  | { type: "lucky"; seat: number; rank: number }
  | { type: "missed"; seat: number; chancesLeft: number }
  | { type: "booked"; seat: number; rank: number; books: number }
  | { type: "passed"; seat: number }
  | { type: "resigned"; seat: number; returned: number }
  | { type: "ended"; winners: readonly number[]; books: readonly number[]; ending: FishEnding };

export type FishEvent = GameEvent & { readonly turnNumber: number } & Readonly<FishEventBody>;
