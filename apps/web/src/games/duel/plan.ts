// A move is made a tap at a time. This works out, from the legal actions alone, what is still to be chosen.
import {
  type Action,
  attackAction,
  creatureTarget,
  type DuelMove,
  NO_TARGET,
  PLAYER_PLACE,
  playAction,
  playerTarget,
  readDuelAction,
} from "@deckwright/engine";

/** Someone on the table: a player, or with `place` one of their creatures. */
export type Spot = NonNullable<DuelMove["target"]>;

/** A `place` of null is the right end of the board. */
export interface CardPlan {
  readonly slot: number;
  readonly mode?: number;
  readonly place?: number | null;
}

/** What has been chosen so far. An attacker is chosen only with free phases. */
export type Plan = CardPlan | { readonly attacker: number | "player" };

/** With `done`, nothing is left to choose. */
export type Step = "mode" | "place" | "target" | "done";

/** The legal moves that the plan can still become. */
export function movesFor(plan: Plan, actions: readonly Action[]): DuelMove[] {
  return actions.map(readDuelAction).filter(({ attacker, slot, mode = 0, place = null }) => {
    if ("attacker" in plan) return attacker === plan.attacker;
    return slot === plan.slot && mode === (plan.mode ?? mode) && (plan.place === undefined || place === plan.place);
  });
}

/** `hasModes` asks for a mode even if only one is legal, as the player must see which they get. */
export function stepOf(plan: Plan, actions: readonly Action[], hasModes: boolean): Step {
  if ("attacker" in plan) return "target";
  if (hasModes && plan.mode === undefined) return "mode";
  const moves = movesFor(plan, actions);
  if (plan.place === undefined && moves.some(({ place }) => place !== undefined)) return "place";
  return moves.some(({ target }) => target !== null) ? "target" : "done";
}

/** Legal or not. With no plan it is an attack by the one whose go it is. */
export function actionOf(plan: Plan | null, spot: Spot | null): Action {
  const target =
    spot === null ? NO_TARGET : spot.place === null ? playerTarget(spot.seat) : creatureTarget(spot.seat, spot.place);
  if (plan === null) return attackAction(target);
  if ("attacker" in plan) return attackAction(target, plan.attacker === "player" ? PLAYER_PLACE : plan.attacker);
  return playAction(plan.slot, target, plan.place ?? undefined, plan.mode);
}
