import type { Match, Setup } from "../../core/game.ts";
import { failed, isWhole } from "../../core/testing/claims.ts";
import type { ClashCard } from "../cards.ts";
import type { ClashSettings } from "../settings.ts";
import type { ClashView, UnitView } from "../view.ts";
import { inRiver } from "./scene.ts";

const isAllWhole = ({ x, y, health, stepX, stepY, nextHitTick, idleUntil }: UnitView): boolean =>
  [x, y, health, stepX, stepY, nextHitTick, idleUntil].every(isWhole);

export function clashFaults(
  match: Match<ClashView>,
  { rules, decks }: Pick<Setup<ClashSettings, ClashCard>, "rules" | "decks">,
): string[] {
  const { sides, shots } = match.view(null);
  return sides.flatMap(({ units, elixir, crowns }, seat) => {
    const { hand, next } = match.view(seat);
    const cards = [...(hand ?? []), ...(next === null ? [] : [next])];
    return failed({
      conserved:
        hand?.length === 4 && cards.every((card, i) => decks[seat].includes(card) && cards.indexOf(card) === i),
      elixir: elixir >= 0 && elixir <= rules.settings.maxElixir,
      crowns: isWhole(crowns) && crowns >= 0 && crowns <= 3,
      whole: units.every(isAllWhole) && shots.every(({ x, y }) => isWhole(x) && isWhole(y)),
      inArena: units.every(({ x, y }) => x > 0 && x < 18_000 && y > 0 && y < 32_000),
      dry: units.every((unit) => !inRiver(unit) || rules.cards[unit.card].flying === true),
      health: units.every(({ health, maxHealth }) => health >= 1 && health <= maxHealth),
    });
  });
}
