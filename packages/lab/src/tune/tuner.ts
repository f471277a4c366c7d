import type { Estimate } from "../statistics/effects.ts";
import { mean, sum } from "../statistics/sum.ts";
import { type Forecast, fitSlopes, forecaster, type Trial } from "./belief.ts";
import { isSameVariant, UNCHANGED, type Variant } from "./variants.ts";

/** Edits aim inside the band, so that a card is still there on another seed. */
const AIM = 0.75;
/** Missing the aim by the whole band is as bad as an edit of this size. */
const MISS_SIZE = 25;
/** An untried variant must be better by this much, or noise would keep the search from ever resting. */
const INERTIA = 0.15;
/** Errors' worth of caution about an edit. */
const CAUTION = 0.5;
/** Errors' worth of doubt before a card is first touched, while the trials are rough. */
const DOUBT = 1;
/** However little the unchanged cards seem to have moved after a round of edits, they moved by this share of the band. */
const MIN_DRIFT = 0.03;
const LEVEL_PASSES = 4;

export interface Subject {
  readonly trials: Trial[];
  /** None for a card that must stay as it is. Made when asked for, as there may be thousands. */
  variants(): readonly Variant[];
  current: Variant;
}

export type Stance = "rough" | "fine" | "final";

interface Option extends Forecast {
  readonly variant: Variant;
}

/** Learns from rounds of matches, and picks the smallest edits that should put every card in the band. */
export class Tuner {
  /** The strength of the set's mean card, from which effects are measured. */
  private level = 0;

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

  /** Sets each subject's next variant. Says how many changed, and whether every card's place is then beyond doubt. */
  choose(stance: Stance): { changed: number; isSure: boolean } {
    const subjects = [...this.subjects.values()].filter(({ trials }) => trials.length > 0);
    const slopes = fitSlopes(
      this.slopeGuess,
      subjects.map(({ trials }) => trials),
    );
    const forecasts = subjects.map(({ trials }) => forecaster(slopes, trials));
    let level = this.level;
    let picks: Option[] = [];
    // Mending one card moves the mean, and with it what the others need.
    for (let pass = 0; pass < LEVEL_PASSES; pass++) {
      picks = subjects.map((subject, i) => this.pick(subject, forecasts[i], level, stance));
      level = sum(picks.map(({ strength }) => strength)) / picks.length;
    }
    const changed = picks.filter(({ variant }, i) => !isSameVariant(variant, subjects[i].current)).length;
    for (const [i, { variant }] of picks.entries()) subjects[i].current = variant;
    const isClear = ({ strength, error }: Option): boolean =>
      Math.abs(Math.abs(strength - level) - this.band) > 3 * error;
    return { changed, isSure: picks.every(isClear) };
  }

  private pick(subject: Subject, forecast: (variant: Variant) => Forecast, level: number, stance: Stance): Option {
    const costOf = ({ variant, strength, error }: Option): number => {
      const leaning = variant === UNCHANGED && stance === "rough" ? -DOUBT : CAUTION;
      const miss = Math.max(0, (Math.abs(strength - level) + leaning * error) / this.band - AIM);
      return variant.size + MISS_SIZE * miss - (isSameVariant(variant, subject.current) ? INERTIA : 0);
    };
    let best: Option = { variant: UNCHANGED, ...forecast(UNCHANGED) };
    let least = costOf(best);
    if (least <= 1) return best;
    // The last choice gets no further round, so it gambles on nothing untried.
    for (const variant of stance === "final" ? subject.trials.map((trial) => trial.variant) : subject.variants()) {
      if (variant.size - INERTIA >= least) continue;
      const option = { variant, ...forecast(variant) };
      const cost = costOf(option);
      if (cost < least) [best, least] = [option, cost];
    }
    return best;
  }
}
