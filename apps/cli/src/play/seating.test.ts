import { duel } from "@deckwright/engine";
import { expect, test } from "vitest";
import { completeProfiles, namedProfiles } from "./profiles.ts";
import { countSeats, fillSeats } from "./seating.ts";

function seats(flags) {
  const bots = flags.bots?.filter((name) => name !== "human") ?? ["greedy"];
  return fillSeats(countSeats(duel, flags), flags, bots);
}

test.each([
  [{}, [null, "greedy"]],
  [{ players: 3 }, [null, "greedy", "greedy"]],
  [{ bots: ["idle", "random"] }, [null, "idle", "random"]],
  [{ bots: ["human"] }, [null, null]],
  [{ bots: ["idle", "human"], players: 3 }, ["idle", null, "idle"]],
  [{ watch: true }, ["greedy", "greedy"]],
])("seats %j", (flags, expected) => {
  expect(seats(flags)).toEqual(expected);
});

test.each([
  [{ bots: ["human"], watch: true }, "bots alone"],
  [{ bots: ["human", "idle", "idle"], players: 2 }, "There are 2 seats"],
  [{ bots: Array(6).fill("idle") }, "You take one of the 6 seats"],
])("refuses %j", (flags, advice) => {
  expect(() => seats(flags)).toThrow(advice);
});

test.each([
  [["owk"], 'Did you mean "owl"'],
  [["owl", "Owl"], "Owl is taken"],
  [["owl", "fox", "panda"], "more profiles"],
])("refuses the profiles %j for two people", (ids, advice) => {
  expect(() => namedProfiles(ids, 2)).toThrow(advice);
});

test("asks each person without a profile until they name a free one", async () => {
  const answers = ["fox", "3", ""];
  const printed = [];
  const dialogue = { isTerminal: true, ask: async () => answers.shift(), print: (lines) => printed.push(...lines) };
  const profiles = await completeProfiles(namedProfiles(["fox"], 3), 3, dialogue);
  expect(profiles.map(({ id }) => id)).toEqual(["fox", "turtle", "owl"]);
  expect(printed.at(-1)).toContain("Fox is taken");
});
