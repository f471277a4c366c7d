// The grammar of counting and testing: "for each Beast you control", "equal to its attack", "if it survives".
import {
  type Amount,
  type Comparison,
  type Condition,
  type Filter,
  MAX_AMOUNT,
  picks,
  type Quantity,
  type Stat,
  type Trait,
} from "../abilities/tree.ts";
import {
  anyOne,
  comparison,
  everyOne,
  nounPhrase,
  number,
  onSide,
  property,
  singular,
  stat,
  state,
  statTrait,
} from "./nouns.ts";
import { atEnd, convert, maybe, meaning, type Phrase, rule, say } from "./phrase.ts";
import { ANYTHING, it, type Referent, refuse, type Said, type Scope, type Target } from "./scope.ts";
import { all, opponent, possessor, target, you } from "./targets.ts";

const statOf =
  (who: Target, which: Stat): Said<Quantity> =>
  (scope) => {
    const { selector, noun } = scope.look(who);
    const isOfPlayers = which === "armour";
    if (noun === "player" ? which === "cost" : isOfPlayers && noun !== "character")
      refuse(`A ${noun} has no ${which}.`);
    return { of: "stat", stat: which, who: selector };
  };

const counting =
  (filter: Filter): Said<Quantity> =>
  (scope) => {
    // A card in hand may count the others there, though it is a spell.
    if (filter.pile === undefined) all(filter)(scope, ANYTHING);
    return { of: "count", filter };
  };

const thatMuch: Said<Quantity> = ({ moment }) =>
  typeof moment === "object" && ["damaged", "damages", "healed"].includes(moment.on)
    ? { of: "that much" }
    : refuse('"That much" needs a trigger that is about damage or healing.');

const those: Said<Quantity> = ({ selected, removed }) =>
  selected !== null && selected === removed ? { of: "those" } : refuse("Nothing has just been destroyed or discarded.");

const thatMany: Said<Quantity> = (scope) => (scope.removed === null ? thatMuch : those)(scope);

const plainNoun = convert(nounPhrase, (phrase) => (phrase.how === undefined ? phrase : undefined));

/** What follows "for each" or "the number of". */
const counted = rule((): Phrase<Said<Quantity>>[] => [
  meaning<Said<Quantity>>({
    "(other card[s] [you've|you have|you] played this turn|[other] card[s] [you've|you have|you] played earlier this turn)":
      () => ({ of: "cards played" }),
    "(free|empty) (place[s]|space[s]) on your board": () => ({ of: "free places" }),
    "[point[s] of] damage (you have|you've) taken": statOf(you, "damage taken"),
    "point[s] of that": thatMuch,
    "[creature[s]|card[s]|1|ones] (destroyed|discarded|removed) [this way]": those,
  }),
  say`${plainNoun}`(({ filter }) => counting(filter)),
  say`of ${everyOne}`(counting),
  say`${everyOne}`(counting),
  say`${plainNoun} you have`((phrase) => {
    const own = onSide(phrase, "friendly");
    return own && counting(own.filter);
  }),
  say`[point[s] of] ${stat} you have`((which) => statOf(you, which)),
  say`[point[s] of] ${stat} of ${target}`((which, who) => statOf(who, which)),
  say`point[s] of ${possessor} ${stat}`(statOf),
  say`[point[s] of] damage ${target} (has|have) taken`((who) => statOf(who, "damage taken")),
]);

const quantity = rule((): Phrase<Said<Quantity>>[] => [
  say`the number of ${counted}`((what) => what),
  say`${possessor} ${stat}`(statOf),
  say`the ${stat} of ${target}`((which, who) => statOf(who, which)),
  meaning({ "the (damage dealt|damage taken|amount healed|amount restored)": thatMuch }),
]);

export const times =
  (factor: number, said: Said<Quantity>): Said<Amount> =>
  (scope) => ({ times: factor, quantity: said(scope) });

export const forEach = rule((): Phrase<Said<Quantity>>[] => [
  say`(for (each|every)|per) ${counted}`((what) => what),
  say`for each [1|of it] ${atEnd}`(() => those),
]);

