// The grammar of subjects and verbs, and of lists of them: "each player draws a card and loses 2 life, then gain 1 mana".
import { type Action, MAX_AMOUNT, MAX_CARDS_AT_ONCE, picks, type Quantity } from "../../abilities/tree.ts";
import { forEach, whereX } from "../amounts.ts";
import { gifts, giving } from "../gifts.ts";
import { anyOne, number, onSide } from "../nouns.ts";
import { atEnd, convert, maybe, meaning, type Phrase, peek, rule, say, several, words } from "../phrase.ts";
import { ANYTHING, type Referent, refuse, type Said, type Scope, type Target } from "../scope.ts";
import { chosen, impliedYou, selfPhrase, target } from "../targets.ts";
import { changeDeeds, changePredicates, destroying, gainPredicates, giftAfterDuration } from "./changes.ts";
import { type Deed, impliedSelf, inOrderOf, type Predicate } from "./deed.ts";
import { anyCharacter, damage, healthDeeds, healthPredicates, lifePredicates, withAmount } from "./health.ts";
import { makingDeeds, makingPredicates } from "./making.ts";
import { manaDeeds, manaPredicates } from "./mana.ts";
import { movingDeeds, movingPredicates } from "./moving.ts";

const MAX_REPEATS = 10;
const JOINS = "(and [then]|, and [then]|, then|then|,)";

const ofPlayers = rule(() => [lifePredicates, manaPredicates, movingPredicates, makingPredicates]);
const ofAnyone = rule(() => [gainPredicates, healthPredicates]);

interface Verb {
  readonly predicate: Predicate;
  readonly isOfPlayers: boolean;
  /** As in "draws". */
  readonly hasS: boolean;
}

const hasS = peek(({ text }) => text.endsWith("s") || text === "can't");
const verb = rule((): Phrase<Verb>[] => [
  say`${hasS} ${ofPlayers}`((s, predicate) => ({ predicate, isOfPlayers: true, hasS: s })),
  say`${hasS} ${rule(() => [ofAnyone, changePredicates])}`((s, predicate) => ({
    predicate,
    isOfPlayers: false,
    hasS: s,
  })),
]);

/** The subject of a second verb is those that the first reached, and not a new pick. */
function again(scope: Scope, first: Referent): Referent {
  const { selector, noun } = first;
  const isPicked = ("filter" in selector && !(selector.pick === "all" && noun === "player")) || "of" in selector;
  if (!picks(selector, "it") && (!isPicked || selector.pick === "owner")) return first;
  const isStillIt = scope.lastAimed === first && selector.pick !== "owner" && scope.selected?.noun === noun;
  return (isStillIt && scope.selected) || refuse("Name who does the second thing, in a sentence of its own.");
}

/** After "your creatures gain rush", "and draw a card" is said to you. */
const clause =
  (who: Target, verbs: readonly Verb[]): Deed =>
  (scope) => {
    if (!verbs[0].isOfPlayers && scope.party?.noun !== "player") scope.doubt(who);
    let first: Referent | undefined;
    const subject: Target = (within, need) => {
      if (within !== scope) return who(within, need);
      if (first !== undefined) return again(scope, first);
      first = who(scope, need);
      return first;
    };
    return verbs.flatMap(({ predicate, isOfPlayers, hasS: s }) => {
      const isOrder = first !== undefined && first.noun !== "player" && isOfPlayers && !s;
      return predicate(isOrder ? impliedYou : subject)(scope);
    });
  };

/** A spell is never in play, so what it gains, its player does. */
const impliedGainer: Target = (scope, need) => (scope.isSpell ? impliedYou : impliedSelf)(scope, need);

export const sacrifice = rule((): Phrase<Deed>[] => [
  say`sacrifice ${selfPhrase}`(destroying),
  say`sacrifice ${anyOne}`((phrase) => {
    const own = phrase.how === undefined ? onSide(phrase, "friendly") : undefined;
    return own && destroying(chosen(own.filter));
  }),
]);

const single = rule((): Phrase<Deed>[] => [
  say`${ofPlayers}`((predicate) => predicate(impliedYou)),
  healthDeeds,
  say`${ofAnyone}`((predicate) => predicate(impliedGainer)),
  changeDeeds,
  makingDeeds,
  movingDeeds,
  manaDeeds,
  sacrifice,
  giftAfterDuration,
  // A second verb could be said to either player.
  say`(make|force) ${target} [to] ${ofPlayers} ${atEnd}`((who, predicate) => predicate(who)),
  // Verbs share a subject only while they agree: in "your opponent draws a card and gain 1 mana", you gain it.
  say`${target} ${several(verb, JOINS)}`((who, verbs) =>
    verbs.every((each) => each.hasS === verbs[0].hasS) ? clause(who, verbs) : undefined,
  ),
]);

const SCALABLE: readonly Action["do"][] = [
  "damage",
  "split damage",
  "heal",
  "lose life",
  "summon",
  "add",
  "draw",
  "armour",
];

/** Multiplies the one number of an action. */
const multiplied =
  (deed: Deed, said: Said<Quantity>, isLeading = false): Deed =>
  (scope) => {
    const quantity = said(scope);
    // In "for each enemy, copy it", "it" would be each in turn.
    if (isLeading && quantity.of === "count") scope.select(null);
    const [action, ...rest] = deed(scope);
    const isPickedAnew = "to" in action && "filter" in action.to && action.to.pick !== "all";
    const isScalable = SCALABLE.includes(action.do) && !isPickedAnew && rest.length === 0;
    if (!isScalable || !("amount" in action) || typeof action.amount !== "number") {
      refuse('"For each" can only multiply one number.');
    }
    return [{ ...action, amount: { times: action.amount, quantity } } as Action];
  };

