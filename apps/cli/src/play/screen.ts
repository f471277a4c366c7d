import { emitKeypressEvents, type Key } from "node:readline";

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** A whole terminal, taken over until `close`. */
export interface Screen {
  readonly size: Size;
  /** Keys come as "up", "return", "space" and the like, or as a lower-case character. */
  onKey(listener: (key: string) => void): void;
  draw(lines: readonly string[]): void;
  close(): void;
}

// The second screen, no cursor and no line wrap; then the reverse.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const CLEAR = "\x1b[2J";

export function hasTerminal(): boolean {
  return process.stdin.isTTY === true && process.stdout.isTTY === true && process.env.TERM !== "dumb";
}

export class TerminalScreen implements Screen {
  private drawn: readonly string[] = [];
  private listener: (key: string) => void = () => {};

  /** In raw mode Ctrl-C is a key and not a signal, so it is passed to `interrupt`. */
  constructor(
    private readonly input: NodeJS.ReadStream,
    private readonly output: NodeJS.WriteStream,
    private readonly interrupt: () => void,
  ) {
    process.on("exit", this.close);
    emitKeypressEvents(input);
    input.setRawMode(true).on("keypress", this.press).resume();
    output.on("resize", this.wipe).write(ENTER + CLEAR);
  }

  get size(): Size {
    // A terminal that nobody has sized says 0.
    return { columns: this.output.columns || 80, rows: this.output.rows || 24 };
  }

  onKey(listener: (key: string) => void): void {
    this.listener = listener;
  }

  /** Writes only the lines that changed. */
  draw(lines: readonly string[]): void {
    const shown = lines.slice(0, this.size.rows);
    let changes = "";
    for (let row = 0; row < Math.max(shown.length, this.drawn.length); row++) {
      if (shown[row] !== this.drawn[row]) changes += `\x1b[${row + 1};1H\x1b[2K${shown[row] ?? ""}`;
    }
    this.drawn = shown;
    if (changes !== "") this.output.write(changes);
  }

  readonly close = (): void => {
    process.off("exit", this.close);
    this.output.off("resize", this.wipe).write(LEAVE);
    this.input.off("keypress", this.press).setRawMode(false).pause();
  };

  private readonly wipe = (): void => {
    this.drawn = [];
    this.output.write(CLEAR);
  };

  private readonly press = (text: string | undefined, { name, ctrl }: Key): void => {
    if (!ctrl) this.listener(name ?? text ?? "");
    else if (name === "c") this.interrupt();
    else if (name === "l") this.wipe();
  };
}
