import type { Match, Setup } from "../../core/game.ts";
import { failed, isWhole } from "../../core/testing/claims.ts";
import type { DuelCard } from "../cards.ts";
import { MAX_STAT } from "../changes.ts";
import type { DuelSettings } from "../settings.ts";
import type { CreatureView, DuelView } from "../view.ts";

const isSound = ({ attack, health, maxHealth }: CreatureView): boolean =>
  isWhole(attack) && isWhole(health) && attack >= 0 && health > 0 && health <= maxHealth && attack <= MAX_STAT;

/** What is wrong with a match in which only tokens are summoned. */
export function duelFaults(match: Match<DuelView>, { rules, decks }: Setup<DuelSettings, DuelCard>): string[] {
  const { players, winners } = match.view(null);
  return players.flatMap(({ board, graveyard, health, maxHealth, mana, turnMana, fallen }, seat) => {
    const view = match.view(seat);
    const [hand, deck] = [view.hand ?? [], view.deck ?? []];
    const missing = rules.cards.map(() => 0);
    for (const card of decks[seat]) missing[card]++;
    for (const place of [deck, hand, graveyard]) for (const card of place) missing[card]--;
    for (const { card } of board) missing[card]--;
    return failed({
      conserved: missing.every((count, card) => count === 0 || rules.cards[card].type === "token"),
      hand: hand.length <= rules.settings.handLimit,
      board: board.length <= rules.settings.boardLimit,
      health: isWhole(health) && health <= maxHealth && fallen === health <= 0,
      mana: isWhole(mana) && mana >= 0 && mana <= turnMana,
      creatures: board.every(isSound),
      fallen: !fallen || deck.length + hand.length + board.length === 0,
      lastStandingWins: winners === null || fallen !== (winners.length === 1 && winners[0] === seat),
    });
  });
}
