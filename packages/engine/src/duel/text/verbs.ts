// The grammar of what a card does: "deal 2 damage to a creature and freeze it".
import type { Action, Amount, CostChange, Filter, Quantity } from "../abilities/tree.ts";
import { amount, amountOf, equalTo, forEach, range } from "./amounts.ts";
import { duration, gifts, giftsWithVerbs, giving, keywords } from "./gifts.ts";
import {
  all,
  atRandom,
  chosen,
  count,
  everyOne,
  impliedYou,
  it,
  nounPhrase,
  number,
  onSide,
  opponent,
  possessor,
  selfPhrase,
  singular,
  target,
  you,
} from "./nouns.ts";
import { convert, maybe, meaning, type Phrase, rule, say, several } from "./phrase.ts";
import { ANYTHING, inPlay, type Need, type Referent, refuse, type Said, type Scope, type Target } from "./scope.ts";
import {
  type Cards,
  cards,
  cardsWithoutCount,
  eitherCard,
  fewEnough,
  inOrder,
  type Maker,
  oneCard,
} from "./sources.ts";

export type Deed = Said<Action[]>;

const CHARACTER = inPlay("character", "creature", "player");
const CREATURE = inPlay("creature");
const PLAYER = inPlay("player");
const PIECE = inPlay("creature", "weapon");
const CARDS: Need["nouns"] = ["creature", "weapon", "secret", "spell", "card"];

/** "Deal 2 damage", with no more said, may hit anyone. */
const anyCharacter: Target = (scope, need) => (scope.standIn ?? chosen({ noun: "character" }))(scope, need);
const impliedSelf: Target = (scope) => ({ ...scope.self, isImplied: true });
const standIn: Target = (scope, need) => (scope.standIn ?? refuse("Say what it is done to."))(scope, need);

/** The amount is worked out before the target becomes "it". */
const withAmount =
  (verb: "damage" | "heal", said: Said<Amount>, to: Target | null): Deed =>
  (scope) => {
    const points = said(scope);
    return [{ do: verb, to: scope.aim(to ?? anyCharacter, CHARACTER).selector, amount: points }];
  };

const amountAfter =
  (verb: "damage" | "heal", to: Target, said: Said<Amount>): Deed =>
  (scope) => {
    const [{ selector }, points] = scope.aimThen(to, CHARACTER, said);
    return [{ do: verb, to: selector, amount: points }];
  };

const toWhom = maybe(say`to ${target}`((whom) => whom));

const damage = rule((): Phrase<Said<Amount>>[] => [
  say`${amount} damage`((points) => points),
  say`${range} damage`((points) => points),
  say`damage ${equalTo}`((points) => points),
  say`${possessor} [attack] damage`((who) => amountOf(who, "attack")),
]);

/** What follows "deal". */
const blow = rule((): Phrase<Deed>[] => [
  say`${damage} [,] (randomly split|split randomly|split at random|divided at random|randomly divided) (among|between) ${everyOne}`(
    (points, among) => (scope) => {
      scope.allowChance();
      const { selector } = scope.look(all(among), CHARACTER);
      return [{ do: "split damage", among: "filter" in selector ? selector.filter : among, amount: points(scope) }];
    },
  ),
  say`damage to ${target} ${equalTo}`((to, points) => amountAfter("damage", to, points)),
  say`${damage} ${toWhom}`((points, to) => withAmount("damage", points, to)),
]);

const inOrderOf =
  (list: readonly Deed[]): Deed =>
  (scope) =>
    list.flatMap((each) => each(scope));

/** A subject that may only be the card itself: "it deals 2 damage". */
const bySelf =
  (who: Target, deed: Deed): Deed =>
  (scope) =>
    scope.look(who).selector.pick === "self" ? deed(scope) : refuse("Only the card itself can do this.");

const blows = convert(several(blow, "(and|, and|,)"), inOrderOf);

