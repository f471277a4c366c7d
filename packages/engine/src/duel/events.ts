import type { GameEvent } from "../core/events.ts";
import type { Keyword } from "./keywords.ts";
import type { Phase } from "./view.ts";

export type DuelEnding = "damage" | "fatigue" | "resigned";

/** A player, or one of their creatures. */
export interface Who {
  readonly seat: number;
  readonly creature: { readonly id: number; readonly card: number } | null;
}

/** Cards are positions in the set. Everyone hears `drew`; only the player sees the card, in `got`. */
export type DuelEventBody =
  | { type: "phase"; seat: number; phase: Phase }
  | { type: "mana"; seat: number; mana: number }
  | { type: "drew"; seat: number }
  | { type: "got"; seat: number; card: number }
  | { type: "burned"; seat: number; card: number }
  | { type: "fatigue"; seat: number; damage: number }
  | { type: "played"; seat: number; card: number; target: Who | null }
  | { type: "summoned"; who: Who }
  | { type: "triggered"; who: Who; moment: "death" | "turn" }
  | { type: "attacked"; who: Who; target: Who }
  | { type: "held"; who: Who }
  | { type: "damaged"; who: Who; amount: number; health: number }
  | { type: "warded"; who: Who }
  | { type: "healed"; who: Who; amount: number; health: number }
  | { type: "changed"; who: Who; attack: number; health: number; keywords: readonly Keyword[] }
  | { type: "died"; who: Who }
  | { type: "fell"; seat: number; ending: DuelEnding }
  | { type: "cutOff" }
  | { type: "ended"; winners: readonly number[]; ending: DuelEnding };

export type DuelEvent = GameEvent & { readonly turnNumber: number } & Readonly<DuelEventBody>;
