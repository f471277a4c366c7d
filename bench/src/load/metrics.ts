export interface Ticks {
  /** Played or skipped. */
  readonly due: number;
  /** Played at most one tick late. */
  readonly onTime: number;
  readonly liveMatches: number;
}

/** Reads the text of /metrics. */
export function readTicks(text: string): Ticks {
  function figure(name: string): number {
    const line = text.split("\n").find((each) => each.startsWith(`deckwright_${name} `));
    if (line === undefined) throw new Error(`/metrics has no ${name}.`);
    return Number(line.split(" ")[1]);
  }
  return {
    due: figure("tick_lateness_seconds_count") + figure("skipped_ticks_total"),
    onTime: figure('tick_lateness_seconds_bucket{le="0.05"}'),
    liveMatches: figure("live_matches"),
  };
}
