// What a screen says of a card, a creature or a player, so that no screen has to read a card's words.
import { memo } from "../core/memo.ts";
import { type Ability, nodesOf } from "./abilities/tree.ts";
import type { DuelCard } from "./card.ts";
import type { DuelRules } from "./cards.ts";
import { clampStat } from "./changes.ts";
import { bitsOf, KEYWORD_SPELLINGS, type Keyword, keywordsIn } from "./keywords.ts";
import { compile, type Kind } from "./kind.ts";
import { namesIn, readSet } from "./read-set.ts";
import { describeAbility, describeScript } from "./text/describe.ts";
import type { CreatureView, DuelView, Modifier, PlayerView } from "./view.ts";

export interface CardDisplay {
  /** What it is played as. */
  readonly noun: Kind["noun"];
  /** Plain text, never markup: as written, or else the reading of its short effects. It may have several lines. */
  readonly text: string;
  /** Says which of its words were not understood, as `text` then promises more than the card does. Otherwise empty. */
  readonly caveat: string;
  /** What each way to play it does, if it says to choose one. Otherwise empty. */
  readonly modes: readonly string[];
  /** All that it is printed with, in a column or in its text. */
  readonly keywords: readonly Keyword[];
  /** Those of them that `text` leaves unsaid. */
  readonly unsaid: readonly Keyword[];
  /** Those that it has, gives or asks about, which its reader may want explained. */
  readonly mentioned: readonly Keyword[];
  readonly hasAbilities: boolean;
  /** It goes on doing something once it is in play. */
  readonly hasLastingAbilities: boolean;
  /** Its noun, tribe, faction and rarity, where it has them. */
  readonly labels: readonly string[];
}

/** Emphasis, and the $ or # that marks a spell's amount, are typesetting, and no part of what a card says. */
export function plainText(written: string): string {
  return written
    .replace(/<\/?(b|i|u|em|strong)>|\*|[$#](?=\d)/gi, "")
    .replace(/\r\n?|<br ?\/?>|\\n/gi, "\n")
    .trim();
}

function display(cards: readonly DuelCard[], index: number): CardDisplay {
  const [card, names] = [cards[index], namesIn(cards)];
  const { noun, isSpell, tree, bits, held } = compile(cards).kinds[index];
  const unread = readSet(cards)[index].unread.map(({ words }) => `"${words}"`);
  const scripts = tree.abilities.flatMap((ability) => (ability.kind === "play" ? ability.modes : []));
  // It goes without saying that a spell acts when it is played.
  const say = (ability: Ability): string =>
    isSpell && ability.kind === "play" && scripts.length === 1
      ? describeScript(scripts[0], names)
      : describeAbility(ability, names);
  const named = nodesOf(tree).flatMap((node) => {
    if ("keyword" in node) return [node.keyword as Keyword];
    return "keywords" in node && Array.isArray(node.keywords) ? (node.keywords as Keyword[]) : [];
  });
  return {
    noun,
    text: plainText(card.text ?? "") || tree.abilities.map(say).join(" "),
    caveat: unread.length > 0 ? `Not played in full. Not understood: ${unread.join(", ")}` : "",
    modes: scripts.length > 1 ? scripts.map((script) => describeScript(script, names)) : [],
    keywords: keywordsIn(bits),
    unsaid: keywordsIn(bits & ~bitsOf(tree.keywords)),
    mentioned: keywordsIn(bits | bitsOf(named)),
    hasAbilities: tree.abilities.length > 0,
    hasLastingAbilities: held.length > 0,
    labels: [noun, card.tribe, card.faction, card.rarity].filter((label) => label !== undefined),
  };
}

/** By position in the set. */
export const cardDisplays: (rules: DuelRules) => readonly CardDisplay[] = memo(({ cards }: DuelRules) =>
  cards.map((_, index) => display(cards, index)),
);

/** With the other name that printed cards know it by: "guard (taunt)". */
export function keywordTitle(keyword: Keyword): string {
  const alias = KEYWORD_SPELLINGS[keyword].at(-1);
  return alias === undefined ? keyword : `${keyword} (${alias})`;
}

/** What the card in a slot of the viewer's hand costs now. */
export function handCost({ cards }: DuelRules, { hand, costs }: DuelView, slot: number): number {
  return costs?.[slot] ?? cards[(hand as readonly number[])[slot]].cost ?? 0;
}

const signed = (amount: number): string => (amount < 0 ? String(amount) : `+${amount}`);

/** Such as "+2 attack, ward", or empty. */
function bonusText(attack: number, health: number, bits: number): string {
  const numbers = [attack !== 0 && `${signed(attack)} attack`, health !== 0 && `${signed(health)} health`];
  return [...numbers, ...keywordsIn(bits)].filter(Boolean).join(", ");
}

function grantedAbility({ cards }: DuelRules, index: number): string {
  return describeAbility(compile(cards).powers[index].ability, namesIn(cards));
}

function modifierNotes(modifier: Modifier, rules: DuelRules, names: readonly string[]): string[] {
  const { attack, health, bits, ability, giver, isAttached, returnsTo, until } = modifier;
  const lasts = until === null ? "" : until === "this turn" ? " this turn" : ` until ${names[giver]}'s next turn`;
  const bonus = bonusText(attack, health, bits);
  return [
    bonus === "" ? "" : bonus + lasts,
    // An attached ability's "you" is its giver.
    ability === null
      ? ""
      : `${isAttached ? `For ${names[giver]}` : "Gained"}${lasts}: ${grantedAbility(rules, ability)}`,
    returnsTo === null ? "" : `Borrowed from ${names[returnsTo]}${lasts}`,
  ];
}

/** How a creature or weapon differs from its card for good, and what is left over, which auras must have given. */
function bonusNotes(piece: CreatureView, { cards }: DuelRules): [lasting: string, auras: string] {
  const { ownAttack, ownHealth, ownBits, modifiers } = piece;
  const printed = compile(cards).kinds[piece.card];
  const sum = (stat: "attack" | "health"): number => modifiers.reduce((total, each) => total + each[stat], 0);
  const given = modifiers.reduce((all, { bits }) => all | bits, ownBits);
  const auras = bonusText(
    piece.attack - clampStat(ownAttack + sum("attack")),
    piece.maxHealth - ownHealth - sum("health"),
    piece.bits & ~given,
  );
  return [bonusText(ownAttack - printed.attack, ownHealth - printed.health, 0), auras && `${auras} from auras`];
}

/** All that has been done to a creature, weapon or player and still holds, a phrase for each. `names` are by seat. */
export function statusOf(fighter: CreatureView | PlayerView, rules: DuelRules, names: readonly string[]): string[] {
  const isPiece = "card" in fighter;
  const [lasting, auras] = isPiece ? bonusNotes(fighter, rules) : ["", ""];
  return [
    fighter.frozenTurns > 0 ? "Frozen" : "",
    isPiece && fighter.silenced ? "Silenced" : "",
    lasting,
    ...fighter.modifiers.flatMap((modifier) => modifierNotes(modifier, rules, names)),
    auras,
    !isPiece && fighter.overload > 0 ? `Overloaded: ${fighter.overload} less mana next turn` : "",
  ].filter(Boolean);
}
