import { deepStrictEqual } from "node:assert";
import {
  type Bot,
  BotSeats,
  checkResult,
  deal,
  type Game,
  type Match,
  type Origin,
  parseReplay,
  playOut,
  type Result,
  Seed,
  type Setup,
  Table,
  verifyReplay,
  writeReplay,
} from "@deckwright/engine";

/** Names the invariants that do not hold. */
export type Faults = (match: Match, setup: Setup) => string[];

/** Looking costs more than playing, so most matches are looked at only once in this many decisions, and at the end. */
const DECISIONS_PER_LOOK = 32;

function requireSound(faults: readonly string[]): void {
  if (faults.length > 0) throw new Error(`These invariants do not hold: ${[...new Set(faults)].join(", ")}.`);
}

/** Plays as the lab does. `playOut` itself throws for an illegal choice, and for a match that passes its bound. */
export function playQuickly(
  game: Game,
  origin: Required<Omit<Origin, "decks" | "position">>,
  bots: readonly Bot[],
  faults: Faults,
): Result {
  const setup = deal(game, origin.rules, Seed.from(origin.seed).child(origin.deal));
  const match = game.start(setup);
  let found: string[] = [];
  let decisions = origin.deal;
  const watched = bots.map(
    (bot): Bot => ({
      name: bot.name,
      choose(decision) {
        // Thrown from here, a fault would be blamed on the bot.
        if (++decisions % DECISIONS_PER_LOOK === 0 && found.length === 0) found = faults(match, setup);
        return bot.choose(decision);
      },
    }),
  );
  const result = playOut(game, setup, match, watched);
  requireSound([...found, ...faults(match, setup)]);
  checkResult(game, origin.rules.players, result);
  return result;
}

/** Plays a match again at a table, looks after every step, and verifies its replay. */
export function playClosely(game: Game, origin: Origin, bots: readonly Bot[], faults: Faults, result: Result): void {
  const table = new Table(game, origin);
  const seats = new BotSeats(table, bots);
  for (let steps = game.maxSteps(origin.rules); steps > 0 && table.result() === null; steps--) {
    seats.step();
    requireSound(faults(table.match, table.setup));
  }
  deepStrictEqual(table.result(), result, "The match ends differently at a table.");
  const replayed = verifyReplay(game, parseReplay(writeReplay(table)));
  deepStrictEqual(replayed.result(), result, "The replay ends differently.");
}
