// When a run has played enough, and what a designer's CI makes of it.
import type { Game } from "@deckwright/engine";
import type { CardRow } from "./card-rows.ts";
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
