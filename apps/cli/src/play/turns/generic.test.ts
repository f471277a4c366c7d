import { scratchFolder } from "@deckwright/testing/cli";
import { expect, test } from "vitest";
import { runTyped } from "../testing/script.ts";

const write = scratchFolder();

/** No events and no narration. Whoever takes the last of five stones wins. */
const STONES = `
const start = (left, turn) => ({
  turn: () => turn,
  actions: () => [1, 2].filter((take) => take <= left),
  label: (seat, take) => "Take " + take + " of " + left,
  apply(seat, take) { left -= take; turn = 1 - turn; },
  view: () => ({ left, note: "\\x1b[31m" }),
  copy: () => start(left, turn),
  hash: () => left * 2 + turn,
  result: () => (left > 0 ? null : { winners: [1 - turn], length: 5 }),
});
export default {
  name: "stones", rulesVersion: 1, players: { min: 2, max: 2 }, lengthUnit: "stones",
  maxSteps: () => 5, start: () => start(5, 0),
};`;

function play(script) {
  const path = write("stones.mjs", STONES);
  return runTyped(["play", path, "--bots", "idle"], script);
}

test("a user's game is played from its view and labels", async () => {
  const { stdout, status } = await play(["3", "2", "take 2 of 2"]);
  expect(status).toBe(0);
  expect(stdout).toContain("  left: 5\n");
  expect(stdout).toContain("  1  Take 1 of 5\n  2  Take 2 of 5\n");
  expect(stdout).toContain('There is no move "3". Type a number from 1 to 2.');
  expect(stdout).toContain("  · Fox: Take 2 of 5\n  · idle moved\n");
  expect(stdout).toContain("Fox won after 5 stones.");
  expect(stdout).not.toContain("\x1b");
});

test("a user's cards are shown as cards, and what each seat has under its name", async () => {
  const { stdout } = await runTyped(["play", "examples/ambush.ts", "--bots", "idle"], ["1", "quit"]);
  const [first] = /(?<= {2}1 {2}Lay )\w+/.exec(stdout);
  expect(stdout).toMatch(new RegExp(`hand: \\[${first} ID:${first.toLowerCase()} A:\\d\\] \\[`));
  expect(stdout).toContain(`  shown:\n    Fox: [${first} ID:`);
  expect(stdout).toContain("  scores:\n    Fox: 0\n    idle: 0\n");
  expect(stdout).toContain("  face down: none\n");
});

test("a game with no rule for resigning can be resigned", async () => {
  expect((await play(["resign"])).stdout).toContain("idle won, decided by resignation.");
});

/** Each seat lays its one card face down. */
const BLIND = `
const cards = ["Asp", "Boar", "Crab"];
const start = (laid) => ({
  turn: () => laid,
  actions: () => [0],
  label: (seat) => "Lay " + cards[seat],
  apply() { laid++; },
  view: (seat) => ({ laid, mine: cards[seat] }),
  copy: () => start(laid),
  hash: () => laid,
  result: () => (laid < 3 ? null : { winners: [0], length: 3 }),
});
export default {
  name: "blind", rulesVersion: 1, players: { min: 3, max: 3 }, lengthUnit: "cards",
  maxSteps: () => 3, start: () => start(0),
};`;

test.each([
  ["a person among bots", ["--bots", "idle,human,idle"], [["Boar"]]],
  ["a watcher", ["--watch"], [[]]],
  ["each of two people, between hand-overs", ["--bots", "human,idle,human"], [[], ["Asp"], ["Crab"]]],
])("no other seat's move is named to %s", async (_, flags, seen) => {
  const path = write("blind.mjs", BLIND);
  const { stdout } = await runTyped(["play", path, ...flags], ["1", "1", "1", "1"]);
  expect(stdout).toContain("won after 3 cards");
  expect(stdout.split("Pass the keyboard").map((part) => [...new Set(part.match(/Asp|Boar|Crab/g))])).toEqual(seen);
});
