import { ElixirGauge, Hasher } from "@deckwright/engine";
import type { Benchmark, Trial } from "../benchmark.ts";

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
