import { runCli, scratchFolder } from "@deckwright/testing/cli";
import { describe, expect, it } from "vitest";

const write = scratchFolder();

/** Counts to 10, but says that it takes at most 4 steps. */
const TOO_LONG = `
const at = (count) => ({
  turn: () => count % 2,
  actions: () => [1],
  label: () => "Count",
  apply: () => void count++,
  view: () => ({ count }),
  copy: () => at(count),
  hash: () => count,
  result: () => (count < 10 ? null : { winners: [0], length: count }),
});
export default {
  name: "count", rulesVersion: 1, players: { min: 2, max: 2 }, lengthUnit: "steps",
  maxSteps: () => 4,
  start: () => at(0),
};`;

describe("deckwright conform", () => {
  it("passes a built-in game under the given flags", async () => {
    const { status, stdout } = await runCli("conform duel --players 3 --games 1 --set health=5 --json".split(" "));
    expect(status).toBe(0);
    const report = JSON.parse(stdout);
    expect(report).toMatchObject({ game: "duel", players: [3], games: 1, passed: true });
    expect(report.checks.map((check) => check.status)).toEqual(Array(10).fill("passed"));
  });

  it("exits with 1 for a user's faulty game, and says what failed and where", async () => {
    const path = write("count.mjs", TOO_LONG);
    const { status, stdout } = await runCli(["conform", path, "--seed", "x"]);
    expect(stdout).toMatch(/FAIL {2}ends.*\n.*not over after 4 steps.*\n +Seed "x", 2 players, match 0, step 4\./);
    expect(stdout).toMatch(/skip {2}hidden.*\n.*no guess method/);
    expect(stdout).toContain("4 passed, 1 failed, 5 skipped.");
    expect(status).toBe(1);
  });

  it("exits with 2 for a bad flag", async () => {
    const { status, stderr } = await runCli(["conform", "--games", "0"]);
    expect([status, stderr]).toEqual([2, 'error: --games must be a whole number from 1 to 10000, not "0".\n']);
  });
});
