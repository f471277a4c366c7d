import { possessive, verdictText, YOU } from "../core/player-names.ts";
import type { DuelRules } from "./cards.ts";
import type { DuelEvent, Who } from "./events.ts";
import { MAX_EFFECTS_PER_TURN } from "./run-effects.ts";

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
      return `${nameOf(event.who)} set off its ${event.moment} effect`;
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
