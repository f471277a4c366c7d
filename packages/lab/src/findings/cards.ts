// What a run says about its cards.
import type { CardRow } from "../card-rows.ts";
import type { Confirmation, ConfirmedCard } from "../confirm.ts";
import { mean } from "../statistics/arithmetic.ts";
import { isOff, type Verdict } from "../statistics/verdicts.ts";
import type { Summary } from "../summary.ts";
import type { Cell, Findings, IntervalChart, IntervalRow, Section } from "./model.ts";
import {
  CARD_FIELD,
  descending,
  type Field,
  numberField,
  pointsCell,
  SELDOM_AFFORDABLE_NOTE,
  tableOf,
  textField,
  VERDICT_WORDS,
  VERDICTS,
  verdictField,
  wholePercent,
} from "./tables.ts";
import {
  capitalised,
  counted,
  type Format,
  grouped,
  listed,
  named,
  namedWith,
  percent,
  present,
  say,
  signed,
  type Text,
  UNKNOWN,
  withMargin,
} from "./wording.ts";

/** As many as fit a printed page. */
const MAX_CHART_ROWS = 48;

type Cards = readonly Pick<CardRow, "verdict">[];

const countOf = (cards: Cards, verdict: Verdict): number => cards.filter((card) => card.verdict === verdict).length;

/** Chosen decks, or very few matches, may leave no card's effect to tell. */
export function hasEffects({ cards }: Summary): boolean {
  return cards.some(({ effect }) => effect !== null);
}

export function verdictTotals(cards: Cards): Findings["totals"] {
  const shown = VERDICTS.filter((tone) => tone !== "unmodelled" || countOf(cards, tone) > 0);
  return shown.map((tone) => ({ value: grouped(countOf(cards, tone)), caption: VERDICT_WORDS[tone], tone }));
}

export function verdictCounts(cards: Cards): string {
  return verdictTotals(cards)
    .map(({ value, tone }) => `${value} ${tone}`)
    .join(", ");
}

function offConclusion({ cards }: Summary, verdict: Verdict): Text | null {
  const off = descending(
    cards.filter((card) => card.verdict === verdict),
    ({ effect }) => Math.abs(effect ?? 0),
  );
  const word = VERDICT_WORDS[verdict];
  if (off.length === 0) return null;
  if (off.length === 1) {
    const amount = withMargin(off[0].effect, off[0]);
    return say`${named(off[0])} is ${word}: its effect is ${{ amount }} points of win rate.`;
  }
  const effects = listed(off, (card) => namedWith(card, card.effect));
  return say`${grouped(off.length)} cards are ${word}. In points of win rate: ${effects}.`;
}

function settleAdvice({ settle, games, looks }: Summary, unsure: number): Text {
  if (settle === null) return `${counted(unsure, "card is", "cards are")} still unsure.`;
  const more = counted(settle.games, "more match", "more matches");
  const commandHint = `: try --games ${games + settle.games}${looks === undefined ? ", or --settle" : ""}`;
  return say`About ${more} would settle ${grouped(settle.cards)} of ${counted(unsure, "unsure card")}${{ commandHint }}.`;
}

/** Why some cards have no effect to show, if so. */
export function unmeasuredConclusion({ cards, matchups }: Summary): Text | null {
  if (matchups !== undefined) {
    return say`Fixed decks cannot tell a card from its deckmates${{ commandHint: ": judge cards without --decks" }}.`;
  }
  const count = cards.filter(({ verdict, effect }) => verdict === "unsure" && effect === null).length;
  if (count === 0) return null;
  return `The run cannot tell the effect of ${counted(count, "card")}: too few matches, or decks or results that never differ.`;
}

export function cardConclusions(summary: Summary): Text[] {
  const unsure = summary.cards.filter(({ verdict, effect }) => verdict === "unsure" && effect !== null).length;
  return present([
    offConclusion(summary, "strong"),
    offConclusion(summary, "weak"),
    unsure > 0 && settleAdvice(summary, unsure),
    unmeasuredConclusion(summary),
  ]);
}

export const IN_POINTS = { kind: "intervals", unit: "points", centre: 0, reach: [1, 1] } as const;

/** Ranks the cards by value. Of too many, it keeps those that stand out, and says so. */
export function ranked(chart: IntervalChart): Pick<Section, "chart" | "note"> {
  const known = chart.rows.filter(({ value }) => value !== null);
  if (known.length === 0) return { note: "The run cannot tell this for any card, so there is nothing to draw." };
  const bySize = descending(known, ({ value, other }) => Math.max(Math.abs(value ?? 0), Math.abs(other ?? 0)));
  const kept = descending(bySize, ({ tone }) => Number(isOff(tone))).slice(0, MAX_CHART_ROWS);
  const notes = present([
    kept.length < known.length && `These are the ${kept.length} of ${grouped(known.length)} that stand out most.`,
    known.length < chart.rows.length &&
      `The run has no figure for ${counted(chart.rows.length - known.length, "card")}.`,
  ]);
  return { chart: { ...chart, rows: descending(kept, ({ value }) => value) }, note: notes.join(" ") };
}

