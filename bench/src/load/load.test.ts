import { expect, test } from "vitest";
import { addedMicros } from "./measured-process.ts";
import { readTicks } from "./server.ts";

test("a message's cost leaves out the matches' own, even as that rises", () => {
  const window = (seconds, cpuMicros, messages = 0) => ({ seconds, cpuMicros, messages, bytes: 0 });
  const unwatched = [window(1, 100_000), window(2, 400_000), window(1, 300_000)];
  const watched = [window(2, 300_000 + 7000, 1000), window(1, 250_000 + 21_000, 3000)];
  expect(addedMicros(unwatched, watched)).toBeCloseTo(7);
});

test("skipped ticks count as late, and a missing metric is an error", () => {
  const text = `deckwright_tick_lateness_seconds_bucket{le="0.005"} 10
deckwright_tick_lateness_seconds_bucket{le="0.05"} 80
deckwright_tick_lateness_seconds_count 90
deckwright_skipped_ticks_total 10
deckwright_live_matches 3`;
  expect(readTicks(text)).toEqual({ due: 100, onTime: 80, liveMatches: 3 });
  expect(() => readTicks("")).toThrow(/has no/);
});
