import type { CardChange, Comparison, Edit } from "../compare.ts";
import type { Confirmed } from "../experiment.ts";
import type { Change } from "../statistics/paired.ts";
import { isOff } from "../statistics/verdicts.ts";
import type { Summary } from "../summary.ts";
import { IN_POINTS, ranked, unmeasuredConclusion, verdictCounts } from "./cards.ts";
import { unsuitedConclusion } from "./groups.ts";
import type { Findings, GameFacts, IntervalRow, Section, Term, Tone } from "./model.ts";
import { deckConclusions, lengthSection, meanLength, seatName } from "./play.ts";
import {
  coverageSentences,
  guideSection,
  interruptionOf,
  NO_FIGURES,
  provenanceOf,
  runFacts,
  runWarnings,
  titleOf,
} from "./run.ts";
import { secondOpinion } from "./second-bot.ts";
import {
  CARD_FIELD,
  descending,
  type Field,
  numberField,
  pointsCell,
  tableOf,
  textField,
  verdictField,
} from "./tables.ts";
import { counted, grouped, listed, namedWith, percent, present, say, signed, type Text } from "./wording.ts";

type NamedChange = Change & { readonly name: string };
type Difference = Pick<Edit, "name" | "column" | "before" | "after">;

const MAX_LISTED_EDITS = 20;
const WORDS: Partial<Record<Tone, string>> = { strong: "rose", weak: "fell", unsure: "no sure change" };
const CHANGES_TERM: Term = [
  "Changes",
  "They are in points. Both versions play the same deals, so much of the luck cancels. " +
    "A change is sure when luck does not explain it, allowing for the number of rows.",
];

const shown = (value: Edit["before"]): string => (value === null || value === "" ? "blank" : String(value));

export function editInWords({ name, column, before, after }: Difference): Text {
  return say`${{ name }}${column && `’s ${column}`} from ${shown(before)} to ${shown(after)}`;
}

function differenceConclusion({ differences: { settings, edits, added, removed } }: Comparison): Text {
  const parts = present([
    ...settings.map(({ key, before, after }) => editInWords({ name: key, column: "", before, after })),
    ...edits.map(editInWords),
    added.length > 0 && `the set by adding ${counted(added.length, "card")}`,
    removed.length > 0 && `the set by removing ${counted(removed.length, "card")}`,
  ]);
  if (parts.length === 0) return "The two versions have the same cards and settings.";
  return say`The new version changes ${listed(parts, (part) => part)}.`;
}

function differenceSection({ differences: { settings, edits, added, removed }, cards }: Comparison): Section | null {
  const names = new Map(cards.map(({ id, name }) => [id, name]));
  const rows: Difference[] = [
    ...settings.map(({ key, before, after }) => ({ name: key, column: "setting", before, after })),
    ...edits,
    ...added.map((id) => ({ name: names.get(id) ?? id, column: "in the set", before: "no", after: "yes" })),
    ...removed.map((id) => ({ name: names.get(id) ?? id, column: "in the set", before: "yes", after: "no" })),
  ];
  if (rows.length === 0) return null;
  const fields: Field<Difference>[] = [
    textField("Card or setting", ({ name }) => name),
    textField("What", ({ column }) => column),
    textField("Before", ({ before }) => shown(before)),
    textField("After", ({ after }) => shown(after)),
  ];
  const hidden = edits.length - MAX_LISTED_EDITS;
  const sentences = present<Text>([
    ...settings.map(({ key, before, after }) => `${key}: ${before} → ${after}`),
    ...edits
      .slice(0, MAX_LISTED_EDITS)
      .map(({ name, column, before, after }) => `${name}, ${column}: ${shown(before)} → ${shown(after)}`),
    hidden > 0 && [counted(hidden, "more cell"), { commandHint: ", which --json lists" }],
    added.length > 0 && `Added: ${added.join(", ")}`,
    removed.length > 0 && `Removed: ${removed.join(", ")}`,
  ]);
  return {
    heading: "What differs",
    table: { ...tableOf("What differs", fields, rows), caption: "What differs:", sentences },
  };
}