const damaging = rule((): Phrase<Deed>[] => [
  say`deal ${blows}`((deed) => deed),
  say`${target} deals ${blows}`(bySelf),
  say`deal ${number}`((points) => withAmount("damage", () => points, standIn)),
  say`${target} take[s] ${damage}`((to, points) => amountAfter("damage", to, points)),
  say`${target} lose[s] ${amount} life`((to, points) => (scope) => {
    const lost = points(scope);
    return [{ do: "damage", to: scope.aim(to, PLAYER).selector, amount: lost }];
  }),
]);

const health = rule((): Phrase<Said<Amount>>[] => [
  say`${amount} (health|life)`((points) => points),
  say`(health|life) ${equalTo}`((points) => points),
]);

const healing = rule((): Phrase<Deed>[] => [
  say`(restore|heal) ${health} ${toWhom}`((points, to) => withAmount("heal", points, to)),
  say`heal ${target} (for|by) ${amount} [health]`((to, points) => withAmount("heal", points, to)),
  ...[say`(restore|heal) ${target} to full [health]`, say`fully (heal|restore) ${target}`].map((phrase) =>
    phrase(
      (to): Deed =>
        (scope) => [{ do: "heal", to: scope.aim(to, CHARACTER).selector, amount: "full" }],
    ),
  ),
  say`[you] gain ${amount} life`((points) => withAmount("heal", points, impliedYou)),
  say`[you] gain life ${equalTo}`((points) => withAmount("heal", points, impliedYou)),
  say`${target} gains ${amount} life`((to, points) => withAmount("heal", points, to)),
]);

const mana = rule((): Phrase<Pick<Action & { do: "mana" }, "kind" | "amount">>[] => [
  say`${count} empty [mana] crystal[s]`((many) => ({ kind: "empty crystal", amount: many })),
  say`${count} (mana [crystal[s]]|crystal[s]) [for] this turn [only]`((many) => ({ kind: "this turn", amount: many })),
  say`${count} [full] [mana] crystal[s]`((many) => ({ kind: "crystal", amount: many })),
  say`${number} mana`((many) => ({ kind: "this turn", amount: many })),
]);

const manaFor =
  (to: Target, gain: Pick<Action & { do: "mana" }, "kind" | "amount">): Deed =>
  (scope) => [{ do: "mana", to: scope.aim(to, PLAYER).selector, ...gain }];

const armourFor =
  (said: Said<Amount>): Deed =>
  (scope) => [{ do: "armour", to: { pick: "you" }, amount: said(scope) }];

const losing =
  (to: Target, points: number, which: "attack" | "health"): Deed =>
  (scope) => [{ do: "give", to: scope.aim(to, PIECE).selector, [which]: -points }];

const attackOrHealth = meaning({ attack: "attack", health: "health" });

const gaining = rule((): Phrase<Deed>[] => [
  say`[you] gain ${mana}`((gain) => manaFor(impliedYou, gain)),
  say`give ${target} ${mana}`(manaFor),
  say`${target} gains ${mana}`(manaFor),
  ...[say`destroy ${number} of your [mana] crystals`, say`[you] lose ${count} [mana] crystal[s]`].map((phrase) =>
    phrase((many) => manaFor(impliedYou, { kind: "crystal", amount: -many })),
  ),
  say`${target} loses ${count} [mana] crystal[s]`((to, many) => manaFor(to, { kind: "crystal", amount: -many })),
  say`[you] gain ${amount} armour`(armourFor),
  say`[you] gain armour ${equalTo}`(armourFor),
  say`gain ${gifts}`((groups) => giving(impliedSelf, groups)),
  say`(give|grant) ${target} ${gifts}`(giving),
  say`(give|grant) ${gifts} to ${target} ${maybe(duration)}`((groups, to, until) =>
    giving(to, until === null ? groups : groups.map((group) => ({ ...group, until }))),
  ),
  say`${target} (get[s]|gain[s]|has|have) ${giftsWithVerbs}`(giving),
  say`${duration} , ${target} (get[s]|gain[s]|has|have) ${giftsWithVerbs}`((until, to, groups) =>
    giving(
      to,
      groups.map((group) => ({ ...group, until })),
    ),
  ),
  say`put ${count} + ${number} / + ${number} counter[s] on ${target}`((many, attack, life, to) =>
    giving(to, [{ gifts: [{ attack: () => many * attack, health: () => many * life }], until: null }]),
  ),
  say`${target} lose[s] ${several(keywords, "(,|and|, and)")}`((to, lists) => (scope) => [
    { do: "remove", to: scope.aim(to, PIECE).selector, keywords: inOrder(lists.flat()) },
  ]),
  say`${target} lose[s] all keywords`((to) => (scope) => [
    { do: "remove", to: scope.aim(to, PIECE).selector, keywords: "all" },
  ]),
  say`${target} lose[s] ${number} ${attackOrHealth}`(losing),
  say`remove ${number} ${attackOrHealth} from ${target}`((points, which, to) => losing(to, points, which)),
]);

