// Cards that are legal but can never do anything.
import { quote } from "../core/wording.ts";
import { nodesOf, sourcesIn, tokenId } from "./abilities/tree.ts";
import { type DuelCard, isDeckCard } from "./card.ts";
import type { DuelRules } from "./cards.ts";
import { DRAIN, LIFESTEAL } from "./keywords.ts";
import { compile, type Kind } from "./kind.ts";
import { COIN, readSet } from "./read-set.ts";

/** The cards that are dealt, and all that they bring into a match in turn. */
function reachable(cards: readonly DuelCard[], kinds: readonly Kind[]): Set<Kind> {
  const byId = new Map(cards.map(({ id }, card) => [id, kinds[card]]));
  const found = new Set(
    cards.flatMap((card, at) => ((isDeckCard(card) && card.copies !== 0) || card.id === COIN.id ? [kinds[at]] : [])),
  );
  for (const { tree } of found) {
    for (const source of sourcesIn(tree)) {
      const made = byId.get(source.from === "set" ? source.id : source.from === "token" ? tokenId(source.token) : "");
      if (made !== undefined) found.add(made);
    }
  }
  return found;
}

/** Whether it may keep a player standing for longer. */
function canHeal({ bits, tree }: Kind): boolean {
  const helps = /"(heal|armour|drain|lifesteal|immune)"/;
  return (bits & (DRAIN | LIFESTEAL)) !== 0 || helps.test(JSON.stringify(tree));
}

const givesMana = ({ tree }: Kind): boolean => nodesOf(tree).some((node) => "do" in node && node.do === "mana");

/** Unless a card gives some, no player has more mana than this before an empty deck fells them. */
function manaAtTheEnd({ settings }: DuelRules, heals: boolean): number {
  const health = settings.health + settings.laterSeatHealth;
  let emptyTurns = 0;
  while ((heals ? emptyTurns + 1 : ((emptyTurns + 1) * (emptyTurns + 2)) / 2) < health) emptyTurns++;
  return settings.startMana + settings.laterSeatMana + settings.deckSize - settings.openingHand + emptyTurns - 1;
}

export function duelWarnings(rules: DuelRules): string[] {
  const { cards, settings } = rules;
  const { kinds, changesCosts } = compile(cards);
  const seen = reachable(cards, kinds);
  const lastMana = changesCosts || [...seen].some(givesMana) ? Infinity : manaAtTheEnd(rules, [...seen].some(canHeal));
  const hasCreatures = [...seen].some(({ noun }) => noun === "creature");
  return cards.flatMap((card, at) => {
    const kind = kinds[at];
    const { cost, noun, modes } = kind;
    const name = quote(kind.name);
    // An unmodelled card is said to be so, and these would only repeat that.
    if (card.copies === 0 || card.type === "keyword" || readSet(cards)[at].unread.length > 0) return [];
    if (!isDeckCard(card)) {
      return seen.has(kind) ? [] : [`The token ${name} is never dealt, and no card that comes into play summons it.`];
    }
    const never = `${name} costs ${cost} and can never be played`;
    if (cost > settings.maxMana && kind.ownCosts.length === 0) return [`${never}, as maxMana is ${settings.maxMana}.`];
    if (cost > lastMana) return [`${never}, as an empty deck ends the match first. Raise startMana or deckSize.`];
    if (noun !== "spell") return [];
    if (modes.length === 0) return [`The spell ${name} has no effects, so it does nothing.`];
    return !hasCreatures && modes.every(({ script }) => script.choice?.noun === "creature")
      ? [`The spell ${name} can never be played, as it chooses a creature and the set has none.`]
      : [];
  });
}
