import { ARENA_LAYOUT, type ClashMatch, HAND_SIZE, layAction, TICKS_PER_SECOND, type Viewer } from "@deckwright/engine";
import type { Host } from "@deckwright/host";
import type { Aim } from "./scene.ts";

const SPEEDS = [0, 0.25, 0.5, 1, 1.5, 2, 3, 5, 10, 20, 50, 100];
const REFUSAL_TICKS = 3 * TICKS_PER_SECOND;
/** Behind the left bridge, in rows from the person's own end. */
const START = { slot: 0, x: 3, y: 11 };
const REPLAY_HELP = "p pause  q quit";
const WATCHING_HELP = `+/- elixir speed  ${REPLAY_HELP}`;
const PLAYING_HELP = `1-4 card  arrows/WASD move  Enter/space lay  ${WATCHING_HELP}`;

const ALIASES: Readonly<Record<string, string>> = {
  w: "up",
  a: "left",
  s: "down",
  d: "right",
  return: "space",
  enter: "space",
  "=": "+",
  _: "-",
};

/** Across, and up the screen. */
const MOVES: Readonly<Record<string, readonly [number, number]>> = {
  up: [0, 1],
  down: [0, -1],
  left: [-1, 0],
  right: [1, 0],
};

const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));

/** What the keys do to a match, and to the cursor. */
export class Controls {
  private cursor: Aim = START;
  private refusal = { message: "", until: 0 };

  /** `viewer` is the person's seat, or null when bots are watched. */
  constructor(
    private readonly host: Host,
    private readonly viewer: Viewer,
  ) {}

  get aim(): Aim | null {
    const { viewer, host } = this;
    if (viewer === null || host.isOver) return null;
    return viewer === 0 ? this.cursor : { ...this.cursor, y: ARENA_LAYOUT.rows - 1 - this.cursor.y };
  }

  get help(): string {
    if (this.host.options.playback) return REPLAY_HELP;
    return this.viewer === null ? WATCHING_HELP : PLAYING_HELP;
  }

  get status(): string {
    if (this.host.isPaused) return "Paused. Press p to play on.";
    return this.host.table.tick < this.refusal.until ? this.refusal.message : "";
  }

  press(typed: string): void {
    const key = ALIASES[typed] ?? typed;
    const { slot, x, y } = this.cursor;
    if (key === "p") this.host.setPaused(!this.host.isPaused);
    else if (key === "+" || key === "-") this.changeSpeed(key);
    else if (key === "space") void this.lay();
    else if (Number(key) >= 1 && Number(key) <= HAND_SIZE) this.cursor = { slot: Number(key) - 1, x, y };
    else if (key in MOVES) {
      const [across, up] = MOVES[key];
      this.cursor = { slot, x: within(x + across, ARENA_LAYOUT.columns), y: within(y + up, ARENA_LAYOUT.rows) };
    }
  }

  private changeSpeed(sign: "+" | "-"): void {
    const { host } = this;
    if (host.options.playback) return;
    const { speed } = (host.table.match as ClashMatch).view(null).sides[0];
    const next = sign === "+" ? SPEEDS.find((other) => other > speed) : SPEEDS.findLast((other) => other < speed);
    if (next !== undefined) void host.play({ kind: "dial", name: "elixirSpeed", value: next });
  }

  private async lay(): Promise<void> {
    const { host, viewer, aim } = this;
    if (viewer === null || aim === null || this.host.isPaused) return;
    const refusal = await host.act(viewer, layAction(aim.slot, aim.x, aim.y));
    this.refusal = { message: refusal?.message ?? "", until: host.table.tick + REFUSAL_TICKS };
  }
}
