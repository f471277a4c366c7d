import { type Bot, type Game, type Move, Playback, type Replay, type Table } from "@deckwright/engine";
import { type BotAsker, type Clock, Host, inlineBots, realClock } from "@deckwright/host";
import { BotThread, modulesOf } from "@deckwright/runners";
import { hasTerminal } from "./screen.ts";

/** A match in the terminal, live or recorded, and who is at it. */
export interface TerminalMatch {
  readonly host: Host;
  readonly names: readonly string[];
  /** The seats of the people at the keyboard. */
  readonly people: readonly number[];
  /** Where searches and users' code run, so that this thread always hears keys and signals. */
  readonly thread: BotThread | null;
}

/** A clock that jumps instead of waiting, for one timer at a time. It still yields, so that signals are heard. */
export function fastClock(): Clock {
  let now = 0;
  return {
    now: () => now,
    after(ms: number, call: () => void): () => void {
      const immediate = setImmediate(() => {
        now += ms;
        call();
      });
      return () => clearImmediate(immediate);
    },
  };
}

/** Nobody reads a game of turns as it goes down a pipe, so there it never waits. */
export function clockFor(game: Game, fast: boolean): Clock {
  return fast || (game.clock === undefined && !hasTerminal()) ? fastClock() : realClock(globalThis);
}

/** The thread answers for all seats at once. */
function threadBots(thread: BotThread): BotAsker {
  let round: { readonly step: number; readonly moves: Promise<Move[]> } | null = null;
  return async ({ seat, step }) => {
    if (round?.step !== step) round = { step, moves: thread.choose() };
    for (const move of await round.moves) if (move.kind === "act" && move.seat === seat) return move.action;
    return null;
  };
}

/** A null bot is a person's seat. `peopleNames` has a name for each of those, in order. */
export function liveMatch(
  table: Table,
  bots: readonly (Bot | null)[],
  peopleNames: readonly string[],
  clock: Clock,
): TerminalMatch {
  const botNames = bots.map((bot) => bot?.name ?? null);
  const people = bots.flatMap((bot, seat) => (bot === null ? [seat] : []));
  const given = botNames.map((name, seat) => name ?? peopleNames[people.indexOf(seat)]);
  const names = given.map((name, seat) => (given.indexOf(name) === given.lastIndexOf(name) ? name : `${name} ${seat}`));
  const isQuick = modulesOf(table.game)?.length === 0 && !botNames.some((name) => name?.startsWith("search"));
  const thread = isQuick ? null : new BotThread(table, bots);
  const askBot = thread === null ? inlineBots(table, bots) : threadBots(thread);
  // Waiting for bots lets a seed give the same match on any machine.
  return { host: new Host({ table, clock, bots: botNames, askBot, waitsForBots: true }), names, people, thread };
}

/** Its host fails with an InputError at a step that is not as recorded. */
export function recordedMatch(game: Game, replay: Replay, clock: Clock): TerminalMatch {
  const playback = new Playback(game, replay);
  return { host: new Host({ table: playback.table, clock, playback }), names: replay.names, people: [], thread: null };
}

/** Lets the host play until the match is over, the signal fires or `isEnough` holds. Throws the match's fault. */
export async function playUntil(host: Host, signal: AbortSignal, isEnough = (): boolean => false): Promise<void> {
  await new Promise<void>((resolve) => {
    const check = (): void => {
      if (!host.isOver && !signal.aborted && !isEnough()) return;
      host.setPaused(true);
      stopListening();
      signal.removeEventListener("abort", check);
      resolve();
    };
    const stopListening = host.listen({ changed: check, failed: check });
    signal.addEventListener("abort", check);
    host.setPaused(false);
    host.startTimer();
    check();
  });
  if (host.fault !== null) throw host.fault.error;
}
