import {
  findGame,
  type Game,
  type GameEvent,
  type Match,
  type Move,
  Playback,
  parseReplay,
  type Replay,
  type Result,
  type Rules,
  snapshot,
} from "@deckwright/engine";
import { seatNamed } from "../session/seats.ts";
import type { GameInfo, Seat } from "../session/session.ts";

/** Bounds the memory of a long match. A seek then plays at most this share of it. */
const MAX_CHECKPOINTS = 200;

interface Checkpoint {
  readonly match: Match;
  /** How many of the replay's steps it has played. */
  readonly steps: number;
}

/** A game with no rule for resigning ends there, and its state does not change. */
function apply(match: Match, move: Move): void {
  if (move.kind === "dial") match.setDial?.(move.name, move.value);
  else if (move.kind === "resign") match.resign?.(move.seat);
  else match.apply(move.seat, move.action);
}

/** A checked replay that can be read at any position: a tick in real time, or else a count of moves. */
export interface Recording {
  readonly game: GameInfo;
  readonly rules: Rules;
  readonly seats: readonly Seat[];
  readonly length: number;
  /** Null if the replay stops before the match did. */
  readonly result: Pick<Result, "winners" | "ending"> | null;
  viewAt(position: number, viewer: number | null): unknown;
  /** For a hosted game, whose view may not say. */
  turnAt?(position: number): number | null;
  /** What the viewer could know of, after `from` and up to `to`. A `from` of -1 is the start. */
  eventsBetween(from: number, to: number, viewer: number | null): GameEvent[];
}

/** The recording of a built-in game, which the page plays by itself. */
export class Timeline implements Recording {
  readonly game: Game;
  readonly seats: readonly Seat[];
  readonly rules: Rules;
  readonly replay: Replay;
  readonly length: number;
  readonly result: Result | null;
  private readonly spacing: number;
  private readonly checkpoints: Checkpoint[] = [];
  private readonly events: GameEvent[] = [];
  /** By position: how many events have happened. */
  private readonly eventCounts: number[] = [];

  /** Plays it through once, so that an altered replay is refused before any of it is shown. Throws an InputError. */
  constructor(text: string) {
    const replay = parseReplay(text);
    const game = findGame(replay.game);
    const playback = new Playback(game, replay);
    const { table } = playback;
    const isRealTime = game.clock !== undefined;
    this.length = isRealTime ? replay.end.tick : replay.steps.length;
    this.spacing = Math.max(1, Math.ceil(this.length / MAX_CHECKPOINTS));
    table.match.events?.watch((event) => this.events.push(event), { viewer: "all" });
    for (let position = 0; ; position++) {
      while (isRealTime && playback.next !== null) playback.step();
      if (position % this.spacing === 0)
        this.checkpoints.push({ match: table.match.copy(), steps: table.steps.length });
      this.eventCounts.push(this.events.length);
      if (playback.done) break;
      playback.step();
    }
    this.game = game;
    this.replay = replay;
    this.seats = replay.names.map(seatNamed);
    this.rules = table.setup.rules;
    this.result = table.result();
  }

  matchAt(position: number): Match {
    const index = Math.floor(position / this.spacing);
    const match = this.checkpoints[index].match.copy();
    const { steps } = this.replay;
    let played = this.checkpoints[index].steps;
    for (let at = index * this.spacing + 1; at <= position; at++) {
      if (match.tick === undefined) {
        apply(match, steps[played++].move);
      } else {
        match.tick();
        while (steps[played]?.tick === at) apply(match, steps[played++].move);
      }
    }
    return match;
  }

  viewAt(position: number, viewer: number | null): unknown {
    return snapshot(this.matchAt(position).view(viewer));
  }

  eventsBetween(from: number, to: number, viewer: number | null): GameEvent[] {
    const events = this.events.slice(this.eventCounts[from] ?? 0, this.eventCounts[to]);
    return events.filter(({ audience }) => audience === null || audience === viewer);
  }
}
