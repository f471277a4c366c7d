import type { Rules } from "@deckwright/engine";
import { Log, outcomeOf } from "../session/log.ts";
import type { Frame, GameInfo, Seat, Session } from "../session/session.ts";
import type { Playhead, PlayheadState } from "./playhead.ts";

/** A replay at its playhead, as one seat or a spectator saw it. */
export class ReplaySession implements Session {
  readonly game: GameInfo;
  readonly rules: Rules;
  readonly canAct = false;
  readonly seats: readonly Seat[];
  private readonly log: Log;
  private latest: { readonly from: PlayheadState; readonly frame: Frame } | null = null;

  constructor(
    private readonly playhead: Playhead,
    readonly seat: number | null,
  ) {
    const { game, rules, seats } = playhead.timeline;
    this.game = game;
    this.rules = rules;
    this.seats = seats;
    this.log = new Log(game, rules, this.seats, null);
  }

  frame(): Frame {
    const { latest, log, seat } = this;
    const { state, timeline } = this.playhead;
    if (latest?.from === state) return latest.frame;
    const { position } = state;
    if (latest?.from.jumps !== state.jumps) log.rewrite(timeline.eventsBetween(-1, position, seat));
    else for (const event of timeline.eventsBetween(latest.from.position, position, seat)) log.add(event);
    const frame = {
      view: latest?.from.position === position ? latest.frame.view : timeline.viewAt(position, seat),
      seats: this.seats,
      actions: [],
      turn: timeline.turnAt?.(position),
      isOut: false,
      log: log.latest,
      speed: state.isPlaying ? state.speed : 0,
      deadline: null,
      outcome: position === timeline.length && timeline.result !== null ? outcomeOf(this.game, timeline.result) : null,
    };
    this.latest = { from: state, frame };
    return frame;
  }

  subscribe(onFrame: () => void): () => void {
    return this.playhead.subscribe(onFrame);
  }

  async act(): Promise<string> {
    return "This is a replay.";
  }
}
