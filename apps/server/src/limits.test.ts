import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS, readLimits } from "./limits.ts";

test("the hosting page lists every limit as the code has it", () => {
  const page = readFileSync(new URL("../../../docs/hosting.md", import.meta.url), "utf8");
  const rows = [...page.matchAll(/^\| `(\w+)` +\| ([\d,]+) +\| (.+?) +\|$/gm)];
  const listed = rows.map(([, name, initial, about]) => [name, [Number(initial.replaceAll(",", "")), about]]);
  expect(Object.fromEntries(listed)).toEqual(LIMITS);
});

test("a flag wins over the environment", () => {
  const environment = { DECKWRIGHT_LIMIT_LIVE_MATCHES: "7", DECKWRIGHT_LIMIT_DEPTH: "8", HOME: "/" };
  expect(readLimits({ depth: "9" }, environment)).toEqual({ liveMatches: 7, depth: 9 });
});

test.each([
  [{ dept: "5" }, {}, /Did you mean "depth"/],
  [{ depth: "0" }, {}, /depth must be a whole number from 1/],
  [{}, { DECKWRIGHT_LIMIT_COST: "lots" }, /DECKWRIGHT_LIMIT_COST must be/],
  [{}, { DECKWRIGHT_LIMIT_COSTS: "5" }, /Did you mean "DECKWRIGHT_LIMIT_COST"/],
])("refuses %j %j", (flags, environment, message) => {
  expect(() => readLimits(flags, environment)).toThrow(message);
});