const x: Said<Quantity> = (scope) => {
  const found = (scope.x ?? refuse('Say what X is, as in "where X is the number of your creatures".'))(scope);
  // Its words come after all the others, so "it" would not be the same there.
  return picks(found, "it") || picks(found, "chosen") ? refuse('Say it with "equal to".') : found;
};

export const whereX = say`[,] where x is [equal to] ${quantity}`((what) => what);

const factor = rule(() => [meaning({ "twice|double": 2 }), say`${number} times`((value) => value)]);
export const equalTo = say`equal to ${maybe(factor)} ${quantity}`((by, what) => times(by ?? 1, what));

/** "Its damage", or "their attack". */
export const amountOf = (who: Target, which: Stat): Said<Amount> => times(1, statOf(who, which));

/** What stands before "damage" or "cards". */
export const amount = rule((): Phrase<Said<Amount>>[] => [
  say`${number}`((value) => () => value),
  meaning({ a: () => 1, x: times(1, x), "that much": times(1, thatMuch), "that many": times(1, thatMany) }),
]);

export const range = say`${number} (-|to) ${number}`((min, max): Said<Amount> | undefined =>
  min < max ? () => ({ min, max }) : undefined,
);

const compared =
  (said: Said<Quantity>, compare: Comparison, value: number): Said<Condition> =>
  (scope) => ({ if: "compare", quantity: said(scope), compare, value });

function having(filter: Filter, compare: Comparison, value: number): Said<Condition> {
  return (scope) => {
    scope.counted = filter;
    // "If you have a weapon, give it +1/+1."
    if (filter.noun === "weapon" && filter.side !== undefined && !filter.pile)
      scope.mentioned = scope.look(all(filter));
    // In "if you control a Beast, give it +1/+1", "it" is not the card itself.
    else if (compare === "at least" && scope.mentioned === scope.self && scope.moment !== "always")
      scope.mentioned = null;
    return compared(counting(filter), compare, value)(scope);
  };
}

const howMany = rule((): Phrase<{ compare: Comparison; value: number; filter: Filter }>[] => [
  say`${anyOne}`(({ filter, how }) => (how === undefined ? { compare: "at least", value: 1, filter } : undefined)),
  say`any ${plainNoun}`(({ filter }) => ({ compare: "at least", value: 1, filter })),
  say`no ${plainNoun}`(({ filter }) => ({ compare: "at most", value: 0, filter })),
  // "If you control 2 Beasts" may or may not hold with three.
  say`${maybe(meaning({ exactly: true }))} ${comparison} ${plainNoun}`((isExact, { compare, value }, { filter }) =>
    compare === "exactly" && !isExact ? undefined : { compare, value, filter },
  ),
]);

const haver = meaning<Pick<Filter, "side" | "pile">>({
  "(you (control|have)|your player has)": { side: "friendly" },
  "((your|the|a) opponent|the enemy) (controls|has)": { side: "enemy" },
  "(you're holding|you are holding|you hold)": { side: "friendly", pile: "hand" },
  "there (is|are)": {},
});

const fitting =
  (who: Target, filterFor: (referent: Referent) => Filter): Said<Condition> =>
  (scope) => {
    const referent = scope.look(who);
    if (referent.selector.pick === "chosen") scope.mentioned = referent;
    return { if: "matches", who: referent.selector, filter: filterFor(referent) };
  };

const withTrait = (who: Target, trait: Trait): Said<Condition> =>
  fitting(who, ({ noun }) => ({ noun, traits: [trait] }));

/** The engine asks this of whatever was last selected. */
const fate =
  (who: Target, outcome: "it dies" | "it survives"): Said<Condition> =>
  (scope: Scope) => {
    const { selected, trigger } = scope;
    const referent = scope.look(who, { ...ANYTHING, zones: ["play", "graveyard"] });
    // Until something else is selected, the card itself is "it" to its own trigger.
    const isOwn =
      referent === scope.self && selected === null && trigger?.on === "damaged" && scope.actions.length === 0;
    return referent === selected || isOwn ? { if: outcome } : refuse(`It is not clear what ${outcome.slice(3)}.`);
  };

export const whoseTurn = meaning<Condition>({
  "(on|during) your turn": { if: "your turn" },
  "(on|during) (your|a) opponent's turn": { if: "enemy turn" },
});

const lacking = (filter: Filter): Said<Condition> => compared(counting(filter), "at most", 0);