const settable = meaning({
  attack: "attack",
  "health|life": "health",
  "(remaining health|life total)": "remaining health",
});

/** "A creature's attack", or "the health of all creatures". */
const statOf = rule((): Phrase<{ who: Target; stat: "attack" | "health" | "remaining health" }>[] => [
  say`${possessor} ${settable}`((who, stat) => ({ who, stat })),
  say`the ${settable} of ${target}`((stat, who) => ({ who, stat })),
]);

const newValue = rule((): Phrase<Said<Amount>>[] => [
  say`to ${number}`((value) => () => value),
  say`[to [be]] ${equalTo}`((value) => value),
]);

const setting =
  (who: Target, stat: "attack" | "health" | "remaining health", said: Said<Amount>): Deed =>
  (scope) => {
    const need = stat === "attack" ? PIECE : inPlay("character", "creature", "player", "weapon");
    const [{ selector, noun }, value] = scope.aimThen(who, need, said);
    return [{ do: "set", to: selector, stat: noun === "player" ? "remaining health" : stat, amount: value }];
  };

const plainly =
  (verb: "choose" | "silence" | "freeze" | "swap", to: Target, need: Need): Deed =>
  (scope) => [{ do: verb, to: scope.aim(to, need).selector }];

/** For an action after which "it" is somewhere else. */
function moved(scope: Scope, to: Target, need: Need, zone: Referent["zone"]): Referent {
  const referent = scope.aim(to, need);
  for (const each of [referent, scope.selected])
    if (each !== null && (each === referent || each.selector.pick === "it") && referent.selector.pick !== "self")
      each.zone = zone;
  return referent;
}

const destroying =
  (to: Target): Deed =>
  (scope) => [{ do: "destroy", to: moved(scope, to, inPlay("creature", "weapon", "secret"), "graveyard").selector }];

const transforming =
  (to: Target, maker: Maker, isRandom: boolean): Deed =>
  (scope) => {
    const { source, noun, abilities = [] } = maker(scope, "creature");
    const { selector } = scope.aim(to, CREATURE);
    if (noun !== "creature") refuse("A creature can only become a creature.");
    if (source.from === "either" && !isRandom && selector.pick !== "random") refuse('Add "at random".');
    scope.select({ selector: { pick: "it" }, noun, zone: "play" });
    return [{ do: "transform", to: selector, into: source }, ...granted(scope, abilities)];
  };

function granted(scope: Scope, abilities: NonNullable<ReturnType<Maker>["abilities"]>): Action[] {
  if (abilities.length === 0) return [];
  return giving(it, [{ gifts: abilities.map((ability) => ({ ability })), until: null }])(scope);
}

