// The grammar of what can be given or had: "+2/+2 and guard", "+1 attack for each Beast you control".
import type { Ability, Action, Amount, Bonus, Duration, Noun, Quantity, Selector } from "../abilities/tree.ts";
import type { Keyword } from "../keywords.ts";
import { amountOf, equalTo, forEach, range, times } from "./amounts.ts";
import { attackOrHealth, keyword, number } from "./nouns.ts";
import { maybe, meaning, type Phrase, rule, say, several, where } from "./phrase.ts";
import { inPlay, type OwnKeyword, refuse, type Said, type Scope, type Target } from "./scope.ts";
import { inOrder, ownKeyword, quoted } from "./sources.ts";
import { possessor } from "./targets.ts";

export interface Gift {
  readonly attack?: Said<Amount>;
  readonly health?: Said<Amount>;
  readonly keywords?: readonly Keyword[];
  /** An ability, or the words of some. */
  readonly ability?: Ability | OwnKeyword | string;
  readonly armour?: number;
  /** The "for each" that follows its numbers. */
  readonly scale?: Said<Quantity> | null;
}

export const duration: Phrase<Duration> = meaning({
  "([for] this turn [only]|for the turn|(until|till) [the] end of [the|this|your] turn|for the rest of (the|this) turn|until eot)":
    "this turn",
  "until [the start of] your next turn": "next turn",
});

export const beginsWithSign = where(({ text }) => text === "+" || text === "-");
export const signed = rule(() => [say`+ ${number}`((value) => value), say`- ${number}`((value) => -value | 0)]);
const scale = maybe(forEach);

const scaled =
  (said: Said<Amount>, by: Said<Quantity> | null | undefined): Said<Amount> =>
  (scope) => {
    const value = said(scope);
    return by && typeof value === "number" && value !== 0 ? times(value, by)(scope) : value;
  };

export const spellDamage = rule((): Phrase<Ability>[] => [
  say`(spell damage|spell attack|spellpower) [:] [+] ${number}`((amount) => ({ kind: "spell damage", amount })),
  say`your spells deal (+|a extra) ${number} damage`((amount) => ({ kind: "spell damage", amount })),
  say`your spells deal ${number} (extra|more) damage`((amount) => ({ kind: "spell damage", amount })),
  say`+ ${number} spell damage`((amount) => ({ kind: "spell damage", amount })),
]);

/** The long ways to say a keyword. */
export const keywords = rule((): Phrase<readonly Keyword[]>[] => [
  say`${keyword}`((word) => [word]),
  meaning({
    "can attack twice (a|per|each|every) turn": ["windfury"],
    "can attack (immediately|right away|[on] the turn (it is|it's) (played|summoned))": ["charge"],
    "(enemies|enemy creatures) must attack this [creature] first": ["guard"],
    "can't be (targeted by|the target of) spells [(or|and) player powers]": ["elusive"],
    "can't be (targeted by|the target of) (enemy cards|spells or abilities your opponents control)": ["hexproof"],
    "(shroud|can't be targeted [by spells or abilities]|can't be the target of spells or abilities)": [
      "elusive",
      "hexproof",
    ],
  }),
]);

const gift = rule((): Phrase<Gift>[] => [
  say`${signed} / ${signed} ${scale}`((attack, health, by) => ({
    attack: () => attack,
    health: () => health,
    scale: by,
  })),
  say`${signed} [max|maximum] ${attackOrHealth} ${scale}`((value, which, by) => ({ [which]: () => value, scale: by })),
  say`${number} extra ${attackOrHealth} ${scale}`((value, which, by) => ({ [which]: () => value, scale: by })),
  say`+ ${range} ${attackOrHealth}`((amount, which) => ({ [which]: amount })),
  say`${attackOrHealth} ${equalTo}`((which, amount) => ({ [which]: amount })),
  say`${possessor} (attack and health|stats)`((who) => ({
    attack: amountOf(who, "attack"),
    health: amountOf(who, "health"),
  })),
  say`${possessor} ${attackOrHealth}`((who, which) => ({ [which]: amountOf(who, which) })),
  say`${ownKeyword}`((ability) => ({ ability })),
  say`${keywords}`((words) => ({ keywords: words })),
  say`${spellDamage}`((ability) => ({ ability })),
  say`[:] ${quoted}`((ability) => ({ ability })),
  say`[+] ${number} armour`((armour) => ({ armour })),
]);

export interface GiftGroup {
  readonly gifts: readonly Gift[];
  readonly until: Duration | null;
}