export function effectRow(
  { name, effect, low, high, verdict }: CardRow | ConfirmedCard,
  other?: number | null,
): IntervalRow {
  return { name, value: effect, low, high, tone: verdict, other };
}

export function effectChart(
  rows: readonly IntervalRow[],
  band: number,
  other?: string,
): Pick<Section, "chart" | "note"> {
  const title = "Cards ranked by effect, with 95% intervals. The table of cards has the figures.";
  return ranked({ ...IN_POINTS, title, axis: "Effect, in points of win rate", band, rows, other });
}

export function effectSection({ cards, band, factions }: Summary): Section {
  const rival = factions ? "a random card that its deck could hold" : "a random card";
  return {
    heading: "Cards, strongest first",
    lead: `The points of win rate that one copy gains over ${rival} in its place. Lines are 95% intervals.`,
    ...effectChart(
      cards.map((card) => effectRow(card)),
      band,
    ),
  };
}

export function costSection({ cards: all, band }: Summary): Section | null {
  const cards = all.flatMap(({ name, cost, effect, verdict: tone }) =>
    cost === null || effect === null ? [] : [{ name, cost, effect, tone }],
  );
  const means = [...new Set(cards.map(({ cost }) => cost))]
    .sort((a, b) => a - b)
    .map((cost) => ({ cost, effect: mean(cards.filter((card) => card.cost === cost).map(({ effect }) => effect)) }));
  if (means.length < 2) return null;
  return {
    heading: "Effect against cost",
    lead: "If the dashed line slopes, cheap or costly cards are favoured as a class. Cards of one cost are spread sideways.",
    chart: { kind: "cost", band, cards, means },
  };
}

function playRateCell({ playRate }: CardRow): Cell {
  return { text: percent(playRate), brief: playRate === null ? UNKNOWN : `${wholePercent(playRate)}%`, key: playRate };
}

/** Strongest first. A column that no card fills is left out: a game may have no costs, or report no draws and plays. */
export function everyCardSection(summary: Summary, confirm?: Confirmation | null): Section | null {
  // In a round robin, a card that no deck holds has nothing to show.
  const held = summary.cards.filter(({ winRateInDeck }) => summary.matchups === undefined || winRateInDeck !== null);
  const cards = descending(held, ({ effect }) => effect);
  if (cards.length === 0) return null;
  const judged = hasEffects(summary);
  const second = new Map(confirm?.cards.map(({ id, effect }) => [id, effect]));
  const whole: Format = (value) => (value === null ? UNKNOWN : grouped(value));
  const optional: Field<CardRow>[] = [
    { ...numberField("Second bot", "Bot 2", ({ id }) => second.get(id) ?? null, signed), minor: true },
    { ...numberField("Cost", "M", ({ cost }) => cost, whole), minor: true },
    { ...numberField("Attack", "A", ({ attack }) => attack, whole), minor: true },
    { ...numberField("Health", "H", ({ health }) => health, whole), minor: true },
    numberField("Wins in deck", "Deck", (card) => card.winRateInDeck, percent),
    numberField("Wins if drawn", "Drawn", (card) => card.winRateWhenDrawn, percent),
    numberField("Wins if played", "Played", (card) => card.winRateWhenPlayed, percent),
    { heading: "Play rate", brief: "Rate", numeric: true, cell: playRateCell },
  ];
  const labels = (["faction", "rarity"] as const)
    .filter((key) => cards.some((card) => card[key] !== undefined))
    .map((key): Field<CardRow> => ({ ...textField(capitalised(key), (card) => card[key] ?? ""), minor: true }));
  const table = tableOf<CardRow>(
    "Every card",
    [
      CARD_FIELD,
      judged && { heading: "Effect", numeric: true, sorted: true, cell: (card) => pointsCell(card.effect, card) },
      (judged || countOf(cards, "unmodelled") > 0) && verdictField("Verdict", "Verdict", ({ verdict }) => verdict),
      cards.some((card) => card.seldomAffordable) &&
        textField("Note", ({ seldomAffordable }) => (seldomAffordable ? SELDOM_AFFORDABLE_NOTE : "")),
      ...labels,
      ...optional.filter(({ cell }) => cards.some((card) => cell(card).key !== null)),
    ],
    cards,
  );
  // Never less than the band, so that a well-balanced set looks it.
  const fullScale = Math.max(summary.band, ...cards.map(({ effect }) => Math.abs(effect ?? 0))) || 1;
  const bars = cards.map(({ effect, verdict: tone }) => (effect === null ? null : { share: effect / fullScale, tone }));
  const lead = `${judged ? "Each effect with its 95% interval, and the" : "The"} figures that players know.`;
  return { heading: table.title, lead, table: { ...table, bars } };
}
