import { setImmediate } from "node:timers/promises";
import { refusalOf } from "@deckwright/engine";
import type { Entry } from "../../store/records.ts";
import { type Room, TICKS_PER_SLICE } from "../room.ts";

/**
 * Plays ticks on a copy, waiting for every bot, and gives the entries that repeat them.
 * So an `advance` is stored whole before the match moves at all.
 */
export async function rehearse({ state, services }: Room, ticks: number, keyHash?: string): Promise<Entry[]> {
  const { table, game, players } = state;
  const match = table.match.copy();
  const botTicks = game.clock?.botTicks ?? 1;
  const entries: Entry[] = [];
  let { tick } = table;
  for (const last = tick + ticks; tick < last && match.result() === null; ) {
    if (tick % botTicks === 0) {
      const choices = players.map(async (player, seat) =>
        player?.kind === "bot" && !match.isOut?.(seat)
          ? services.botPool.choose(table, match, tick, seat, player.name)
          : null,
      );
      for (const [seat, action] of (await Promise.all(choices)).entries()) {
        if (action === null || refusalOf(match, seat, action) !== null) continue;
        entries.push({ kind: "moved", tick, move: { kind: "act", seat, action }, hashBefore: match.hash() >>> 0 });
        match.apply(seat, action);
      }
      if (match.result() !== null) break;
    }
    match.tick?.();
    if (++tick % TICKS_PER_SLICE === 0) await setImmediate();
  }
  return [...entries, { kind: "advanced", tick, keyHash }];
}
