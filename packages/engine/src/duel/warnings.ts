// Cards that are legal but can never do anything.
import { quote } from "../core/wording.ts";
import type { DuelCard, DuelRules } from "./cards.ts";
import { Aim, type Effect, Verb } from "./effect.ts";
import { DRAIN } from "./keywords.ts";
import { type CompiledSet, compile, type Kind } from "./kind.ts";

const effectsOf = ({ onPlay, onDeath, onTurn }: Kind): Effect[] =>
  [onPlay, onDeath, onTurn].flatMap(({ effects }) => effects);

/** The cards that are dealt, and all that they summon in turn. */
function reachable(cards: readonly DuelCard[], { kinds, byId }: CompiledSet): Set<Kind> {
  const found = new Set(kinds.filter(({ card }) => cards[card].type !== "token" && cards[card].copies !== 0));
  for (const kind of found) {
    for (const { verb, summons } of effectsOf(kind)) if (verb === Verb.summon) found.add(byId.get(summons) as Kind);
  }
  return found;
}

function canHeal(kind: Kind): boolean {
  const grantsDrain = ({ verb, amount }: Effect): boolean => verb === Verb.grant && (amount & DRAIN) !== 0;
  return (
    (kind.bits & DRAIN) !== 0 || effectsOf(kind).some((effect) => effect.verb === Verb.heal || grantsDrain(effect))
  );
}

/** No player has more mana than this before an empty deck fells them. */
function manaAtTheEnd({ settings }: DuelRules, heals: boolean): number {
  const health = settings.health + settings.laterSeatHealth;
  let emptyTurns = 0;
  while ((heals ? emptyTurns + 1 : ((emptyTurns + 1) * (emptyTurns + 2)) / 2) < health) emptyTurns++;
  return settings.startMana + settings.laterSeatMana + settings.deckSize - settings.openingHand + emptyTurns - 1;
}

export function duelWarnings(rules: DuelRules): string[] {
  const { cards, settings } = rules;
  const set = compile(cards);
  const seen = reachable(cards, set);
  const lastMana = manaAtTheEnd(rules, [...seen].some(canHeal));
  const hasCreatures = [...seen].some(({ isSpell }) => !isSpell);
  return set.kinds.flatMap((kind) => {
    const { cost, isSpell, onPlay } = kind;
    const name = quote(kind.name);
    if (cards[kind.card].copies === 0) return [];
    if (cards[kind.card].type === "token")
      return seen.has(kind) ? [] : [`The token ${name} is never dealt, and no card that comes into play summons it.`];
    const never = `${name} costs ${cost} and can never be played`;
    if (cost > settings.maxMana) return [`${never}, as maxMana is ${settings.maxMana}.`];
    if (cost > lastMana) return [`${never}, as an empty deck ends the match first. Raise startMana or deckSize.`];
    if (!isSpell) return [];
    if (onPlay.effects.length === 0) return [`The spell ${name} has no effects, so it does nothing.`];
    const needsCreature = onPlay.choice === Aim.friend || onPlay.choice === Aim.enemy;
    return needsCreature && !hasCreatures
      ? [`The spell ${name} can never be played, as it chooses a creature and the set has none.`]
      : [];
  });
}
