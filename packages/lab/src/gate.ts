// When a run has played enough, and what a designer's CI makes of it.
import type { Game } from "@deckwright/engine";
import type { CardRow } from "./card-rows.ts";
import { counted, matches, say, type Text, withMargin } from "./findings/wording.ts";
import { isOff, isWithin } from "./statistics/verdicts.ts";
import type { Summary } from "./summary.ts";

/** A real-time match takes about fifty times as long as one of turns. */
export const SETTLE_CAPS = { turns: 1_000_000, realTime: 100_000 } as const;
/** A card at the band's very edge never gets a verdict, so at the cap this many bands are near enough. */
const BANDS_AT_CAP = 1.5;

/** The most matches that a run plays to settle, unless it is told. */
export function settleCap(game: Game): number {
  return game.clock === undefined ? SETTLE_CAPS.turns : SETTLE_CAPS.realTime;
}

/** Whether every card and deck has a verdict, or is one that more matches would not give it. */
export function isSettled({ cards, equilibrium = [], band }: Summary): boolean {
  const isOpen = (card: CardRow): boolean => card.verdict === "unsure" && card.effect !== null && !isWithin(card, band);
  return !cards.some(isOpen) && equilibrium.every(({ verdict }) => verdict !== "unsure");
}

export interface Gate {
  readonly outcome: "passed" | "failed" | "undecided";
  /** Shown to be strong or weak. */
  readonly off: readonly CardRow[];
  /** Neither shown to be off, nor let through. */
  readonly unjudged: readonly CardRow[];
  /** The IDs of unmodelled towers, tokens and the like that keep it from passing. */
  readonly parts: readonly string[];
  /** Let through without being shown to be fair: near enough at the cap, or unmodelled under `lenient`. */
  readonly excused: readonly CardRow[];
}

/** `summary` must be of a whole run that was played to settle. */
export function judgeGate({ cards, band, lopsided, coverage }: Summary, lenient: boolean): Gate {
  const off = cards.filter(({ verdict }) => isOff(verdict));
  const rest = cards.filter(({ verdict }) => verdict === "unsure" || verdict === "unmodelled");
  // Leniency excuses some cards of a set that was judged, and never a whole set.
  const forgives = lenient && cards.some(({ verdict }) => verdict !== "unmodelled");
  const isExcused = (card: CardRow): boolean =>
    card.verdict === "unmodelled" ? forgives : !lopsided && isWithin(card, BANDS_AT_CAP * band);
  const unjudged = rest.filter((card) => !isExcused(card));
  const parts = lenient ? [] : (coverage?.unmodelledParts ?? []);
  const isUndecided = unjudged.length + parts.length > 0 || cards.length === 0;
  const outcome = off.length > 0 ? "failed" : isUndecided ? "undecided" : "passed";
  return { outcome, off, unjudged, parts, excused: rest.filter(isExcused) };
}

function cardLine(card: CardRow): Text {
  const effect = card.effect === null ? "" : [": ", { amount: withMargin(card.effect, card) }];
  return say`  ${card.name} (${card.id}) is ${card.verdict}${card.seldomAffordable ? ", and seldom affordable" : ""}${effect}`;
}

function advice({ matchups, lopsided, games }: Summary, { unjudged, parts }: Gate): string[] {
  if (matchups !== undefined) return ["Fixed decks cannot tell a card from its deckmates: gate without --decks."];
  if (lopsided) return ["Something other than the cards decided the matches, as the run's warning says."];
  const unsure = unjudged.filter(({ verdict }) => verdict === "unsure");
  const more = unsure.every(({ effect }) => effect !== null)
    ? `${matches(games)} were too few: raise --games.`
    : `Either ${matches(games)} were too few, or decks or results never differ.`;
  return [
    ...(unsure.length > 0 ? [more] : []),
    ...(unsure.length < unjudged.length + parts.length
      ? [
          "`check` shows what was not read of an unmodelled card. --lenient lets those pass beside cards that are judged.",
        ]
      : []),
  ];
}

function reasons(summary: Summary, gate: Gate): Text[] {
  const { outcome, off, unjudged, parts, excused } = gate;
  const count = (cards: readonly unknown[]): string => counted(cards.length, "card");
  if (outcome === "failed") {
    return [
      `The gate failed: ${counted(off.length, "card is", "cards are")} more than ${summary.band} points from even.`,
      ...off.map(cardLine),
      ...(unjudged.length > 0 ? [`Also, ${count(unjudged)} could not be judged.`] : []),
    ];
  }
  if (outcome === "undecided") {
    return [
      `The gate did not pass: ${count([...unjudged, ...parts])} could not be judged.`,
      ...unjudged.map(cardLine),
      ...parts.map((id) => `  ${id} is unmodelled, though it is in no deck`),
      ...advice(summary, gate),
    ];
  }
  if (excused.length === 0) return ["The gate passed: every card is fair."];
  return [
    `The gate passed: every card is fair but for ${count(excused)} that it lets through.`,
    ...excused.map(cardLine),
  ];
}

/** The gate's outcome, and the lines that say why. */
export function gateFindings(summary: Summary, lenient: boolean): { outcome: Gate["outcome"]; lines: Text[] } {
  const gate = judgeGate(summary, lenient);
  return { outcome: gate.outcome, lines: reasons(summary, gate) };
}
