import { tune } from "@deckwright/library";
import { toy, toyCards } from "@deckwright/testing/games/toy";
import { plainPage, unwrapped } from "@deckwright/testing/terminal";
import { expect, test } from "vitest";
import { tuningRows } from "../lab/csv.ts";
import { editSentence, tuningText } from "./text.ts";

const at = (effect, margin, verdict) => ({ effect, low: effect - margin, high: effect + margin, verdict });
const cost = { id: "wolf", name: "Wolf", column: "cost", before: 3, after: 4 };
const health = { ...cost, column: "health", before: 2, after: 5 };
const options = {
  cards: toyCards([10, 10, 10, 10, 10, 10, 24, 1]),
  settings: { deckSize: 2 },
  band: 4,
  games: 8000,
  rounds: 6,
};

test.each([
  [
    [cost],
    at(3.1, 0.7, "strong"),
    at(0.2, 0.4, "fair"),
    "Wolf is 3.1 ± 0.7 points too strong; at cost 4 (from 3) it is even (+0.2 ± 0.4).",
  ],
  [
    [cost, health],
    at(-9, 1, "weak"),
    at(-2, 1, "unsure"),
    "Wolf is 9.0 ± 1.0 points too weak; at cost 4 (from 3) and health 5 (from 2) it is not shown to be off (-2.0 ± 1.0).",
  ],
  [[cost], undefined, undefined, "Wolf: cost 4 (from 3)."],
])("edit %# reads as a sentence", (edits, before, after, sentence) => {
  expect(editSentence(edits, before, after)).toBe(sentence);
});

test("the text gives the edits, what was not fixed and why, the second bot, and the sheet", async () => {
  const tuning = await tune(toy, { ...options, lock: ["c7"], confirm: "trying" });
  expect(unwrapped(tuningText(tuning, tuning.comparison.after.coverage, "new.csv", plainPage()))).toMatch(
    /^8 of 8 cards played.* c6 is .* too strong; at attack \d+ \(from 24\) it is even .* c7 is .* too weak\. It is locked\..* Under trying, .* The new sheet is new\.csv$/,
  );
  const [heading, ...rows] = tuningRows(tuning);
  expect(rows[6][heading.indexOf("edits")]).toBe(`attack 24 to ${rows[6][heading.indexOf("attack")]}`);
});

test("an interrupted search claims nothing", async () => {
  const text = tuningText(await tune(toy, { ...options, signal: AbortSignal.abort() }), null, null, plainPage());
  expect(text).toMatch(
    /Partial: .* before its edits were checked.*\n\nNo edit had been tried\.\n\nNo sheet was written\.$/,
  );
});
