import { type CardChange, type Change, type Comparison, isOff, type Summary } from "@deckwright/lab";
import { responsive } from "../charts/draw.ts";
import { type IntervalRow, intervalChart } from "../charts/intervals.ts";
import { counted, grouped, matches, percent, range, signed } from "../format.ts";
import { type Content, html } from "../html.ts";
import {
  bodyOf,
  findings,
  legend,
  listed,
  namedWith,
  type ReportBody,
  type ReportMeta,
  section,
  tiles,
  warnings,
} from "../layout.ts";
import { botFinding, descending, pointScale, rankedChart, tableSection } from "../sections/cards.ts";
import { deckBotFinding } from "../sections/decks.ts";
import { differencesFinding, differencesSection } from "../sections/differences.ts";
import { lengthSection, meanLength, pair } from "../sections/play.ts";
import { coverageFinding, guideSection, provenanceOf, runFacts, runWarnings } from "../sections/run.ts";
import { CARD_COLUMN, type Column, numberColumn, table, verdictColumn } from "../table.ts";

type NamedChange = Change & { readonly name: string };

const WORDS = { strong: "rose", weak: "fell", unsure: "no sure change" };
const PAIRING_TERM = [
  "Changes",
  "Both versions play the same deals, so much of the luck cancels. " +
    "A change is sure when luck does not explain it, allowing for the number of rows.",
] as const;

/** Puts a change of win rate in points, as a card's is. `before` and `after` stay rates. */
function inPoints(row: NamedChange): NamedChange {
  const [change, low, high] = [row.change, row.low, row.high].map((rate) => (rate === null ? null : 100 * rate));
  return { ...row, change, low, high };
}

function seatsOf({ seats }: Comparison): NamedChange[] {
  return seats.map((change, seat) => inPoints({ ...change, name: `Seat ${seat}` }));
}

function sure<T extends Change>(rows: readonly T[]): T[] {
  return descending(rows, ({ change }) => Math.abs(change ?? 0)).filter(({ significant }) => significant);
}

function changeRow({ name, change, low, high, significant }: NamedChange): IntervalRow {
  const tone = significant ? ((change ?? 0) > 0 ? "strong" : "weak") : "unsure";
  return { name, value: change, low, high, tone, text: signed(change) };
}

const CHANGE_COLUMN: Column<Change> = {
  ...numberColumn("Change", ({ change }: Change) => change, signed),
  cell: (row) => html`${row.significant && html`<b>sure</b> `}${signed(row.change)} <small>${range(row)}</small>`,
};

function ratesSection(kind: string, rows: readonly NamedChange[]): Content {
  if (rows.length === 0) return null;
  const drawn = rows.map(changeRow);
  const scale = pointScale(
    `Changes in win rate by ${kind.toLowerCase()}. The table below has the figures.`,
    "Change, in points",
  );
  const columns: Column<NamedChange>[] = [
    { heading: kind, cell: ({ name }) => name },
    numberColumn("Before", ({ before }) => before, percent),
    numberColumn("After", ({ after }) => after, percent),
    CHANGE_COLUMN,
  ];
  return section(
    `${kind}s`,
    "How each win rate changed, with its 95% interval.",
    legend(
      drawn.map(({ tone }) => tone),
      { words: WORDS },
    ),
    responsive(intervalChart(drawn, scale)),
    table(`${kind}s`, columns, rows),
  );
}

function cardSections({ cards }: Comparison): Content {
  if (cards.every(({ before, after }) => before === null && after === null)) return null;
  const scale = pointScale(
    "Changes in cards' effects. The table of cards has the figures.",
    "Change in effect, in points",
  );
  const columns: Column<CardChange>[] = [
    CARD_COLUMN,
    { ...CHANGE_COLUMN, sorted: true },
    numberColumn("Effect before", ({ before }) => before, signed),
    numberColumn("Effect after", ({ after }) => after, signed),
    verdictColumn("Verdict before", ({ verdictBefore }) => verdictBefore),
    verdictColumn("Verdict after", ({ verdictAfter }) => verdictAfter),
  ];
  const lead = "How each card's effect changed, with its 95% interval.";
  return [
    section("Cards", lead, rankedChart(cards.map(changeRow), scale, { words: WORDS })),
    tableSection(
      columns,
      descending(cards, ({ change }) => change),
      "In points of win rate.",
    ),
  ];
}

