import { comparisonFindings } from "@deckwright/lab";
import { compare, simulate } from "@deckwright/library";
import { toy, toyCards } from "@deckwright/testing/games/toy";
import { plainPage, unwrapped, widthOf } from "@deckwright/testing/terminal";
import { expect, test } from "vitest";
import { findingsText } from "./page.ts";

const comparisonText = (result, page) => findingsText(comparisonFindings(toy, result), page);

const options = { cards: toyCards([0, 0, 0, 0, 0]), settings: { deckSize: 1 }, games: 4000 };

test("each side is the run that simulate gives, and the text leads with the changed card", async () => {
  const to = { changes: [{ id: "c3", column: "atk", value: 20 }], settings: { copies: 2 } };
  const result = await compare(toy, { ...options, to });
  const edited = { cards: toyCards([0, 0, 0, 20, 0]), settings: { deckSize: 1, copies: 2 } };
  expect(await simulate(toy, options)).toMatchObject(result.before);
  expect(await simulate(toy, { ...options, ...edited })).toMatchObject(result.after);
  const text = comparisonText(result, plainPage(80));
  expect(text).toContain("What differs:\n  copies: 1 → 2\n  c3, attack: 0 → 20\n");
  // It gains 20 points, less the 4 that the mean card gains.
  expect(unwrapped(text)).toMatch(/Was Is c3 c3 \S+ \S+ \+1[4-8]\.\d ± \d\.\d rose \w+ strong/);
  expect(unwrapped(text)).toContain(`${Math.round(result.pairing.cards * 10) / 10} for the cards' changes`);
  expect(widthOf(text)).toBeLessThanOrEqual(80);
});

test("cards that come and go are marked, and a deck's change is in points", async () => {
  const cards = [...toyCards([30, 0, 0, 0]), { id: "fresh", attack: 0 }];
  const text = unwrapped(comparisonText(await compare(toy, { ...options, deck: ["c0"], to: { cards } }), plainPage()));
  expect(text).toContain("Added: fresh Removed: c4");
  expect(text).toMatch(/fresh fresh - \S+ - new \w+ c4 c4 \S+ - - \w+ removed/);
  // Its 30 points count against the four random decks in five that lack the card.
  expect(text).toMatch(/Deck's wins .*? c0 \S+% \S+% \+2[2-6]\.\d ± \d\.\d rose/);
});

test("an error in the new version says so", async () => {
  await expect(compare(toy, { ...options, deck: ["c4"], to: { cards: toyCards([0, 0]) } })).rejects.toThrow(
    /^In the new version: .*no card with the ID "c4"/,
  );
});

test("an interrupted comparison gives no figures that it lacks", async () => {
  const text = comparisonText(await compare(toy, { ...options, to: {}, signal: AbortSignal.abort() }), plainPage());
  expect(text).toContain("Partial: the run was interrupted after 0 matches.");
  expect(text).not.toMatch(/NaN|%/);
});
