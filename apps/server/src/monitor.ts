type Write = (fields: object, message: string) => void;

export interface Log {
  readonly info: Write;
  readonly warn: Write;
  readonly error: Write;
}

/** What the rooms tell the operator. Never a token, seed, code or address. */
export interface Monitor {
  readonly log: Log;
  /** A real-time tick ran this long after it was due. */
  ticked(lateMs: number): void;
  /** A match was too far behind to catch up, and gave up this many ticks' worth of time. */
  skipped(ticks: number): void;
}
