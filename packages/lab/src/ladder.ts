// A round robin of bots, with ratings on Elo's scale.
import { findBot, type Game, InputError, quote, Seed, type Settings, Stream } from "@deckwright/engine";
import { dealsFor, type Plan, rotationsOf } from "./plan.ts";
import { type Runner, type RunOptions, runPlan } from "./run.ts";
import { mean, round, sum } from "./statistics/arithmetic.ts";
import { nearNormal } from "./statistics/distributions.ts";
import { errorOf, type Rate, rateOf, strataOf } from "./statistics/rates.ts";
import { dealCount, WIN } from "./tally.ts";

const MAX_LADDER_BOTS = 32;
/** A bot that is this far ahead wins ten times for each loss. */
const ELO_SCALE = 400;
const REDRAWS = 400;
const TAIL = 10;
const FITTING = { passes: 5000, tolerance: 1e-7 };

export interface Rating {
  readonly name: string;
  /** The ratings' mean is 0. Null unless every pair has met. */
  readonly elo: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

export interface Ladder {
  readonly game: string;
  readonly rulesVersion: number;
  readonly seed: string;
  readonly settings: Settings;
  /** Of all the pairs. */
  readonly games: number;
  readonly partial?: true;
  /** The best first. */
  readonly bots: readonly Rating[];
  /** The row's bot against the column's, in the order of `bots`. Null against itself, or if they have not met. */
  readonly matchups: readonly (readonly (Rate | null)[])[];
}

/** The bots' own names. Throws an InputError. */
export function checkLadder(game: Game, { rules }: Plan, bots: readonly string[]): string[] {
  const names = bots.map((name) => findBot(game, name).name);
  const twice = names.find((name, i) => names.indexOf(name) < i);
  if (twice !== undefined) throw new InputError(`Two bots are called ${quote(twice)}.`);
  if (names.length < 2 || names.length > MAX_LADDER_BOTS) {
    throw new InputError(
      `A ladder takes 2 to ${MAX_LADDER_BOTS} bots, not ${names.length}. Name them with --bots A,B,C.`,
    );
  }
  if (rules.players !== 2) throw new InputError(`A ladder is for 2 players, not ${rules.players}.`);
  return names;
}

/** Bradley and Terry's model, fitted so that each bot's expected wins are those that it had. */
function eloOf(rates: readonly (readonly number[])[]): number[] {
  const strengths = rates.map(() => 1);
  for (let pass = 0, moved = 1; pass < FITTING.passes && moved > FITTING.tolerance; pass++) {
    moved = 0;
    for (const [i, row] of rates.entries()) {
      const own = strengths[i];
      // Newman's iteration, which settles far sooner than the classic one when some bots nearly always win.
      const ahead = sum(row.map((rate, j) => (j === i ? 0 : (rate * strengths[j]) / (own + strengths[j]))));
      const behind = sum(row.map((rate, j) => (j === i ? 0 : (1 - rate) / (own + strengths[j]))));
      strengths[i] = ahead / behind;
      moved = Math.max(moved, Math.abs(strengths[i] / own - 1));
    }
  }
  const elo = strengths.map((strength) => ELO_SCALE * Math.log10(strength));
  return elo.map((rating) => rating - mean(elo));
}

/** Intervals come from fitting again, with the matchups redrawn within their errors. `games` is of one pair. */
function ratingsOf(names: readonly string[], matchups: Ladder["matchups"], games: number): Rating[] {
  const random = Seed.from("ladder").stream(Stream.effects);
  const redrawn = (luck: number): number[][] => {
    const rates = matchups.map((row) => row.map(() => 0.5));
    for (const [i, row] of matchups.entries()) {
      for (const [j, rate] of row.slice(0, i).entries()) {
        // Half a match is given to a bot that won none, or its rating would have no bottom.
        const drawn = (rate?.winRate ?? 0.5) + luck * errorOf(rate) * nearNormal(random);
        rates[i][j] = Math.min(1 - 0.5 / games, Math.max(0.5 / games, drawn));
        rates[j][i] = 1 - rates[i][j];
      }
    }
    return rates;
  };
  const fits = Array.from({ length: REDRAWS }, () => eloOf(redrawn(1)));
  return eloOf(redrawn(0)).map((elo, i) => {
    const sorted = fits.map((fit) => fit[i]).sort((a, b) => a - b);
    const [low, high] = [Math.min(elo, sorted[TAIL]), Math.max(elo, sorted[REDRAWS - 1 - TAIL])];
    return { name: names[i], elo: round(elo), low: round(low), high: round(high) };
  });
}

/** Each pair plays `games` matches on deals of its own, each deal from both seats. Throws an InputError or a MatchError. */
export async function playLadder(
  game: Game,
  plan: Plan,
  bots: readonly string[],
  runner: Runner,
  options: RunOptions,
): Promise<Ladder> {
  const names = checkLadder(game, plan, bots);
  const pairs = names.flatMap((_, i) => names.slice(0, i).map((_, j) => [i, j]));
  const rates = names.map(() => names.map((): Rate | null => null));
  let [games, each, partial] = [0, 0, false];
  for (const [i, j] of pairs) {
    const lineup = [names[i], names[j]].sort();
    const met = { ...plan, bots: lineup, seed: `${plan.seed}/${lineup.join("/")}` };
    each = dealsFor(met, options.games) * rotationsOf(met);
    const onProgress = (done: number): void => options.onProgress?.(games + done, each * pairs.length);
    const run = await runPlan(game, met, runner, { ...options, onProgress, skipsEffects: true });
    games += dealCount(run.tally) * rotationsOf(met);
    partial = run.partial;
    if (partial) break;
    // The bots' sides come after the seats'.
    const rateOfBot = (bot: number): Rate =>
      rateOf(strataOf(run.tally, 2 + lineup.indexOf(names[bot])), WIN * rotationsOf(met));
    [rates[i][j], rates[j][i]] = [rateOfBot(i), rateOfBot(j)];
  }
  const ratings = partial
    ? names.map((name) => ({ name, elo: null, low: null, high: null }))
    : ratingsOf(names, rates, each);
  const order = [...names.keys()].sort((a, b) => (ratings[b].elo ?? 0) - (ratings[a].elo ?? 0));
  return {
    game: game.name,
    rulesVersion: game.rulesVersion,
    seed: plan.seed,
    settings: plan.rules.settings,
    games,
    ...(partial && { partial }),
    bots: order.map((i) => ratings[i]),
    matchups: order.map((i) => order.map((j) => rates[i][j])),
  };
}