const deed = rule((): Phrase<Deed>[] => [
  say`${single} ${maybe(forEach)}`((each, quantity) => (quantity === null ? each : multiplied(each, quantity))),
  say`${forEach} , ${single}`((quantity, each) => multiplied(each, quantity, true)),
]);

/** "Destroys a creature", with no subject, is said of the card itself. */
const lacksSubject = peek(({ text }) =>
  /^(deal|doe|hit|drain|deploy|inflict|restore|heal|give|grant|buff|put|place|remove|change|set|reduce|double|swap|switche|silence|freeze|destroy|kill|counter|take|gain|get|lose|steal|transform|turn|summon|create|spawn|fill|add|equip|draw|discard|mill|return|send|bounce|resurrect|revive|recover|regain)s$/.test(
    text,
  ),
);

const listed = several(
  say`${lacksSubject} ${deed}`((isBare, each) => ({ isBare, each })),
  JOINS,
);

/** After another's verb, such a verb would be theirs too. */
export const deedList = rule((): Phrase<Deed[]>[] => [
  convert(listed, (list) =>
    list[0].isBare || list.every(({ isBare }) => !isBare) ? list.map(({ each }) => each) : undefined,
  ),
]);

const repeated =
  (each: Deed, times: number): Deed =>
  (scope) => {
    if (times < 1 || times > MAX_REPEATS) refuse(`An action may be repeated ${MAX_REPEATS} times.`);
    const actions = each(scope);
    if (actions.length > 1 || picks(actions, "it") || "ability" in actions[0])
      refuse("Only one action, with a target of its own, can be repeated.");
    scope.select(null);
    return Array.from({ length: times }, () => actions[0]);
  };

const howOften = rule(() => [meaning({ twice: 2, thrice: 3 }), say`${number} times`((times) => times)]);

/** An ability that begins by destroying its choice does nothing if there is none, so what follows has been paid for. */
function requirePayment({ evenWithoutChoice }: Scope, [paid, ...others]: readonly Action[]): void {
  if (others.length > 0 || paid?.do !== "destroy" || paid.to.pick !== "chosen" || evenWithoutChoice)
    refuse("The only price that an ability can have is to destroy a chosen creature first.");
}

/** "Destroy a friendly creature to draw 2 cards". */
const paying =
  (cost: Deed, rest: readonly Deed[]): Deed =>
  (scope) => {
    const paid = cost(scope);
    requirePayment(scope, [...scope.actions, ...paid]);
    return [...paid, ...inOrderOf(rest)(scope)];
  };

/** What follows "if you do". */
export const afterPaying =
  (rest: Deed): Deed =>
  (scope) => {
    requirePayment(scope, scope.actions);
    return rest(scope);
  };

const payment = rule(() => [sacrifice, say`destroy|kill ${target}`(destroying)]);

export const deeds = rule((): Phrase<Deed>[] => [
  convert(deedList, inOrderOf),
  // After a list, it would not be clear how much is repeated.
  say`${single} [,] ${howOften}`(repeated),
  say`${payment} (to|:) ${deedList}`(paying),
  say`${deedList} ${whereX}`((list, x) => (scope) => {
    scope.x = x;
    const actions = inOrderOf(list)(scope);
    scope.x = null;
    return actions;
  }),
]);

const does =
  (verb: Action["do"]) =>
  (action: Action): boolean =>
    action.do === verb;
const isGain = (action: Action): boolean =>
  (action.do === "armour" || action.do === "heal") && action.to.pick === "you";

/** The action that is being replaced, with another number. */
const withOtherAmount =
  (fits: (usual: Action) => boolean, change: (usual: number) => number): Deed =>
  (scope) => {
    const { replaced, standIn } = scope;
    if (replaced === null || !fits(replaced) || !("amount" in replaced) || typeof replaced.amount !== "number")
      refuse("Say in full what happens.");
    const amount = change(replaced.amount);
    if (amount > (replaced.do === "summon" ? MAX_CARDS_AT_ONCE : MAX_AMOUNT)) refuse(`${amount} is over the limit.`);
    if (standIn !== null) scope.aim(standIn, ANYTHING);
    return [{ ...replaced, amount } as Action];
  };

/** After "deal 2 damage", these make one larger hit. */
export const extraDamage = rule((): Phrase<Deed>[] => {
  const adding = (extra: number): Deed => withOtherAmount(does("damage"), (usual) => usual + extra);
  return [
    say`deal ${number} (more|extra) [damage]`(adding),
    say`deal a extra ${number} [damage]`(adding),
    meaning({ "deal double damage [instead]": withOtherAmount(does("damage"), (usual) => 2 * usual) }),
  ];
});

const recounted = rule((): Phrase<Deed>[] => [
  say`gain ${number}`((amount) => withOtherAmount(isGain, () => amount)),
  say`(restore|heal [for]) ${number}`((amount) => withOtherAmount(does("heal"), () => amount)),
  say`summon|create ${number}`((amount) => withOtherAmount(does("summon"), () => amount)),
]);

/** A later mode, or what is done instead, may leave out its verb and target: "or +4 health". */
export const looseDeeds = rule((): Phrase<Deed>[] => {
  const earlier =
    (otherwise: Target): Target =>
    (scope, need) =>
      (scope.standIn ?? scope.firstTarget ?? otherwise)(scope, need);
  const bare = rule((): Phrase<Deed>[] => [
    say`${gifts}`((groups) => giving(earlier(impliedSelf), groups)),
    say`${damage} to ${target}`((points, to) => withAmount("damage", points, to)),
    say`${damage}`((points) => withAmount("damage", points, earlier(anyCharacter))),
  ]);
  return [deeds, bare, say`${bare} ${words(JOINS)} ${deeds}`((first, _, rest) => inOrderOf([first, rest])), recounted];
});
