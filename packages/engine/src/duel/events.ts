import type { GameEvent } from "../core/events.ts";
import { possessive, verdictText, YOU } from "../core/player-names.ts";
import { MAX_EFFECTS_PER_TURN } from "./abilities/power.ts";
import type { DuelRules } from "./cards.ts";
import type { Keyword } from "./keywords.ts";
import type { Phase } from "./view.ts";

export type DuelEnding = "damage" | "fatigue" | "resigned";

/** What an `affected` event can say of someone, with the words that follow their name in a log. */
const AFFECTS = {
  frozen: "was frozen",
  silenced: "was silenced",
  transformed: "was transformed",
  /** `amount` is the seat that took it. */
  taken: "changed sides",
  returned: "went back to the hand",
  discarded: "was discarded",
  countered: "was countered",
  revealed: "was revealed",
  equipped: "was equipped",
  destroyed: "was destroyed",
  "given an ability": "gained an ability",
  "given a card": "got a card",
  "given a secret": "played a secret",
  "given armour": "gained # armour",
  "given mana": "gained # mana",
  "given crystals": "gained # mana for each turn",
} as const;
export type Affect = keyof typeof AFFECTS;

/** A player, or one of their creatures. Any other card of theirs stands as a creature with the id -1. */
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
  | { type: "triggered"; who: Who; moment: "death" | "turn" | "event" }
  | { type: "attacked"; who: Who; target: Who }
  | { type: "held"; who: Who }
  | { type: "damaged"; who: Who; amount: number; health: number }
  | { type: "warded"; who: Who }
  | { type: "healed"; who: Who; amount: number; health: number }
  | { type: "changed"; who: Who; attack: number; health: number; keywords: readonly Keyword[] }
  | { type: "affected"; who: Who; how: Affect; amount: number | null }
  | { type: "died"; who: Who }
  | { type: "fell"; seat: number; ending: DuelEnding }
  | { type: "cutOff" }
  | { type: "ended"; winners: readonly number[]; ending: DuelEnding };

export type DuelEvent = GameEvent & { readonly turnNumber: number } & Readonly<DuelEventBody>;

/** A turn's first line gives its mana. The lines that follow show the other phases, so those are not announced. */
export function narrateDuel(event: DuelEvent, { cards }: DuelRules, names: readonly string[]): string | null {
  const nameOf = ({ seat, creature }: Who): string =>
    creature === null ? names[seat] : `${possessive(names[seat])} ${cards[creature.card].name}`;
  /** For the middle of a sentence, where the reader is "you". */
  const objectOf = (who: Who): string => (names[who.seat] === YOU ? `y${nameOf(who).slice(1)}` : nameOf(who));
  switch (event.type) {
    case "phase":
      return null;
    case "mana":
      return `Turn ${event.turnNumber}: ${names[event.seat]}, with ${event.mana} mana`;
    case "drew":
      return `${names[event.seat]} drew a card`;
    case "got":
      return `The card was ${cards[event.card].name}`;
    case "burned":
      return `${possessive(names[event.seat])} hand was full, so ${cards[event.card].name} went to the graveyard`;
    case "fatigue":
      return `${possessive(names[event.seat])} deck was empty`;
    case "played":
      return `${names[event.seat]} played ${cards[event.card].name}${event.target ? ` on ${objectOf(event.target)}` : ""}`;
    case "summoned":
      return `${nameOf(event.who)} was summoned`;
    case "triggered":
      return `${nameOf(event.who)} set off ${event.moment === "event" ? "an ability" : `its ${event.moment} effect`}`;
    case "attacked":
      return `${nameOf(event.who)} attacked ${objectOf(event.target)}`;
    case "held":
      return `${nameOf(event.who)} held`;
    case "damaged":
      return `${nameOf(event.who)} took ${event.amount} damage (${Math.max(0, event.health)} left)`;
    case "warded":
      return `${nameOf(event.who)} lost its ward, and took no damage`;
    case "healed":
      return `${nameOf(event.who)} healed by ${event.amount} (now ${event.health})`;
    case "changed":
      return `${nameOf(event.who)} became ${[`A:${event.attack} H:${event.health}`, ...event.keywords].join(", ")}`;
    case "affected":
      return `${nameOf(event.who)} ${AFFECTS[event.how].replace("#", String(event.amount)).replace("gained -", "lost ")}`;
    case "died":
      return `${nameOf(event.who)} went to the graveyard`;
    case "fell":
      return `${names[event.seat]} ${event.ending === "resigned" ? "resigned" : "fell"}, and went to the graveyard`;
    case "cutOff":
      return `Effects were cut off at ${MAX_EFFECTS_PER_TURN} in this turn`;
    case "ended":
      return verdictText(event.winners, names);
  }
}
