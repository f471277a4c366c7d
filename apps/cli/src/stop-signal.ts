const STOP_SIGNALS = ["SIGTERM", "SIGINT"] as const;

/** Later signals are ignored: a package manager passes on the Ctrl-C that the terminal has sent already. */
export function stopSignal(): Promise<string> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
}
