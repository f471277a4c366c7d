import { botNames, findBot, type Game, InputError, requireWhole } from "@deckwright/engine";
import { type CardRow, SELDOM } from "../card-rows.ts";
import { type Comparison, compareRuns, differencesOf, type Edit } from "../compare.ts";
import { type Confirmation, confirmationOf, withBot } from "../confirm.ts";
import { isSettled, settleCap } from "../gate.ts";
import type { Combo } from "../meta/combos.ts";
import { MAX_GAMES, type Plan } from "../plan.ts";
import { type Run, type Runner, runPlans } from "../run.ts";
import { isOff } from "../statistics/verdicts.ts";
import { withSuggestion } from "../suit-settings.ts";
import { bandOf, summarise } from "../summary.ts";
import { comboReason } from "./built-decks.ts";
import { type Constraints, Scope } from "./levers.ts";
import { type Proposal, propose } from "./propose.ts";
import type { Search } from "./search.ts";

export const DEFAULT_TUNE_ROUNDS = 30;
export const MAX_TUNE_ROUNDS = 100;

export interface TuneProgress {
  readonly stage: "search" | "decks" | "probe" | "deckCheck" | "confirm" | "secondBot";
  /** From 1, in the search. */
  readonly round: number;
  /** Matches of this round or stage. */
  readonly done: number;
  readonly total: number;
}

export interface TuneOptions extends Constraints {
  readonly band?: number;
  /** For each round, and for each run that confirms. By default, as many as the band calls for. */
  readonly games?: number;
  readonly rounds?: number;
  /** Check the result until every card has a verdict, with `games` as the cap if it is given. */
  readonly settle?: boolean;
  /** The second bot. By default `random`, or `greedy` if `random` did the tuning. */
  readonly confirm?: string;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: TuneProgress) => void;
}

/** A number, or the whole of a cell whose words hold one. */
export interface TuneEdit extends Edit {
  readonly before: number | string;
  readonly after: number | string;
}

/** A card that is strong or weak on the fresh seed. */
export interface Unfixed extends Pick<CardRow, "id" | "name" | "effect" | "low" | "high"> {
  /** A sentence. */
  readonly reason: string;
}

export interface Tuning {
  readonly game: string;
  readonly seed: string;
  readonly band: number;
  /** Present when it was interrupted. The edits are then those of the best set that had been played. */
  readonly partial?: true;
  readonly rounds: number;
  /** All that were played. */
  readonly games: number;
  readonly locked: readonly string[];
  readonly edits: readonly TuneEdit[];
  readonly unfixed: readonly Unfixed[];
  /** Of the set as it was. Present if any card needed an edit. No card of theirs is made stronger. */
  readonly combos?: readonly Combo[];
  /** The set before and after, on a seed that the search never saw. Null if it was interrupted first. */
  readonly comparison: Comparison | null;
  /** The edited set under the second bot. Null if it was interrupted first, or the game has no other bot. */
  readonly confirm: Confirmation | null;
}

function secondBotOf(game: Game, plan: Plan, asked: string | undefined): string | undefined {
  if (asked !== undefined) return findBot(game, asked).name;
  return ["random", "greedy"].find((name) => botNames(game).includes(name) && !plan.bots.includes(name));
}

function reasonFor(
  { rules }: Plan,
  row: CardRow,
  lock: readonly string[],
  scope: Scope,
  { spared, combos = [] }: Proposal,
): string {
  if (lock.includes(row.id)) return "It is locked.";
  if (scope.knobsOf(rules.cards.findIndex(({ id }) => id === row.id)).length === 0)
    return "It has no number that may be edited.";
  const reason = (row.verdict === "weak" ? comboReason(combos, row.id) : undefined) ?? spared.get(row.id);
  if (reason !== undefined) return reason;
  if (row.seldomAffordable) return "It is seldom affordable, as matches end too soon.";
  if ((row.playRate ?? 1) < SELDOM) return "The bot seldom plays it, whatever its numbers.";
  return "No edit that was tried brings it in. Give it more rounds or more room, or change what the card does.";
}

