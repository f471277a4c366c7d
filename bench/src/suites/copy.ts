import type { Benchmark, Trial } from "../benchmark.ts";
import { crowdChecksum, crowdedMatch } from "../crowd.ts";

const COPIES = 200;
const TROOPS = 30;

/** Each copy is made from the last, so the checksum depends on them all. */
export const matchCopy: Benchmark = {
  name: `copy, ${TROOPS} units`,
  unit: "copy",
  operations: COPIES,
  prepare(): Trial {
    let match = crowdedMatch(TROOPS);
    return {
      run(): void {
        for (let i = 0; i < COPIES; i++) match = match.copy();
      },
      checksum: () => crowdChecksum(match, TROOPS),
    };
  },
};
