// Clash for a learner. Rows and depths are counted from the learner's own end, so that both seats look alike.
import { type Encoding, fieldOf } from "../core/encoding.ts";
import type { Action } from "../core/game.ts";
import { columnOf, handSlot, layAction, OFF_THE_BOARD, rowOf, slotOf } from "./actions.ts";
import { AIR, depthOf, ownRow, TILE } from "./arena/geometry.ts";
import { kindsOf } from "./arena/kind.ts";
import type { ClashRules } from "./card-rules.ts";
import { HAND_SIZE } from "./elixir/hand.ts";
import { TICKS_PER_SECOND } from "./settings.ts";
import type { ClashView } from "./view.ts";

/** Of a side with more, the oldest are shown, and its towers are among them. */
const UNITS_SHOWN = 40;

const MATCH = ["seconds", "next"];
const SIDE = ["elixir", "speed", "crowns", "units"];
const HELD = ["card", "cost"];
const UNIT = ["card", "x", "depth", "health", "shield", "flying", "idle", "attacking"];

export function encodeClash({ cards }: ClashRules): Encoding<ClashView> {
  const kinds = kindsOf(cards);
  const handAt = MATCH.length + 2 * SIDE.length;
  const unitsAt = handAt + HAND_SIZE * HELD.length;

  function observe(view: ClashView, numbers: Float32Array, seat: number): void {
    const { tick, hand } = view;
    numbers[0] = tick / TICKS_PER_SECOND;
    numbers[1] = (view.next ?? -1) + 1;
    for (let slot = 0; hand !== null && slot < HAND_SIZE; slot++) {
      numbers[handAt + slot * HELD.length] = hand[slot] + 1;
      numbers[handAt + slot * HELD.length + 1] = handSlot(view, seat, kinds, slot, hand[slot]).cost ?? -1;
    }
    for (let ahead = 0; ahead < 2; ahead++) {
      const { elixir, progress, speed, crowns, units } = view.sides[seat ^ ahead];
      numbers.set([elixir + progress, speed, crowns, units.length], MATCH.length + ahead * SIDE.length);
      for (let i = 0; i < Math.min(units.length, UNITS_SHOWN); i++) {
        const unit = units[i];
        let at = unitsAt + (ahead * UNITS_SHOWN + i) * UNIT.length;
        numbers[at++] = unit.card + 1;
        numbers[at++] = unit.x / TILE;
        numbers[at++] = depthOf(seat, unit.y) / TILE;
        numbers[at++] = unit.health;
        numbers[at++] = unit.status?.shield ?? 0;
        numbers[at++] = kinds[unit.card].layer === AIR ? 1 : 0;
        numbers[at++] = unit.asleep || tick < unit.idleUntil ? 1 : 0;
        numbers[at] = unit.attacking ? 1 : 0;
      }
    }
  }

  return {
    fields: [
      fieldOf("match", MATCH),
      fieldOf("sides", SIDE, 2),
      fieldOf("hand", HELD, HAND_SIZE),
      fieldOf("units", UNIT, 2, UNITS_SHOWN),
    ],
    actions: OFF_THE_BOARD,
    observe,
    indexOf: (action: Action, seat: number): number =>
      seat === 0 ? action : layAction(slotOf(action), columnOf(action), ownRow(seat, rowOf(action))),
  };
}
