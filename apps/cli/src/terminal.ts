// How a command meets its terminal and shell: notices, colour, signals and the exit status.

import { constants } from "node:os";
import { printable } from "@deckwright/engine";

export const ExitStatus = { done: 0, failed: 1, badInput: 2, unbalanced: 3, unjudged: 4 } as const;

/** A URL that was given in the wrong place comes back in an error, as a path or an unknown flag, perhaps cut short. */
function withoutPasswords(message: string): string {
  return message.replace(/(rediss?:\/+)(?:.*@|[^\s"]*…)/gi, "$1***@");
}

/** Writes a notice to standard error. It may hold users' text, so only its line breaks reach the terminal as controls. */
export function tell(message: string): void {
  process.stderr.write(`${withoutPasswords(message).split("\n").map(printable).join("\n")}\n`);
}

export function note(notice: string): void {
  tell(`note: ${notice}`);
}

export function wantsColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

export interface Stop {
  readonly signal: AbortSignal;
  /** For a terminal in raw mode, where Ctrl-C is a key and not a signal. */
  interrupt(): void;
  /** Lets signals end the process again, unless one has come: a package manager sends a terminal's Ctrl-C again. */
  release(): void;
}

const STOP_SIGNALS: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM"];
/** A shell reports a signal as its number plus this: 130 for Ctrl-C, and 143 for SIGTERM. */
const SIGNAL_STATUS = 128;

/**
 * Turns signals into an orderly stop, and sets the exit status by the first. A handler runs only when the main thread is
 * free, so work that keeps it busy must have none, and ends at the signal.
 */
export function listenForStop(...others: NodeJS.Signals[]): Stop {
  const names = [...STOP_SIGNALS, ...others];
  const controller = new AbortController();
  const { signal } = controller;
  const stop = (name: NodeJS.Signals): void => {
    if (!signal.aborted) process.exitCode = SIGNAL_STATUS + constants.signals[name];
    controller.abort();
  };
  for (const name of names) process.on(name, stop);
  const release = (): void => {
    if (!signal.aborted) for (const name of names) process.off(name, stop);
  };
  return { signal, interrupt: () => stop("SIGINT"), release };
}

/** For a service, to which a signal is the usual end. Later signals are ignored. */
export function stopSignal(): Promise<string> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
}
