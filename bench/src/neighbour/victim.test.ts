import { expect, test } from "vitest";
import { onTimeShare } from "./victim.ts";

test("a late tick, a skipped stretch and ticks that never came all count against the server", () => {
  const steady = Array.from({ length: 10 }, (_, tick) => [tick, 1000 + 50 * tick]);
  expect(onTimeShare(steady, 1500)).toBe(1);
  expect(onTimeShare(steady.with(4, [4, 1251]), 1500)).toBe(0.9);
  const slipped = steady.map(([tick, ms]) => [tick, tick < 5 ? ms : ms + 500]);
  expect(onTimeShare(slipped, 2000)).toBe(0.25);
  expect(onTimeShare(steady.slice(0, 2), 1500)).toBe(0.2);
});
