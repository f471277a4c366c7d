// The grammar of what an action is done to: "a creature", "it", "its owner", "the creatures next to this".
import type { Filter, Noun, Stat } from "../abilities/tree.ts";
import { anyOne, everyOne, head, type NounPhrase, number, onSide, plural, singular, stat } from "./nouns.ts";
import { A_NAME, convert, custom, maybe, meaning, type Phrase, rule, say, words } from "./phrase.ts";
import {
  ANYTHING,
  inPlay,
  it,
  type Need,
  type Referent,
  referentOf,
  refuse,
  type Scope,
  type Target,
} from "./scope.ts";

/** "Destroy an enemy" can only mean a creature. */
function fitted(scope: Scope, filter: Filter, { nouns }: Need, isSparingSelf = false): Filter {
  const { selected, isSpell } = scope;
  if (filter.other && isSpell && selected === null) refuse('It is not clear what "other" leaves out.');
  const isOneOfThem =
    selected?.zone === "play" &&
    (selected === scope.chosen || selected === scope.party) &&
    overlaps(selected.noun, filter.noun) &&
    (selected.side ?? filter.side) === (filter.side ?? selected.side);
  if (filter.other && !isSpell && filter.side !== "enemy" && !filter.pile && isOneOfThem && !isSparingSelf) {
    refuse('It is not clear whether "other" leaves out this card or the one just named.');
  }
  if (filter.pile === undefined && (filter.noun === "card" || filter.noun === "spell")) {
    refuse(`Say where the ${filter.noun} is, such as "in your hand".`);
  }
  return filter.noun === "character" && !nouns.includes("character") ? { ...filter, noun: "creature" } : filter;
}

export const all =
  (given: Filter): Target =>
  (scope, need) => {
    const filter = fitted(scope, given, need);
    return referentOf({ pick: "all", filter }, filter);
  };

export const atRandom =
  (given: Filter, howMany: number): Target =>
  (scope, need) => {
    scope.allowChance();
    const filter = fitted(scope, given, need, scope.moment === "battlecry");
    // Players expect a battlecry to pass over its own creature.
    const sparesSelf =
      scope.moment === "battlecry" &&
      scope.self.noun === "creature" &&
      filter.noun === "creature" &&
      filter.side !== "enemy" &&
      !filter.pile;
    return referentOf(
      { pick: "random", filter: sparesSelf ? { ...filter, other: true } : filter, count: howMany },
      filter,
    );
  };

/** "The enemy creature with the lowest attack". */
export interface Extreme {
  readonly pick: "highest" | "lowest";
  readonly stat: Stat;
  readonly filter: Filter;
}

const end = meaning({ "highest|most|greatest": "highest", "lowest|least": "lowest" });
const byCost = meaning({ "(most expensive|costliest)": "highest", "(least expensive|cheapest)": "lowest" });
const article = meaning({ the: null, your: "friendly", "(your|the) opponent's": "enemy" });

function extremeOf(
  side: Filter["side"] | null,
  phrase: NounPhrase,
  pick: Extreme["pick"],
  which: Stat,
): Extreme | undefined {
  const filter = phrase.how === undefined ? onSide(phrase, side ?? undefined)?.filter : undefined;
  return filter && { pick, filter, stat: which };
}

export const extreme = rule((): Phrase<Extreme>[] => [
  say`${article} ${singular} with the ${end} ${stat}`(extremeOf),
  say`${article} ${end} [-] ${stat} ${singular}`((side, pick, which, phrase) => extremeOf(side, phrase, pick, which)),
  say`${article} ${byCost} ${singular}`((side, pick, phrase) => extremeOf(side, phrase, pick, "cost")),
]);

export const ofExtreme =
  (said: Extreme): Target =>
  (scope, need) => {
    scope.allowChance();
    const filter = fitted(scope, said.filter, need);
    return referentOf({ ...said, filter }, filter);
  };