/** Throws an InputError for whatever would stop a tuning before its first match. */
export function checkTuning(
  game: Game,
  plan: Plan,
  options: TuneOptions,
): Pick<Search, "band" | "maxRounds" | "games"> & { scope: Scope } {
  const band = bandOf(game, options.band);
  if (game.cards === undefined) throw new InputError(`${game.name} has no cards to tune.`);
  if (plan.decks.length > 0) throw new InputError("Tuning plays random decks, so it takes no chosen ones.");
  if (band === 0) throw new InputError("Tuning needs a band above 0.");
  return {
    scope: new Scope(game, game.cards, plan, options),
    band,
    maxRounds: requireWhole("rounds", options.rounds ?? DEFAULT_TUNE_ROUNDS, 2, MAX_TUNE_ROUNDS),
    games: options.games === undefined ? undefined : requireWhole("games", options.games, 1, MAX_GAMES),
  };
}

/** Finds small edits that bring every card into the band, and checks them. Throws an InputError or a MatchError. */
export async function tuneCards(game: Game, plan: Plan, runner: Runner, options: TuneOptions = {}): Promise<Tuning> {
  const { lock = [], signal, onProgress } = options;
  const { scope, band, maxRounds, games } = checkTuning(game, plan, options);
  const secondBot = secondBotOf(game, plan, options.confirm);
  const play = (
    plans: Plan[],
    games: number,
    stage: TuneProgress["stage"],
    round: number,
    isEnough?: (run: Run) => boolean,
  ): Promise<Run[]> =>
    runPlans(game, plans, runner, {
      games,
      signal,
      isEnough,
      onProgress: (done, total) => onProgress?.({ stage, round, done, total }),
    });

  let round = 1;
  const search: Search = {
    game,
    plan,
    band,
    maxRounds,
    games,
    async play(tried: Plan, games: number, next: number): Promise<Run> {
      round = next;
      return (await play([tried], games, "search", round))[0];
    },
  };
  const found = await propose(search, scope, {
    runner,
    signal,
    onProgress: (stage, { done, total }) => onProgress?.({ stage, round, done, total }),
  });
  const edits = differencesOf(plan.rules, found.plan.rules).edits as TuneEdit[];
  const head = {
    game: game.name,
    seed: plan.seed,
    band,
    rounds: found.rounds,
    games: found.games,
    locked: lock,
    edits,
    ...(found.combos && { combos: found.combos }),
  };
  const unconfirmed: Tuning = { ...head, partial: true, unfixed: [], comparison: null, confirm: null };
  if (found.partial) return unconfirmed;

  // The search played seeds derived from the user's, so the user's own is fresh, and `sim` repeats these figures.
  const plans = edits.length === 0 ? [plan] : [plan, found.plan];
  const isEnough = (run: Run): boolean => isSettled(summarise(game, found.plan, run, band));
  const runs = options.settle
    ? await play(plans, options.games ?? settleCap(game), "confirm", found.rounds, isEnough)
    : await play(plans, found.fineGames, "confirm", found.rounds);
  if (runs[0].partial) return unconfirmed;
  const after = { plan: found.plan, run: runs[runs.length - 1] };
  const comparison = compareRuns(game, { plan, run: runs[0] }, after, band);
  const unfixed = comparison.after.cards
    .filter(({ verdict }) => isOff(verdict))
    .map((row): Unfixed => {
      const { id, name, effect, low, high } = row;
      return { id, name, effect, low, high, reason: reasonFor(plan, row, lock, scope, found) };
    });
  const advised = await withSuggestion(game, found.plan, comparison.after, runner, signal);
  const confirmed = {
    ...head,
    games: head.games + comparison.games * plans.length,
    unfixed,
    comparison: { ...comparison, after: advised },
    confirm: null,
  };
  if (secondBot === undefined) return confirmed;

  const second = withBot(found.plan, secondBot);
  const [run] = await play([second], found.fineGames, "secondBot", found.rounds);
  if (run.partial) return { ...confirmed, partial: true };
  const confirm = confirmationOf(comparison.after, summarise(game, second, run, band));
  return { ...confirmed, games: confirmed.games + confirm.games, confirm };
}
