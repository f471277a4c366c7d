import type { GameEvent } from "../core/events.ts";
import { possessive, verdictText, YOU } from "../core/player-names.ts";
import { MAX_EFFECTS_PER_TURN } from "./abilities/power.ts";
import type { DuelRules } from "./cards.ts";
import type { Keyword } from "./keywords.ts";
import type { Phase } from "./view.ts";

export type DuelEnding = "damage" | "fatigue" | "resigned";

/** What an `affected` event can say of someone. Where a secret is returned or countered, it names only the player. */
export type Affect =
  | "frozen"
  | "silenced"
  | "transformed"
  /** `amount` is the seat that took it. */
  | "taken"
  | "returned"
  | "discarded"
  | "countered"
  | "revealed"
  | "equipped"
  | "destroyed"
  | "given an ability"
  | "given a card"
  | "given a secret"
  | "given armour"
  | "given mana"
  | "given crystals";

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

/** Names whom an event is about, for one reader, who may be "You". */
interface Naming {
  nameOf(who: Who): string;
  /** For the middle of a sentence, where the reader is "you". */
  objectOf(who: Who): string;
  isYou(who: Who): boolean;
}

function namingFor({ cards }: DuelRules, names: readonly string[]): Naming {
  const nameOf = ({ seat, creature }: Who): string =>
    creature === null ? names[seat] : `${possessive(names[seat])} ${cards[creature.card].name}`;
  return {
    nameOf,
    objectOf: (who) => (names[who.seat] === YOU ? `y${nameOf(who).slice(1)}` : nameOf(who)),
    isYou: ({ seat, creature }) => creature === null && names[seat] === YOU,
  };
}

function narrateAffect(event: DuelEvent & { type: "affected" }, rules: DuelRules, names: readonly string[]): string {
  const { who, how } = event;
  const { nameOf, objectOf, isYou } = namingFor(rules, names);
  const [name, owner, amount] = [nameOf(who), names[who.seat], event.amount ?? 0];
  const card = who.creature === null ? null : rules.cards[who.creature.card].name;
  const cardOrSecret = card === null ? `${possessive(owner)} secret` : name;
  const gained = `${name} ${amount < 0 ? "lost" : "gained"} ${Math.abs(amount)}`;
  switch (how) {
    case "frozen":
    case "silenced":
    case "transformed":
    case "destroyed":
      return `${name} ${isYou(who) ? "were" : "was"} ${how}`;
    case "taken":
      return `${names[amount]} took control of ${objectOf(who)}`;
    case "returned":
      return `${cardOrSecret} went back to the hand`;
    case "countered":
      return `${cardOrSecret} was countered`;
    case "revealed":
      return `${possessive(owner)} secret was revealed: ${card}`;
    case "discarded":
    case "equipped":
      return `${owner} ${how} ${card}`;
    case "given an ability":
      return `${name} gained an ability`;
    case "given a card":
      return `${name} got a card`;
    case "given a secret":
      return `${name} played a secret`;
    case "given armour":
      return `${gained} armour`;
    case "given mana":
      return `${gained} mana for this turn`;
    case "given crystals":
      return `${gained} mana for every turn`;
  }
}

/** A turn's first line gives its mana. The lines that follow show the other phases, so those are not announced. */
export function narrateDuel(event: DuelEvent, rules: DuelRules, names: readonly string[]): string | null {
  const { cards } = rules;
  const { nameOf, objectOf, isYou } = namingFor(rules, names);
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
      // Everyone has just heard that a secret was played.
      if (typeof event.audience === "number") return `The secret was ${cards[event.card].name}`;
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
      if (event.who.creature === null) {
        const traits = [`${event.attack || "no"} attack`, ...event.keywords].join(", ");
        return `${nameOf(event.who)} now ${isYou(event.who) ? "have" : "has"} ${traits}`;
      }
      return `${nameOf(event.who)} became ${[`A:${event.attack} H:${event.health}`, ...event.keywords].join(", ")}`;
    case "affected":
      return narrateAffect(event, rules, names);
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
