import { mean, sum } from "../statistics/arithmetic.ts";
import type { Estimate } from "../statistics/effects.ts";
import { fitSlopes, forecaster } from "./belief.ts";
import { type Change, faultsOf, type Goal, type Known, levelOf, makeMoves, movesOf, type Subject } from "./choose.ts";
import { isSameVariant, type Variant } from "./variants.ts";

/** A whole set, as one round played it. */
export interface Candidate {
  /** By subject. */
  readonly variants: readonly Variant[];
  /** How far its cards miss their aim, and how much it harms the game, on the scale of an edit's size. */
  readonly misses: number;
  /** It was measured well enough, and no card was worth mending. */
  readonly isSettled: boolean;
}

/** The best of many noisy rounds flatters its set, so misses count for more here than in choosing an edit. */
const MISS_WEIGHT = 2;

function costOf({ variants, misses }: Candidate): number {
  return sum(variants.map(({ size }) => size)) + MISS_WEIGHT * misses;
}

/** Edits disturb each other, so the search may only end on a set that was played whole. This keeps those sets. */
class Shortlist {
  private candidates: Candidate[] = [];

  /** A later look at the same set replaces the earlier one. */
  add(candidate: Candidate): void {
    const differs = ({ variants }: Candidate): boolean =>
      variants.some((variant, i) => !isSameVariant(variant, candidate.variants[i]));
    this.candidates = [...this.candidates.filter(differs), candidate];
  }

  best(): Candidate | undefined {
    return this.candidates.toSorted((a, b) => costOf(a) - costOf(b))[0];
  }
}

/** However little the unchanged cards seem to move after a round of edits, they move by this share of the band. */
const MIN_DRIFT = 0.1;
/** A card this many errors from the band's edge is surely on its side of it. */
const SURE = 3;
/** A smaller edit may fail and have to be undone, so the search tries that only so often. */
const MAX_TRIMS = 4;
/** The search ends after this many fine rounds without a better set: sooner if it has a good one. */
const PATIENCE = { settled: 2, unsettled: 8 };

export interface Stance {
  /** While trials are rough, a card gets the benefit of the doubt. */
  readonly isRough: boolean;
  readonly isFinest: boolean;
  readonly roundsLeft: number;
  /** From `harmOf`. */
  readonly harm: number;
}

/** The mean, with no value counting as more than a band away from it. */
function robustMean(values: readonly number[], band: number): number {
  let centre = mean(values);
  for (let pass = 0; pass < 10; pass++) {
    centre += mean(values.map((value) => Math.max(-band, Math.min(band, value - centre))));
  }
  return centre;
}

/** Learns from rounds of matches, and picks the smallest edits that should put every card in the band. */
export class Tuner {
  /** The strength of the set's mean card, from which effects are measured. */
  private level = 0;
  /**
   * Where the mean should stay. Power is relative, so weakening the best cards makes the next best strong, and a search
   * that only followed the mean would end by making every card dear. Held to this, it lifts the weak cards as well.
   */
  private anchor: number | null = null;
  private trims = 0;
  private staleRounds = 0;
  /** What the round under way is trying. */
  private changes: Change[] = [];
  private readonly shortlist = new Shortlist();

  /** `subjects` are by position in the set. */
  constructor(
    readonly subjects: ReadonlyMap<number, Subject>,
    private readonly band: number,
    private readonly slopeGuess: readonly number[],
  ) {}

