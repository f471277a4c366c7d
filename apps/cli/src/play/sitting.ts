import { type Bot, BotSeats, type Table } from "@deckwright/engine";

/** A match, live or recorded, and who is sitting at it. */
export interface Sitting {
  readonly table: Table;
  readonly names: readonly string[];
  /** The seats of the people at the keyboard. */
  readonly people: readonly number[];
  /** Nothing that the watcher does may change a replay. */
  readonly isReplay: boolean;
  /** A replay may be done before its match is over. */
  isDone(): boolean;
  /** Plays one tick, or one move that is not a person's. */
  step(): void;
}

/** A null bot is a person's seat. `peopleNames` has a name for each of those, in order. */
export function startSitting(table: Table, bots: readonly (Bot | null)[], peopleNames: readonly string[]): Sitting {
  const botSeats = new BotSeats(table, bots);
  const people = bots.flatMap((bot, seat) => (bot === null ? [seat] : []));
  const given = bots.map((bot, seat) => bot?.name ?? peopleNames[people.indexOf(seat)]);
  const names = given.map((name, seat) => (given.indexOf(name) === given.lastIndexOf(name) ? name : `${name} ${seat}`));
  return { table, names, people, isReplay: false, isDone: () => table.result() !== null, step: () => botSeats.step() };
}
