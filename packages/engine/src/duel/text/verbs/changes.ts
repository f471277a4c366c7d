// The grammar of changing what is in play: "give a creature +2/+2", "silence it", "transform it into a 1/1 Toad".
import type { Action, Amount, Duration, Selector } from "../../abilities/tree.ts";
import { equalTo, range } from "../amounts.ts";
import { beginsWithSign, duration, type GiftGroup, gifts, giftsWithVerbs, giving, keywords, signed } from "../gifts.ts";
import { attackOrHealth, count, number } from "../nouns.ts";
import { maybe, meaning, type Phrase, rule, say, several, words } from "../phrase.ts";
import { inPlay, it, refuse, type Said, type Scope, type Target } from "../scope.ts";
import { cardsWithoutCount, eitherCard, inOrder, type Made, type Maker, oneCard } from "../sources.ts";
import { possessor, target } from "../targets.ts";
import { CHARACTER, CREATURE, type Deed, impliedSelf, moved, PIECE, type Predicate, targets, toEach } from "./deed.ts";

const lastingFor = (groups: readonly GiftGroup[], until: Duration | null): readonly GiftGroup[] =>
  until === null ? groups : groups.map((group) => ({ ...group, until }));

const givingEach = (list: readonly Target[], groups: readonly GiftGroup[]): Deed =>
  toEach(list, (to) => giving(to, groups));

const raising = (to: Target, which: "attack" | "health", by: Said<Amount>, until: Duration | null): Deed =>
  giving(to, [{ gifts: [{ [which]: by }], until }]);

const forHowLong = maybe(duration);

export const counters = say`${count} ${signed} / ${signed} counter[s]`((many, attack, health): GiftGroup[] => [
  { gifts: [{ attack: () => (many * attack) | 0, health: () => (many * health) | 0 }], until: null },
]);

const lostKeywords = rule((): Phrase<(Action & { do: "remove" })["keywords"]>[] => [
  say`${several(keywords, "(,|and|, and)")}`((lists) => inOrder(lists.flat())),
  meaning({ "all [its] keywords": "all" }),
]);

const removing =
  (lost: (Action & { do: "remove" })["keywords"]): Predicate =>
  (to) =>
  (scope) => [{ do: "remove", to: scope.aim(to, PIECE).selector, keywords: lost }];

type Settable = "attack" | "health" | "remaining health";

const settable = meaning({
  attack: "attack",
  "health|life": "health",
  "(remaining health|life total)": "remaining health",
});

/** "A creature's attack", or "the health of all creatures". */
const statOf = rule((): Phrase<{ who: Target; stat: Settable }>[] => [
  say`${possessor} ${settable}`((who, stat) => ({ who, stat })),
  say`the ${settable} of ${target}`((stat, who) => ({ who, stat })),
]);

const bothStatsOf = rule((): Phrase<Target>[] => [
  say`${possessor} (attack and health|health and attack|stats)`((who) => who),
  say`the (attack and health|health and attack|stats) of ${target}`((who) => who),
]);

const newValue = rule((): Phrase<Said<Amount>>[] => [
  say`to ${number}`((value) => () => value),
  say`[to [be]] ${equalTo}`((value) => value),
]);

export const setting =
  (who: Target, stat: Settable, said: Said<Amount>): Deed =>
  (scope) => {
    const need = stat === "attack" ? PIECE : inPlay("character", "creature", "player", "weapon");
    const [{ selector, noun }, value] = scope.aimThen(who, need, said);
    return [{ do: "set", to: selector, stat: noun === "player" ? "remaining health" : stat, amount: value }];
  };

/** Several actions on one target. The later ones go to those that the first reached, and not to a new pick. */
function together(to: Target, scope: Scope, make: (to: Selector) => Action[]): Action[] {
  const { selector } = scope.aim(to, CREATURE);
  const isPicked = "filter" in selector || selector.pick.endsWith("neighbours");
  return make(selector).map((action, at) => (at > 0 && isPicked ? { ...action, to: { pick: "it" } } : action));
}

const settingBoth =
  (who: Target, attack: number, health: number): Deed =>
  (scope) =>
    together(who, scope, (to) => [
      { do: "set", to, stat: "attack", amount: attack },
      { do: "set", to, stat: "health", amount: health },
    ]);