/** Puts a change of win rate in points, as a card's is. `before` and `after` stay rates. */
function inPoints(row: NamedChange): NamedChange {
  const [change, low, high] = [row.change, row.low, row.high].map((rate) => (rate === null ? null : 100 * rate));
  return { ...row, change, low, high };
}

function sure<T extends Change>(rows: readonly T[]): T[] {
  return descending(rows, ({ change }) => Math.abs(change ?? 0)).filter(({ significant }) => significant);
}

function toneOf({ change, significant }: Change): Tone {
  return significant ? ((change ?? 0) > 0 ? "strong" : "weak") : "unsure";
}

const changeRow = (row: NamedChange): IntervalRow => ({ ...row, value: row.change, tone: toneOf(row) });

const CHANGE_FIELDS: readonly Field<Change>[] = [
  { heading: "Change", numeric: true, cell: (row) => pointsCell(row.change, row) },
  {
    heading: "Surely",
    cell: (row) => (row.significant ? { text: WORDS[toneOf(row)] ?? "", tone: toneOf(row) } : { text: "" }),
  },
];

function rateSection(kind: string, rows: readonly NamedChange[]): Section | null {
  if (rows.length === 0) return null;
  const title = `Changes in win rate by ${kind.toLowerCase()}. The table below has the figures.`;
  const fields: Field<NamedChange>[] = [
    { ...textField(kind, ({ name }) => name), brief: `${kind}'s wins` },
    numberField("Before", "Before", ({ before }) => before, percent),
    numberField("After", "After", ({ after }) => after, percent),
    ...CHANGE_FIELDS,
  ];
  return {
    heading: `${kind}s`,
    lead: "How each win rate changed, with its 95% interval.",
    chart: { ...IN_POINTS, title, axis: "Change, in points", rows: rows.map(changeRow), words: WORDS },
    table: tableOf(`${kind}s`, fields, rows),
  };
}

/** In the table, cards that were added or removed come first, and then the largest changes. */
function cardSections({ cards }: Comparison): Section[] {
  if (cards.every(({ before, after }) => before === null && after === null)) return [];
  const size = ({ change, verdictBefore, verdictAfter }: CardChange): number =>
    verdictBefore === null || verdictAfter === null ? Number.MAX_VALUE : Math.abs(change ?? 0);
  const fields: Field<CardChange>[] = [
    { ...CARD_FIELD, brief: "Card's effect" },
    numberField("Effect before", "Before", ({ before }) => before, signed),
    numberField("Effect after", "After", ({ after }) => after, signed),
    ...CHANGE_FIELDS,
    verdictField("Verdict before", "Was", ({ verdictBefore }) => verdictBefore, "new"),
    verdictField("Verdict after", "Is", ({ verdictAfter }) => verdictAfter, "removed"),
  ];
  const title = "Changes in cards' effects. The table of cards has the figures.";
  return [
    {
      heading: "Cards",
      lead: "How each card's effect changed, with its 95% interval.",
      ...ranked({ ...IN_POINTS, title, axis: "Change in effect, in points", rows: cards.map(changeRow), words: WORDS }),
    },
    {
      heading: "Every card",
      lead: "In points of win rate.",
      table: tableOf("Every card", fields, descending(cards, size)),
    },
  ];
}

function changeConclusion(kind: string, what: string, rows: readonly NamedChange[]): Text | null {
  if (rows.every(({ change }) => change === null)) return null;
  const changed = sure(rows);
  if (changed.length === 0) return `No ${kind}'s ${what} surely changed.`;
  return say`The ${what} of ${counted(changed.length, kind)} changed. In points: ${listed(changed, (row) => namedWith(row, row.change))}.`;
}

function pairingConclusion({ seats, cards }: Comparison["pairing"]): Text | null {
  const gains = present([
    seats !== null && `${grouped(seats, 1)} for the seats' changes`,
    cards !== null && `${grouped(cards, 1)} for the cards' changes`,
  ]);
  if (gains.length === 0) return null;
  return `Pairing the deals divided the variance by ${gains.join(" and ")}. Two separate runs would need that many times the matches.`;
}

