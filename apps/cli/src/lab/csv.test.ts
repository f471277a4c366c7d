import { simulationOf, tuningOf } from "@deckwright/testing/report-runs";
import { expect, test } from "vitest";
import { simulationRows, tuningRows } from "./csv.ts";

const NAMES = ["Wolf", "Moth", "Ox", "Hen", "Eel"];
const firstRow = ([heading, row]) => Object.fromEntries(heading.map((key, i) => [key, row[i]]));

test("a card's row has the second bot's verdict beside the first's", () => {
  const { summary, confirm } = simulationOf(NAMES);
  expect(firstRow(simulationRows({ ...summary, confirm }))).toMatchObject({
    id: "c0",
    attack: 40,
    verdict: "strong",
    confirmEffect: confirm.cards[0].effect,
    confirmVerdict: "fair",
    dependsOnBot: "true",
  });
});

test("a tuned card's row has its new numbers and its edits", () => {
  expect(firstRow(tuningRows(tuningOf(NAMES)))).toMatchObject({ attack: 20, edits: "attack 40 to 20" });
});