const changing = rule((): Phrase<Deed>[] => [
  say`(change|set) ${statOf} ${newValue}`(({ who, stat }, value) => setting(who, stat, value)),
  say`reduce ${statOf} to 1`(({ who, stat }) => setting(who, stat, () => 1)),
  say`double ${statOf}`(({ who, stat }) =>
    stat === "remaining health" ? undefined : (scope) => [{ do: "double", to: scope.aim(who, PIECE).selector, stat }],
  ),
  say`(swap|switch) the attack and health of ${target}`((to) => plainly("swap", to, CREATURE)),
  say`(swap|switch) ${possessor} attack and health`((to) => plainly("swap", to, CREATURE)),
  say`choose ${target}`((to) => plainly("choose", to, CHARACTER)),
  say`silence ${target}`((to) => plainly("silence", to, CREATURE)),
  say`freeze ${target}`((to) => plainly("freeze", to, CHARACTER)),
  say`(destroy|kill) ${target}`(destroying),
  say`sacrifice ${selfPhrase}`(destroying),
  say`counter ${target}`((to) => (scope) => [
    { do: "counter", to: scope.aim(to, { nouns: ["spell", "secret", "card"], zones: ["cast"] }).selector },
  ]),
  say`(take|gain) control of ${target} ${maybe(duration)}`((to, until) =>
    until === "next turn"
      ? undefined
      : (scope) => [{ do: "control", to: scope.aim(to, CREATURE).selector, ...(until && { until }) }],
  ),
  say`(transform|turn) ${target} into ${oneCard}`((to, maker) => transforming(to, maker, false)),
  say`(transform|turn) ${target} into ${eitherCard} ${maybe(meaning({ "[,] at random": true }))}`(
    (to, maker, isRandom) => transforming(to, maker, isRandom === true),
  ),
  say`become ${oneCard}`((maker) => transforming(impliedSelf, maker, false)),
]);

const making =
  (verb: "summon" | "add", { maker, amount: howMany }: Cards, to: Target | null): Deed =>
  (scope) => {
    const many = fewEnough(howMany(scope));
    const { source, noun, abilities = [] } = maker(scope, "creature");
    if (verb === "summon" && noun !== "creature") refuse("Only a creature can be summoned.");
    if (verb === "add" && abilities.length > 0) refuse("Give such a token a row of its own.");
    const { selector } = scope.look(to ?? you, PLAYER);
    scope.made(noun, verb === "add" ? "hand" : "play", selector);
    return [{ do: verb, to: selector, card: source, amount: many }, ...granted(scope, abilities)];
  };

const forWhom = maybe(say`for ${target}`((whom) => whom));
const hand = say`(to|into|in) ${possessor} hand[s]`((owner) => owner);
const IN_PLAY = "((into|onto|on|to) the board|(in|into|to) play) [under your control]";
const freePlaces: Said<Amount> = () => ({ times: 1, quantity: { of: "free places" } });
const copyOf =
  (original: Target): Maker =>
  (scope) => {
    const { selector, noun } = scope.look(original, { ...ANYTHING, nouns: CARDS });
    return { source: { from: "copy", of: selector }, noun };
  };

const creating = rule((): Phrase<Deed>[] => [
  say`(summon|create) ${cards} ${forWhom}`((made, to) => making("summon", made, to)),
  say`${target} (summon[s]|create[s]) ${cards}`((to, made) => making("summon", made, to)),
  say`put ${cards} ${meaning({ [IN_PLAY]: true })}`((made) => making("summon", made, null)),
  say`(summon|create) ${cardsWithoutCount} until your (board|side of the board) is full`((makerFor) =>
    making("summon", { maker: makerFor(true), amount: freePlaces }, null),
  ),
  say`fill your board with ${cardsWithoutCount}`((makerFor) =>
    making("summon", { maker: makerFor(true), amount: freePlaces }, null),
  ),
  say`resummon ${target}`((original) => making("summon", { maker: copyOf(original), amount: () => 1 }, null)),
  say`(add|put) ${cards} ${hand}`((made, to) => making("add", made, to)),
  say`give ${target} ${cards}`((to, made) => making("add", made, to)),
  say`copy ${target} and (add|put) it ${hand}`((original, to) =>
    making("add", { maker: copyOf(original), amount: () => 1 }, to),
  ),
  say`equip ${oneCard} ${forWhom}`((maker, to) => (scope) => {
    const { source, noun, abilities = [] } = maker(scope, "weapon");
    if (noun !== "weapon") refuse("Only a weapon can be equipped.");
    const { selector } = scope.look(to ?? you, PLAYER);
    scope.made(noun, "play", selector);
    return [{ do: "equip", to: selector, card: source }, ...granted(scope, abilities)];
  }),
]);

