import { type ClashCard, type ClashRules, type ClashView, memo, type Tile } from "@deckwright/engine";
import type { Colours, Paint } from "../colours.ts";
import type { Flash } from "./news.ts";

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
  readonly flashes: readonly Flash[];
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

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** A letter for each troop and building: its initial, else another of its own, else any that is free. */
const lettersOf = memo((cards: readonly ClashCard[]): string[] => {
  const free = new Set(ALPHABET);
  const letters = cards.map(() => "");
  const wishes = cards.map(({ id, type }) =>
    type === "troop" || type === "token" || type === "building"
      ? [...(id.toLowerCase().replace(/[^a-z]/g, "") + ALPHABET)]
      : [],
  );
  for (const [card, [initial]] of wishes.entries()) if (free.delete(initial)) letters[card] = initial;
  // Once the alphabet runs out, cards share their initials.
  return letters.map(
    (letter, card) => letter || (wishes[card].find((wish) => free.delete(wish)) ?? wishes[card][0] ?? ""),
  );
});

/** A capital for the near side, so that colour is never needed. Empty for a card that has no units of its own. */
export function letterOf({ rules, view }: Scene, card: number, seat: number): string {
  const letter = lettersOf(rules.cards)[card];
  return seat === nearSeat(view) ? letter.toUpperCase() : letter;
}
