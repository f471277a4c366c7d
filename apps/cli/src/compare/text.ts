import type { CardChange, Change, Comparison, Confirmation, Differences, Summary } from "@deckwright/lab";
import { clip } from "@deckwright/report/text";
import { mixFindings } from "../lab/deck-text.ts";
import {
  confirmationLines,
  coverageLine,
  NAME_WIDTH,
  partialLines,
  runLine,
  verdictCounts,
  warningLines,
} from "../lab/findings.ts";
import { counted, grouped, listed, percent, signed, withMargin } from "../lab/format.ts";
import { item, joinSections, type Page, paragraph, table } from "../lab/page.ts";

const MAX_LISTED_EDITS = 20;

function coverageLines(before: Summary, after: Summary): string[] {
  const [old, now] = [before, after].map(coverageLine);
  if (old !== now) return [`Before: ${old}`, `After: ${now}`];
  return now === "" ? [] : [now];
}

function differenceLines({ settings, edits, added, removed }: Differences, page: Page): string[] {
  const shown = (value: unknown): string => (value === null || value === "" ? "blank" : String(value));
  const hidden = edits.length - MAX_LISTED_EDITS;
  const lines = [
    ...settings.map(({ key, before, after }) => `${key}: ${before} → ${after}`),
    ...edits
      .slice(0, MAX_LISTED_EDITS)
      .map(({ name, column, before, after }) => `${name}, ${column}: ${shown(before)} → ${shown(after)}`),
    ...(hidden > 0 ? [`${counted(hidden, "more cell")}, which --json lists`] : []),
    ...(added.length > 0 ? [`Added: ${added.join(", ")}`] : []),
    ...(removed.length > 0 ? [`Removed: ${removed.join(", ")}`] : []),
  ];
  if (lines.length === 0) return ["The two versions have the same cards and settings."];
  return ["What differs:", ...lines.flatMap((line) => item(line, page))];
}

/** The change in points, and its mark. */
function changeCells({ change, low, high, significant }: Change, toPoints: number): string[] {
  const [effect, from, to] = [change, low, high].map((value) => (value === null ? null : value * toPoints));
  return [withMargin({ effect, low: from, high: to }), significant ? "*" : ""];
}

function rateTable({ seats, decks }: Comparison, page: Page): string[] {
  const row = (label: string, change: Change): string[] => [
    clip(label, NAME_WIDTH),
    percent(change.before),
    percent(change.after),
    ...changeCells(change, 100),
  ];
  const rows = [
    ["Win rate", "Before", "After", "Change", ""],
    ...seats.map((change, seat) => row(`Seat ${seat}`, change)),
    ...decks.map((change) => row(`Deck ${change.name}`, change)),
  ];
  return table(rows, ["left", "right", "right", "right", "left"], page);
}

/** Cards that were added or removed come first, and then the largest changes. */
function changeTable(cards: readonly CardChange[], page: Page): string[] {
  if (cards.every(({ before, after }) => before === null && after === null)) {
    return paragraph("No card's effect can be told: the matches are too few, or the decks never differ.", page);
  }
  const size = ({ change, verdictBefore, verdictAfter }: CardChange): number =>
    verdictBefore === null || verdictAfter === null ? Number.MAX_VALUE : Math.abs(change ?? 0);
  const rows = cards
    .toSorted((a, b) => size(b) - size(a))
    .map((card) => [
      clip(card.name, NAME_WIDTH - 4),
      ...[card.before, card.after].map(signed),
      ...changeCells(card, 1),
      [...new Set([card.verdictBefore ?? "new", card.verdictAfter ?? "removed"])].join(" → "),
    ]);
  return table(
    [["Card's effect", "Before", "After", "Change", "", "Verdict"], ...rows],
    ["left", "right", "right", "right", "left", "left"],
    page,
  );
}

function pairingNote({ seats, cards }: Comparison["pairing"]): string[] {
  const gains = Object.entries({ "seats' changes": seats, "cards' changes": cards }).flatMap(([what, gain]) =>
    gain === null ? [] : [`${grouped(gain, 1)} for the ${what}`],
  );
  if (gains.length === 0) return [];
  return [
    `Pairing the deals divided the variance by ${listed(gains)}. Two separate runs would need that many times the matches.`,
  ];
}

function notes({ before, after, pairing }: Comparison): string[] {
  const verdicts = `Before: ${verdictCounts(before.cards)}. After: ${verdictCounts(after.cards)}.`;
  const mixes = Object.entries({ Before: before, After: after }).flatMap(([when, { equilibrium }]) =>
    equilibrium === undefined ? [] : [`${when}: ${mixFindings(equilibrium)}`],
  );
  return [
    "Changes are in points, with 95% margins. A * marks one that is not chance, allowing for the number of rows.",
    ...(after.cards.length === 0 ? [] : [verdicts]),
    ...mixes,
    ...pairingNote(pairing),
  ];
}

/** A comparison, for people. */
export function comparisonText(comparison: Comparison & { readonly confirm?: Confirmation }, page: Page): string {
  const { before, after, cards, games, confirm } = comparison;
  const sections = [
    [
      ...coverageLines(before, after).flatMap((line) => paragraph(line, page)),
      ...paragraph(runLine(after, " of each version"), page).map(page.colours.bold),
      ...partialLines(comparison, page),
    ],
    differenceLines(comparison.differences, page),
  ];
  if (games > 0) {
    sections.push(
      warningLines([...new Set([...before.warnings, ...after.warnings])], page),
      rateTable(comparison, page),
      cards.length === 0 ? [] : changeTable(cards, page),
      notes(comparison).flatMap((note) => paragraph(note, page)),
      confirm === undefined ? [] : confirmationLines(after, confirm, page),
    );
  }
  return joinSections(sections);
}
