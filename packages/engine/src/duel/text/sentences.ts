// The grammar of whole sentences: keywords, headings, triggers, and what holds all the time.
import { type Ability, type Condition, type CostChange, type Filter, filtersIn } from "../abilities/tree.ts";
import { condition, forEach, opposite, times, whoseTurn } from "./amounts.ts";
import type { Body, Draft } from "./draft.ts";
import {
  beginsWithSign,
  type GiftGroup,
  gifts,
  giftsFor,
  giftsWithVerbs,
  giving,
  keywords,
  spellDamage,
} from "./gifts.ts";
import { number, singular } from "./nouns.ts";
import { convert, maybe, meaning, type Phrase, rule, say, several, where, words } from "./phrase.ts";
import { inPlay, refuse, type Said, Scope, type Target } from "./scope.ts";
import { ownKeyword } from "./sources.ts";
import { self, selfPhrase, target } from "./targets.ts";
import { type SaidTrigger, triggerName, triggers, turnTrigger } from "./triggers.ts";
import { counters } from "./verbs/changes.ts";
import { afterPaying, deedList, deeds, extraDamage, looseDeeds, sacrifice } from "./verbs/clauses.ts";
import { impliedSelf } from "./verbs/deed.ts";
import { damage, standIn, withAmount } from "./verbs/health.ts";
import { price, pricedCard, pricedCards } from "./verbs/mana.ts";

export type Sentence = (draft: Draft) => void;

const chance = say`[you have|there is] [a] ${number} % chance (to|:|that)`((percent): Said<Condition> | undefined =>
  percent <= 100 ? () => ({ if: "chance", percent }) : undefined,
);

const proviso = rule((): Phrase<Said<Condition>>[] => [
  say`if ${condition}`((test) => test),
  say`unless ${condition}`(opposite),
]);

/** On a creature, with no heading, this could as well be an aura. */
const bareGift = say`${beginsWithSign} ${gifts} to ${target}`(
  (_, groups, to): Body =>
    (script) =>
      script.add(giving(to, groups)),
);

const body = rule((): Phrase<Body>[] => [
  say`[then [,]|also [,]] ${deeds}`((deed) => (script) => script.add(deed)),
  say`[then [,]] ${proviso} [,] [then|also] ${deeds} [too|as well]`((test, deed) => (script) => script.add(deed, test)),
  say`${damage} to ${target}`((points, to) => (script) => script.add(withAmount("damage", points, to))),
  say`${where(({ attempt }) => attempt.isOnSpell)} ${bareGift}`((_, fill) => fill),
  say`${chance} ${deeds}`((test, deed) => (script) => script.add(deed, test)),
  say`${deedList} [,] ${proviso}`((list, test) => (script) => script.addTestedAfter(list, test)),
  say`if ${condition} [,] ${looseDeeds} instead`((test, deed) => (script) => script.instead(deed, test)),
  say`if ${condition} [,] instead ${deeds}`((test, deed) => (script) => script.instead(deed, test)),
  say`if ${condition} [,] ${extraDamage}`((test, deed) => (script) => script.instead(deed, test)),
  say`if you do [,] ${deeds}`((deed) => (script) => script.add(afterPaying(deed))),
  say`${deeds} instead if ${condition}`((deed, test) => (script) => script.instead(deed, test)),
  say`${deeds} [,] or ${number} [damage] [instead] if ${condition}`((usual, points, test) => (script) => {
    script.add(usual);
    if (script.scope.actions.at(-1)?.do !== "damage") refuse('Say what happens "instead".');
    script.instead(
      withAmount("damage", () => points, standIn),
      test,
    );
  }),
  say`(otherwise|if not|else) [,] ${deeds}`((deed) => (script) => script.otherwise(deed)),
]);

/** After a heading, "+1/+1" needs no verb. */
const headedBody = rule((): Phrase<Body>[] => [
  body,
  bareGift,
  say`${beginsWithSign} ${gifts} ${maybe(proviso)}`(
    (_, groups, test) => (script) => script.add(giving(impliedSelf, groups), test),
  ),
]);

type Lasting = (draft: Draft, test: Said<Condition> | null) => Ability;

const whileOf = (scope: Scope, test: Said<Condition> | null): { while?: Condition } =>
  test === null ? {} : { while: test(scope) };

function aura(to: Target, groups: readonly GiftGroup[]): Lasting | undefined {
  if (groups.some(({ until }) => until !== null)) return undefined;
  return ({ holder }, test) => {
    const scope = new Scope(holder, "always");
    const { selector, noun } = scope.look(to, inPlay("character", "creature", "player", "weapon"));
    // In an amount, "its" would have to differ for each that the aura reaches.
    if (selector.pick !== "self") scope.mentioned = null;
    const { bonus, abilities, armour } = giftsFor(
      scope,
      noun,
      groups.flatMap((group) => group.gifts),
    );
    if (abilities.length > 0 || armour > 0)
      refuse("What lasts only while this is in play can be numbers and keywords.");
    return { kind: "aura", to: selector, ...whileOf(scope, test), ...bonus };
  };
}

