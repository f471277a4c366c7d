// The grammar of moving cards between deck, hand, board and graveyard: "draw 2 cards", "return it to your hand".
import type { Amount, Filter, Pile } from "../../abilities/tree.ts";
import { amount, equalTo } from "../amounts.ts";
import { count, type NounPhrase, nounPhrase, number } from "../nouns.ts";
import { maybe, meaning, type Phrase, rule, say, words } from "../phrase.ts";
import { refuse, type Said, type Target } from "../scope.ts";
import { fewEnough } from "../sources.ts";
import { atRandom, extreme, impliedYou, ofExtreme, target } from "../targets.ts";
import { CARDS, type Deed, moved, PLAYER, type Predicate } from "./deed.ts";
import { friendly, IN_PLAY, leavingHealth, withHealth } from "./making.ts";

const drawn = rule((): Phrase<Said<Amount>>[] => [
  say`${amount} [extra|more] card[s]`((many) => many),
  say`another [card]`(() => () => 1),
  say`cards ${equalTo}`((many) => many),
  say`${number}`((many) => () => many),
]);

const drawing =
  (said: Said<Amount>): Predicate =>
  (to) =>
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
  "[back] (to|into) your hand": "friendly",
  "[back] (to|into) your opponent's hand": "enemy",
  "[back] (to|into) [its|the] ([owner's|owners'|controller's]) hand[s]": null,
});

const reviving =
  (what: Target, remaining: number | null = null): Deed =>
  (scope) => {
    const { selector } = scope.aim(what, { nouns: ["creature", "card"], zones: ["hand", "deck", "graveyard"] });
    scope.made("creature", "play", { pick: "you" });
    return [{ do: "put in play", to: selector }, ...leavingHealth(remaining)(scope)];
  };

/** For a verb that says itself where the card is, as "draw" does. Undefined if the words say otherwise. */
function ownIn(pile: Pile, filter: Filter): Filter | undefined {
  const isOwn = (filter.side ?? "friendly") === "friendly" && (filter.pile ?? pile) === pile;
  const isCard = filter.noun !== "character" && filter.noun !== "player";
  return isOwn && isCard && !filter.other ? { ...filter, side: "friendly", pile } : undefined;
}

/** Nobody is asked which card, so unless the pile is face down the words must say "random". */
const takenFrom = (pile: Pile): Phrase<Target> =>
  rule(() => [
    say`${count} ${nounPhrase}`((many, { filter, how }) => {
      const own = how === "random" || (pile === "deck" && how === undefined) ? ownIn(pile, filter) : undefined;
      return own && atRandom(own, many);
    }),
    say`${extreme}`((said) => {
      const own = ownIn(pile, said.filter);
      return own && ofExtreme({ ...said, filter: own });
    }),
  ]);

const discarding =
  (what: Target): Deed =>
  (scope) => [
    { do: "discard", to: moved(scope, what, { nouns: CARDS, zones: ["hand", "deck"] }, "graveyard").selector },
  ];

/** Each of the players loses that many, at random. */
const discardingFrom =
  (pile: "hand" | "deck", many: number | "all"): Predicate =>
  (who) =>
  (scope) => {
    if (many !== "all") fewEnough(many);
    const { selector } = scope.look(who, PLAYER);
    scope.made("card", "graveyard", selector);
    // "That many" would differ for each of several players.
    if (selector.pick !== "all") scope.removed = scope.selected;
    return [{ do: "discard from", to: selector, pile, amount: many }];
  };

const isAnyCard = ({ filter, how }: NounPhrase): boolean =>
  how === "random" && filter.noun === "card" && Object.keys(filter).length === 1;

export const movingPredicates = rule((): Phrase<Predicate>[] => [
  say`draw[s] ${drawn}`(drawing),
  say`discard[s] ${count} ${nounPhrase}`((many, phrase) =>
    isAnyCard(phrase) ? discardingFrom("hand", many) : undefined,
  ),
  say`(randomly discard[s]) ${count} card[s]`((many) => discardingFrom("hand", many)),
  meaning({ "discard[s] (your|its) [whole|entire] hand[s]": discardingFrom("hand", "all") }),
  say`mill[s] ${count} [card[s]]`((many) => discardingFrom("deck", many)),
  say`discard[s] the top ${maybe(number)} card[s] (of|from) (your|its) deck[s]`((many) =>
    discardingFrom("deck", many ?? 1),
  ),
]);

export const movingDeeds = rule((): Phrase<Deed>[] => [
  say`draw the top ${maybe(number)} card[s] (of|from) your deck`((many) => drawing(() => many ?? 1)(impliedYou)),
  say`put the top ${maybe(number)} card[s] of your deck into your (graveyard|discard pile)`((many) =>
    discardingFrom("deck", many ?? 1)(impliedYou),
  ),
  say`draw[s] ${takenFrom("deck")}`((what) => returning(what, "friendly")),
  say`(return|put|send)[s] ${target} ${whoseHand}`((what, side) => returning(what, side ?? undefined)),
  say`bounce[s] ${target}`((what) => returning(what, undefined)),
  say`put[s] ${target} ${words(`${IN_PLAY} [under your control]`)} ${withHealth}`((what, _, left) =>
    reviving(what, left),
  ),
  say`return[s] ${target} ${words(`(${IN_PLAY}|to life)`)} ${maybe(words("under your control"))} ${withHealth}`(
    (what, _, isTaken, left) => reviving(isTaken ? what : friendly(what), left),
  ),
  say`recruit ${takenFrom("deck")}`((what) => reviving(what)),
  say`(resurrect|revive)[s] ${takenFrom("graveyard")} ${withHealth}`(reviving),
  say`(resurrect|revive)[s] ${target} ${withHealth}`((what, left) => reviving(friendly(what), left)),
  say`summon[s] ${target}`((what) => reviving(what)),
  say`discard[s] ${takenFrom("hand")}`(discarding),
  say`discard ${count} card[s]`(() => () => refuse('No player is asked which card. Say "a random card".')),
  say`discard ${target}`(discarding),
]);
