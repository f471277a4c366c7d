// What `greedy` cares for, and how much. `pnpm fit:greedy` fits these by self-play.
import { isDeckCard } from "../card.ts";
import type { DuelRules } from "../cards.ts";
import { compile } from "../kind.ts";

/** Attack, health and mana are counted in the set's own `Scale`, so a typical creature is worth about 1 in any set. */
export const WEIGHTS = {
  // A creature.
  presence: 0.14,
  attack: 0.34,
  health: 0.096,
  /** The geometric mean of the two, as neither is of much use alone. */
  balance: 0.44,
  guard: 0.17,
  ward: 0.26,
  deadly: 0.31,
  healing: 0.07,
  breakthrough: 0.031,
  windfury: 0.22,
  evasion: 0.037,
  frozen: 0.043,
  weapon: 0.16,
  /** An opponent's creature, against one's own. */
  enemy: 0.94,
  /** The part that it expects to lose of what the enemy creatures could win by trading in their turn. */
  reply: 0.63,
  // A player.
  ownLife: 0.031,
  ownLifeRoot: 0.45,
  enemyLife: 0.11,
  enemyLifeRoot: 0.86,
  /** How near the opponents' boards come to felling the bot in their next turns, and past that point. */
  danger: 4.1,
  dangerPast: 2.2,
  /** The same for its own board. */
  threat: 0.18,
  threatPast: 0.29,
  /** The damage that a guard wastes, beyond its health. */
  overkill: 0.37,
  // Cards and mana.
  drawn: 0.34,
  /** For each mana of a card that takes from a deck. */
  hope: 2.4,
  /** The parts of a card's usual worth that it must bring to be played now. */
  keepCreature: 0.22,
  keepEffect: 0.71,
  /** How fast cards in hand lose their worth as the hand fills. */
  crowding: 0.13,
  mana: 0.67,
  crystal: 0.46,
  // Abilities that have yet to act: how often each is expected to.
  onDeath: 0.59,
  onTurn: 1.4,
  onEvent: 0.2,
  secret: 0.81,
  aura: 0.71,
  spellDamage: 0.15,
};

export type Weights = Readonly<typeof WEIGHTS>;

/** A typical creature of the set, and a typical card's cost. */
export interface Scale {
  readonly attack: number;
  readonly health: number;
  readonly cost: number;
}

/** Steps so wide that editing a card seldom moves the scale, and with it matches that the card has no part in. */
const STEP = 1.25;

/** The mean of the middle half, to the nearest step. */
function typical(values: readonly number[]): number {
  const cut = values.length >> 2;
  const middle = values.toSorted((a, b) => a - b).slice(cut, values.length - cut);
  const mean = middle.reduce((sum, value) => sum + value, 0) / Math.max(1, middle.length);
  let step = 1;
  while (step * Math.sqrt(STEP) < mean) step *= STEP;
  return step;
}

export function scaleOf({ cards, settings }: DuelRules): Scale {
  const all = compile(cards).kinds.slice(0, cards.length);
  const playable = all.filter(({ card, cost }) => isDeckCard(cards[card]) && cost <= settings.maxMana);
  const dealt = playable.filter(({ noun }) => noun === "creature");
  const creatures = dealt.length > 0 ? dealt : all.filter(({ noun }) => noun === "creature");
  // A set of spells alone has only its players' health to go by.
  const fallback = [settings.health / 5];
  return {
    attack: typical(creatures.length > 0 ? creatures.map(({ attack }) => attack) : fallback),
    health: typical(creatures.length > 0 ? creatures.map(({ health }) => health) : fallback),
    cost: typical(playable.map(({ cost }) => cost)),
  };
}