const plainly = (verb: "choose" | "silence" | "freeze" | "swap", list: readonly Target[]): Deed =>
  toEach(list, (to) => (scope) => [
    { do: verb, to: scope.aim(to, verb === "choose" || verb === "freeze" ? CHARACTER : CREATURE).selector },
  ]);

export const destroying: Predicate = (to) => (scope) => [
  { do: "destroy", to: moved(scope, to, inPlay("creature", "weapon", "secret"), "graveyard").selector },
];

const destroyingLater: Predicate = (to) => (scope) => {
  const actions = [{ do: "destroy", to: { pick: "self" } }] as const;
  const ability = { kind: "trigger", trigger: { on: "end of turn", whose: "each" }, actions } as const;
  return [{ do: "grant", to: scope.aim(to, CREATURE).selector, ability, until: "this turn" }];
};

const LATER = words("at [the] end of [the|this] turn");

/** Gives the card that has just been made, which is "it", all that its words say beside its sort. */
export function finishing(scope: Scope, { abilities = [], stats, keywords: gained }: Made): Action[] {
  const granted = [...abilities.map((ability) => ({ ability })), ...(gained ? [{ keywords: gained }] : [])];
  return [
    ...(stats === undefined ? [] : settingBoth(it, ...stats)(scope)),
    ...(granted.length === 0 ? [] : giving(it, [{ gifts: granted, until: null }])(scope)),
  ];
}

const transforming =
  (to: Target, maker: Maker, isRandom = false): Deed =>
  (scope) => {
    const made = maker(scope, "creature");
    const { selector } = scope.aim(to, CREATURE);
    if (made.noun !== "creature") refuse("A creature can only become a creature.");
    if (made.source.from === "either" && !isRandom && selector.pick !== "random") refuse('Add "at random".');
    scope.select({ selector: { pick: "it" }, noun: "creature", zone: "play" });
    return [{ do: "transform", to: selector, into: made.source }, ...finishing(scope, made)];
  };

const controlling = (to: Target, until: Duration | null): Deed | undefined =>
  until === "next turn"
    ? undefined
    : (scope) => [{ do: "control", to: scope.aim(to, CREATURE).selector, ...(until && { until }) }];

export const direction = meaning({ "increase|raise": 1, "reduce|decrease|less": -1 });

export const changeDeeds = rule((): Phrase<Deed>[] => [
  say`(give|grant)[s] ${targets} ${gifts}`(givingEach),
  say`(give|grant)[s] ${gifts} to ${targets} ${forHowLong}`((groups, list, until) =>
    givingEach(list, lastingFor(groups, until)),
  ),
  say`(give|grant)[s] ${target} ${number} ${attackOrHealth} ${forHowLong}`((to, by, which, until) =>
    raising(to, which, () => by, until),
  ),
  say`add[s] ${beginsWithSign} ${gifts} to ${targets} ${forHowLong}`((_, groups, list, until) =>
    givingEach(list, lastingFor(groups, until)),
  ),
  say`add[s] ${number} to ${statOf} ${forHowLong}`((by, { who, stat }, until) =>
    stat === "remaining health" ? undefined : raising(who, stat, () => by, until),
  ),
  say`make ${target} [a] ${number} / ${number}`(settingBoth),
  say`buff[s] ${targets} [by|with|for] ${gifts}`(givingEach),
  say`(put|place)[s] ${counters} on ${targets}`((groups, list) => givingEach(list, groups)),
  say`${direction} ${statOf} by ${number} ${forHowLong}`((sign, { who, stat }, by, until) =>
    stat === "remaining health" ? undefined : raising(who, stat, () => (sign * by) | 0, until),
  ),
  say`remove[s] ${number} ${attackOrHealth} from ${target}`((by, which, to) => raising(to, which, () => -by | 0, null)),
  say`remove[s] ${lostKeywords} from ${target}`((lost, to) => removing(lost)(to)),
  say`(change|set)[s] ${statOf} ${newValue}`(({ who, stat }, value) => setting(who, stat, value)),
  say`(change|set)[s] ${bothStatsOf} to ${number} ${maybe(say`/ ${number}`((health) => health))}`(
    (who, attack, health) => settingBoth(who, attack, health ?? attack),
  ),
  say`${statOf} becomes ${number}`(({ who, stat }, value) => setting(who, stat, () => value)),
  say`reduce[s] ${statOf} to ${number}`(({ who, stat }, value) =>
    // Setting it to more could raise it.
    value > 1 ? undefined : setting(who, stat, () => value),
  ),
  say`double[s] ${statOf}`(({ who, stat }) =>
    stat === "remaining health" ? undefined : (scope) => [{ do: "double", to: scope.aim(who, PIECE).selector, stat }],
  ),
  say`double[s] ${bothStatsOf}`(
    (who) => (scope) =>
      together(who, scope, (to) => [
        { do: "double", to, stat: "attack" },
        { do: "double", to, stat: "health" },
      ]),
  ),
  say`(swap[s]|switch[es]) ${bothStatsOf}`((to) => plainly("swap", [to])),
  say`choose|pick|select ${target}`((to) => plainly("choose", [to])),
  say`silence[s] ${targets}`((list) => plainly("silence", list)),
  say`freeze[s] ${targets}`((list) => plainly("freeze", list)),
  say`(destroy|kill)[s] ${targets}`((list) => toEach(list, destroying)),
  say`(destroy|kill|sacrifice) ${target} ${LATER}`(destroyingLater),
  say`silence (and|, then|and then) destroy ${target}`(
    (whom) => (scope) =>
      together(whom, scope, (to) => [
        { do: "silence", to },
        { do: "destroy", to },
      ]),
  ),
  say`counter[s] ${target}`((to) => (scope) => [
    { do: "counter", to: scope.aim(to, { nouns: ["spell", "secret", "card"], zones: ["cast"] }).selector },
  ]),
  say`((take|gain)[s] control of|steal[s]) ${target} ${forHowLong}`(controlling),
  say`(transform|turn|polymorph)[s] ${target} into ${oneCard}`((to, maker) => transforming(to, maker)),
  say`(transform|turn)[s] ${target} into ${eitherCard} ${maybe(words("[,] at random"))}`((to, maker, isRandom) =>
    transforming(to, maker, isRandom === true),
  ),
  say`(transform|turn)[s] ${target} into ${cardsWithoutCount}`((to, makerFor) => transforming(to, makerFor(true))),
  say`(become|transform into) ${oneCard}`((maker) => transforming(impliedSelf, maker)),
]);

