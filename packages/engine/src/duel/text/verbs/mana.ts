// The grammar of mana, armour and costs: "gain an empty mana crystal", "your spells cost (1) less".
import type { Action, Amount, CostChange, Duration, Filter } from "../../abilities/tree.ts";
import { amount, equalTo } from "../amounts.ts";
import { duration } from "../gifts.ts";
import { count, everyOne, number, onSide, singular } from "../nouns.ts";
import { convert, maybe, meaning, type Phrase, rule, say } from "../phrase.ts";
import type { Said, Target } from "../scope.ts";
import { impliedYou, possessor, target } from "../targets.ts";
import { direction } from "./changes.ts";
import { CARDS, type Deed, PLAYER, type Predicate } from "./deed.ts";

type Gain = Pick<Action & { do: "mana" }, "kind" | "amount">;

const mana = rule((): Phrase<Gain>[] => [
  say`${count} (empty [mana] crystal[s]|(max|maximum) mana)`((many) => ({ kind: "empty crystal", amount: many })),
  say`${count} [extra] (mana [crystal[s]]|crystal[s]) [for] this turn [only]`((many) => ({
    kind: "this turn",
    amount: many,
  })),
  say`${count} [extra|full] [mana] crystal[s]`((many) => ({ kind: "crystal", amount: many })),
  say`[+] ${number} [extra|temporary] mana [this turn]`((many) => ({ kind: "this turn", amount: many })),
]);

const gainingMana =
  (gain: Gain): Predicate =>
  (to) =>
  (scope) => [{ do: "mana", to: scope.aim(to, PLAYER).selector, ...gain }];

const losingCrystals = (many: number): Predicate => gainingMana({ kind: "crystal", amount: -many | 0 });

const gainingArmour =
  (said: Said<Amount>): Predicate =>
  (to) =>
  (scope) => {
    const [{ selector }, points] = scope.aimThen(to, PLAYER, said);
    return [{ do: "armour", to: selector, amount: points }];
  };

export const manaPredicates = rule((): Phrase<Predicate>[] => [
  say`(gain|get)[s] ${mana}`(gainingMana),
  say`lose[s] ${count} ([mana] crystal[s]|(max|maximum) mana)`(losingCrystals),
  say`(gain|get)[s] [+] ${amount} armour`(gainingArmour),
  say`gain[s] armour ${equalTo}`(gainingArmour),
]);

export type Price = Pick<CostChange, "isFixed" | "floor"> & { readonly amount: number };

const floor = maybe(say`[,] but (not|never) less than ${number}`((least) => least));

/** What follows "costs". */
export const price = rule((): Phrase<Price>[] => [
  say`${number} [mana] less [mana] [to (cast|play|summon)] ${floor}`((less, least) => ({
    amount: -less | 0,
    ...(least !== null && { floor: least }),
  })),
  say`${number} [mana] (more|extra) [mana] [to (cast|play|summon)]`((more) => ({ amount: more })),
  say`${number} [mana]`((cost) => ({ amount: cost, isFixed: true })),
  meaning({ nothing: { amount: 0, isFixed: true } }),
]);

/** A cost is paid from a hand, so to say so adds nothing. */
function ofHands({ pile = "hand", ...filter }: Filter): Filter | undefined {
  return filter.noun === "player" || filter.noun === "character" || pile !== "hand" ? undefined : filter;
}

const playedBy = meaning({
  "you (play|cast|summon)": "friendly",
  "(your opponent (plays|casts)|your opponents (play|cast))": "enemy",
});

/** The cards whose cost changes: "your spells", "creatures you play". */
export const pricedCards = rule((): Phrase<Filter>[] => [
  say`${everyOne} ${playedBy}`((filter, side) =>
    (filter.side ?? side) === side ? ofHands({ ...filter, side }) : undefined,
  ),
  convert(everyOne, ofHands),
]);

const whoseCard = meaning({ your: "friendly", "your opponent's": "enemy" });

/** "The next spell you cast", or "your first creature". */
export const pricedCard = (which: "next" | "first"): Phrase<Filter> => {
  const ordinal = meaning({ [which]: true });
  const owned = (phrase: Parameters<typeof onSide>[0], side: Filter["side"]): Filter | undefined => {
    const filter = phrase.how === undefined ? onSide(phrase, side)?.filter : undefined;
    return filter && ofHands(filter);
  };
  return rule(() => [
    say`the ${ordinal} ${singular} ${playedBy}`((_, phrase, side) => owned(phrase, side)),
    say`${whoseCard} ${ordinal} ${singular}`((side, _, phrase) => owned(phrase, side)),
  ]);
};

const granting =
  (change: CostChange, until: Duration | null): Deed =>
  () => [{ do: "grant", to: { pick: "you" }, ability: { kind: "cost", ...change }, ...(until && { until }) }];

const repricing =
  (to: Target, by: number): Deed =>
  (scope) => [{ do: "change cost", to: scope.aim(to, { nouns: CARDS, zones: ["hand"] }).selector, amount: by }];

const costOf = rule((): Phrase<Target>[] => [
  say`${possessor} cost[s]`((whose) => whose),
  say`the cost[s] of ${target}`((whose) => whose),
]);

export const manaDeeds = rule((): Phrase<Deed>[] => [
  say`give[s] ${target} ${mana}`((to, gain) => gainingMana(gain)(to)),
  say`add ${number} mana`((many) => gainingMana({ kind: "this turn", amount: many })(impliedYou)),
  say`(increase|raise) ${possessor} (max|maximum) mana by ${number}`((whose, many) =>
    gainingMana({ kind: "empty crystal", amount: many })(whose),
  ),
  say`destroy ${number} of your [mana] crystals`((many) => losingCrystals(many)(impliedYou)),
  say`${pricedCard("next")} ${maybe(duration)} costs ${price} ${maybe(duration)}`((filter, early, change, late) =>
    early !== null && late !== null ? undefined : granting({ cards: filter, ...change, only: "next" }, early ?? late),
  ),
  say`${pricedCards} cost ${price} ${duration}`((filter, change, until) =>
    granting({ cards: filter, ...change }, until),
  ),
  say`${pricedCards} ${duration} cost ${price}`((filter, until, change) =>
    granting({ cards: filter, ...change }, until),
  ),
  say`${pricedCards} cost ${price} next turn`((filter, change) =>
    filter.side === "enemy" ? granting({ cards: filter, ...change }, "next turn") : undefined,
  ),
  say`${target} cost[s] ${price}`((to, change) =>
    change.isFixed || change.floor !== undefined ? undefined : repricing(to, change.amount),
  ),
  say`${direction} ${costOf} by ${number}`((sign, to, by) => repricing(to, (sign * by) | 0)),
]);
