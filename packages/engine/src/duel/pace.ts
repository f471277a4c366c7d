// When a cost can be paid, and the settings that would let it be paid more often.
import type { DuelRules } from "./cards.ts";
import { type DuelSettings, duelPresets, MAX_HEALTH } from "./settings.ts";

/** The turn after the seat's first with that much mana, as a card that comes on its player's last turn seldom matters. */
export function lengthToAfford(cost: number, seat: number, { players, settings }: DuelRules): number {
  const { startMana, maxMana, laterSeatMana, laterSeatCoins } = settings;
  if (cost > maxMana) return Infinity;
  const rounds = cost - startMana - (seat > 0 ? laterSeatMana + laterSeatCoins : 0);
  // What can be paid at once is affordable however short the match.
  return rounds <= 0 ? 0 : (rounds + 1) * players + seat + 1;
}

/** More health makes a match longer, and changes least else. More mana at the start is the last resort. */
export function settingsToAfford(cost: number, { cards, settings }: DuelRules): Partial<DuelSettings>[] {
  const { health, startMana, maxMana } = settings;
  const { modern } = duelPresets;
  const isPrinted = cards.some(({ text, effects }) => text !== undefined && effects === "");
  const healthTimes = (factor: number): number => Math.min(MAX_HEALTH, Math.ceil((health * factor) / 5) * 5);
  const base = isPrinted && health < (modern.health ?? 0) ? modern : {};
  const changes: Partial<DuelSettings>[] = [
    ...(cost > maxMana ? [{}] : []),
    base,
    ...[1.5, 2, 3, 4].map((factor) => ({ ...base, health: Math.max(base.health ?? 0, healthTimes(factor)) })),
    ...[0.5, 0.75].map((share) => ({
      health: healthTimes(3),
      startMana: Math.max(startMana, Math.ceil(cost * share)),
    })),
  ];
  return changes.map((change) => ({ ...change, maxMana: Math.max(maxMana, cost) }));
}
