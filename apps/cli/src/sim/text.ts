import { type Game, printable } from "@deckwright/engine";
import type { Confirmation, Rate, Summary } from "@deckwright/lab";
import { alignColumns } from "@deckwright/report/text";
import { cardTable, hasUsage } from "../lab/card-table.ts";
import { roundRobinSections } from "../lab/deck-text.ts";
import {
  confirmationLines,
  coverageLine,
  partialLines,
  runLine,
  verdictCounts,
  warningLines,
} from "../lab/findings.ts";
import { counted, grouped, matchLength, percent } from "../lab/format.ts";
import { joinSections, type Page, paragraph, table } from "../lab/page.ts";

type Results = Summary & { readonly confirm?: Confirmation };

function decksLine({ decks = [] }: Summary): string {
  if (decks.length === 0) return "Decks are random.";
  return decks.length === 1
    ? `The deck ${decks[0].name} meets random ones.`
    : `${decks.length} decks play a round robin.`;
}

function opening(summary: Results, page: Page): string[] {
  const { colours } = page;
  const pairs = Object.entries(summary.settings).map(([key, value]) => `${key}=${value}`);
  return [
    ...(summary.coverage === null ? [] : paragraph(`${coverageLine(summary)} ${decksLine(summary)}`, page)),
    ...paragraph(runLine(summary), page).map(colours.bold),
    ...partialLines(summary, page),
    ...(pairs.length === 0 ? [] : paragraph(`Settings: ${pairs.join(" ")}`, page).map(colours.dim)),
  ];
}

function winRates({ seats, bots, decks = [] }: Summary, page: Page): string[] {
  const row = (label: string, { winRate, low, high }: Rate): string[] => [
    printable(label),
    percent(winRate),
    `${percent(low)} to ${percent(high)}`,
  ];
  const rows = [
    ["", "Win rate", "95% interval"],
    ...seats.map((rate, seat) => row(`Seat ${seat}`, rate)),
    // A bot that plays only itself wins its share by definition.
    ...(bots.length > 1 ? bots : []).map((rate) => row(`Bot ${rate.name}`, rate)),
    ...(decks.length === 1 ? [row("Chosen deck", decks[0])] : []),
  ];
  return table(rows, ["left", "right", "right"], page);
}

function matchFacts(game: Game, { games, length, endings, draws, measures }: Summary): string[] {
  const capitalised = (label: string): string => label.charAt(0).toUpperCase() + label.slice(1);
  const rows = [
    ["Mean length", matchLength(game, length.mean ?? 0)],
    ...endings
      .filter((ending) => ending.games > 0)
      .map((ending) => [`Decided by ${ending.label}`, percent(ending.games / games)]),
    ["Drawn", percent(draws / games)],
    ...measures
      .filter(({ mean }, i) => mean !== 0 || game.measures?.[i].warning === undefined)
      .map(({ label, mean }) => [capitalised(label), `${grouped(mean ?? 0, 2)} on average`]),
  ];
  return alignColumns(rows, ["left", "left"]).map((line) => printable(line).trimEnd());
}

function settleNote({ cards, settle, games, looks }: Summary): string[] {
  if (settle === null) return [];
  const unsure = cards.filter(({ verdict }) => verdict === "unsure").length;
  const which = `${grouped(settle.cards)} of ${counted(unsure, "unsure card")}`;
  return [
    `About ${counted(settle.games, "more match", "more matches")} would settle ${which}: try --games ${games + settle.games}${looks === undefined ? ", or --settle" : ""}.`,
  ];
}

function cardNotes(summary: Summary, page: Page): string[] {
  const { cards, band, bots, looks, lopsided } = summary;
  const usage = hasUsage(cards)
    ? "Deck, Drawn and Played are win rates with the card in the deck, drawn and played. Rate is how often it was " +
      "played when drawn. Those four flatter cards that are played late or when ahead, so judge by the effect."
    : "Deck is the win rate with the card in the deck.";
  const notes = [
    `${verdictCounts(cards)}. Fair is within ${band} points of even.`,
    ...settleNote(summary),
    ...(looks === undefined
      ? []
      : [`The run could have stopped at any of ${looks} points, and its margins allow for that.`]),
    `Effect is the points of win rate that one copy gains over a random card in its place, with its 95% margin. ${usage}`,
  ];
  if (summary.matchups !== undefined) {
    notes.push("Fixed decks cannot tell a card from its deckmates: judge cards without --decks.");
  } else if (cards.some(({ effect, verdict }) => effect === null && verdict === "unsure")) {
    notes.push("A dash means that the run cannot tell: too few matches, or decks or results that never differ.");
  }
  if (bots.length > 1 && !lopsided)
    notes.push("A gap in skill between bots hides card effects: judge cards with one bot.");
  return notes.flatMap((note) => paragraph(note, page));
}

/** The results of a run, for people. */
export function summaryText(game: Game, summary: Results, page: Page): string {
  const { games, cards, band, warnings, confirm } = summary;
  const sections = [opening(summary, page)];
  if (games > 0) {
    sections.push(warningLines(warnings, page), winRates(summary, page), matchFacts(game, summary));
    sections.push(...roundRobinSections(summary, page));
    // In a round robin, a card that no deck holds has nothing to show.
    const shown = cards.filter(({ winRateInDeck }) => summary.matchups === undefined || winRateInDeck !== null);
    if (shown.length > 0) sections.push(cardTable(shown, band, page), cardNotes(summary, page));
    if (confirm !== undefined) sections.push(confirmationLines(summary, confirm, page));
  }
  return joinSections(sections);
}