const costing =
  (change: (scope: Scope) => CostChange): Lasting =>
  ({ holder }, test) => {
    const scope = new Scope(holder, "always");
    const ability = { kind: "cost", ...whileOf(scope, test), ...change(scope) } as const;
    const isOwn = ability.cards === "self" || ability.cards.side === "friendly";
    const isKnown = ({ noun, traits, pile, side }: Filter): boolean =>
      pile === undefined ||
      pile === "graveyard" ||
      (noun === "card" && !traits) ||
      (isOwn && pile === "hand" && side === "friendly");
    if (!filtersIn(ability).every(isKnown)) refuse("A cost cannot depend on cards that whoever pays it cannot see.");
    return ability;
  };

/** A pronoun goes on with the ability before it, as a spell's words do with its play. */
const standsAlone = where(
  ({ text, attempt }) => !attempt.isOnSpell && !["it", "its", "they", "that", "those"].includes(text),
);

const ownCost = say`${maybe(selfPhrase)} costs ${price} ${maybe(forEach)}`((_, change, quantity) =>
  change.isFixed && quantity !== null
    ? undefined
    : costing((scope) => ({
        cards: "self",
        ...change,
        amount: quantity === null ? change.amount : times(change.amount, quantity)(scope),
      })),
);

const inPlayOnly = rule((): Phrase<Lasting>[] => [
  say`${standsAlone} ${target} (has|have|get[s]) ${giftsWithVerbs}`((_, to, groups) => aura(to, groups)),
  say`${standsAlone} (has|gets) ${gifts}`((_, groups) => aura(self, groups)),
  say`${standsAlone} ${beginsWithSign} ${gifts}`((_, __, groups) => aura(self, groups)),
  say`${standsAlone} ${target} [is|are] ${keywords}`((_, to, list) =>
    aura(to, [{ gifts: [{ keywords: list }], until: null }]),
  ),
  say`${standsAlone} ${pricedCards} cost[s] ${price}`((_, cards, change) => costing(() => ({ cards, ...change }))),
  say`${pricedCard("first")} (each|every|per) turn costs ${price}`((cards, change) =>
    costing(() => ({ cards, ...change, only: "first" })),
  ),
]);

const lasting = rule(() => [ownCost, inPlayOnly]);

const aboutSelf = where(
  ({ text, ownNames, attempt }) => !attempt.isOnSpell && (text === "this" || ownNames.length > 0),
);

const WHILE = "(while|as long as)";
const whileSo = rule((): Phrase<Said<Condition>>[] => [
  say`${words(WHILE)} ${condition}`((_, test) => test),
  proviso,
  convert(whoseTurn, (test) => () => test),
]);

const adding =
  (said: Lasting, test: Said<Condition> | null): Sentence =>
  (draft) =>
    draft.addAbility(said(draft, test));

const isDamaged: Said<Condition> = ({ self: { selector, noun } }) => ({
  if: "matches",
  who: selector,
  filter: { noun, traits: [{ is: "damaged" }] },
});
const combo: Said<Condition> = () => ({ if: "combo" });

const MARK = "(:|-)";
const heading = (pattern: string): Phrase<true> => words(`${pattern} ${MARK}`);

const CHOOSE = words("[(battlecry|on play) :] choose 1 (:|-|,)");
const options = several(looseDeeds, "(; or|, or|;|or|•)");

/** With several triggers, a later sentence would go on with only one, so none may. */
const triggered =
  (list: readonly SaidTrigger[], fill: Body, isSecret?: true): Sentence =>
  (draft) => {
    if (list.length > 1 && draft.isSpell) refuse("A spell may have one trigger.");
    for (const when of list) fill(draft.onTrigger(when, isSecret));
    if (list.length > 1) draft.open = null;
  };

/** "On death" may have a comma after it. */
const namedTriggers = rule((): Phrase<SaidTrigger[]>[] => [
  say`${several(triggerName, "(and|or|,|/)")} ${words(MARK)}`((list) => (list.length > 3 ? undefined : list)),
  say`${where(({ text }) => text === "on")} ${triggerName} ,`((_, when) => [when]),
]);

/** These begin with words of their own, so they need no full stop before them. */
const headed = rule((): Phrase<Sentence>[] => [
  say`${namedTriggers} ${headedBody}`((list, fill) => triggered(list, fill)),
  say`${heading("combo")} ${looseDeeds} instead`((_, deed) => (draft) => draft.onPlay().instead(deed, combo)),
  say`${heading("combo")} ${deeds}`((_, deed) => (draft) => draft.onPlay().add(deed, combo)),
  say`${heading("enrage")} [gain] ${gifts}`((_, groups) => {
    const said = aura(self, groups);
    return said && adding(said, isDamaged);
  }),
  say`${heading("enrage")} ${lasting}`((_, said) => adding(said, isDamaged)),
  say`${heading("(secret|trap)")} ${triggers} [,] ${body}`((_, list, fill) => triggered(list, fill, true)),
]);

