import { createInterface, type Interface } from "node:readline";
import { printable } from "@deckwright/engine";
import type { Stop } from "../../terminal.ts";
import { hasTerminal } from "../screen.ts";

/** Home, then the screen, then the lines that have scrolled off it. */
const WIPE = "\x1b[H\x1b[2J\x1b[3J";
const PLAIN_WIDTH = 80;
const MAX_WIDTH = 120;

export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(""));
}

/** Questions and answers, a line at a time, on a terminal or through pipes. Input is left alone until it is asked for. */
export class Dialogue {
  readonly isTerminal = hasTerminal();
  readonly print = print;
  private input?: { readonly reader: Interface; readonly lines: AsyncIterator<string> };
  private hasEnded = false;

  constructor(private readonly stop: Stop) {
    stop.signal.addEventListener("abort", () => this.close());
  }

  get width(): number {
    return Math.min(MAX_WIDTH, process.stdout.columns || PLAIN_WIDTH);
  }

  /** The answer, trimmed, or null once input has ended or the program has been told to stop. */
  async ask(question: string): Promise<string | null> {
    if (this.stop.signal.aborted || (this.hasEnded && this.isTerminal)) return null;
    this.input ??= this.open();
    const prompt = `${question} > `;
    if (this.isTerminal) {
      this.input.reader.setPrompt(prompt);
      this.input.reader.prompt();
    } else process.stdout.write(prompt);
    const { done, value } = await this.input.lines.next();
    // Nothing echoes a pipe, and a transcript needs the answers.
    if (done || !process.stdin.isTTY) print([done ? "" : printable(value)]);
    return done ? null : value.trim();
  }

  /** Hides all that has been shown, where the output is a terminal. */
  wipe(): void {
    process.stdout.write(this.isTerminal ? WIPE : "\n");
  }

  close(): void {
    if (this.input === undefined) return;
    this.input.reader.close();
    // A pipe that is still open would keep the process alive.
    if (!process.stdin.isTTY) process.stdin.destroy();
  }

  private open(): NonNullable<Dialogue["input"]> {
    const output = this.isTerminal ? process.stdout : undefined;
    const reader = createInterface({ input: process.stdin, output, historySize: 0, crlfDelay: Infinity });
    reader.on("SIGINT", this.stop.interrupt).on("close", () => {
      this.hasEnded = true;
    });
    return { reader, lines: reader[Symbol.asyncIterator]() };
  }
}
