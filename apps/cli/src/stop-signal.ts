// A handler runs only when the main thread is free. Work that keeps it busy must have none, and ends at the signal.
import { constants } from "node:os";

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

/** Turns signals into an orderly stop, and sets the exit status by the first. */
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
