import type { Bot } from "../core/bot.ts";
import { deal } from "../core/deal.ts";
import { botNames, findBot } from "../core/find-bot.ts";
import type { Game } from "../core/game.ts";
import { requireWhole } from "../core/input.ts";
import { Seed } from "../core/random.ts";
import { createRules, type RulesInput } from "../core/rules.ts";
import { actions, refusals } from "./action-checks.ts";
import type { Check, CheckName } from "./check.ts";
import { encoding } from "./encoding-check.ts";
import { bots, guesses, hidden } from "./secret-checks.ts";
import { copies, ends, observers, repeats } from "./state-checks.ts";
import { describe, Trial } from "./trial.ts";

export const DEFAULT_CHECKED_MATCHES = 10;
export const MAX_CHECKED_MATCHES = 10_000;
/** Enough for a search to use its guesses, and little enough to be quick. */
const BOT_BUDGET = 8;

/** Each comes after those that it needs. */
const CHECKS: readonly Check[] = [repeats, ends, copies, actions, refusals, observers, hidden, guesses, bots, encoding];

/** Without `players`, the game is checked at its fewest seats, one more, and its most. */
export interface ConformanceOptions extends RulesInput {
  readonly seed?: string;
  /** Matches for each number of players. */
  readonly games?: number;
  /** Checked as well as the game's own. */
  readonly bots?: readonly Bot[];
  /** Hears of each match before it is dealt. */
  readonly onMatch?: (index: number) => void;
}

export type CheckOutcome =
  | { readonly status: "passed"; readonly cases: number }
  | { readonly status: "skipped"; readonly reason: string }
  | {
      readonly status: "failed";
      readonly message: string;
      readonly seed: string;
      readonly players: number;
      /** From 0. */
      readonly match: number;
      /** The actions made before the fault showed, or in real time the ticks. */
      readonly step: number;
    };

export type CheckReport = { readonly name: CheckName; readonly claim: string } & CheckOutcome;

export interface ConformanceReport {
  readonly game: string;
  readonly players: readonly number[];
  readonly games: number;
  /** No check failed. */
  readonly passed: boolean;
  readonly checks: readonly CheckReport[];
}

function botsToCheck(game: Game, extra: readonly Bot[]): Bot[] {
  const own = botNames(game).map((name) => findBot(game, name));
  return [...new Set([...own.map((bot) => bot.withBudget?.(BOT_BUDGET) ?? bot), ...extra])];
}

/** Tests a game against the contract in matches of random play. Throws only an InputError, for bad options. */
export function checkGame(game: Game, options: ConformanceOptions = {}): ConformanceReport {
  const { seed = "1", games = DEFAULT_CHECKED_MATCHES } = options;
  requireWhole("games", games, 1, MAX_CHECKED_MATCHES);
  const { min, max } = game.players;
  const counts = options.players === undefined ? [...new Set([min, Math.min(min + 1, max), max])] : [options.players];
  const checkedBots = botsToCheck(game, options.bots ?? []);
  const cases = new Map<CheckName, number>();
  const failures = new Map<CheckName, CheckOutcome>();
  const blockerOf = (check: Check): CheckName | undefined => {
    const failed = check.needs.find((name) => failures.has(name));
    return (
      failed ??
      CHECKS.filter(({ name }) => check.needs.includes(name))
        .map(blockerOf)
        .find(Boolean)
    );
  };

  for (const rules of counts.map((players) => createRules(game, { ...options, players }))) {
    for (let match = 0; match < games; match++) {
      options.onMatch?.(match);
      const trial = new Trial(game, deal(game, rules, Seed.from(seed).child(match)));
      for (const check of trial.started ? CHECKS : [ends]) {
        if (failures.has(check.name) || blockerOf(check) !== undefined) continue;
        try {
          trial.position = 0;
          cases.set(check.name, (cases.get(check.name) ?? 0) + check.run(trial, checkedBots));
        } catch (error) {
          const where = { seed, players: rules.players, match, step: trial.position };
          failures.set(check.name, { status: "failed", message: describe(error), ...where });
        }
      }
    }
  }

  const outcomeOf = (check: Check): CheckOutcome => {
    const blocker = blockerOf(check);
    if (blocker !== undefined) return { status: "skipped", reason: `It needs "${blocker}" to pass first.` };
    // Only now, as a check may have failed through a fault that the one it needs found in a later match.
    const failure = failures.get(check.name);
    if (failure !== undefined) return failure;
    const tested = cases.get(check.name);
    if (tested === undefined) return { status: "skipped", reason: "No match could be started." };
    if (tested === 0) return { status: "skipped", reason: check.whenIdle ?? "No match got past its start." };
    return { status: "passed", cases: tested };
  };
  const checks = CHECKS.map((check): CheckReport => {
    return { name: check.name, claim: check.claim, ...outcomeOf(check) };
  });
  return { game: game.name, players: counts, games, passed: failures.size === 0, checks };
}
