import type { Game } from "../game.ts";
import type { Step } from "./move.ts";
import { Playback } from "./playback.ts";
import type { Replay } from "./replay.ts";

export interface LogLine {
  readonly tick: number;
  /** The number of the move, from 1, or null for what followed from one. */
  readonly step: number | null;
  readonly text: string;
}

/** A replay in words, with nothing hidden. Throws an InputError. */
export function replayLog(game: Game, replay: Replay): LogLine[] {
  const playback = new Playback(game, replay);
  const { table } = playback;
  const lines: LogLine[] = [];
  // A tick's events come before the table has counted it.
  let tick = 0;
  table.match.events?.watch(
    (event) => {
      const text = table.game.narrate?.(event, table.setup.rules, replay.names) ?? null;
      if (text !== null) lines.push({ tick, step: null, text });
    },
    { viewer: "all" },
  );
  const onMove = ({ move }: Step): void => {
    const who = move.kind === "dial" ? "Host" : replay.names[move.seat];
    lines.push({ tick, step: table.steps.length + 1, text: `${who}: ${table.label(move)}` });
  };
  while (!playback.done) {
    tick = playback.next === null ? table.tick + 1 : table.tick;
    playback.step(onMove);
  }
  return lines;
}
