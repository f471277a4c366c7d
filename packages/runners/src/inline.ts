import { setImmediate } from "node:timers/promises";
import { type Game, memo } from "@deckwright/engine";
import { Batch, type Chunk, type DealRange, type Plan, type Runner } from "@deckwright/lab";
import { playChunk } from "./chunks.ts";
import { unlimited } from "./modules/calls.ts";

/** Plays on the calling thread, for a game object that cannot be sent to another. It yields between ranges. */
export function inlineRunner(game: Game): Runner {
  const batchOf = memo((plan: Plan): Batch => new Batch(game, plan));
  return {
    lanes: 1,
    async play(plan: Plan, range: DealRange): Promise<Chunk> {
      await setImmediate();
      // Nothing watches this thread, and to have Node time each deal would slow the run.
      return unlimited(() => playChunk(batchOf(plan), range));
    },
  };
}
