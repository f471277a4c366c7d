import { createRules } from "@deckwright/engine";
import { createPlan, MatchError } from "@deckwright/lab";
import picocolors from "picocolors";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { summaryOf } from "../../../../packages/lab/src/testing/play.ts";
import { toy } from "../../../../packages/lab/src/testing/toy-game.ts";
import { failureMessage } from "./failure.ts";
import { progressLine } from "../lab/progress.ts";
import { summaryText } from "./text.ts";

const names = ["Wolf", "火の竜", "Bell\u001b[2J", "とても長い名前".repeat(9), "Crab 🦀", "Ox"];
const cards = names.map((name, i) => ({ id: `c${i}`, name, attack: 5 * i }));
const plan = createPlan(toy, createRules(toy, { cards, settings: { deckSize: 1 } }));
const plain = picocolors.createColors(false);

test("cards are ranked, lined up and printable, with bars on the side of their effects", () => {
  const text = summaryText(toy, summaryOf(plan, 20_000), plain);
  const rows = text.split("\n").filter((line) => line.includes("│"));
  expect(rows.map((row) => row.match(/c\d/)[0]).join(" ")).toBe("c5 c4 c3 c2 c1 c0");
  expect(new Set(rows.map((row) => stringWidth(row.split("│")[0]))).size).toBe(1);
  expect(rows[0]).toMatch(/strong +│█+/);
  expect(rows[5]).toMatch(/weak +▐?█+│$/);
  expect(Math.max(...text.split("\n").map((line) => stringWidth(line)))).toBeLessThanOrEqual(100);
  expect(text).not.toContain("\u001b");
});

test("a run that was interrupted at once says so, and gives no figures", () => {
  const text = summaryText(toy, { ...summaryOf(plan, 0), partial: true }, plain);
  expect(text).toContain("Partial: the run was interrupted after 0 matches.");
  expect(text).not.toMatch(/NaN|%/);
});

test("progress gives the time left at the pace so far", () => {
  expect(progressLine(2500, 10_000, 30_000)).toBe("██████░░░░░░░░░░░░░░░░░░ 25%  2,500 of 10,000  1 min 30 s left");
  expect(progressLine(0, 10, 5000)).not.toContain("left");
});

test("a failed match comes with a command that a shell reads back", () => {
  const error = new MatchError("it's", { index: 17, message: "Oops." });
  expect(failureMessage(error, "clash", { cards: "my set.csv", set: { draw: "random" }, bots: ["a", "b"] })).toBe(
    `Match 17 of the seed "it's" failed: Oops.\nTo play that match alone: deckwright sim clash ` +
      `--cards 'my set.csv' --set draw=random --bots a,b --seed 'it'\\''s' --match 17`,
  );
});
