import { grouped } from "@deckwright/lab";
import { tell } from "../terminal.ts";

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
/** Threads start slowly, so an earlier estimate would be far too long. */
const ESTIMATE_AFTER_MS = 1000;
const CLEAR_LINE = "\r\u001b[K";

function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function progressLine(done: number, total: number, elapsedMs: number): string {
  const filled = Math.floor((BAR_WIDTH * done) / total);
  const bar = "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled);
  const left =
    done > 0 && elapsedMs >= ESTIMATE_AFTER_MS ? `  ${duration((elapsedMs * (total - done)) / done)} left` : "";
  return `${bar} ${Math.floor((100 * done) / total)}%  ${grouped(done)} of ${grouped(total)}${left}`;
}

/** One line that redraws itself. Off a terminal it writes nothing. */
export class ProgressBar {
  private readonly started = performance.now();
  private readonly shown: boolean;
  private drawnAt = -Infinity;
  private stageAt = 0;

  constructor(private readonly stream: NodeJS.WriteStream) {
    this.shown = stream.isTTY === true && process.env.TERM !== "dumb";
  }

  get elapsedMs(): number {
    return performance.now() - this.started;
  }

  update(done: number, total: number): void {
    const { elapsedMs } = this;
    if (!this.shown || elapsedMs - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = elapsedMs;
    // A line that wrapped could not be drawn over.
    const room = (this.stream.columns || 80) - 1;
    this.stream.write(CLEAR_LINE + progressLine(done, total, elapsedMs - this.stageAt).slice(0, room));
  }

  /** A line that stays above the bar. */
  say(line: string): void {
    this.clear();
    tell(line);
    this.drawnAt = -Infinity;
  }

  /** Names the stage that begins. The time left is then that stage's. */
  stage(label: string): void {
    this.say(label);
    this.stageAt = this.elapsedMs;
  }

  clear(): void {
    if (this.shown) this.stream.write(CLEAR_LINE);
  }
}
