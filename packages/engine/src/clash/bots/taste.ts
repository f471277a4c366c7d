// How good a card is for its cost, whatever it meets. A hand can shelve three cards while the other five go round, so
// this decides much.
import { BUILDING } from "../arena/geometry.ts";
import type { Profile } from "./profile.ts";
import type { Weights } from "./weights.ts";

/** As a share of the card's cost. A weight of 1 is indifference. */
export function tasteFor(card: Profile, weights: Weights): number {
  const { kind, fighter } = card;
  const cost = Math.max(1, kind.cost ?? 1);
  if (kind.isSpell) return 0;
  if (kind.layer === BUILDING) return weights.building - 1;
  return (
    (weights.strength - 1) * (Math.sqrt(card.toughness * card.firepower) - 1) +
    (weights.splash - 1) * Math.min(1, (fighter.crowd - 1) / 2) +
    (weights.hindering - 1) * 3 * fighter.hindrance +
    (weights.range - 1) * Math.min(1.5, kind.range / 5000) +
    (weights.flying - 1) * Number(card.flies) +
    (weights.ram - 1) * Number(card.isRam) +
    (weights.swarm - 1) * Math.min(1, (card.headcount - 1) / 4) +
    (weights.size - 1) * (cost / 3 - 1) +
    (weights.speed - 1) * (kind.speed / 60 - 1)
  );
}

/** How well the card leads a push or follows one, for its cost. */
export function aptness(card: Profile, follows: boolean, weights: Weights): number {
  if (card.isRaider) return weights.raid * (follows ? 1.5 : 1);
  const cost = Math.max(1, card.kind.cost ?? 1);
  if (card.kind.layer === BUILDING) {
    return (weights.economy * (card.income + card.brood)) / cost + (card.isSiege ? weights.siege : 0);
  }
  return (
    card.toughness * (follows ? weights.followHealth : weights.leadHealth) +
    card.firepower * (follows ? weights.followDamage : weights.leadDamage) +
    (card.fighter.isRanged ? (follows ? weights.followRanged : weights.leadRanged) : 0) +
    (card.isRam ? (follows ? weights.followRam : weights.leadRam) : 0) +
    card.income / cost
  );
}
