// A replay as a series of views, which can be shown without the game's code.
import type { Game, Rules } from "../game.ts";
import { InputError } from "../input.ts";
import { parseReplay } from "./parse.ts";
import { Playback } from "./playback.ts";

const MAX_FILM_BYTES = 2 * 1024 * 1024;

export interface FilmFrame {
  /** By seat, and then a spectator's. */
  readonly views: readonly unknown[];
  /** The seat that must act, in a game of turns that is not over. */
  readonly turn: number | null;
  /** What led to it. Each line is for one seat, or with null for all. */
  readonly lines: readonly { readonly audience: number | null; readonly text: string }[];
}

export interface Film {
  readonly rules: Rules;
  /** One for the start, and one after each move. In real time, one more for the end. */
  readonly frames: readonly FilmFrame[];
  /** Null if the replay stops before the match did. */
  readonly winners: readonly number[] | null;
  readonly ending: string | null;
}

/** Throws an InputError. */
export function filmOf(game: Game, text: string): Film {
  const playback = new Playback(game, parseReplay(text));
  const { table, replay } = playback;
  const { rules } = table.setup;
  const viewers = [...replay.names.keys(), null];
  const frames: FilmFrame[] = [];
  let lines: FilmFrame["lines"][number][] = [];
  let size = JSON.stringify(rules).length;

  function shoot(): void {
    const turn = table.result() === null ? (table.match.turn?.() ?? null) : null;
    const json = JSON.stringify({ views: viewers.map((viewer) => table.match.view(viewer)), turn, lines });
    size += json.length;
    if (size > MAX_FILM_BYTES) {
      throw new InputError(`This replay is too long to show: its views come to over ${MAX_FILM_BYTES / 2 ** 20} MB.`);
    }
    frames.push(JSON.parse(json) as FilmFrame);
    lines = [];
  }

  table.match.events?.watch(
    (event) => {
      const line = table.game.narrate?.(event, rules, replay.names);
      if (line) lines.push({ audience: event.audience, text: line });
    },
    { viewer: "all" },
  );
  shoot();
  while (!playback.done) {
    const isMove = playback.next !== null;
    playback.step(({ move }) => {
      if (move.kind !== "dial")
        lines.push({ audience: null, text: `${replay.names[move.seat]}: ${table.label(move)}` });
    });
    if (isMove || playback.done) shoot();
  }
  const result = table.result();
  return { rules, frames, winners: result?.winners ?? null, ending: result?.ending ?? null };
}
