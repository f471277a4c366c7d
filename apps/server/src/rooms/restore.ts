import { setImmediate } from "node:timers/promises";
import { gameAtVersion, InputError } from "@deckwright/engine";
import type { Entry, StoredMatch } from "../store/records.ts";
import { EventLog } from "./event-log.ts";
import { Journal } from "./journal.ts";
import { MatchState } from "./match-state.ts";
import { Room } from "./room.ts";
import type { RuleBook } from "./rule-book.ts";
import type { Services } from "./services.ts";

/** Ticks and moves between chances for other matches to run. */
const STEPS_PER_SLICE = 500;

class Misfit extends InputError {
  constructor() {
    super("Its game no longer plays as it did when the match was stored.");
  }
}

async function replay(state: MatchState, entries: readonly Entry[]): Promise<void> {
  const { table } = state;
  let steps = 0;
  for (const entry of entries) {
    while (table.tick < entry.tick && table.result() === null) {
      state.tick();
      if (++steps % STEPS_PER_SLICE === 0) await setImmediate();
    }
    if (entry.kind === "moved" && entry.hashBefore !== table.match.hash() >>> 0) throw new Misfit();
    state.apply(entry);
    if (++steps % STEPS_PER_SLICE === 0) await setImmediate();
  }
}

/** Plays a stored match back to where it was. Throws an InputError if this server cannot, and changes nothing. */
export async function restore(services: Services, book: RuleBook, stored: StoredMatch): Promise<Room> {
  const game = gameAtVersion(book.game(stored.head.game), stored.head.rulesVersion);
  if (game === undefined) {
    throw new InputError(`It needs version ${stored.head.rulesVersion} of the ${stored.head.game} rules.`);
  }
  const head = { ...stored.head, rules: book.check(game, stored.head.rules) };
  const state = new MatchState(game, head, new EventLog(head.rules.players, services.limits.eventsKept));
  const room = new Room(services, state, new Journal(services, head, stored));
  const last = stored.entries.at(-1);
  const ended = last?.kind === "ended" ? last : null;
  try {
    await replay(state, ended ? stored.entries : [...stored.entries, { kind: "advanced", tick: stored.horizon }]);
  } catch (error) {
    if (error instanceof Misfit || (ended !== null && ended.closure !== "FAULT")) throw new Misfit();
    if (ended === null) room.fail(error);
    else state.apply(ended);
  }
  if (game.clock !== undefined && head.clock === "REALTIME" && room.isPlaying) room.attendance.expect(state.people);
  return room;
}
