import { simulationFindings } from "@deckwright/lab";
import { simulate } from "@deckwright/library";
import { toy, toyCards } from "@deckwright/testing/games/toy";
import { plainPage, unwrapped, widthOf } from "@deckwright/testing/terminal";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { findingsText } from "./page.ts";

const simulationText = (result, page) => findingsText(simulationFindings(toy, result), page);

const names = ["Wolf", "火の竜", "Bell\u001b[2J", "とても長い名前".repeat(9), "Crab 🦀", "Ox"];
const cards = names.map((name, i) => ({ id: `c${i}`, name, attack: 5 * i }));
const settings = { deckSize: 1 };
const run = await simulate(toy, { cards, settings, games: 10_000 });

test("cards are ranked, lined up and printable, with bars on the side of their effects", () => {
  const text = simulationText(run, plainPage());
  const rows = text.split("\n").filter((line) => line.includes("│"));
  expect(rows.map((row) => row.match(/c\d/)[0]).join(" ")).toBe("c5 c4 c3 c2 c1 c0");
  expect(new Set(rows.map((row) => stringWidth(row.split("│")[0]))).size).toBe(1);
  expect(rows[0]).toMatch(/strong .*│█+/);
  expect(rows[5]).toMatch(/weak .*█+│$/);
  expect(text).not.toContain("\u001b");
});

test.each([80, 100])("the four familiar rates stand beside the effect in %i columns", (width) => {
  const usage = { winRateInDeck: 0.511, winRateWhenDrawn: 0.522, winRateWhenPlayed: 0.533, playRate: 0.84 };
  const wide = { id: "a-rather-long-card-id", cost: 10, attack: 1200, health: 4500, verdict: "unmodelled" };
  const rows = run.cards.map((card) => ({ ...card, ...usage, ...wide, effect: -13.1, low: -13.8, high: -12.4 }));
  const text = simulationText({ ...run, cards: rows }, plainPage(width));
  expect(unwrapped(text)).toContain("-13.1 ± 0.7 unmodelled");
  expect(unwrapped(text)).toContain("51.1% 52.2% 53.3% 84%");
  expect(widthOf(text)).toBeLessThanOrEqual(width);
});

test("columns that no card fills are left out, as is the win rate of a lone bot", () => {
  const blank = { cost: null, health: null, winRateWhenDrawn: null, winRateWhenPlayed: null, playRate: null };
  const rows = run.cards.map((card) => ({ ...card, ...blank }));
  const text = simulationText({ ...run, cards: rows }, plainPage());
  expect(text).toMatch(/^Card +ID +Effect +Verdict +A +Deck$/m);
  expect(text).not.toMatch(/Played|^Bot /m);
  const bots = ["one", "two"].map((name) => ({ ...run.bots[0], name }));
  expect(simulationText({ ...run, bots }, plainPage()).match(/^Bot \w+/gm)).toEqual(["Bot one", "Bot two"]);
});

test("it opens with what was read of the sheet", async () => {
  const origins = cards.map(() => ({ defaulted: [] }));
  const sheet = {
    origins,
    cards: toyCards([0, 0, 0, 0, 0, 30]),
    coverage: { inSheet: 7, played: 6, unmodelled: ["c5"] },
  };
  const result = await simulate(toy, { cards: sheet, settings, games: 2000, band: 15 });
  expect(simulationText(result, plainPage())).toMatch(/^6 of 7 cards played, 5 in full\./);
});

test("it says how many matches would settle the unsure cards", () => {
  const unsure = run.cards.map((card, i) => (i < 4 ? { ...card, verdict: "unsure" } : card));
  const text = simulationText({ ...run, cards: unsure, settle: { games: 4500, cards: 3 } }, plainPage());
  expect(unwrapped(text)).toContain(
    "About 4,500 more matches would settle 3 of 4 unsure cards: try --games 14500, or --settle.",
  );
});

test("a second bot replays the deals as it would alone, with one count of progress", async () => {
  const seen = [];
  const options = { cards, settings, games: 300 };
  const result = await simulate(toy, { ...options, confirm: "trying", onProgress: (...at) => seen.push(at) });
  expect(result.confirm.digest).toBe((await simulate(toy, { ...options, bots: ["trying"] })).digest);
  expect(result.digest).toBe((await simulate(toy, options)).digest);
  expect(seen.at(-1)).toEqual([600, 600]);
  expect(seen.every(([done, total], i) => total === 600 && done > (seen[i - 1]?.[0] ?? 0))).toBe(true);
});

test("verdicts that depend on the bot are shown with both effects", () => {
  const flipped = { effect: 0.2, low: -0.2, high: 0.6, verdict: "fair", changed: true, dependsOnBot: true };
  const seconds = run.cards.map((card, i) => ({
    ...card,
    changed: false,
    dependsOnBot: false,
    ...(i === 5 && flipped),
  }));
  const result = { ...run, confirm: { bot: "trying", games: 50, cards: seconds } };
  expect(unwrapped(simulationText(result, plainPage()))).toMatch(
    /1 verdict changes, 1 by more than chance\. Card random trying Depends on the bot Ox \+1\d\.\d ± \d\.\d strong \+0\.2 ± 0\.4 fair yes /,
  );
});

test("a round robin shows every matchup within the page, and names the dominant and dead decks", async () => {
  const decks = cards.map(({ id }) => ({ name: `Deck ${id}`, cards: [id] }));
  const worths = toyCards([0, 0, 0, 0, 0, 40]);
  const text = simulationText(await simulate(toy, { cards: worths, settings, decks, games: 3000 }), plainPage(70));
  const rows = text.split("\n").filter((line) => /^Deck c\d +(-|\d+ \()/.test(line));
  expect(rows.join().match(/\d+ \(\d+-\d+\)/g)).toHaveLength(30);
  expect(rows[5]).toMatch(/^Deck c5( +(8[5-9]|9[0-5]) \(\S+\)){5}$/);
  expect(unwrapped(text)).toContain(
    "Deck c5 is dominant: it beats every other deck. - Deck c0, Deck c1, Deck c2, Deck c3 and Deck c4 are dead",
  );
  expect(widthOf(text)).toBeLessThanOrEqual(70);
});

test("a run that was interrupted at once says so, and gives no figures", async () => {
  const result = await simulate(toy, { cards, settings, confirm: "trying", signal: AbortSignal.abort() });
  const text = simulationText(result, plainPage());
  expect(text).toContain("Partial: the run was interrupted after 0 matches.");
  expect(text).not.toMatch(/NaN|%/);
});