const onDamage = meaning({ "(destroy|kill)[s]": "destroy", "freeze[s]": "freeze", "silence[s]": "silence" });
const damager = rule((): Phrase<"self" | "it">[] => [
  say`damaged by ${selfPhrase}`(() => "self"),
  say`[that] ${meaning({ this: "self", it: "it" })} (damages|deals damage to)`((who) => who),
]);

/** An ability lasts just so long anyway, unless it is the card's own cost. */
const whileInPlay = say`${words(WHILE)} ${selfPhrase} is (in play|on the board|alive|equipped)`(() => true);

const main = rule((): Phrase<Sentence>[] => [
  headed,
  say`${CHOOSE} ${options}`((_, list) => (draft) => {
    if (list.length < 2) refuse("A choice needs at least two options.");
    draft.startModes();
    for (const deed of list) draft.addOption().add(deed);
    draft.open = null;
  }),
  say`${CHOOSE} • ${body}`((_, fill) => (draft) => {
    draft.startModes();
    fill(draft.addOption());
  }),
  say`• ${body}`((fill) => (draft) => fill(draft.addOption())),
  say`${triggers} [,|:] ${headedBody}`((list, fill) => triggered(list, fill)),
  say`${maybe(selfPhrase)} enters [the board|play] with ${counters} [on it]`(
    (_, groups) => (draft) => draft.onPlay().add(giving(impliedSelf, groups)),
  ),
  say`if ${condition} ${turnTrigger} , ${deeds}`(
    (test, when, deed) => (draft) => draft.onTrigger(when).add(deed, test),
  ),
  say`${onDamage} (any|every) ${singular} ${damager}`((verb, { filter, how }, subject): Sentence | undefined => {
    const fits =
      how === undefined &&
      !filter.pile &&
      (filter.noun === "creature" || (verb === "freeze" && filter.noun === "character"));
    return fits
      ? (draft) =>
          draft.onTrigger({ on: "damages", subject, object: filter }).add(() => [{ do: verb, to: { pick: "it" } }])
      : undefined;
  }),
  say`${lasting} ${maybe(whileSo)}`(adding),
  say`${whileInPlay} , ${inPlayOnly}`((_, said) => adding(said, null)),
  say`${inPlayOnly} ${whileInPlay}`((said) => adding(said, null)),
  say`as a extra cost to (cast|play) this [spell|card] , ${sacrifice}`(
    (cost) => (draft) =>
      draft.isSpell ? draft.onPlay().add(cost) : refuse("A creature is played even if there is nothing to destroy."),
  ),
  say`${words(WHILE)} ${aboutSelf} ${condition} , it (has|gets) ${giftsWithVerbs}`((_, __, test, groups) => {
    const said = aura(self, groups);
    return said && adding(said, test);
  }),
  say`${whileSo} , ${lasting}`((test, said) => adding(said, test)),
  say`${standsAlone} ${keywords} ${whileSo}`((_, list, test) => {
    const said = aura(self, [{ gifts: [{ keywords: list }], until: null }]);
    return said && adding(said, test);
  }),
  convert(body, (fill) => (draft: Draft) => fill(draft.goOn())),
  // After another ability, "destroy it at the end of your turn" would be a part of that one.
  say`${deeds} [,] ${triggers}`(
    (deed, list) => (draft) =>
      draft.open === null && !draft.isSpell
        ? triggered(list, (script) => script.add(deed))(draft)
        : refuse("Nothing can be put off until later. For an ability of its own, say first when it happens."),
  ),
]);

const overload = say`overload [:] ${number}`(
  (amount): Sentence =>
    (draft) =>
      draft.addAbility({ kind: "overload", amount }),
);

/** These need no full stop between them. */
const tag = rule((): Phrase<Sentence>[] => [
  say`${ownKeyword}`((word) => (draft) => draft.addTree(draft.holder.readInner(word, draft.holder.noun))),
  say`${keywords}`((list) => (draft) => draft.addKeywords(list)),
  say`${selfPhrase} [has|is] ${keywords}`((_, list) => (draft) => draft.addKeywords(list)),
  say`may attack twice (a|per|each|every) turn`(() => (draft) => draft.addKeywords(["windfury"])),
  say`${spellDamage}`((ability) => (draft) => draft.addAbility(ability)),
  overload,
]);

const inTurn =
  (parts: readonly Sentence[]): Sentence =>
  (draft) => {
    for (const part of parts) part(draft);
  };

const tags = several(tag, "[,|;|and|, and]");

export const sentence = rule((): Phrase<Sentence>[] => [
  convert(tags, inTurn),
  main,
  say`${tags} [,|;] ${main}`((first, rest) => inTurn([...first, rest])),
  say`${main} [;] ${rule(() => [headed, overload])}`((first, rest) => inTurn([first, rest])),
]);
