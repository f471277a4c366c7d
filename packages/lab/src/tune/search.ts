// The rounds of a tuning: how many matches each gets, and which edits it plays.
import { type Game, InputError } from "@deckwright/engine";
import { editedRules } from "../card-parts.ts";
import { type Plan, rotationsOf } from "../plan.ts";
import type { Run } from "../run.ts";
import { mean } from "../statistics/arithmetic.ts";
import { dealCount } from "../tally.ts";
import { harmOf } from "./harm.ts";
import type { Tuner } from "./tuner.ts";
import type { Variant } from "./variants.ts";

export interface Search {
  readonly game: Game;
  readonly plan: Plan;
  readonly band: number;
  readonly maxRounds: number;
  /** For each round. Without it, as many as the band calls for. */
  readonly games?: number;
  play(plan: Plan, games: number, round: number): Promise<Run>;
}

/** Rounds measure each effect to the band divided by a number between these. */
const PRECISION = { rough: 3, fine: 7 };
/** The first matches only have to show how many more are needed. */
const FIRST_GAMES_PER_CARD = 100;
const MIN_FIRST_GAMES = 2000;
const MAX_ROUND_GAMES = 2_000_000;

export function editedPlan({ game, plan }: Search, variants: ReadonlyMap<number, Variant>): Plan {
  const changes = new Map([...variants].map(([card, { changes }]) => [card, changes]));
  return { ...plan, rules: editedRules(game, plan.rules, changes) };
}

/** Plays rounds on seeds of their own. */
export class Rounds {
  /** Those that were played to their end. */
  count = 0;
  games = 0;
  /** The matches that a fine round takes. */
  fineGames = 0;
  /** The last that was fit to learn from. */
  private latest: Run | null = null;

  constructor(private readonly search: Search) {}

  /** The first round, which measures the unedited set finely, as it decides which cards may be touched. Null if interrupted. */
  async first(cardCount: number): Promise<Run | null> {
    const { plan, games } = this.search;
    const trial = games ?? Math.max(MIN_FIRST_GAMES, FIRST_GAMES_PER_CARD * cardCount);
    if (!(await this.measure(plan, trial, "0"))) return null;
    this.fineGames = this.gamesFor(PRECISION.fine);
    if (this.fineGames > trial && !(await this.measure(plan, this.fineGames, "1"))) return null;
    this.count = 1;
    return this.latest;
  }

  /** The later rounds. Each tries an edit of every card that needs one, all at once. Says whether it came to its end. */
  async rest(tuner: Tuner, unedited: Run): Promise<boolean> {
    const { rough, fine } = PRECISION;
    for (let [precision, run] = [fine, unedited]; !run.partial; ) {
      const roundsLeft = this.search.maxRounds - this.count;
      const harm = harmOf(this.search.plan, this.search.band, unedited, run);
      if (harm === Infinity) {
        if (roundsLeft === 0) return true;
        tuner.takeBack();
      } else {
        this.latest = run;
        tuner.learn(run.effects);
        const isRough = precision < fine * 0.75;
        // The set that is chosen may be an earlier one, whose matches varied more.
        if (!isRough) this.fineGames = Math.max(this.gamesFor(fine), this.fineGames);
        const { changed, isDone } = tuner.choose({ isRough, isFinest: precision === fine, roundsLeft, harm });
        if (isDone) return true;
        // Fine measurements are wasted while many cards are still on the move.
        const growth = changed > tuner.subjects.size / 16 ? 1.1 : 1.4;
        precision = this.count === 1 ? rough : Math.min(fine, precision * growth);
      }
      run = await this.play(editedPlan(this.search, tuner.current), this.gamesFor(precision), `${this.count + 1}`);
      if (!run.partial) this.count++;
    }
    return false;
  }

  /** Plays the unedited set, and says whether that came to its end. */
  private async measure(plan: Plan, games: number, name: string): Promise<boolean> {
    const run = await this.play(plan, games, name);
    if (run.partial) return false;
    if (run.effects.size === 0) {
      const causes = "The matches may be too few, every deck may be alike, or one seat may always win.";
      throw new InputError(`${games} matches showed no card's effect, so there is nothing to tune by. ${causes}`);
    }
    this.latest = run;
    return true;
  }

  private async play(plan: Plan, games: number, name: string): Promise<Run> {
    const run = await this.search.play({ ...plan, seed: `${plan.seed}/tune/${name}` }, games, this.count + 1);
    this.games += dealCount(run.tally) * rotationsOf(plan);
    return run;
  }

  private gamesFor(precision: number): number {
    const { latest } = this;
    const { games, band, plan } = this.search;
    if (games !== undefined || latest === null) return games ?? MIN_FIRST_GAMES;
    const shrink = (mean([...latest.effects.values()].map(({ standardError }) => standardError)) * precision) / band;
    const needed = dealCount(latest.tally) * rotationsOf(plan) * shrink * shrink;
    return Math.min(MAX_ROUND_GAMES, Math.max(MIN_FIRST_GAMES, Math.ceil(needed / 100) * 100));
  }
}