/** A duration covers the gifts before it: "+4 attack this turn and 4 armour". */
function groupsOf(between: string): Phrase<GiftGroup[]> {
  const group = say`${several(gift, between)} ${maybe(rule(() => [duration, meaning({ permanently: null })]))}`(
    (gifts, until) => ({ gifts, until }),
  );
  return several(group, between);
}

export const gifts = groupsOf("(,|and|, and)");
/** After "it gets": "+2/+2 and gains trample". */
export const giftsWithVerbs = groupsOf("(,|and|, and) [gain[s]|get[s]|has|have]");

export interface Gifts {
  readonly bonus: Bonus;
  readonly abilities: readonly Ability[];
  readonly armour: number;
}

/** The engine looks for these on creatures alone. */
export const OF_CREATURES: readonly Keyword[] = ["guard", "ward", "stealth"];

/** Adds up the gifts for something of that sort. */
export function giftsFor(scope: Scope, noun: Noun, list: readonly Gift[]): Gifts {
  const amounts: { attack?: Amount; health?: Amount } = {};
  const [words, abilities] = [[] as Keyword[], [] as Ability[]];
  // In "+1 attack and +1 health for each Beast", both are for each.
  const lastScale = list.findLast(({ attack, health }) => attack ?? health)?.scale;
  for (const { keywords: own = [], ability, scale: by, ...numbers } of list) {
    for (const which of ["attack", "health"] as const) {
      if (numbers[which] === undefined) continue;
      if (which in amounts) refuse(`It gives ${which} twice.`);
      amounts[which] = scaled(numbers[which], by === null ? lastScale : by)(scope);
    }
    words.push(...own);
    if (ability === undefined) continue;
    const isWorded = typeof ability === "string" || "card" in ability;
    const inner = isWorded ? scope.holder.readInner(ability, noun) : { keywords: [], abilities: [ability] };
    words.push(...inner.keywords);
    abilities.push(...inner.abilities);
  }
  if (noun !== "creature" && noun !== "weapon" && amounts.health) refuse("A player's health is restored, not given.");
  const stray = words.find((word) => (noun === "player" || noun === "weapon") && OF_CREATURES.includes(word));
  if (stray) refuse(`A ${noun} cannot have ${stray}.`);
  if (abilities.some(({ kind }) => kind === "play" || kind === "overload")) {
    refuse("What is in play already cannot gain an ability that works as it is played.");
  }
  const armour = list.reduce((sum, each) => sum + (each.armour ?? 0), 0);
  if (armour > 0 && noun !== "player") refuse("Only a player has armour.");
  return { bonus: { ...amounts, ...(words.length > 0 && { keywords: inOrder(words) }) }, abilities, armour };
}

export function giving(to: Target, groups: readonly GiftGroup[]): Said<Action[]> {
  const isOfPieces = groups.some(({ gifts: list }) =>
    list.some(
      ({ health, keywords: words = [] }) => health !== undefined || words.some((word) => OF_CREATURES.includes(word)),
    ),
  );
  const need = isOfPieces ? inPlay("creature", "weapon") : inPlay("character", "creature", "player", "weapon");
  return (scope) => {
    scope.doubt(to, need);
    let noun = "creature" as Noun;
    const noting: Target = (...context) => {
      const referent = to(...context);
      noun = referent.noun;
      return referent;
    };
    const [{ selector }, sums] = scope.aimThen(noting, need, () =>
      groups.map((group) => giftsFor(scope, noun, group.gifts)),
    );
    const actions: Action[] = [];
    // A second gift goes to those who got the first, and not to a new pick.
    const isPicked = "filter" in selector || selector.pick.endsWith("neighbours");
    const next = (): Selector => (isPicked && actions.length > 0 ? { pick: "it" } : selector);
    sums.forEach(({ bonus, abilities, armour }, at) => {
      const { until } = groups[at];
      const lasting = until === null ? {} : { until };
      if (noun === "player" && bonus.attack !== undefined && until === null)
        refuse('Say how long a player has that attack, as in "this turn".');
      if (Object.keys(bonus).length > 0) actions.push({ do: "give", to: next(), ...bonus, ...lasting });
      for (const ability of abilities) actions.push({ do: "grant", to: next(), ability, ...lasting });
      if (armour > 0 && until !== null) refuse("Armour lasts until it is lost.");
      if (armour > 0) actions.push({ do: "armour", to: next(), amount: armour });
    });
    return actions.length > 0 ? actions : refuse("It gives nothing.");
  };
}