function headlineOf({ games, cards, decks, factions = [] }: Comparison, seats: readonly NamedChange[]): string {
  if (games === 0) return "No match was played";
  const seat = seats.find(({ significant }) => significant);
  if (seat) return `${seat.name} goes from ${percent(seat.before)} to ${percent(seat.after)} of the wins`;
  if (sure(decks).length > 0) return `The change moves ${counted(sure(decks).length, "deck")}`;
  const moved = present([
    sure(factions).length > 0 && counted(sure(factions).length, "faction"),
    sure(cards).length > 0 && counted(sure(cards).length, "card"),
  ]);
  if (moved.length > 0) return `The change moves ${moved.join(" and ")}`;
  return "No change stands out from chance";
}

export function comparisonFindings(game: GameFacts, comparison: Comparison & Confirmed): Findings {
  const { before, after, cards } = comparison;
  const seats = comparison.seats.map((change, seat) => inPoints({ ...change, name: seatName(game, seat) }));
  const decks = comparison.decks.map(inPoints);
  const factions = (comparison.factions ?? []).map(inPoints);
  const [was, is] = [before, after].map(({ coverage }) => coverageSentences(coverage).join(" "));
  const { settings, provenance } = provenanceOf(after);
  const opening = {
    ...titleOf(game, "comparison"),
    settings,
    provenance: [...provenance, ["Digest before", before.digest] as const],
    coverage: was === is ? present([is !== "" && is]) : [`Before: ${was}`, `After: ${is}`],
    facts: runFacts(after, " of each version"),
    partial: interruptionOf(comparison),
    headline: headlineOf(comparison, seats),
  };
  if (comparison.games === 0) return { ...opening, ...NO_FIGURES, sections: present([differenceSection(comparison)]) };
  const offCount = (summary: Summary): string => grouped(summary.cards.filter(({ verdict }) => isOff(verdict)).length);
  const mix = (when: string, summary: Summary): Text | false =>
    summary.equilibrium !== undefined && [when, deckConclusions(summary).map((sentence) => [" ", sentence])];
  const judged = cards.some(({ change }) => change !== null);
  const second = secondOpinion(after, comparison.confirm);
  return {
    ...opening,
    warnings: [
      ...runWarnings(after),
      ...before.warnings.filter((text) => !after.warnings.includes(text)).map((text) => `Before the change: ${text}`),
    ],
    totals: present([
      {
        value: `${percent(seats[0].before)} → ${percent(seats[0].after)}`,
        caption: `wins for ${seats[0].name.toLowerCase()}`,
      },
      judged && { value: `${offCount(before)} → ${offCount(after)}`, caption: "cards out of balance" },
    ]),
    conclusions: present([
      unsuitedConclusion(game, after),
      differenceConclusion(comparison),
      changeConclusion("seat", "win rate", seats),
      changeConclusion("deck", "win rate", decks),
      changeConclusion("faction", "win rate", factions),
      mix("Before:", before),
      mix("After:", after),
      changeConclusion("card", "effect", cards),
      judged && `Before: ${verdictCounts(before.cards)}. After: ${verdictCounts(after.cards)}.`,
      unmeasuredConclusion(after),
      ...second.conclusions,
      `A match lasted ${meanLength(game, before)} on average, and now lasts ${meanLength(game, after)}.`,
      pairingConclusion(comparison.pairing),
    ]),
    sections: present<Section | Section[]>([
      differenceSection(comparison),
      rateSection("Seat", seats),
      rateSection("Deck", decks),
      rateSection("Faction", factions),
      ...cardSections(comparison),
      ...second.sections,
      [
        lengthSection("Match length before", game, before, after),
        lengthSection("Match length after", game, after, before),
      ],
      guideSection({ ...after, confirm: comparison.confirm }, CHANGES_TERM),
    ]),
  };
}
