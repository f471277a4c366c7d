// The grammar of damage, healing and life: "deal 2 damage to a creature", "you gain 3 life".
import type { Amount } from "../../abilities/tree.ts";
import { amount, amountOf, equalTo, range } from "../amounts.ts";
import { everyOne, number } from "../nouns.ts";
import { convert, maybe, type Phrase, rule, say, several, words } from "../phrase.ts";
import { inPlay, refuse, type Said, type Target } from "../scope.ts";
import { all, chosen, possessor, target } from "../targets.ts";
import { CHARACTER, type Deed, inOrderOf, PLAYER, type Predicate, targets, toEach } from "./deed.ts";

/** "Deal 2 damage", with no more said, may hit anyone. */
export const anyCharacter: Target = (scope, need) => (scope.standIn ?? chosen({ noun: "character" }))(scope, need);
export const standIn: Target = (scope, need) => (scope.standIn ?? refuse("Say what it is done to."))(scope, need);

type Verb = "damage" | "heal" | "lose life";

/** The amount is worked out before the target becomes "it". */
export const withAmount =
  (verb: Verb, said: Said<Amount>, to: Target): Deed =>
  (scope) => {
    const points = said(scope);
    if (verb === "heal") scope.doubt(to);
    return [{ do: verb, to: scope.aim(to, CHARACTER).selector, amount: points }];
  };

const amountAfter =
  (verb: Verb, to: Target, said: Said<Amount>, need = CHARACTER): Deed =>
  (scope) => {
    if (verb === "heal") scope.doubt(to, need);
    const [{ selector }, points] = scope.aimThen(to, need, said);
    return [{ do: verb, to: selector, amount: points }];
  };

const onEach = (verb: Verb, points: Said<Amount>, list: readonly Target[] | null): Deed =>
  toEach(list ?? [anyCharacter], (to) => withAmount(verb, points, to));

const toWhom = maybe(say`to|on ${targets}`((list) => list));

export const damage = rule((): Phrase<Said<Amount>>[] => [
  say`${amount} [point[s] of] damage`((points) => points),
  say`${range} damage`((points) => points),
  say`damage ${equalTo}`((points) => points),
  say`${possessor} [attack] [as] damage`((who) => amountOf(who, "attack")),
]);

const SPLIT = "[,] (randomly (split|divided)|(split|divided) (randomly|at random)) (among|amongst|between|across)";

const splitting =
  (points: Said<Amount>, among: Parameters<typeof all>[0]): Deed =>
  (scope) => {
    scope.allowChance();
    const { selector } = scope.look(all(among), CHARACTER);
    return [{ do: "split damage", among: "filter" in selector ? selector.filter : among, amount: points(scope) }];
  };

/** What follows "deal". */
const blow = rule((): Phrase<Deed>[] => [
  say`${damage} ${words(SPLIT)} ${everyOne}`((points, _, among) => splitting(points, among)),
  say`damage to ${target} ${equalTo}`((to, points) => amountAfter("damage", to, points)),
  say`${damage} ${toWhom}`((points, list) => onEach("damage", points, list)),
  say`${number} to ${targets}`((points, list) => onEach("damage", () => points, list)),
]);

const blows = convert(several(blow, "(and|, and|,)"), inOrderOf);

const health = rule((): Phrase<Said<Amount>>[] => [
  say`${amount} (health|life)`((points) => points),
  say`${range} (health|life)`((points) => points),
  say`(health|life) ${equalTo}`((points) => points),
]);

const healingFully = (list: readonly Target[]): Deed =>
  toEach(list, (to) => (scope) => {
    scope.doubt(to);
    return [{ do: "heal", to: scope.aim(to, CHARACTER).selector, amount: "full" }];
  });

const draining =
  (points: number, from: Target): Deed =>
  (scope) => {
    const { selector, side } = scope.aim(from, PLAYER);
    if (side !== "enemy" || selector.pick === "all") refuse("Say what each player loses, and what you gain.");
    return [
      { do: "lose life", to: selector, amount: points },
      { do: "heal", to: { pick: "you" }, amount: points },
    ];
  };

export const healthDeeds = rule((): Phrase<Deed>[] => [
  say`(deal[s]|inflict[s]|do|does) ${blows}`((deed) => deed),
  say`deal ${number}`((points) => withAmount("damage", () => points, standIn)),
  say`damage ${targets} (for|by) ${number}`((list, points) => onEach("damage", () => points, list)),
  say`hit[s] ${targets} for ${number} [damage]`((list, points) => onEach("damage", () => points, list)),
  say`(drain|steal)[s] ${number} (life|health) from ${target}`(draining),
  say`(restore|heal)[s] (health|life) to ${target} ${equalTo}`((to, points) => amountAfter("heal", to, points)),
  say`(restore|heal)[s] ${health} ${toWhom}`((points, list) => onEach("heal", points, list)),
  say`heal[s] ${number} [damage] (to|from|on) ${targets}`((points, list) => onEach("heal", () => points, list)),
  say`heal[s] ${targets} [for|by] ${amount} [health|life]`((list, points) => onEach("heal", points, list)),
  say`(restore|heal)[s] ${targets} (to full [health]|fully)`(healingFully),
  say`(fully (heal|restore)[s]|(remove|heal)[s] all damage from) ${targets}`(healingFully),
]);

const life = rule((): Phrase<Said<Amount>>[] => [
  say`${amount} life`((points) => points),
  say`life ${equalTo}`((points) => points),
]);

export const lifePredicates = rule((): Phrase<Predicate>[] => [
  say`gain[s] ${life}`((points) => (who) => amountAfter("heal", who, points, PLAYER)),
  say`lose[s] ${life}`((points) => (who) => amountAfter("lose life", who, points, PLAYER)),
]);

/** A player's health is restored or lost, and a creature's is raised or lowered. */
const changingHealth =
  (sign: 1 | -1, points: number): Predicate =>
  (who) =>
  (scope) => {
    if (sign > 0) scope.doubt(who);
    const { selector: to, noun, isImplied } = scope.aim(who, inPlay("creature", "weapon", "player"));
    if (noun === "player") return [{ do: sign > 0 ? "heal" : "lose life", to, amount: points }];
    if (isImplied && noun === "creature") refuse('Say whose health: "you gain 2 health", or "gain +2 health".');
    return [{ do: "give", to, health: (sign * points) | 0 }];
  };

const dealing =
  (deed: Deed): Predicate =>
  (who) =>
  (scope) => {
    if (scope.look(who).selector.pick !== "self") refuse("Only the card itself can deal damage.");
    scope.isSelfNamed = !scope.isSpell;
    const actions = deed(scope);
    scope.isSelfNamed = false;
    return actions;
  };

export const healthPredicates = rule((): Phrase<Predicate>[] => [
  say`deals ${blows}`(dealing),
  say`take[s] ${damage}`((points) => (who) => (scope) => {
    const named: Target = (...context) => {
      const referent = who(...context);
      return referent.isImplied && referent.noun !== "player" ? refuse('Say who takes it: "you" or "this".') : referent;
    };
    return amountAfter("damage", named, points)(scope);
  }),
  say`gain[s] ${number} health`((points) => changingHealth(1, points)),
  say`lose[s] ${number} health`((points) => changingHealth(-1, points)),
  say`(heals|recover[s]|regain[s]) [for] ${amount} [health|life]`(
    (points) => (who) => amountAfter("heal", who, points),
  ),
]);
