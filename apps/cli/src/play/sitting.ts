import { type Bot, BotSeats, type Move, type Table } from "@deckwright/engine";
import { unlessAborted } from "@deckwright/lab";
import { BotThread, modulesOf } from "@deckwright/runners";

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
  /** Where bots think on another thread, this must settle before each step. It gives up if the signal fires. */
  think?(signal: AbortSignal): Promise<void>;
  /** Likewise before a person's move in a game of turns. */
  rehearse?(move: Move, signal: AbortSignal): Promise<unknown>;
  close?(): Promise<void>;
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

/** Moves searches and users' code to another thread, so that this one always hears keys and signals. */
export function withBotThread(sitting: Sitting, bots: readonly (Bot | null)[]): Sitting {
  const { table } = sitting;
  if (modulesOf(table.game)?.length === 0 && !bots.some((bot) => bot?.name.startsWith("search"))) return sitting;
  const thread = new BotThread(table, bots);
  let moves: readonly Move[] | null = null;
  return {
    ...sitting,
    async think(signal: AbortSignal): Promise<void> {
      if (table.tick % (table.game.clock?.botTicks ?? 1) !== 0) return;
      moves ??= await unlessAborted(thread.choose(), signal);
    },
    step(): void {
      for (const move of moves ?? []) table.play(move);
      moves = null;
      table.advance();
    },
    rehearse: (move, signal) => unlessAborted(thread.rehearse(move), signal),
    close: () => thread.close(),
  };
}
