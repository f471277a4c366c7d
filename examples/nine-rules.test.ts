import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the example walks through the nine rules", () => {
  const output = execFileSync(process.execPath, [`${import.meta.dirname}/nine-rules.mjs`], { encoding: "utf8" });
  expect(output.trimEnd().split("\n")).toEqual([
    "Rule 1: elixir starts at 5 of 10",
    "Rule 2: 5 after 19 ticks",
    "Rule 2: 6 after 20",
    "Rule 3: 7 after half a second at speed 2",
    "Rule 4: [██████████████      ]  7/10 x2",
    "Rule 5: Oak is refused with NOT_ENOUGH_ELIXIR",
    "Rule 6: Echo costs null at first, and is refused with NOTHING_TO_MIRROR",
    "Rule 5: laying Mice leaves 4 elixir",
    "Rule 6: Echo now deploys Mice for 2",
    "Rule 7: the hand is Stoats, Warden, Oak, Rooks",
    expect.stringMatching(/^Rule 8: .* gives (Stoats|Rooks|Heron|Boar), Warden, Oak, Echo, and the next card is null$/),
    "Rule 9: the deck loops: Heron, Boar, Mice, Echo, Stoats, Heron",
  ]);
});

test("deckwright/elixir imports nothing, and holds no arena", () => {
  const bundle = readFileSync(new URL("../dist/elixir.js", import.meta.url), "utf8");
  expect(bundle).toContain("ElixirGauge");
  expect(bundle).not.toMatch(/\bimport\b|\brequire\(|\bfrom ["']|\bArena\b/);
});