const playerWith = meaning({
  "(you have|your player has|(you are|you're|your player is) [at])": you,
  "(your opponent|the opponent|the enemy player) (has|is [at])": opponent,
});

export const condition = rule((): Phrase<Said<Condition>>[] => [
  meaning<Said<Condition>>({
    "(it's|it is) your turn": () => ({ if: "your turn" }),
    "(it's|it is) (your opponent's|not your) turn": () => ({ if: "enemy turn" }),
    "(you have|your player has) [any] armour": compared(statOf(you, "armour"), "at least", 1),
    "any (die[s]|of it die[s])": fate(it, "it dies"),
    "(you've|you have|you) played (another card|a card earlier) this turn": () => ({ if: "combo" }),
    "(your hand is empty|you have a empty hand)": lacking({ noun: "card", side: "friendly", pile: "hand" }),
    "(your|the) opponent's hand is empty": lacking({ noun: "card", side: "enemy", pile: "hand" }),
    "your deck is empty": lacking({ noun: "card", side: "friendly", pile: "deck" }),
    "((your|the) opponent's|the enemy) board is empty": lacking({ noun: "creature", side: "enemy" }),
    "this is (your only creature|the only creature you control)": lacking({
      noun: "creature",
      side: "friendly",
      other: true,
    }),
  }),
  say`${haver} ${howMany} ${maybe(meaning({ equipped: false, "in hand": true }))}`((owner, what, isInHand) => {
    const filter: Filter = { ...what.filter, ...owner, ...(isInHand && { pile: "hand" }) };
    return (what.filter.side ?? filter.side) === filter.side ? having(filter, what.compare, what.value) : undefined;
  }),
  say`you (don't|do not) (control|have) ${howMany}`(({ filter, compare, value }) =>
    compare === "at least" && value > 0 && filter.side !== "enemy"
      ? having({ ...filter, side: "friendly" }, "at most", value - 1)
      : undefined,
  ),
  say`${howMany} (is|are) (in play|on the board)`(({ filter, compare, value }) =>
    filter.pile ? undefined : having(filter, compare, value),
  ),
  say`${playerWith} ${statTrait}`((who, trait) =>
    trait.is === "stat" ? compared(statOf(who, trait.stat), trait.compare, trait.value) : undefined,
  ),
  say`${quantity} is ${comparison}`((what, { compare, value }) => compared(what, compare, value)),
  say`(that|this) (kills|destroys) ${target}`((who) => fate(who, "it dies")),
  say`${target} (dies|die|is destroyed|is killed)`((who) => fate(who, "it dies")),
  say`${target} (survives|survive)`((who) => fate(who, "it survives")),
  say`${target} (is|'s|are) [still] ${state}`(withTrait),
  say`${target} (was [already]|(is|'s) already) ${state}`((who, trait) => (scope) => {
    scope.isOfThePast = true;
    return withTrait(who, trait)(scope);
  }),
  say`${target} (isn't|is not|'s not) ${state}`((who, trait) =>
    (trait.is === "damaged" || trait.is === "frozen") && !trait.not
      ? withTrait(who, { ...trait, not: true })
      : undefined,
  ),
  say`${target} cost[s] ${comparison}`((who, bound) => withTrait(who, { is: "stat", stat: "cost", ...bound })),
  say`${state}`((trait) => withTrait(it, trait)),
  say`${target} (has|have) ${rule(() => [property, statTrait])}`(withTrait),
  say`${target} (is|'s|was) (a|1) ${singular}`((who, { filter, how }) =>
    how === undefined && !filter.pile && !filter.other ? fitting(who, () => filter) : undefined,
  ),
]);

/** What follows "unless". */
export const opposite =
  (said: Said<Condition>): Said<Condition> =>
  (scope) => {
    const test = said(scope);
    if (test.if === "your turn") return { if: "enemy turn" };
    if (test.if === "compare" && test.compare === "at most" && test.value < MAX_AMOUNT)
      return { ...test, compare: "at least", value: test.value + 1 };
    if (test.if === "compare" && test.compare === "at least" && test.value > 0)
      return { ...test, compare: "at most", value: test.value - 1 };
    return refuse('Say it with "if" or "while".');
  };
