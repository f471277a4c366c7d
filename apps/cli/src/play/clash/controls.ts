import { ARENA_LAYOUT, HAND_SIZE, layAction, TICKS_PER_SECOND } from "@deckwright/engine";
import type { Aim } from "./scene.ts";
import type { ClashSitting } from "./sitting.ts";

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
  paused = false;
  private cursor: Aim = START;
  private refusal = { message: "", until: 0 };

  constructor(private readonly sitting: ClashSitting) {}

  get aim(): Aim | null {
    const { viewer, match } = this.sitting;
    if (viewer === null || match.result() !== null) return null;
    return viewer === 0 ? this.cursor : { ...this.cursor, y: ARENA_LAYOUT.rows - 1 - this.cursor.y };
  }

  get help(): string {
    if (this.sitting.isReplay) return REPLAY_HELP;
    return this.sitting.viewer === null ? WATCHING_HELP : PLAYING_HELP;
  }

  get status(): string {
    if (this.paused) return "Paused. Press p to play on.";
    return this.sitting.match.view(null).tick < this.refusal.until ? this.refusal.message : "";
  }

  press(typed: string): void {
    const key = ALIASES[typed] ?? typed;
    const { slot, x, y } = this.cursor;
    if (key === "p") this.paused = !this.paused;
    else if (key === "+" || key === "-") this.changeSpeed(key);
    else if (key === "space") this.lay();
    else if (Number(key) >= 1 && Number(key) <= HAND_SIZE) this.cursor = { slot: Number(key) - 1, x, y };
    else if (key in MOVES) {
      const [across, up] = MOVES[key];
      this.cursor = { slot, x: within(x + across, ARENA_LAYOUT.columns), y: within(y + up, ARENA_LAYOUT.rows) };
    }
  }

  private changeSpeed(sign: "+" | "-"): void {
    const { match, table, isReplay } = this.sitting;
    if (isReplay) return;
    const { speed } = match.view(null).sides[0];
    const next = sign === "+" ? SPEEDS.find((other) => other > speed) : SPEEDS.findLast((other) => other < speed);
    if (next !== undefined) table.play({ kind: "dial", name: "elixirSpeed", value: next });
  }

  private lay(): void {
    const { match, table, viewer } = this.sitting;
    const { aim } = this;
    if (viewer === null || aim === null || this.paused) return;
    const refusal = table.play({ kind: "act", seat: viewer, action: layAction(aim.slot, aim.x, aim.y) });
    this.refusal = { message: refusal?.message ?? "", until: match.view(null).tick + REFUSAL_TICKS };
  }
}