  /** Takes in a round that played each subject's current variant. */
  learn(estimates: ReadonlyMap<number, Estimate>): void {
    const results = [...this.subjects].flatMap(([card, subject]) => {
      const estimate = estimates.get(card);
      // The floor keeps a card whose effect never varies from counting as known for certain.
      const error = Math.max(estimate?.standardError ?? 0, 0.01);
      return estimate === undefined ? [] : [{ subject, effect: estimate.effect, variance: error * error }];
    });
    const moves = results.flatMap(({ subject, effect, variance }) => {
      const last = subject.trials.at(-1);
      const stayed = last !== undefined && isSameVariant(last.variant, subject.current);
      return stayed ? [{ level: last.strength - effect, variance: last.variance + variance }] : [];
    });
    if (moves.length < results.length) {
      // The cards that stayed show where the mean went, and how much the edits disturbed everything else.
      if (moves.length > 0) this.level = mean(moves.map(({ level }) => level));
      const excess = mean(moves.map(({ level, variance }) => (level - this.level) * (level - this.level) - variance));
      const drift = Math.max(excess, MIN_DRIFT * MIN_DRIFT * this.band * this.band);
      for (const { trials } of this.subjects.values()) for (const trial of trials) trial.variance += drift;
    }
    for (const { subject, effect, variance } of results) {
      subject.trials.push({ variant: subject.current, strength: effect + this.level, variance });
    }
  }

  /** Judges the set that was just played, and sets each subject's next variant. */
  choose({ isRough, isFinest, roundsLeft, harm }: Stance): { changed: number; isDone: boolean } {
    const { band } = this;
    const cards = this.known();
    const level = levelOf(cards);
    const forecasts = cards.map(({ subject, forecast }) => forecast(subject.current));
    const isSure = forecasts.every(({ strength, error }) => Math.abs(Math.abs(strength - level) - band) > SURE * error);
    this.anchor ??= robustMean(
      forecasts.map(({ strength }) => strength),
      band,
    );
    const goal: Goal = { band, doubt: isRough ? -1 : 1, anchor: null, job: roundsLeft > 1 ? "mend" : "end" };
    const needsMending = movesOf(cards, { ...goal, job: "mend" }).length > 0;
    const isSettled = !needsMending && (isSure || !isRough);
    const misses = faultsOf(forecasts, level, band, harm);
    const played: Candidate = { variants: this.variants(), misses, isSettled };
    this.shortlist.add(played);
    const best = this.shortlist.best();
    this.staleRounds = best === played || isRough ? 0 : this.staleRounds + 1;
    if (roundsLeft === 0 || this.staleRounds >= (best?.isSettled ? PATIENCE.settled : PATIENCE.unsettled)) {
      return { changed: 0, isDone: true };
    }
    const attempts: (Goal | false)[] = [
      needsMending && roundsLeft > 2 && { ...goal, anchor: this.anchor },
      needsMending && goal,
      // A last round is better spent on a new edit than on the same faults again.
      needsMending && { ...goal, job: "mend" },
      isSettled && { ...goal, job: "gamble" },
      isSettled && this.trims < MAX_TRIMS && { ...goal, job: "trim" },
    ];
    this.changes = [];
    for (const attempt of attempts.filter((each) => each !== false)) {
      this.changes = makeMoves(cards, attempt);
      if (this.changes.length === 0) continue;
      if (attempt.job === "trim") this.trims++;
      break;
    }
    const changed = this.changes.length;
    return { changed, isDone: changed === 0 && (isSure || isFinest) };
  }

  /** For a round that spoiled the game: undoes the less needed half of its changes, and never tries those again. */
  takeBack(): void {
    for (const { subject, was } of this.changes.splice(this.changes.length >> 1)) {
      subject.ruledOut.push(subject.current);
      subject.current = was;
    }
  }

  /** By card: the variants that the next round is to play. */
  get current(): Map<number, Variant> {
    return new Map([...this.subjects].map(([card, { current }]) => [card, current]));
  }

  /** By card: the edits of the best set that was played. */
  bestEdits(): Map<number, Variant> {
    const cards = [...this.subjects.keys()];
    const variants = this.shortlist.best()?.variants ?? [];
    return new Map(variants.flatMap((variant, i) => (variant.size > 0 ? [[cards[i], variant] as const] : [])));
  }

  private variants(): Variant[] {
    return [...this.subjects.values()].map(({ current }) => current);
  }

  private known(): Known[] {
    const subjects = [...this.subjects.values()].filter(({ trials }) => trials.length > 0);
    const slopes = fitSlopes(
      this.slopeGuess,
      subjects.map(({ trials }) => trials),
    );
    return subjects.map((subject) => ({ subject, forecast: forecaster(slopes, subject.trials) }));
  }
}
