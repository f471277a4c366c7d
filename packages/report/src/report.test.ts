import { comparisonFindings, simulationFindings, tuningFindings } from "@deckwright/lab";
import { toy } from "@deckwright/testing/games/toy";
import { comparisonOf, META, planOf, roundRobinOf, simulationOf, tuningOf } from "@deckwright/testing/report-runs";
import { summaryOf } from "@deckwright/testing/runs";
import { parseHTML } from "linkedom/worker";
import { expect, test } from "vitest";
import { REPORT_STYLES, reportBody, reportDocument } from "./index.ts";

const reportOf = (findingsOf) => (result) => reportDocument(reportBody(findingsOf(toy, result), META));
const [simulationReport, comparisonReport, tuningReport] = [simulationFindings, comparisonFindings, tuningFindings].map(
  reportOf,
);

const NAMES = ["Wolf", "Moth", "Ox", "Hen", "Eel"];
const { summary, confirm } = simulationOf(NAMES);

/** Gives the texts of the elements that a selector finds. */
async function read(report) {
  const { document } = parseHTML(await report);
  expect(document.querySelector("main").outerHTML).not.toMatch(/NaN|undefined|null|Infinity/);
  return (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent.replace(/\s+/g, " "));
}

test("a simulation opens with its findings, ranks the cards, and has the same bytes each time", async () => {
  const partlyRead = { ...summary, coverage: { inSheet: 9, played: 5, inFull: 4 }, warnings: ["Mind the gap."] };
  const report = () => simulationReport({ ...partlyRead, confirm });
  const texts = await read(report());
  expect(texts("h1")).toEqual(["2 of 5 cards are out of balance"]);
  const findings = texts(".findings li").join("\n");
  expect(findings).toMatch(/5 of 9 cards played, 4 in full. 1 card is unmodelled: played on .* 4 cards were left out/);
  expect(findings).toMatch(/Wolf is too strong: its effect is \+\d\d\.\d ± \d\.\d .*\nMoth is too weak/);
  expect(findings).toMatch(/2 verdicts depend on the bot: .* Eel and Wolf/);
  expect(texts(".warning")).toEqual(["Warning: Mind the gap."]);
  expect(texts('[aria-label="Every card"] tbody th').join()).toMatch(/^Wolf c0,.*,Moth c1$/);
  expect(texts("pre")).toEqual([META.command]);
  expect(await report()).toBe(await report());
});

test("a round robin names the dominant and dead decks, and its map has the row's wins", async () => {
  const texts = await read(simulationReport(roundRobinOf(NAMES)));
  expect(texts(".findings li").join()).toMatch(/Wolf is dominant.*Moth and Ox are dead/);
  const glyphs = texts(".map .wide text").join("").match(/[▲▼]/g);
  expect(glyphs.join("")).toBe("▲▲▼▼▼▲");
});

test("a comparison and a tuning give each edit, and what came of it", async () => {
  const compared = await read(comparisonReport(comparisonOf(NAMES)));
  expect(compared(".findings li").join()).toMatch(/Wolf’s attack from 40 to 20.*In points: Wolf \(−\d\d\.\d ± /);
  const tuned = await read(tuningReport(tuningOf(NAMES)));
  expect(tuned("h1")).toEqual(["1 edit leaves 1 card outside the band"]);
  expect(tuned('[aria-label="The edits"] td')[0]).toBe("attack 40 → 20");
  expect(tuned('[aria-label="What was not fixed"] tbody tr').join()).toMatch(/^Moth.*It is locked\.$/);
});

test("runs with little or nothing to tell say so", async () => {
  const none = await read(simulationReport({ ...summaryOf(planOf(NAMES), 0), partial: true }));
  expect(none(".warning").join()).toContain("interrupted after 0 matches");
  expect(none("svg, table")).toEqual([]);
  const one = await read(simulationReport(summaryOf(planOf(NAMES), 1)));
  expect(one("h1")).toEqual(["No card has a verdict yet"]);
  const cardless = await read(simulationReport({ ...summary, cards: [], coverage: null }));
  expect(cardless("h2")).toEqual(["Seat advantage", "Match length", "How to read this", "Reproduce it"]);
  const stopped = await read(tuningReport({ ...tuningOf(NAMES), partial: true, comparison: null }));
  expect(stopped(".warning").join()).toContain("before its edits were checked");
});

test("of many cards the chart keeps the broken ones, and the table all", async () => {
  const unsure = { ...summary.cards[2], effect: 50, verdict: "unsure" };
  const cards = [...Array.from({ length: 99 }, (_, i) => ({ ...unsure, id: `u${i}` })), summary.cards[1]];
  const texts = await read(simulationReport({ ...summary, cards }));
  expect(texts("section:first-of-type .wide text")).toContain("Moth");
  expect(texts(".note").join()).toContain("48 of 100");
  expect(texts('[aria-label="Every card"] tbody tr')).toHaveLength(100);
});

test("a game's title and clock are its own to declare", async () => {
  const game = { ...toy, title: "Tin Toys", clock: { tickMs: 500 } };
  const findings = simulationFindings(game, { ...summary, length: { ...summary.length, mean: 9 } });
  const texts = await read(reportDocument(reportBody(findings, META)));
  expect(texts(".kicker")).toEqual(["Tin Toys balance report"]);
  expect(texts(".findings li")).toContain("A match lasts 4.5 seconds on average.");
});

test("the guide says what each built-in bot that played is, by the app's name too", async () => {
  const lineup = ["greedy", "search:50"];
  const texts = await read(simulationReport({ ...summary, lineup, confirm: { ...confirm, bot: "mine" } }));
  const guide = texts("dd").join();
  expect(guide).toMatch(/greedy \(the app's Rival\).*search:50 \(the app's Thinker\)/);
  expect(guide).not.toMatch(/Rookie|mine/);
});

test("advice about flags is left to the terminal", async () => {
  const cards = summary.cards.map((card) => ({ ...card, verdict: "unsure" }));
  const texts = await read(simulationReport({ ...summary, cards, settle: { games: 4500, cards: 3 } }));
  expect(texts(".findings li")).toContain("About 4,500 more matches would settle 3 of 5 unsure cards.");
});

test("the stylesheet reaches nothing outside a report", () => {
  const selectors = REPORT_STYLES.match(/[^{}]+(?=\{)/g).filter((selector) => !selector.includes("@"));
  const each = selectors.flatMap((list) => list.replace(/\(.*?\)/g, "").split(","));
  expect(each.filter((selector) => !selector.trim().startsWith(".deckwright-report"))).toEqual([]);
});
