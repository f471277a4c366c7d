// The rounds of a tuning: how many matches each gets, and which edits it plays.
import { type Game, InputError } from "@deckwright/engine";
import { editedRules } from "../card-parts.ts";
import { MAX_GAMES, type Plan, rotationsOf } from "../plan.ts";
import type { Run } from "../run.ts";
import { mean } from "../statistics/arithmetic.ts";
import type { Effects } from "../statistics/effects.ts";
import { dealCount } from "../tally.ts";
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
  private latest: Run | null = null;

  constructor(private readonly search: Search) {}

  /** The first round, which measures the unedited set finely, as it decides which cards may be touched. Null if interrupted. */
  async first(cardCount: number): Promise<Run | null> {
    const { plan, games } = this.search;
    const trial = games ?? Math.max(MIN_FIRST_GAMES, FIRST_GAMES_PER_CARD * cardCount);
    if (!(await this.play(plan, trial, "0"))) return null;
    this.fineGames = this.gamesFor(PRECISION.fine);
    if (this.fineGames > trial && !(await this.play(plan, this.fineGames, "1"))) return null;
    this.count = 1;
    return this.latest;
  }

  /**
   * The later rounds. Each tries an edit of every card that needs one, all at once. `review` sees each round's effects
   * first, and false from it stops the search. Says whether it came to its end.
   */
  async rest(tuner: Tuner, review: (effects: Effects) => Promise<boolean>): Promise<boolean> {
    const { rough, fine } = PRECISION;
    for (let precision = fine; this.latest !== null; this.count++) {
      if (!(await review(this.latest.effects))) break;
      tuner.learn(this.latest.effects);
      const isRough = precision < fine * 0.75;
      // The set that is chosen may be an earlier one, whose matches varied more.
      if (!isRough) this.fineGames = Math.max(this.gamesFor(fine), this.fineGames);
      const roundsLeft = this.search.maxRounds - this.count;
      const { changed, isDone } = tuner.choose({ isRough, isFinest: precision === fine, roundsLeft });
      if (isDone) return true;
      // Fine measurements are wasted while many cards are still on the move.
      precision =
        this.count === 1 ? rough : Math.min(fine, precision * (changed > tuner.subjects.size / 16 ? 1.1 : 1.4));
      if (!(await this.play(editedPlan(this.search, tuner.current), this.gamesFor(precision), `${this.count + 1}`)))
        break;
    }
    return false;
  }

  private async play(plan: Plan, games: number, name: string): Promise<boolean> {
    const run = await this.search.play(
      { ...plan, seed: `${plan.seed}/tune/${name}` },
      Math.min(games, MAX_GAMES),
      this.count + 1,
    );
    const played = dealCount(run.tally) * rotationsOf(plan);
    this.games += played;
    if (run.partial) return false;
    if (run.effects.size === 0) {
      const causes = "The matches may be too few, every deck may be alike, or one seat may always win.";
      throw new InputError(`${played} matches showed no card's effect, so there is nothing to tune by. ${causes}`);
    }
    this.latest = run;
    return true;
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
