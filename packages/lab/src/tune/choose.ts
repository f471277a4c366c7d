// Picks the next round's edits from what is believed of each card.
import { mean, sum } from "../statistics/arithmetic.ts";
import type { Forecast, Trial } from "./belief.ts";
import { distance, isSameVariant, type Variant } from "./variants.ts";

export interface Subject {
  readonly trials: Trial[];
  /** None for a card that must stay as it is. Made when asked for, as there may be thousands. */
  variants(): readonly Variant[];
  current: Variant;
  /** Those that spoiled the game. */
  readonly ruledOut: Variant[];
}

export interface Known {
  readonly subject: Subject;
  forecast(variant: Variant): Forecast;
}

export interface Goal {
  readonly band: number;
  /** Errors' worth of doubt about a card as it stands. Below zero it counts in the card's favour. */
  readonly doubt: number;
  /** The mean that the aim leans towards, if any. */
  readonly anchor: number | null;
  /**
   * `mend` moves cards that miss the aim; `gamble` does so on hope, for those outside the band; `trim` shrinks the edits
   * of those that hit it; `end` tries nothing new.
   */
  readonly job: "mend" | "gamble" | "trim" | "end";
}

export interface Change {
  readonly subject: Subject;
  readonly was: Variant;
}

interface Move extends Known {
  readonly variant: Variant;
  /** How much better it looks than the present variant. */
  readonly gain: number;
  /** How far the present variant misses the aim. */
  readonly need: number;
}

/** Edits aim inside the band, so that a card is still there on another seed. */
const AIM = 0.8;
/** Missing the aim by the whole band is as bad as an edit of this size. */
const MISS_SIZE = 40;
/** The same for the leaning aim, which is only a preference. */
const LEAN_SIZE = 10;
/** How hard the aim leans against a drift of the mean. It leans by a band at most. */
const PULL = 2;
/** A move must gain this much, or noise would keep the search from ever resting. */
const INERTIA = 0.15;
/** Errors' worth of caution about an edit that is needed, and about one that only saves size. */
const CAUTION = { mend: 0.25, gamble: -1, trim: 1.5, end: 1 };
/** Mending the worst cards changes how the rest look, so those with less than this share of their need wait. */
const WORST_FIRST = 0.2;
/** When edits move the mean, the cards that they affect most move about this many times as far. */
const RIPPLE = 2;
/** An untried variant lies within this shift of the present one, and more for each band that the card is off. */
const STRIDE = 0.45;
const STRIDE_PER_BAND = 0.12;

function missOf({ strength, error }: Forecast, centre: number, band: number, errors: number): number {
  return Math.max(0, (Math.abs(strength - centre) + errors * error) / band - AIM);
}

export function levelOf(cards: readonly Known[]): number {
  return mean(cards.map(({ subject, forecast }) => forecast(subject.current).strength));
}

/** What the cards' misses cost as they stand, on the scale of an edit's size. */
function missesOf(forecasts: readonly Forecast[], level: number, band: number): number {
  return MISS_SIZE * sum(forecasts.map((forecast) => missOf(forecast, level, band, 1)));
}

/** The same for a set that was played, with the `harm` to its game. Large misses count for more, or one card could take all the others' faults. */
export function faultsOf(forecasts: readonly Forecast[], level: number, band: number, harm: number): number {
  const misses = forecasts.map((forecast) => missOf(forecast, level, band, 1));
  return MISS_SIZE * (sum(misses.map((miss) => miss * Math.max(1, miss))) + harm);
}

function bestMove(card: Known, level: number, { band, doubt, anchor, job }: Goal): Move {
  const lean = Math.max(-band, Math.min(band, PULL * ((anchor ?? level) - level)));
  const { subject, forecast } = card;
  const now = forecast(subject.current);
  const [miss, leanMiss] = [missOf(now, level, band, doubt), missOf(now, level + lean, band, doubt)];
  const present = subject.current.size + MISS_SIZE * Math.min(miss, leanMiss) + LEAN_SIZE * leanMiss - INERTIA;
  let best: Move = { ...card, variant: subject.current, gain: 0, need: leanMiss };
  if (present <= 0 || leanMiss > 0 === (job === "trim")) return best;
  if (job === "gamble" && Math.abs(now.strength - level) <= band) return best;
  const reach = STRIDE + (STRIDE_PER_BAND * Math.abs(now.strength - level)) / band;
  const untried = job === "end" ? [] : subject.variants().filter((other) => distance(other, subject.current) <= reach);
  for (const variant of [...subject.trials.map((trial) => trial.variant), ...untried]) {
    if (present - variant.size <= best.gain || isSameVariant(variant, subject.current)) continue;
    if (subject.ruledOut.some((other) => isSameVariant(other, variant))) continue;
    if (job === "gamble" && subject.trials.some((trial) => isSameVariant(trial.variant, variant))) continue;
    const then = forecast(variant);
    const misses =
      MISS_SIZE * missOf(then, level, band, CAUTION[job]) + LEAN_SIZE * missOf(then, level + lean, band, CAUTION[job]);
    const gain = present - variant.size - misses;
    if (gain > best.gain) best = { ...best, variant, gain };
  }
  return best;
}

/** The most needed first. */
export function movesOf(cards: readonly Known[], goal: Goal): Move[] {
  const level = levelOf(cards);
  const moves = cards.map((card) => bestMove(card, level, goal));
  return moves.filter(({ gain }) => gain > 0).sort((a, b) => b.gain - a.gain);
}

/** Changes subjects' current variants, and says what each was. The most needed first. */
export function makeMoves(cards: readonly Known[], goal: Goal): Change[] {
  const moves = movesOf(cards, goal);
  const forecasts = cards.map(({ subject, forecast }) => forecast(subject.current));
  const start = levelOf(cards);
  const missesAt = (level: number): number => missesOf(forecasts, start + RIPPLE * (level - start), goal.band);
  let level = start;
  const changes: Change[] = [];
  const worst = Math.max(...moves.map(({ need }) => need));
  for (const card of moves) {
    if (goal.job === "mend" && card.need < WORST_FIRST * worst) continue;
    // Each edit moves the mean, and with it what the next card needs.
    const { subject, forecast, variant, gain } = bestMove(card, level, goal);
    if (gain <= 0) continue;
    const next = level + (forecast(variant).strength - forecast(subject.current).strength) / cards.length;
    // A smaller edit is no saving if it pushes other cards out.
    if (goal.job === "trim" && missesAt(next) - missesAt(level) > gain) continue;
    level = next;
    changes.push({ subject, was: subject.current });
    subject.current = variant;
  }
  return changes;
}