const gain = rule((): Phrase<Said<Amount>>[] => [say`${number}`((by) => () => by), range]);

/** These need no subject: "gain +1 attack". */
export const gainPredicates = rule((): Phrase<Predicate>[] => [
  say`(get[s]|gain[s]) ${giftsWithVerbs}`((groups) => (to) => giving(to, groups)),
  say`(get[s]|gain[s]) ${counters}`((groups) => (to) => giving(to, groups)),
  say`gain[s] ${gain} attack ${forHowLong}`((by, until) => (to) => raising(to, "attack", by, until)),
  say`lose[s] ${number} attack ${forHowLong}`((by, until) => (to) => raising(to, "attack", () => -by | 0, until)),
  say`lose[s] ${lostKeywords}`(removing),
]);

/** Only for an enemy, and in your turn, does its next turn come before yours. */
const missingNextTurn: Predicate = (to) => (scope) => {
  const { selector, side } = scope.aim(to, CREATURE);
  if (side !== "enemy" || !scope.isOnPlay) refuse('Say "until your next turn", or "freeze".');
  return [{ do: "give", to: selector, keywords: ["can't attack"], until: "next turn" }];
};

export const changePredicates = rule((): Phrase<Predicate>[] => [
  say`has|have ${giftsWithVerbs}`((groups) => (to) => giving(to, groups)),
  say`[is|are|become[s]] ${keywords} ${duration}`(
    (list, until) => (to) => giving(to, [{ gifts: [{ keywords: list }], until }]),
  ),
  say`become[s] [a] ${number} / ${number}`((attack, health) => (to) => settingBoth(to, attack, health)),
  meaning({ "can't attack [on|during] [its] next turn": missingNextTurn }),
  say`(become[s]|(transform|turn)s into) ${oneCard}`((maker) => (to) => transforming(to, maker)),
  say`(die[s]|(is|are) destroyed) ${maybe(LATER)}`((isLater) => (isLater ? destroyingLater : destroying)),
]);

/** "Until end of turn, your creatures get +1/+1." */
export const giftAfterDuration = say`${duration} , ${target} (get[s]|gain[s]|has|have) ${giftsWithVerbs}`(
  (until, to, groups) => giving(to, lastingFor(groups, until)),
);
