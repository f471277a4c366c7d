import { type Game, printable } from "@deckwright/engine";
import type { Rate, Summary } from "@deckwright/lab";
import { alignColumns, wrap } from "../table.ts";
import { cardTable } from "../lab/card-table.ts";
import { type Colours, counted, grouped, matches, matchLength, PAGE_WIDTH, percent } from "../lab/format.ts";

function paragraph(text: string): string[] {
  return wrap(printable(text).split(" "), PAGE_WIDTH);
}

function opening(summary: Summary, colours: Colours): string[] {
  const { game, games, deals, seed, lineup, settings, cards, decks = [], partial } = summary;
  const shared = deals === games ? "" : ` from ${counted(deals, "deal")}`;
  const pairs = Object.entries(settings).map(([key, value]) => `${key}=${value}`);
  const dealt = decks.length === 0 ? "random decks" : `the deck ${decks[0].name} against random ones`;
  return [
    ...paragraph(`${game}: ${matches(games)}${shared}, ${lineup.join(" v ")}, seed ${seed}`).map(colours.bold),
    ...(partial ? [colours.yellow(`Partial: the run was interrupted after ${matches(games)}.`)] : []),
    ...(cards.length === 0 ? [] : paragraph(`${counted(cards.length, "card")} played, in ${dealt}.`)),
    ...(pairs.length === 0 ? [] : paragraph(`Settings: ${pairs.join(" ")}`).map(colours.dim)),
  ];
}

function winRates({ seats, bots, decks = [] }: Summary, colours: Colours): string[] {
  const row = (label: string, { winRate, low, high }: Rate): string[] => [
    printable(label),
    percent(winRate),
    `${percent(low)} to ${percent(high)}`,
  ];
  const rows = [
    ["", "Win rate", "95% interval"],
    ...seats.map((rate, seat) => row(`Seat ${seat}`, rate)),
    ...bots.map((rate) => row(`Bot ${rate.name}`, rate)),
    ...decks.map((rate) => row("Chosen deck", rate)),
  ];
  const [heading, ...lines] = alignColumns(rows, ["left", "right", "right"]);
  return [colours.bold(heading), ...lines];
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

function cardNotes({ cards, band, bots }: Summary): string[] {
  const counts = (["strong", "weak", "fair", "unsure"] as const).map(
    (verdict) => `${grouped(cards.filter((card) => card.verdict === verdict).length)} ${verdict}`,
  );
  const notes = [
    `${counts.join(", ")}. Fair is within ${band} points of even.`,
    "Effect is the points of win rate that one copy gains over a random card in its place.",
  ];
  if (cards.some(({ effect }) => effect === null)) {
    notes.push("A dash means that the run cannot tell: too few matches, or decks or results that never differ.");
  } else if (cards.some(({ verdict }) => verdict === "unsure")) {
    notes.push("Four times the --games halves each interval.");
  }
  if (bots.length > 1) notes.push("A gap in skill between bots hides card effects: judge cards with one bot.");
  return notes;
}

/** The results of a run, for people. */
export function summaryText(game: Game, summary: Summary, colours: Colours): string {
  const { games, cards, band, warnings } = summary;
  const sections = [opening(summary, colours)];
  if (games > 0) {
    sections.push(
      warnings.flatMap((warning) => paragraph(`Warning: ${warning}`)).map(colours.yellow),
      winRates(summary, colours),
      matchFacts(game, summary),
    );
    if (cards.length > 0) sections.push(cardTable(cards, band, colours), cardNotes(summary));
  }
  const filled = sections.filter((lines) => lines.length > 0);
  return filled.map((lines) => lines.join("\n")).join("\n\n");
}
