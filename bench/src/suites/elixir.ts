import { DECK_SIZE, ElixirGauge, HAND_SIZE, Hand, Hasher } from "@deckwright/engine";
import type { Benchmark, Trial } from "../measure.ts";

const TICKS = 100_000;

/** Spends whenever the gauge is full, so that it goes on filling. */
export const gaugeTick: Benchmark = {
  name: "gauge tick",
  unit: "tick",
  operations: TICKS,
  mustNotAllocate: true,
  prepare(): Trial {
    const gauge = new ElixirGauge();
    let spends = 0;
    return {
      run(): void {
        for (let tick = 0; tick < TICKS; tick++) {
          gauge.tick();
          if (gauge.elixir === gauge.maxElixir && gauge.spend(7)) spends++;
        }
      },
      checksum(): number {
        const hasher = new Hasher().int(spends);
        gauge.hashInto(hasher);
        return hasher.finish();
      },
    };
  },
};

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
