// The grammar of making cards: "summon two 1/1 Mice", "add a random spell to your hand", "equip a 3/2 weapon".
import type { Amount } from "../../abilities/tree.ts";
import { number } from "../nouns.ts";
import { maybe, meaning, type Phrase, rule, say, several, where, words } from "../phrase.ts";
import { it, refuse, type Said, type Target } from "../scope.ts";
import { type Cards, cards, cardsWithoutCount, copyOf, fewEnough, type Maker, oneCard } from "../sources.ts";
import { possessor, target, you } from "../targets.ts";
import { finishing, setting } from "./changes.ts";
import { type Deed, inOrderOf, PLAYER, type Predicate } from "./deed.ts";

export const IN_PLAY = "((into|onto|on|to) the board|(in|into|to) play)";

const making =
  (verb: "summon" | "add", { maker, amount: howMany }: Cards, to: Target | null): Deed =>
  (scope) => {
    const many = fewEnough(howMany(scope));
    const made = maker(scope, "creature");
    if (verb === "summon" && made.noun !== "creature") refuse("Only a creature can be summoned.");
    if (verb === "add" && (made.abilities?.length || made.stats || made.keywords))
      refuse("Give such a token a row of its own.");
    const { selector } = scope.look(to ?? you, PLAYER);
    scope.made(made.noun, verb === "add" ? "hand" : "play", selector);
    return [{ do: verb, to: selector, card: made.source, amount: many }, ...finishing(scope, made)];
  };

const kinds = several(cards, "(,|and|, and)");

/** "A 2/2 Wolf and two 1/1 Mice". No one of them is then "it". */
function makingAll(verb: "summon" | "add", list: readonly Cards[], to: Target | null): Deed {
  if (list.length === 1) return making(verb, list[0], to);
  return (scope) =>
    list.flatMap((each) => {
      const actions = making(verb, each, to)(scope);
      scope.select(null);
      return actions;
    });
}

const once = (maker: Maker): Cards => ({ maker, amount: () => 1 });
const freePlaces: Said<Amount> = () => ({ times: 1, quantity: { of: "free places" } });
const filling = (makerFor: (isPlural: boolean) => Maker): Deed =>
  making("summon", { maker: makerFor(true), amount: freePlaces }, null);

/** Whose side another's creature would come back on is not clear. */
export const friendly =
  (original: Target): Target =>
  (scope, need) => {
    const referent = original(scope, need);
    return referent.side === "friendly" ? referent : refuse('Say "put it into play" to bring it back on your side.');
  };

export const withHealth = maybe(
  rule(() => [say`with ${number} health`((left) => left), meaning({ "with full health": null })]),
);

/** Of the creature that has just come back. */
export const leavingHealth = (left: number | null): Deed =>
  left === null ? () => [] : setting(it, "remaining health", () => left);

/** "For each creature" is a count, but "for each player" says whose. */
const notACount = where(({ text, next }) => !/^(each|every)$/.test(text) || next?.text === "player");
const forWhom = maybe(say`for ${notACount} ${target}`((_, whom) => whom));
const hand = say`(to|into|in) ${possessor} hand[s]`((owner) => owner);

export const makingDeeds = rule((): Phrase<Deed>[] => [
  say`(summon|create|spawn|deploy)[s] ${kinds} ${forWhom}`((list, to) => makingAll("summon", list, to)),
  say`put[s] ${kinds} ${words(`${IN_PLAY} [under your control]`)}`((list) => makingAll("summon", list, null)),
  say`(summon|create) ${cardsWithoutCount} until your (board|side of the board) is full`(filling),
  say`fill[s] your (board|side of the board) with ${cardsWithoutCount}`(filling),
  say`resummon ${target} ${withHealth}`((original, left) =>
    inOrderOf([making("summon", once(copyOf(friendly(original))), null), leavingHealth(left)]),
  ),
  say`(add|put|create)[s] ${kinds} ${hand}`((list, to) => makingAll("add", list, to)),
  say`get ${kinds}`((list) => makingAll("add", list, null)),
  say`give[s] ${target} ${cards}`((to, made) => making("add", made, to)),
  say`copy ${target} and (add|put) it ${hand}`((original, to) => making("add", once(copyOf(original)), to)),
  say`equip[s] ${oneCard} ${forWhom}`((maker, to) => (scope) => {
    const made = maker(scope, "weapon");
    if (made.noun !== "weapon") refuse("Only a weapon can be equipped.");
    const { selector } = scope.look(to ?? you, PLAYER);
    scope.made("weapon", "play", selector);
    return [{ do: "equip", to: selector, card: made.source }, ...finishing(scope, made)];
  }),
]);

export const makingPredicates = say`(summon|create)[s] ${cards}`(
  (made): Predicate =>
    (who) =>
      making("summon", made, who),
);
