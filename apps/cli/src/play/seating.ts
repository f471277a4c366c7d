import { type Game, InputError } from "@deckwright/engine";

/** Stands for a person in `--bots`. */
export const HUMAN = "human";

interface SeatFlags {
  readonly bots?: readonly string[];
  readonly players?: number;
  readonly watch?: boolean;
}

/** Whether the person was left out of the list, and so takes the first seat. */
const isPersonImplied = ({ bots = [], watch }: SeatFlags): boolean => !watch && !bots.includes(HUMAN);

/** `--players`, or else enough seats for all who are named. Throws an InputError. */
export function countSeats(game: Game, flags: SeatFlags): number {
  const { bots = [], watch } = flags;
  if (watch && bots.includes(HUMAN)) throw new InputError(`--watch shows bots alone. Leave out --watch or "${HUMAN}".`);
  const implied = isPersonImplied(flags);
  const named = bots.length + (implied ? 1 : 0);
  const seats = flags.players ?? Math.min(game.players.max, Math.max(game.players.min, named));
  if (named <= seats || seats < game.players.min) return seats;
  throw new InputError(
    implied
      ? `You take one of the ${seats} seats, so name fewer bots, or add --watch to see only bots play.`
      : `There are ${seats} seats, and --bots names ${named} players.`,
  );
}

/** A bot's name for each seat, or null for a person. `botNames` are those of `--bots`, resolved, without the people. */
export function fillSeats(seats: number, flags: SeatFlags, botNames: readonly string[]): (string | null)[] {
  const repeat = <T>(items: readonly T[], length: number): T[] =>
    Array.from({ length }, (_, index) => items[index % items.length]);
  if (isPersonImplied(flags)) return [null, ...repeat(botNames, seats - 1)];
  let next = 0;
  return repeat(flags.bots?.map((name) => (name === HUMAN ? null : botNames[next++])) ?? botNames, seats);
}
