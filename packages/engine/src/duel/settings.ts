import { choiceSetting, type SettingSpecs, wholeSetting } from "../core/settings.ts";

export const MAX_BOARD = 30;
export const MAX_HAND = 30;
export const MAX_HEALTH = 1000;
export const MAX_MANA = 100;
export const MAX_SECRETS = 5;

export type DuelSettings = {
  readonly health: number;
  readonly deckSize: number;
  readonly openingHand: number;
  readonly startMana: number;
  readonly maxMana: number;
  readonly handLimit: number;
  readonly boardLimit: number;
  readonly copies: number;
  readonly factions: number;
  readonly laterSeatCards: number;
  readonly laterSeatMana: number;
  readonly laterSeatHealth: number;
  readonly laterSeatCoins: number;
  readonly phases: "fixed" | "free";
};

export const duelSettings: SettingSpecs<DuelSettings> = {
  health: wholeSetting(15, 1, MAX_HEALTH, "Each player's starting health"),
  deckSize: wholeSetting(30, 1, 200, "Cards in a deck"),
  openingHand: wholeSetting(4, 0, 30, "Cards drawn before the first turn"),
  startMana: wholeSetting(1, 0, MAX_MANA, "Mana on a player's first turn"),
  maxMana: wholeSetting(10, 0, MAX_MANA, "The most mana in a turn"),
  handLimit: wholeSetting(10, 1, MAX_HAND, "Cards in hand, past which a drawn one goes to the graveyard"),
  boardLimit: wholeSetting(7, 1, MAX_BOARD, "Creatures that fit in play"),
  copies: wholeSetting(0, 0, 400, "Copies of each card in the pool of a random deck; 0 works it out"),
  factions: wholeSetting(1, 0, 100, "Factions that a deck may mix, beside neutral cards; 0 for no rule"),
  laterSeatCards: wholeSetting(0, 0, 30, "Extra opening cards for every seat after the first"),
  laterSeatMana: wholeSetting(0, 0, MAX_MANA, "Extra mana each turn for every seat after the first"),
  laterSeatHealth: wholeSetting(0, 0, 1000, "Extra starting health for every seat after the first"),
  laterSeatCoins: wholeSetting(0, 0, 10, "Free spells of 1 mana for one turn, for every seat after the first"),
  phases: choiceSetting(["fixed", "free"], "Whether attacks come before plays, or a player mixes them"),
};

export const duelPresets: Readonly<Record<string, Partial<DuelSettings>>> = {
  modern: { health: 30, openingHand: 3, laterSeatCards: 1, laterSeatCoins: 1, phases: "free" },
};

export const fullHealth = ({ health, laterSeatHealth }: DuelSettings, seat: number): number =>
  health + (seat > 0 ? laterSeatHealth : 0);

export function checkDuelSettings(settings: DuelSettings): string | null {
  const { openingHand, laterSeatCards, laterSeatCoins, deckSize, handLimit, startMana, maxMana } = settings;
  const opening = `An opening hand of ${openingHand + laterSeatCards} cards`;
  if (openingHand + laterSeatCards > deckSize) return `${opening} needs a larger deckSize than ${deckSize}.`;
  if (openingHand + laterSeatCards > handLimit) return `${opening} needs a larger handLimit than ${handLimit}.`;
  if (openingHand + laterSeatCards + laterSeatCoins > handLimit) {
    return `${opening} and laterSeatCoins=${laterSeatCoins} need a larger handLimit than ${handLimit}.`;
  }
  return startMana > maxMana ? `startMana (${startMana}) cannot be above maxMana (${maxMana}).` : null;
}
