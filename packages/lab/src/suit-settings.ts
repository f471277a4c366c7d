// Finds settings that suit a set whose cards are seldom affordable, by playing those that its game suggests.
import { createRules, type Game, isInputError, type Settings } from "@deckwright/engine";
import {
  affordRateOf,
  isDealtRow,
  isMuchOf,
  SELDOM_AFFORDABLE,
  type SuitedSettings,
  settingWords,
  unsuitedWarning,
} from "./pace.ts";
import { type Plan, rotationsOf } from "./plan.ts";
import { type Runner, runPlan } from "./run.ts";
import { type Summary, summarise } from "./summary.ts";

/** A trial is no longer than the run, so that a slow bot's advice does not take far longer than its result. */
const TRIAL_DEALS = 300;
const MAX_TRIALS = 8;
/** About two standard errors of a trial's rates, so that a longer run agrees with it. */
const MARGIN = 0.05;
/** The costliest few may be meant to be out of reach, as when a card lowers its own cost. */
const SHARE_TO_REACH = 0.97;

function costToReach({ cards }: Summary): number {
  const costs = cards.filter(isDealtRow).map(({ cost }) => cost ?? 0);
  return costs.sort((a, b) => a - b)[Math.ceil(costs.length * SHARE_TO_REACH) - 1];
}

/** The plan under each different suggestion that the game accepts. */
function trialPlans(game: Game, plan: Plan, cost: number): Plan[] {
  const plans = new Map<string, Plan>();
  for (const change of game.cards?.settingsToAfford?.(cost, plan.rules) ?? []) {
    try {
      const rules = createRules(game, { ...plan.rules, settings: { ...plan.rules.settings, ...change } });
      plans.set(settingWords(rules.settings).join(), { ...plan, rules: { ...plan.rules, ...rules } });
    } catch (error) {
      // A suggestion may clash with another of the user's settings.
      if (!isInputError(error)) throw error;
    }
  }
  plans.delete(settingWords(plan.rules.settings).join());
  return [...plans.values()].slice(0, MAX_TRIALS);
}

function presetOf({ presets = {}, settings: specs = {} }: Game, settings: Settings): string | undefined {
  return Object.keys(presets).find((name) =>
    Object.entries(specs).every(([key, spec]) => settings[key] === (presets[name][key] ?? spec.default)),
  );
}

/** The first that suits, null if none does, and undefined if the search was interrupted or had nothing to try. */
async function suitedSettings(
  game: Game,
  plan: Plan,
  summary: Summary,
  runner: Runner,
  signal: AbortSignal | undefined,
): Promise<SuitedSettings | null | undefined> {
  const trials = trialPlans(game, plan, costToReach(summary));
  const games = Math.min(summary.deals, TRIAL_DEALS) * rotationsOf(plan);
  for (const trial of trials) {
    const run = await runPlan(game, trial, runner, { games, signal });
    if (run.partial) return undefined;
    const found = summarise(game, trial, run, summary.band);
    const affordRate = affordRateOf(game, trial, run.tally);
    const dealt = found.cards.filter(isDealtRow);
    const doubtful = dealt.filter(({ cost }) => (affordRate(cost) ?? 1) < SELDOM_AFFORDABLE + MARGIN);
    const endsBadly = found.endings.some((end) => game.endings?.[end.key].warning && end.games > found.games / 2);
    if (isMuchOf(doubtful.length, dealt.length) || endsBadly || (found.lopsided && !summary.lopsided)) continue;
    const changed = Object.entries(found.settings).filter(([key, value]) => value !== summary.settings[key]);
    const preset = presetOf(game, found.settings);
    return {
      settings: Object.fromEntries(changed),
      ...(preset !== undefined && { preset }),
      games: found.games,
      length: found.length.mean,
      seldomAffordable: dealt.filter((card) => card.seldomAffordable).length,
    };
  }
  return trials.length > 0 ? null : undefined;
}

/** The summary as it is if the rules suit the set, and otherwise with the settings that do. */
export async function withSuggestion<S extends Summary>(
  game: Game,
  plan: Plan,
  summary: S,
  runner: Runner,
  signal: AbortSignal | undefined,
): Promise<S> {
  if (summary.unsuited === undefined || summary.partial) return summary;
  const suggestion = await suitedSettings(game, plan, summary, runner, signal);
  if (suggestion === undefined) return summary;
  const unsuited = { ...summary.unsuited, suggestion };
  return { ...summary, unsuited, warnings: summary.warnings.with(0, unsuitedWarning(unsuited)) };
}