const drawn = rule((): Phrase<Said<Amount>>[] => [
  say`${amount} [extra|additional|more] card[s]`((many) => many),
  say`another card`(() => () => 1),
  say`cards ${equalTo}`((many) => many),
]);

const drawing =
  (to: Target, said: Said<Amount>): Deed =>
  (scope) => {
    const many = fewEnough(said(scope));
    const { selector } = scope.look(to, PLAYER);
    scope.made("card", "hand", selector);
    return [{ do: "draw", to: selector, amount: many }];
  };

const returning =
  (what: Target, side: Filter["side"]): Deed =>
  (scope) => {
    const referent = moved(scope, what, { nouns: CARDS, zones: ["play", "cast", "deck", "graveyard"] }, "hand");
    if (side !== undefined && referent.side !== side) refuse('A card can only go "to its owner\'s hand".');
    return [{ do: "return", to: referent.selector }];
  };

const whoseHand = meaning<Filter["side"] | null>({
  "(to|into) your hand": "friendly",
  "(to|into) your opponent's hand": "enemy",
  "(to|into) [its] ([owner's|owners'|controller's]) hand[s]": null,
});

const reviving =
  (what: Target, remaining: number | null): Deed =>
  (scope) => {
    const { selector } = scope.aim(what, { nouns: ["creature"], zones: ["hand", "deck", "graveyard"] });
    scope.made("creature", "play", { pick: "you" });
    const hurt = remaining === null ? [] : setting(it, "remaining health", () => remaining)(scope);
    return [{ do: "put in play", to: selector }, ...hurt];
  };

/** Nobody is asked which card, so the words must say "random". */
const fromHand = rule((): Phrase<(side: Filter["side"]) => Target>[] => [
  say`${count} ${nounPhrase}`((many, { filter, how }) =>
    how === "random" && (filter.pile ?? "hand") === "hand" && filter.side === undefined
      ? (side) => atRandom({ ...filter, side, pile: "hand" }, many)
      : undefined,
  ),
  say`(your|its) hand`(() => (side) => all({ noun: "card", side, pile: "hand" })),
]);

const discarding =
  (what: Target): Deed =>
  (scope) => [
    { do: "discard", to: moved(scope, what, { nouns: CARDS, zones: ["hand", "deck"] }, "graveyard").selector },
  ];

const moving = rule((): Phrase<Deed>[] => [
  say`draw ${drawn}`((many) => drawing(you, many)),
  say`${target} draw[s] ${drawn}`(drawing),
  say`draw ${count} ${nounPhrase}`((many, { filter }) =>
    (filter.side ?? "friendly") === "friendly" && (filter.pile ?? "deck") === "deck" && !filter.other
      ? returning(atRandom({ ...filter, side: "friendly", pile: "deck" }, many), "friendly")
      : undefined,
  ),
  say`(return|put) ${target} ${whoseHand}`((what, side) => returning(what, side ?? undefined)),
  say`(return|put) ${target} ${meaning({ [`(${IN_PLAY}|to life)`]: true })} ${maybe(say`with ${number} health`((left) => left))}`(
    (what, _, remaining) => reviving(what, remaining),
  ),
  say`[you] discard ${fromHand}`((from) => discarding(from("friendly"))),
  say`${target} discards ${fromHand}`(
    (who, from) => (scope) =>
      who === opponent ? discarding(from("enemy"))(scope) : refuse("Only you or your opponent can discard."),
  ),
  say`discard ${target}`(discarding),
]);

export type Price = Pick<CostChange, "isFixed" | "floor"> & { readonly amount: number };

const floor = maybe(say`[,] but (not|never) less than ${number}`((least) => least));

/** What follows "costs". */
export const price = rule((): Phrase<Price>[] => [
  say`${number} [mana] less [to (cast|play)] ${floor}`((less, least) => ({
    amount: -less | 0,
    ...(least !== null && { floor: least }),
  })),
  say`${number} [mana] more [to (cast|play)]`((more) => ({ amount: more })),
  say`${number} [mana]`((cost) => ({ amount: cost, isFixed: true })),
]);