const ONLY_ON_PLAY = 'A player chooses only while playing a card. Here, say "a random creature" or the like.';

export const chosen =
  (filter: Filter): Target =>
  (scope, need) =>
    scope.isOnPlay ? scope.choose(fitted(scope, filter, need)) : refuse(ONLY_ON_PLAY);

function oneOf({ filter, how }: NounPhrase, isOptional: boolean): Target {
  return (scope, need) => {
    scope.allowChance();
    // A deck is face down, and a trigger asks nobody, so there "a creature" is one at random.
    const isBlind = filter.pile === "deck" || (!scope.isOnPlay && filter.pile === undefined);
    if (how === "random" || (how === undefined && isBlind)) return atRandom(filter, 1)(scope, need);
    scope.evenWithoutChoice = isOptional;
    if (how !== "randomly chosen") return chosen(filter)(scope, need);
    return scope.isOnPlay ? atRandom(filter, 1)(scope, need) : scope.choose(fitted(scope, filter, need));
  };
}

const YOU: Referent = { selector: { pick: "you" }, noun: "player", side: "friendly", zone: "play" };
export const you: Target = () => YOU;
export const impliedYou: Target = () => ({ ...YOU, isImplied: true });
export const self: Target = (scope) =>
  scope.holder.isChosen ? refuse('The spell is gone by then. Say "it" for the creature.') : scope.self;

export const opponent: Target = (scope) => {
  scope.allowChance();
  return { selector: { pick: "opponent" }, noun: "player", side: "enemy", zone: "play" };
};

function overlaps(a: Noun, b: Noun): boolean {
  const covers = (wide: Noun, narrow: Noun): boolean =>
    (wide === "card" && narrow !== "player") ||
    (wide === "character" && (narrow === "creature" || narrow === "player")) ||
    (wide === "spell" && narrow === "secret");
  return a === b || covers(a, b) || covers(b, a);
}

const that =
  (noun: Noun | null): Target =>
  (scope) => {
    const { selected, party, object } = scope;
    const fits = (other: Noun): boolean => noun === null || overlaps(noun, other);
    const isEither =
      object !== undefined && !scope.hasMetAnother && fits(object.noun) && (noun !== null || scope.mentioned === null);
    const found = isEither ? undefined : [selected, scope.chosen].find((one) => one !== null && fits(one.noun));
    if (found) return found;
    // "When an opponent casts a spell, that player …"
    const isOfCard = noun === "player" && party !== null && selected === party && object === undefined;
    return isOfCard
      ? ownerOf(() => party)(scope, ANYTHING)
      : refuse(`It is not clear which ${noun ?? "one"} is meant.`);
  };

/** Of one card, "they" can only mean its player: "when your opponent plays a creature, they lose 1 life". */
const they: Target = (scope, need) => {
  const referent = it(scope, ANYTHING);
  const isOne = [scope.chosen, scope.party, scope.self].includes(referent);
  if (!isOne || referent.noun === "player" || referent.noun === "character") return referent;
  const isDoneByPlayer = referent === scope.party && ["play", "summon", "draw"].includes(scope.trigger?.on ?? "");
  return isDoneByPlayer ? ownerOf(it)(scope, need) : refuse('It is not clear who "they" are.');
};

const pronoun = (text: string): Phrase<Target> =>
  custom((place) => (place.text === text ? [[/^the/i.test(place.word?.typed ?? "") ? they : it, 1]] : undefined), text);

const ownName = custom(({ ownNames }) => ownNames.map((length) => [self, length] as const), A_NAME);

export const selfPhrase = rule((): Phrase<Target>[] => [
  meaning({ "(this [creature|card|spell|weapon|secret|character|one|monster|follower]|itself|self|i|me)": self }),
  ownName,
]);

