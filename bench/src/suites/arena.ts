import type { Benchmark, Trial } from "../benchmark.ts";
import { crowdChecksum, crowdedMatch } from "../crowd.ts";

const TICKS = 400;

export const arenaTicks: Benchmark[] = [10, 30, 100, 300].map((troops) => ({
  name: `arena tick, ${troops} units`,
  unit: "tick",
  operations: TICKS,
  prepare(): Trial {
    const match = crowdedMatch(troops);
    return {
      run(): void {
        for (let tick = 0; tick < TICKS; tick++) match.tick();
      },
      checksum: () => crowdChecksum(match, troops),
    };
  },
}));