function headlineOf(comparison: Comparison): string {
  if (comparison.games === 0) return "No match was played";
  const [cards, decks] = [sure(comparison.cards), sure(comparison.decks)];
  const seat = seatsOf(comparison).find(({ significant }) => significant);
  if (seat) return `${seat.name} goes from ${percent(seat.before)} to ${percent(seat.after)} of the wins`;
  if (decks.length > 0) return `The change moves ${counted(decks.length, "deck")}`;
  return cards.length > 0 ? `The change moves ${counted(cards.length, "card")}` : "No change stands out from chance";
}

function results(comparison: Comparison, { tickMs, confirm }: ReportMeta): Content {
  const { before, after, cards, pairing } = comparison;
  const [seats, decks] = [seatsOf(comparison), comparison.decks.map(inPoints)];
  const moved = (kind: string, what: string, rows: readonly NamedChange[]): Content => {
    if (rows.every(({ change }) => change === null)) return null;
    const show = (row: NamedChange): Content => namedWith(row, row.change);
    const changed = sure(rows);
    return changed.length === 0
      ? `No ${kind}'s ${what} surely changed.`
      : html`The ${what} of ${counted(changed.length, kind)} changed. In points: ${listed(changed, show)}.`;
  };
  const broken = (summary: Summary): string => grouped(summary.cards.filter(({ verdict }) => isOff(verdict)).length);
  const gains = Object.entries(pairing).flatMap(([kind, gain]) =>
    gain === null ? [] : `${grouped(gain, 1)} times for ${kind}`,
  );
  const judged = cards.some(({ change }) => change !== null);
  return [
    tiles([
      { value: `${percent(seats[0].before)} → ${percent(seats[0].after)}`, caption: "wins for seat 0" },
      ...(judged ? [{ value: `${broken(before)} → ${broken(after)}`, caption: "cards out of balance" }] : []),
    ]),
    findings([
      differencesFinding(comparison),
      moved("seat", "win rate", seats),
      moved("deck", "win rate", decks),
      moved("card", "effect", cards),
      confirm && deckBotFinding(confirm),
      confirm && after.matchups === undefined && botFinding(confirm),
      `A match lasted ${meanLength(before, tickMs)} on average, and now lasts ${meanLength(after, tickMs)}.`,
      gains.length > 0 && `Playing the same deals cut the variance ${gains.join(" and ")}.`,
      coverageFinding(after),
    ]),
    warnings([
      ...runWarnings(after),
      ...before.warnings.filter((text) => !after.warnings.includes(text)).map((text) => `Before the change: ${text}`),
    ]),
    differencesSection(comparison),
    ratesSection("Seat", seats),
    ratesSection("Deck", decks),
    cardSections(comparison),
    pair(
      lengthSection("Match length before", before, tickMs, after),
      lengthSection("Match length after", after, tickMs, before),
    ),
    guideSection(after, [PAIRING_TERM]),
  ];
}

export function comparisonBody(comparison: Comparison, meta: ReportMeta): ReportBody {
  const { game, games, before, after } = comparison;
  return bodyOf(
    {
      game,
      kind: "comparison",
      headline: headlineOf(comparison),
      facts: [`${matches(games)} of each version`, ...runFacts(after)],
      content: games === 0 ? warnings(runWarnings(after)) : results(comparison, meta),
      provenance: [...provenanceOf(after), ["Digest before", before.digest]],
    },
    meta,
  );
}
