import { clamp } from "@deckwright/engine";
import { TickGrid } from "@deckwright/host";
import { Listeners } from "../listeners.ts";
import type { Recording } from "./timeline.ts";

const MOVE_MS = 1200;

export interface PlayheadState {
  readonly position: number;
  readonly isPlaying: boolean;
  readonly speed: number;
  /** Counts the seeks, after which what was passed over is history, and not news. */
  readonly jumps: number;
}

/** The playhead of a timeline. */
export class Playhead {
  state: PlayheadState = { position: 0, isPlaying: false, speed: 1, jumps: 0 };
  private readonly listeners = new Listeners();
  private frameRequest = 0;

  constructor(readonly timeline: Recording) {}

  readonly subscribe = (onChange: () => void): (() => void) => this.listeners.add(onChange);

  play(): void {
    if (this.state.position === this.timeline.length) this.seek(0);
    this.change({ isPlaying: true });
  }

  pause(): void {
    this.change({ isPlaying: false });
  }

  setSpeed(speed: number): void {
    this.change({ speed });
  }

  seek(position: number): void {
    this.moveTo(position);
    this.change({ jumps: this.state.jumps + 1 });
  }

  /** Pauses. A step forward is shown as it would be in play. */
  step(by: number): void {
    this.moveTo(this.state.position + by);
    this.change({ isPlaying: false, jumps: this.state.jumps + (by < 0 ? 1 : 0) });
  }

  private moveTo(wanted: number): void {
    const { length } = this.timeline;
    const position = clamp(wanted, 0, length);
    this.state = { ...this.state, position, isPlaying: this.state.isPlaying && position < length };
  }

  private playFrame(grid: TickGrid): void {
    const before = this.state;
    for (grid.moveTo(performance.now()); grid.isDue && this.state.isPlaying; grid.countTick()) {
      this.moveTo(this.state.position + 1);
    }
    if (this.state.isPlaying) this.frameRequest = requestAnimationFrame(() => this.playFrame(grid));
    if (this.state !== before) this.listeners.tell();
  }

  private change(changes: Partial<PlayheadState>): void {
    this.state = { ...this.state, ...changes };
    cancelAnimationFrame(this.frameRequest);
    const stepMs = (this.timeline.game.clock?.tickMs ?? MOVE_MS) / this.state.speed;
    if (this.state.isPlaying) this.playFrame(new TickGrid(stepMs, performance.now() + stepMs));
    this.listeners.tell();
  }
}
