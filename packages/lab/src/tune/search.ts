import { createRules, type Game, InputError } from "@deckwright/engine";
import { dealtCards, MAX_GAMES, type Plan, rotationsOf } from "../plan.ts";
import type { Run } from "../run.ts";
import { mean } from "../statistics/arithmetic.ts";
import { bandOf } from "../summary.ts";
import { dealCount } from "../tally.ts";
import type { Subject } from "./choose.ts";
import { Tuner } from "./tuner.ts";
import { UNCHANGED, variantsOf } from "./variants.ts";

export interface Search {
  readonly game: Game;
  readonly plan: Plan;
  readonly band: number;
  readonly locked: ReadonlySet<string>;
  readonly maxRounds: number;
  /** For each round. Without it, as many as the band calls for. */
  readonly games?: number;
  play(plan: Plan, games: number, round: number): Promise<Run>;
}

export interface Found {
  /** The first plan, with the edited cards. */
  readonly plan: Plan;
  readonly rounds: number;
  readonly games: number;
  /** The matches that a fine round took, or would have taken. */
  readonly fineGames: number;
  readonly partial: boolean;
}

/** Rounds measure each effect to the band divided by a number between these. */
const REAL_TIME = { rough: 3, fine: 8 };
/** A match of turns takes about a hundredth of the time, so far more can be played. */
const TURNS = { rough: 6, fine: 14 };
/** The first round only has to find the worst cards, and show how many matches the later ones need. */
const FIRST_GAMES_PER_CARD = 100;
const MIN_FIRST_GAMES = 2000;
const MAX_ROUND_GAMES = 2_000_000;
/** Points for each unit of shift in cost, attack and health, as multiples of the game's usual band. */
const SLOPE_GUESS = [6, 3, 3];

function subjectsOf({ game, plan: { rules, coverage }, locked }: Search): Map<number, Subject> {
  // An unmodelled card is neither edited nor part of the mean that the others are held to.
  const unmodelled = new Set(coverage?.unmodelled);
  const inFull = dealtCards(game, rules).filter((position) => !unmodelled.has(rules.cards[position].id));
  return new Map(
    inFull.map((position) => {
      const card = rules.cards[position];
      const variants: Subject["variants"] = () => (locked.has(card.id) ? [] : variantsOf(game, rules, card));
      return [position, { trials: [], variants, current: UNCHANGED }];
    }),
  );
}

function editedPlan({ game, plan }: Search, { subjects }: Tuner): Plan {
  const cards = plan.rules.cards.map((card, position) => ({ ...card, ...subjects.get(position)?.current.changes }));
  return { ...plan, rules: { ...plan.rules, ...createRules(game, { ...plan.rules, cards }) } };
}

/** Plays rounds on seeds of their own. Each tries an edit of every card that needs one, all at once. */
export async function searchEdits(search: Search): Promise<Found> {
  const { game, plan, band, maxRounds } = search;
  const tuner = new Tuner(
    subjectsOf(search),
    band,
    SLOPE_GUESS.map((bands) => bands * bandOf(game)),
  );
  if (tuner.subjects.size === 0) throw new InputError("No card is played in full, so there is nothing to tune.");
  const { rough, fine } = game.clock === undefined ? TURNS : REAL_TIME;
  let next = search.games ?? Math.max(MIN_FIRST_GAMES, FIRST_GAMES_PER_CARD * tuner.subjects.size);
  let [games, fineGames, precision] = [0, next, rough];
  const found = (rounds: number, partial: boolean): Found => {
    tuner.finish();
    return { plan: editedPlan(search, tuner), rounds, games, fineGames, partial };
  };
  for (let round = 1; ; round++) {
    const tried = { ...editedPlan(search, tuner), seed: `${plan.seed}/tune/${round}` };
    const { tally, effects, partial } = await search.play(tried, Math.min(next, MAX_GAMES), round);
    const played = dealCount(tally) * rotationsOf(plan);
    games += played;
    if (partial) return found(round - 1, true);
    if (effects.size === 0) {
      const causes = "The matches may be too few, every deck may be alike, or one seat may always win.";
      throw new InputError(`${played} matches showed no card's effect, so there is nothing to tune by. ${causes}`);
    }
    tuner.learn(effects);
    const error = mean([...effects.values()].map(({ standardError }) => standardError));
    const gamesFor = (sharpness: number): number => {
      const shrink = (error * sharpness) / band;
      return search.games ?? Math.min(MAX_ROUND_GAMES, Math.ceil(Math.max(20, (played * shrink * shrink) / 100)) * 100);
    };
    const stance = { isRough: precision < fine * 0.75, isFinest: precision === fine, roundsLeft: maxRounds - round };
    // The set that is chosen may be an earlier one, whose matches varied more.
    fineGames = Math.max(gamesFor(fine), stance.isRough ? 0 : fineGames);
    const { changed, isDone } = tuner.choose(stance);
    if (isDone) return found(round, false);
    // Fine measurements are wasted while many cards are still on the move.
    if (round > 1) precision = Math.min(fine, precision * (changed > tuner.subjects.size / 16 ? 1.06 : 1.3));
    next = gamesFor(precision);
  }
}