const ofHands = (filter: Filter): Filter | undefined =>
  filter.noun === "player" || filter.noun === "character" || filter.pile !== undefined ? undefined : filter;

const playedBy = meaning({
  "you (play|cast)": "friendly",
  "(your opponent (plays|casts)|your opponents (play|cast))": "enemy",
});

/** The cards whose cost changes: "your spells", "creatures you play". */
export const pricedCards = rule((): Phrase<Filter>[] => [
  say`${everyOne} ${playedBy}`((filter, side) =>
    (filter.side ?? side) === side ? ofHands({ ...filter, side }) : undefined,
  ),
  convert(everyOne, ofHands),
]);

/** "Spell you cast", after "the next" or "the first". */
export const pricedCard = say`${singular} ${playedBy}`((phrase, side) => {
  const filter = phrase.how === undefined ? onSide(phrase, side)?.filter : undefined;
  return filter && ofHands(filter);
});

const granting =
  (change: CostChange, until: "this turn" | "next turn" | null): Deed =>
  () => [{ do: "grant", to: { pick: "you" }, ability: { kind: "cost", ...change }, ...(until && { until }) }];

const pricing = rule((): Phrase<Deed>[] => [
  say`the next ${pricedCard} ${maybe(duration)} costs ${price}`((filter, until, change) =>
    granting({ cards: filter, ...change, only: "next" }, until),
  ),
  say`${pricedCards} cost ${price} ${duration}`((filter, change, until) =>
    granting({ cards: filter, ...change }, until),
  ),
  say`${pricedCards} cost ${price} next turn`((filter, change) =>
    filter.side === "enemy" ? granting({ cards: filter, ...change }, "next turn") : undefined,
  ),
  say`${target} cost[s] ${price}`((to, change) =>
    change.isFixed || change.floor !== undefined
      ? undefined
      : (scope) => [
          { do: "change cost", to: scope.aim(to, { nouns: CARDS, zones: ["hand"] }).selector, amount: change.amount },
        ],
  ),
]);

const single = rule(() => [damaging, healing, gaining, changing, creating, moving, pricing]);

/** Multiplies the one number of an action. */
const repeated =
  (deed: Deed, said: Said<Quantity>): Deed =>
  (scope) => {
    const quantity = said(scope);
    const [action, ...rest] = deed(scope);
    const isScalable = ["damage", "split damage", "heal", "summon", "add", "draw", "armour"].includes(action.do);
    const isPickedAnew = "to" in action && action.to.pick === "random";
    if (!isScalable || isPickedAnew || rest.length > 0 || !("amount" in action) || typeof action.amount !== "number") {
      refuse('"For each" can only multiply one number.');
    }
    return [{ ...action, amount: { times: action.amount, quantity } } as Action];
  };

const deed = rule((): Phrase<Deed>[] => [
  single,
  say`${single} ${forEach}`(repeated),
  say`${forEach} , ${single}`((quantity, each) => repeated(each, quantity)),
]);

const JOINS = "(and [then]|, and [then]|, then|then|,)";

export const deeds: Phrase<Deed> = convert(several(deed, JOINS), inOrderOf);

/** A later mode, or what is done instead, may leave out its verb and target: "or +4 health". */
export const looseDeeds = rule((): Phrase<Deed>[] => {
  const earlier: Target = (scope, need) => (scope.standIn ?? scope.firstTarget ?? impliedSelf)(scope, need);
  const bare = rule((): Phrase<Deed>[] => [
    say`${gifts}`((groups) => giving(earlier, groups)),
    say`${damage} to ${target}`((points, to) => withAmount("damage", points, to)),
    say`${damage}`((points) =>
      withAmount("damage", points, (scope, need) => (scope.standIn ?? scope.firstTarget ?? anyCharacter)(scope, need)),
    ),
  ]);
  return [
    deeds,
    bare,
    say`${bare} ${meaning({ [JOINS]: true })} ${deeds}`((first, _, rest) => inOrderOf([first, rest])),
  ];
});
