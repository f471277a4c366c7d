import { isDeepStrictEqual } from "node:util";
import { createRules, InputError, type RulesInput } from "@deckwright/engine";
import { createPlan, MAX_DECKS, type Plan } from "@deckwright/lab";
import * as z from "zod/mini";
import { gameOfPlan } from "../modules/load.ts";
import type { UserModule } from "../modules/user-module.ts";
import { hex, parseJson } from "./protocol.ts";

const MAX_CHECKED_PLANS = 8;

const fields = z.record(z.string(), z.unknown());
const planSchema = z.object({
  game: z.string(),
  rules: z.object({
    players: z.int(),
    settings: fields,
    cards: z.array(fields),
    undealt: z.optional(z.array(z.int())),
  }),
  seed: z.string(),
  bots: z.array(z.string()),
  decks: z.array(z.object({ name: z.string(), cards: z.array(z.int()) })).check(z.maxLength(MAX_DECKS)),
  coverage: z.optional(z.object({ inSheet: z.int(), played: z.int(), unmodelled: z.array(z.string()) })),
  modules: z.optional(z.array(hex)),
});

/** Takes a plan through the gates that a user's input passes, and requires that it comes out unchanged. */
async function checkPlan(text: string, modules: readonly UserModule[]): Promise<Plan> {
  const given = parseJson(planSchema, text);
  if (given === undefined) throw new InputError("The plan cannot be read.");
  const game = await gameOfPlan(given, modules);
  const rules = createRules(game, given.rules as RulesInput);
  const decks = given.decks.map(({ name, cards }) => ({ name, cards: cards.map((at) => rules.cards[at]?.id) }));
  const plan = createPlan(game, rules, { ...given, decks: decks.length > 0 ? decks : undefined });
  if (isDeepStrictEqual(JSON.parse(JSON.stringify(plan)), given)) return plan;
  throw new InputError(
    "The plan changes when it is checked. A game's cards.build must accept its own cards as they are.",
  );
}

/** Checks each of the latest plans once, however many chunks carry it. Rejects with an InputError. */
export function planChecker(modules: readonly UserModule[]): (text: string) => Promise<Plan> {
  const checked = new Map<string, Promise<Plan>>();
  return (text: string): Promise<Plan> => {
    const plan = checked.get(text) ?? checkPlan(text, modules);
    checked.set(text, plan);
    if (checked.size > MAX_CHECKED_PLANS) checked.delete([...checked.keys()][0]);
    return plan;
  };
}