const simpleTarget = rule((): Phrase<Target>[] => [
  selfPhrase,
  pronoun("it"),
  convert(extreme, ofExtreme),
  meaning({
    "(you|yourself|your [own] player)": you,
    "((the|your) (enemy player|opponent ['s player])|[a|target] opponent|enemy player)": opponent,
    they,
    "it all": they,
    "the defender": (scope: Scope) => scope.defender(),
    "[the] defending player": ownerOf((scope) => scope.defender()),
    "(that 1|those)": that(null),
    "(the (chosen|target) (creature|character|player|opponent|enemy|1)|the target)": (scope: Scope) =>
      (scope.holder.isChosen ? scope.self : scope.chosen) ?? refuse("Nothing has been chosen yet."),
    "the attacker": (scope: Scope) => scope.attacker(),
    "any target": chosen({ noun: "character" }),
    "(1 at random|a random 1|1 of it at random)": (scope: Scope, need: Need) =>
      atRandom(scope.counted ?? refuse('It is not clear what "one" is one of.'), 1)(scope, need),
  }),
  say`(that|those) ${head}`(({ noun = "creature" }) => that(noun)),
  say`${anyOne} ${maybe(words(", if any [,]"))}`((phrase, isOptional) => oneOf(phrase, isOptional === true)),
  say`${singular}`((phrase) => (phrase.how === "chosen" || phrase.how === "random" ? oneOf(phrase, false) : undefined)),
  say`[each of] ${number} ${plural}`((howMany, { filter, how }) =>
    how === "random" || (how === undefined && filter.pile === "deck") ? atRandom(filter, howMany) : undefined,
  ),
  say`${everyOne}`(all),
  say`${everyOne} (except|but) 1 [at random]`((given) => (scope, need) => {
    scope.allowChance();
    const filter = fitted(scope, given, need);
    return referentOf({ pick: "all but one", filter }, filter);
  }),
]);

export const possessor = rule((): Phrase<Target>[] => [
  pronoun("its"),
  meaning({ your: you, my: self }),
  say`${simpleTarget} 's`((owner) => owner),
]);

const ownerOf =
  (owned: Target): Target =>
  (scope) => {
    const { selector, side } = scope.look(owned, ANYTHING);
    return { selector: { pick: "owner", of: selector }, noun: "player", side, zone: "play" };
  };

const beside =
  (pick: "neighbours" | "with neighbours", middle: Target): Target =>
  (scope) => {
    const need = { ...inPlay("creature"), zones: ["play", "graveyard"] } as const;
    const { selector, side } = scope.look(middle, need);
    return { selector: { pick, of: selector }, noun: "creature", side, zone: "play" };
  };

/** "Adjacent creatures" are those beside the target if there is one, and else beside the card. */
const impliedMiddle: Target = ({ selected, chosen: choice, isSpell, self: card }) => {
  if (selected === null) return card;
  return isSpell || selected === choice ? selected : refuse('It is not clear what "adjacent" is adjacent to.');
};

const NEXT_TO = "[the|both|each] creature[s] (next to|beside|adjacent to|on (either side|each side|both sides) of)";
const ADJACENT = "[the|all|each|both] (adjacent|neighbouring|neighboring) (creature[s]|ones)";

export const target: Phrase<Target> = rule((): Phrase<Target>[] => [
  say`${simpleTarget} and ${words(`(${NEXT_TO} it|its neighbours|${ADJACENT})`)}`((middle) =>
    beside("with neighbours", middle),
  ),
  simpleTarget,
  say`${possessor} (owner|controller)`(ownerOf),
  say`the (owner|controller) of ${simpleTarget}`(ownerOf),
  say`${possessor} neighbours`((middle) => beside("neighbours", middle)),
  say`${words(NEXT_TO)} ${simpleTarget}`((_, middle) => beside("neighbours", middle)),
  meaning({
    [ADJACENT]: beside("neighbours", impliedMiddle),
    "[your] adjacent (allies|friendly creatures)": beside("neighbours", self),
  }),
]);
