import type { GameEvent } from "../core/events.ts";
import { verdictText } from "../core/player-names.ts";
import { counted } from "../core/wording.ts";
import { FISH_CARDS, FISH_RANKS, fishCardKeys } from "./cards.ts";
import type { FishRules } from "./game.ts";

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

const DRAWS: Readonly<Record<FishDrawReason, string>> = {
  fishing: "drew a card",
  emptyHand: "had no cards, and drew one",
  nobodyToAsk: "had nobody to ask, and drew a card",
};

/** The last miss of a turn is left out, as the next turn's line shows it. */
export function narrateFish(event: FishEvent, { settings }: FishRules, names: readonly string[]): string | null {
  if (event.type === "ended") {
    const books = event.books.map((count, seat) => `${names[seat]} ${count}`).join(", ");
    const limit = event.ending === "maxAsks" ? ` at the limit of ${counted(settings.maxAsks, "ask")}` : "";
    return `${verdictText(event.winners, names)}${limit} (books: ${books})`;
  }
  const name = names[event.seat];
  switch (event.type) {
    case "turn":
      return `Turn ${event.turnNumber}: ${name}`;
    case "asked":
      return `${name} asked ${names[event.asked]} for ${FISH_RANKS[event.rank].plural}`;
    case "gave":
      return `${name} handed over ${counted(event.count, FISH_RANKS[event.rank].name, FISH_RANKS[event.rank].plural)}`;
    case "goFish":
      return `${name} had none: go fish`;
    case "drew":
      return `${name} ${DRAWS[event.reason]}`;
    case "got":
      return `The card was the ${FISH_CARDS[event.card].name} (${fishCardKeys(event.card)})`;
    case "lucky":
      return `${name} fished one of the ${FISH_RANKS[event.rank].plural}, and kept the chance`;
    case "missed":
      return event.chancesLeft === 0 ? null : `${name} had ${counted(event.chancesLeft, "chance")} left`;
    case "booked":
      return `${name} laid down the ${FISH_RANKS[event.rank].plural} (${counted(event.books, "book")})`;
    case "passed":
      return `${name} passed`;
    case "resigned":
      return `${name} resigned${event.returned === 0 ? "" : `, and put ${counted(event.returned, "card")} in the stock`}`;
  }
}
