import { InputError } from "@deckwright/engine";
import { expect, it } from "vitest";
import { unlessRefused } from "./parsers/verdict.ts";
import { runTarget } from "./target.ts";
import { TARGETS } from "./targets.ts";

const QUICK = {
  sheets: 25,
  decks: 20,
  effects: 30,
  abilities: 20,
  settings: 40,
  replays: 15,
  text: 400,
  trees: 150,
  printed: 16,
  duel: 100,
  fish: 100,
  clash: 20,
};
const named = (name) => TARGETS.find((target) => target.name === name);

it.each(Object.entries(QUICK))("%s: %i cases pass", async (name, count) => {
  const { outcomes, failures } = await runTarget(named(name), { seed: "1", from: 0, count });
  expect(failures).toEqual([]);
  expect(Object.values(outcomes).reduce((sum, each) => sum + each)).toBe(count);
  // A fuzzer whose every input is refused at the door would pass too.
  expect(Object.keys(outcomes).filter((outcome) => outcome !== "refused")).not.toEqual([]);
});

it.each(["sheets", "replays", "duel"])(
  "%s: a failure gives the same input when its case is run alone",
  async (name) => {
    const target = named(name);
    const failing = {
      ...target,
      cases(seed) {
        const caseAt = target.cases(seed);
        return async (index) => ({ ...(await caseAt(index)), run: () => Promise.reject(new Error("planted")) });
      },
    };
    const { failures } = await runTarget(failing, { seed: "1", from: 0, count: 3 });
    const [alone] = (await runTarget(failing, { seed: "1", from: 2, count: 1 })).failures;
    expect(alone).toEqual({ index: 2, error: expect.stringContaining("planted"), input: failures[2].input });
    expect(alone.input).not.toEqual(failures[1].input);
  },
);

it("only a printable InputError counts as a refusal", async () => {
  const throwing = (error) => unlessRefused(() => Promise.reject(error));
  expect(await throwing(new InputError("Row 2:\n  no."))).toBeUndefined();
  await expect(throwing(new InputError("\x1b[2J"))).rejects.toThrow("not printable");
  await expect(throwing(new TypeError("a slip"))).rejects.toThrow("a slip");
});
