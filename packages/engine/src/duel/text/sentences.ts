// The grammar of whole sentences: keywords, headings, triggers, and what holds all the time.
import type { Ability, Condition, CostChange, Filter } from "../abilities/tree.ts";
import { condition, forEach, times } from "./amounts.ts";
import type { Body, Draft } from "./draft.ts";
import { type GiftGroup, gifts, giftsFor, giftsWithVerbs, keywords, spellDamage } from "./gifts.ts";
import { number, self, selfPhrase, singular, target } from "./nouns.ts";
import { convert, maybe, meaning, type Phrase, rule, say, several, where } from "./phrase.ts";
import { inPlay, refuse, type Said, Scope, type Target } from "./scope.ts";
import { ownKeyword } from "./sources.ts";
import { trigger, turnTrigger } from "./triggers.ts";
import { deeds, looseDeeds, price, pricedCard, pricedCards } from "./verbs.ts";

export type Sentence = (draft: Draft) => void;

const chance = say`[you have|there is] [a] ${number} % chance to`((percent): Said<Condition> | undefined =>
  percent <= 100 ? () => ({ if: "chance", percent }) : undefined,
);

const body = rule((): Phrase<Body>[] => [
  say`[then [,]] ${deeds}`((deed) => (script) => script.add(deed)),
  say`[then [,]] if ${condition} [,] [then] ${deeds}`((test, deed) => (script) => script.add(deed, test)),
  say`${chance} ${deeds}`((test, deed) => (script) => script.add(deed, test)),
  say`${deeds} [,] if ${condition}`((deed, test) => (script) => script.addTestedAfter(deed, test)),
  say`if ${condition} [,] ${looseDeeds} instead`((test, deed) => (script) => script.instead(deed, test)),
  say`if ${condition} [,] instead ${deeds}`((test, deed) => (script) => script.instead(deed, test)),
  say`(otherwise|if not) [,] ${deeds}`((deed) => (script) => script.otherwise(deed)),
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
    return { kind: "cost", ...whileOf(scope, test), ...change(scope) };
  };

/** A pronoun goes on with the ability before it, as a spell's words do with its play. */
const standsAlone = where(
  ({ text, isOnSpell }) => !isOnSpell && !["it", "its", "they", "that", "those"].includes(text),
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

const lasting = rule((): Phrase<Lasting>[] => [
  ownCost,
  say`${standsAlone} ${target} (has|have|get[s]) ${giftsWithVerbs}`((_, to, groups) => aura(to, groups)),
  say`${standsAlone} has ${gifts}`((_, groups) => aura(self, groups)),
  say`${standsAlone} ${target} [is|are] ${keywords}`((_, to, words) =>
    aura(to, [{ gifts: [{ keywords: words }], until: null }]),
  ),
  say`${standsAlone} ${pricedCards} cost[s] ${price}`((_, cards, change) => costing(() => ({ cards, ...change }))),
  say`the first ${pricedCard} each turn costs ${price}`((cards, change) =>
    costing(() => ({ cards, ...change, only: "first" })),
  ),
]);

const WHILE = "(while|as long as)";
const whileSo = rule((): Phrase<Said<Condition>>[] => [
  say`${meaning({ [WHILE]: true })} ${condition}`((_, test) => test),
  meaning<Said<Condition>>({ "(on|during) your turn": () => ({ if: "your turn" }) }),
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
const heading = (words: string): Phrase<true> => meaning({ [`${words} ${MARK}`]: true });

const options = several(looseDeeds, "(; or|, or|;|or|•)");
const DEATH = { on: "death", subject: "self" } as const;

const main = rule((): Phrase<Sentence>[] => [
  say`${heading("(battlecry|on play)")} ${body}`((_, fill) => (draft) => fill(draft.onPlay())),
  say`${heading("(deathrattle|on death)")} ${body}`((_, fill) => (draft) => fill(draft.onTrigger(DEATH))),
  say`${heading("combo")} ${looseDeeds} instead`((_, deed) => (draft) => draft.onPlay().instead(deed, combo)),
  say`${heading("combo")} ${deeds}`((_, deed) => (draft) => draft.onPlay().add(deed, combo)),
  say`${heading("enrage")} ${gifts}`((_, groups) => {
    const said = aura(self, groups);
    return said && adding(said, isDamaged);
  }),
  say`${heading("enrage")} ${lasting}`((_, said) => adding(said, isDamaged)),
  say`${heading("(secret|trap)")} ${trigger} [,] ${body}`(
    (_, when, fill) => (draft) => fill(draft.onTrigger(when, true)),
  ),
  say`${heading("[(battlecry|on play) :] choose 1")} ${options}`((_, list) => (draft) => {
    if (list.length < 2) refuse("A choice needs at least two options.");
    draft.startModes();
    for (const deed of list) draft.addOption().add(deed);
    draft.open = null;
  }),
  say`${heading("[(battlecry|on play) :] choose 1")} • ${body}`((_, fill) => (draft) => {
    draft.startModes();
    fill(draft.addOption());
  }),
  say`• ${body}`((fill) => (draft) => fill(draft.addOption())),
  say`${trigger} [,|:] ${body}`((when, fill) => (draft) => fill(draft.onTrigger(when))),
  say`if ${condition} ${turnTrigger} , ${deeds}`(
    (test, when, deed) => (draft) => draft.onTrigger(when).add(deed, test),
  ),
  say`${meaning({ destroy: "destroy", freeze: "freeze", silence: "silence" })} any ${singular} damaged by ${selfPhrase}`(
    (verb, { filter, how }): Sentence | undefined => {
      const fits =
        how === undefined &&
        !filter.pile &&
        (filter.noun === "creature" || (verb === "freeze" && filter.noun === "character"));
      const object: Filter = filter;
      return fits
        ? (draft) =>
            draft.onTrigger({ on: "damages", subject: "self", object }).add(() => [{ do: verb, to: { pick: "it" } }])
        : undefined;
    },
  ),
  say`${lasting} ${maybe(whileSo)}`(adding),
  say`${whileSo} , ${lasting}`((test, said) => adding(said, test)),
  say`${ownCost} if ${condition}`(adding),
  say`if ${condition} , ${ownCost}`((test, said) => adding(said, test)),
  convert(body, (fill) => (draft: Draft) => fill(draft.goOn())),
]);

/** These need no full stop between them. */
const tag = rule((): Phrase<Sentence>[] => [
  say`${ownKeyword}`((word) => (draft) => draft.addTree(draft.holder.readInner(word, draft.holder.noun))),
  say`${keywords}`((words) => (draft) => draft.addKeywords(words)),
  say`${selfPhrase} [has|is] ${keywords}`((_, words) => (draft) => draft.addKeywords(words)),
  say`${spellDamage}`((ability) => (draft) => draft.addAbility(ability)),
  say`overload [:] ${number}`((amount) => (draft) => draft.addAbility({ kind: "overload", amount })),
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
]);
