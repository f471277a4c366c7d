// Plays a stored match back to where it was.
import { findBot, gameAtVersion, InputError } from "@deckwright/engine";
import type { Entry, StoredMatch } from "../store/records.ts";
import { EventLog } from "./event-log.ts";
import { MatchState } from "./match-state.ts";
import { MatchWriter } from "./match-writer.ts";
import { Room } from "./room.ts";
import type { RuleBook } from "./rule-book.ts";
import type { Services } from "./services.ts";
import { Share } from "./share.ts";

class RulesChanged extends InputError {
  constructor() {
    super("Its game no longer plays as it did when the match was stored.");
  }
}

/** Throws the room's own errors as they are, and gives back the game's. */
async function replay({ state, share }: Room, entries: readonly Entry[]): Promise<{ error: unknown } | null> {
  for (const entry of entries) {
    for (let isApplied = false; !isApplied; ) {
      const turn = share.giveWay();
      if (turn !== undefined) await turn;
      const { table } = state;
      try {
        if (table.tick < entry.tick && table.result() === null) {
          state.beforeStep(null);
          table.advance();
          continue;
        }
        if (entry.kind === "moved" && entry.hashBefore !== table.match.hash() >>> 0) throw new RulesChanged();
        state.apply(entry);
        isApplied = true;
      } catch (error) {
        return { error };
      }
    }
  }
  return null;
}

/** A move is stored before it is made, so the journal of a faulty match may end with one that must not be tried again. */
function soundPart({ entries }: StoredMatch): readonly Entry[] {
  const last = entries.at(-1);
  let movesLeft = (last?.kind === "ended" ? last.moves : undefined) ?? entries.length;
  return entries.filter(({ kind }) => kind !== "moved" || movesLeft-- > 0);
}

/**
 * It takes the turns of `client`, and a slot of theirs unless the match is finished. Throws an ApiError, or an
 * InputError if this server cannot play the match, and then changes nothing.
 */
export async function restore(services: Services, book: RuleBook, stored: StoredMatch, client: string): Promise<Room> {
  const game = gameAtVersion(book.game(stored.head.game), stored.head.rulesVersion);
  if (game === undefined) {
    throw new InputError(`It needs version ${stored.head.rulesVersion} of the ${stored.head.game} rules.`);
  }
  const head = { ...stored.head, rules: await book.check(game, stored.head.rules, client) };
  const { eventsKept, callMilliseconds } = services.limits;
  const state = new MatchState(game, head, new EventLog(head.rules.players, eventsKept), callMilliseconds);
  const share = new Share(services, head.rules, client, false);
  const room = new Room(services, state, new MatchWriter(services, head, stored), share);
  const last = stored.entries.at(-1);
  const ended = last?.kind === "ended" ? last : null;
  if (ended === null) {
    // A bot that the operator no longer offers would end the match as a fault.
    for (const entry of stored.entries) {
      if (entry.kind === "seated" && entry.player.kind === "bot") findBot(book.withBots(game), entry.player.name);
    }
    share.open();
  }
  try {
    const rest: Entry[] = ended ? [] : [{ kind: "advanced", tick: stored.horizon }];
    const fault = await replay(room, [...soundPart(stored), ...rest]);
    if (fault !== null) {
      if (fault.error instanceof RulesChanged || (ended !== null && ended.closure !== "FAULT"))
        throw new RulesChanged();
      room.updateHost();
      if (ended === null) room.host.fail(fault.error);
      else state.apply(ended);
    }
    room.updateHost();
    if (!room.isOver) room.attendance.restore();
    room.updateHost();
    share.weigh(state.bytes);
    return room;
  } catch (error) {
    share.close();
    throw error;
  }
}
