import { constants } from "node:os";

export interface Stop {
  readonly signal: AbortSignal;
  /** For a terminal in raw mode, where Ctrl-C is a key and not a signal. */
  interrupt(): void;
}

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** A shell reports a signal as its number plus this: 130 for Ctrl-C. */
const SIGNAL_STATUS = 128;

/** Turns signals into an orderly stop, so that the terminal is restored, the seed shown and the replay saved. */
export function listenForStop(): Stop {
  const controller = new AbortController();
  const stop = (name: (typeof STOP_SIGNALS)[number]): void => {
    process.exitCode = SIGNAL_STATUS + constants.signals[name];
    controller.abort();
  };
  for (const name of STOP_SIGNALS) process.on(name, stop);
  return { signal: controller.signal, interrupt: () => stop("SIGINT") };
}
