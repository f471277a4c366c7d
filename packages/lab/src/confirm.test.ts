import { toy, toyRules } from "@deckwright/testing/games/toy";
import { summaryOf } from "@deckwright/testing/runs";
import { expect, test } from "vitest";
import { confirmationOf, withBot } from "./confirm.ts";
import { createPlan } from "./plan.ts";

const plan = createPlan(toy, toyRules([12, 0, 6, 6, 6, 6]), { bots: ["random", "trying"] });
const second = summaryOf(withBot(plan, "trying"), 3000, 3);

test("the second bot takes every seat, and gives its own figures", () => {
  const { bot, games, digest, cards } = confirmationOf(summaryOf(plan, 3000, 3), second);
  expect([bot, games, digest, second.lineup]).toEqual(["trying", 3000, second.digest, ["trying", "trying"]]);
  expect(cards.slice(0, 2)).toMatchObject([
    { effect: second.cards[0].effect, verdict: "strong", changed: false },
    { verdict: "weak", changed: false },
  ]);
  expect(cards.filter(({ dependsOnBot }) => dependsOnBot)).toEqual([]);
});

test("a verdict depends on the bot only if the effect moved by more than chance", () => {
  const row = (effect, margin, verdict) => ({ effect, low: effect - margin, high: effect + margin, verdict });
  const first = [row(0, 3, "fair"), row(0, 3, "fair"), row(20, 3, "strong"), { ...row(0, 0, "unsure"), effect: null }];
  const cards = [row(5.1, 4, "strong"), row(4.9, 4, "strong"), row(9, 4, "strong"), row(9, 4, "strong")];
  const found = confirmationOf({ cards: first }, { ...second, cards }).cards;
  expect(found.map(({ changed }) => changed)).toEqual([true, true, false, true]);
  expect(found.map(({ dependsOnBot }) => dependsOnBot)).toEqual([true, false, false, false]);
});
