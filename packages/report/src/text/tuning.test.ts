import { tuningFindings } from "@deckwright/lab";
import { tune } from "@deckwright/library";
import { toy, toyCards } from "@deckwright/testing/games/toy";
import { plainPage, unwrapped } from "@deckwright/testing/terminal";
import { expect, test } from "vitest";
import { findingsText } from "./page.ts";

const tuningText = (result, page) => findingsText(tuningFindings(toy, result), page);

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
const tuning = await tune(toy, { ...options, lock: ["c7"], confirm: "trying" });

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
  const runOf = (judged) => ({
    ...tuning.comparison.after,
    cards: [{ ...tuning.comparison.after.cards[0], id: "wolf", ...judged }],
  });
  const comparison = before ? { ...tuning.comparison, before: runOf(before), after: runOf(after) } : null;
  expect(tuningText({ ...tuning, edits, comparison, confirm: null }, plainPage(200))).toContain(
    `card:\n  ${sentence}\n`,
  );
});

test("the text gives the edits, what was not fixed and why, and the second bot", () => {
  expect(unwrapped(tuningText(tuning, plainPage()))).toMatch(
    /^8 of 8 cards played.* c6 is .* too strong; at attack \d+ \(from 24\) it is even .* c7 is .* too weak\. It is locked\..* Under trying, .* that the search never saw: /,
  );
});

test("it warns of what the edits made worse", () => {
  const { before, after, seats } = tuning.comparison;
  const comparison = {
    ...tuning.comparison,
    before: { ...after, draws: 0 },
    after: { ...before, draws: before.games / 2 },
    seats: seats.with(1, { before: 0.45, after: 0.75, significant: true }),
  };
  const text = unwrapped(tuningText({ ...tuning, comparison }, plainPage()));
  expect(text).toMatch(
    /2 cards outside the band, up from 1.*Seat 1 goes from 45.0% to 75.0%.*draws from 0.0% to 50.0%/,
  );
  expect(tuningText(tuning, plainPage())).not.toContain("Warning");
});

test("an interrupted search claims nothing", async () => {
  const text = tuningText(await tune(toy, { ...options, signal: AbortSignal.abort() }), plainPage());
  expect(text).toMatch(/Partial: .* before its edits were checked.*\n\nTuning stopped .*\n- No edit had been tried\.$/);
});
