import {
  type CreatureView,
  cardDisplays,
  counted,
  type DuelRules,
  type DuelView,
  handCost,
  type PlayerView,
  statusOf,
} from "@deckwright/engine";
import type { Shown } from "./controls.ts";

/** What turns the engine's positions and seats into cards and words. */
export interface Cast {
  readonly rules: DuelRules;
  /** By seat. */
  readonly names: readonly string[];
}

/** All that a card shows, for a screen reader. */
export function cardLabel({ card, piece, cost }: Shown, { rules, names }: Cast): string {
  const printed = rules.cards[card];
  const { noun, text, caveat, unsaid, hasAbilities } = cardDisplays(rules)[card];
  const { attack, health } = piece ?? printed;
  const mana = piece ? null : (cost ?? printed.cost);
  return [
    printed.name,
    mana !== null && `${mana} mana`,
    printed.faction,
    printed.tribe,
    noun !== "creature" && noun,
    attack !== null && `attack ${attack}, ${noun === "weapon" ? "durability" : "health"} ${health}`,
    ...(piece ? [...piece.keywords, ...statusOf(piece, rules, names)] : unsaid),
    // In play its keywords are given as they stand, so text that has only those would repeat or contradict them.
    (piece === undefined || (hasAbilities && !piece.silenced)) && text,
    caveat,
  ]
    .filter(Boolean)
    .join(", ");
}

/** All that is known of a player but their cards in play, a phrase for each. */
export function playerFacts(player: PlayerView, { rules, names }: Cast): string[] {
  const { health, maxHealth, armour, attack, mana, turnMana, handSize, deckSize, secrets } = player;
  if (player.fallen) return ["fallen"];
  return [
    `health ${health} of ${maxHealth}`,
    armour > 0 ? `armour ${armour}` : "",
    attack > 0 ? `attack ${attack}` : "",
    `${mana} of ${turnMana} mana`,
    `${handSize} in hand`,
    `${deckSize} in the deck`,
    secrets.length > 0 ? counted(secrets.length, "secret") : "",
    ...player.keywords,
    ...statusOf(player, rules, names),
  ].filter(Boolean);
}

/** Why the card in a slot of the viewer's hand has no legal action. */
export function whyNot(slot: number, view: DuelView, rules: DuelRules): string {
  if (view.turn !== view.seat || view.hand === null) return "Not your turn";
  const { mana, board, secrets } = view.players[view.turn];
  const [card, cost] = [view.hand[slot], handCost(rules, view, slot)];
  if (cost > mana) return `Needs ${cost} mana`;
  if (view.attacker !== null) return "Attack first";
  const { noun } = cardDisplays(rules)[card];
  if (noun === "secret") return secrets.includes(card) ? "Already in play" : "Too many secrets";
  return noun === "creature" && board.length >= rules.settings.boardLimit ? "Board is full" : "No target";
}

/** Why one of the viewer's creatures has no legal attack, in their own turn with free phases. */
export function whyNotAttack({ frozenTurns, keywords, attack, ready, fresh }: CreatureView): string {
  if (frozenTurns > 0) return "It is frozen, and cannot attack";
  if (attack === 0 || keywords.includes("can't attack")) return "It cannot attack";
  if (ready) return "It has nothing to attack";
  return fresh ? "It has just arrived, and cannot attack yet" : "It has attacked in this turn";
}
