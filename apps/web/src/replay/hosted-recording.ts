import type { Film, Replay } from "@deckwright/engine";
import { ask } from "../online/api.ts";
import { PLAYBACK } from "../online/operations.ts";
import { servedGame, type ToldEvent } from "../online/served-games.ts";
import { seatNamed, withSeatNames } from "../session/seats.ts";
import type { Recording } from "./timeline.ts";

/** Has the server play a replay of one of its own games. Throws a ServerError. */
export async function hostedRecording({ game: name, names }: Replay, text: string): Promise<Recording> {
  const game = await servedGame(name);
  const { rules, frames, winners, ending } = (await ask(PLAYBACK, { game: name, replay: text })).playback as Film;
  const seats = names.map(seatNamed);
  return {
    rules,
    // Its positions are moves, even in real time.
    game: { ...game, clock: undefined },
    seats,
    length: frames.length - 1,
    result: winners && { winners, ending: ending ?? undefined },
    viewAt: (position: number, viewer: number | null): unknown => frames[position].views[viewer ?? names.length],
    turnAt: (position: number): number | null => frames[position].turn,
    eventsBetween: (from: number, to: number, viewer: number | null): ToldEvent[] =>
      frames
        .slice(from + 1, to + 1)
        .flatMap(({ lines }) => lines)
        .filter(({ audience }) => audience === null || audience === viewer)
        .map(({ audience, text: line }) => ({ type: "told", audience, toldAs: withSeatNames(line, names, seats) })),
  };
}
