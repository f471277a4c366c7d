import { distinctNames, PROFILES, type Profile } from "@deckwright/engine";
import type { Seat } from "./session.ts";

/** The bots that people are offered, from the weakest. */
export const BOTS: readonly {
  readonly name: string;
  readonly title: string;
  readonly level: string;
  readonly emblem: string;
}[] = [
  { name: "idle", title: "Dummy", level: "does nothing", emblem: "🎯" },
  { name: "random", title: "Rookie", level: "plays at random", emblem: "🎲" },
  { name: "greedy", title: "Rival", level: "plays sensibly", emblem: "🤖" },
  { name: "search", title: "Thinker", level: "looks ahead", emblem: "🧠" },
];

export const profileOf = (id: unknown): Profile => PROFILES.find((profile) => profile.id === id) ?? PROFILES[0];

/** `deck` is card IDs. Without one, the deck is random. */
export type Player = ({ readonly bot: string } | { readonly profile: string }) & { readonly deck?: readonly string[] };

function seatOf(player: Player): Seat {
  if ("profile" in player) return { ...profileOf(player.profile), isBot: false };
  const bot = BOTS.find(({ name }) => name === player.bot.split(":")[0]);
  return { name: bot?.title ?? player.bot, emblem: bot?.emblem ?? "🤖", isBot: true };
}

export function seatsOf(players: readonly Player[]): Seat[] {
  const seats = players.map(seatOf);
  const names = distinctNames(seats.map(({ name }) => name));
  return seats.map(({ emblem, isBot }, seat) => ({ name: names[seat], emblem, isBot }));
}

/** A replay holds only names. Those of profiles and bots get their emblems back. */
export function seatNamed(name: string): Seat {
  const [stem] = name.split(/[ :]/);
  const bot = BOTS.find((bot) => bot.name === stem || bot.title === stem);
  if (bot !== undefined) return { name: name.replace(stem, bot.title), emblem: bot.emblem, isBot: true };
  const emblem = PROFILES.find((profile) => profile.name === stem)?.emblem ?? "👤";
  return { name: name.replace(/^Seat (\d+)$/, (_, seat) => `Player ${Number(seat) + 1}`), emblem, isBot: false };
}

const BOT_NAME = String.raw`\b(?:${BOTS.map(({ name }) => name).join("|")})(?::\d+)?(?: [2-9])?\b`;
const BEFORE_NO_NOUN = String.raw`(?='s|[.,;:!?)]|$| (?:and|for|with|to|by|from|in|on)\b)`;
const NAMED_BOT = new RegExp(`(?<=^|[.:!?] )${BOT_NAME}|(?<!\\b(?:a|an|at|the) )${BOT_NAME}${BEFORE_NO_NOUN}`, "g");

/**
 * A line that the server worded, with its names for the seats changed to the app's. A bot's name is an everyday word,
 * so it is left alone in phrases such as "at random" and "2 random cards".
 */
export function withSeatNames(line: string, told: readonly (string | null)[], seats: readonly Seat[]): string {
  return line.replace(NAMED_BOT, (found) => seats[told.indexOf(found)]?.name ?? found);
}
