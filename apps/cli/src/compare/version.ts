import { type CardInput, createRules, InputError, isInputError } from "@deckwright/engine";
import { type Coverage, createPlan, type Plan, type PlanInput } from "@deckwright/lab";
import type { Experiment } from "../lab/experiment.ts";
import { applyChanges, type CellChange } from "./changes.ts";

export interface NewVersion {
  readonly cards?: readonly CardInput[];
  readonly coverage?: Coverage;
  /** On top of the first version's. */
  readonly settings?: Readonly<Record<string, unknown>>;
  readonly changes?: readonly CellChange[];
}

/** The second side of a comparison, with the seed, bots and decks of the first. Throws an InputError. */
export function newVersion({ game, plan }: Experiment, planInput: PlanInput, to: NewVersion): Plan {
  try {
    const rules = createRules(game, {
      players: plan.rules.players,
      settings: { ...plan.rules.settings, ...to.settings },
      cards: applyChanges(game, to.cards ?? game.cards?.defaults ?? [], to.changes ?? []),
    });
    return createPlan(game, rules, { ...planInput, coverage: to.coverage });
  } catch (error) {
    throw isInputError(error) ? new InputError(`In the new version: ${error.message}`) : error;
  }
}
