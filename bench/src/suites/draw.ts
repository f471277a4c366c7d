import { DECK_SIZE, HAND_SIZE, Hand, Hasher } from "@deckwright/engine";
import type { Benchmark, Trial } from "../benchmark.ts";

const DRAWS = 100_000;
const DECK = Array.from({ length: DECK_SIZE }, (_, card) => card);

export const cardDraws: Benchmark[] = (["cycle", "random"] as const).map((draw) => ({
  name: `card draw, ${draw}`,
  unit: "draw",
  operations: DRAWS,
  mustNotAllocate: true,
  prepare(): Trial {
    const hand = new Hand(DECK, { draw, seed: "bench" });
    const laid = new Uint8Array(DRAWS);
    return {
      run(): void {
        for (let i = 0; i < DRAWS; i++) laid[i] = hand.play(i % HAND_SIZE);
      },
      checksum: () => new Hasher().ints(laid).finish(),
    };
  },
}));
