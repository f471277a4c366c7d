// What the grammars of the verbs share.
import { type Action, nodesOf } from "../../abilities/tree.ts";
import { convert, type Phrase, rule, say, several, where } from "../phrase.ts";
import { inPlay, type Need, type Referent, refuse, type Said, type Scope, type Target } from "../scope.ts";
import { target } from "../targets.ts";

export type Deed = Said<Action[]>;
/** A verb and what follows it, which waits for its subject: "draws 2 cards". */
export type Predicate = (who: Target) => Deed;

export const CHARACTER = inPlay("character", "creature", "player");
export const CREATURE = inPlay("creature");
export const PLAYER = inPlay("player");
export const PIECE = inPlay("creature", "weapon");
export const CARDS: Need["nouns"] = ["creature", "weapon", "secret", "spell", "card"];

export const impliedSelf: Target = (scope) => ({ ...scope.self, isImplied: true });

export const inOrderOf =
  (list: readonly Deed[]): Deed =>
  (scope) =>
    list.flatMap((each) => each(scope));

/** In "all enemy creatures and weapons" the second would lose its side, so it must begin with such a word. */
const beginsAfresh = where(({ text }) =>
  /^(a|all|both|each|every|your|the|this|another|you|yourself|it|its|target)$/.test(text),
);

/** "A creature and the enemy player". */
export const targets: Phrase<Target[]> = rule(() => [
  convert(target, (only) => [only]),
  say`${target} (and|,|, and) ${several(
    say`${beginsAfresh} ${target}`((_, each) => each),
    "(and|,|, and)",
  )}`((first, rest) => [first, ...rest]),
]);

/** Does the same to each in turn. No one of them is then "it". */
export function toEach(list: readonly Target[], deedFor: Predicate): Deed {
  if (list.length === 1) return deedFor(list[0]);
  return (scope) => {
    const actions = list.flatMap((each) => deedFor(each)(scope));
    if (nodesOf(actions).some((node) => "quantity" in node || "min" in node))
      refuse("With several targets, the amount must be a number.");
    scope.select(null);
    return actions;
  };
}

/** For an action after which "it" is somewhere else. */
export function moved(scope: Scope, to: Target, need: Need, zone: Referent["zone"]): Referent {
  const referent = scope.aim(to, need);
  if (referent.selector.pick === "self") return referent;
  referent.zone = zone;
  if (scope.selected !== null) scope.selected.zone = zone;
  if (zone === "graveyard") scope.removed = scope.selected;
  return referent;
}
