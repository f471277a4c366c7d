import { createRules, duel, Hasher } from "@deckwright/engine";
import { Batch, createPlan } from "@deckwright/lab";
import type { Benchmark, Trial } from "../benchmark.ts";
import { PLAIN_CREATURES } from "../plain-creatures.ts";

const MATCHES = 1000;

/** The matches of "duel, plain, random", with every statistic kept. They are the shortest, so it costs most there. */
export const recordedDuels: Benchmark = {
  name: "duel, plain, statistics",
  unit: "match",
  operations: MATCHES,
  prepare(): Trial {
    const batch = new Batch(
      duel,
      createPlan(duel, createRules(duel, { cards: PLAIN_CREATURES }), { bots: ["random"] }),
    );
    const hasher = new Hasher();
    return {
      run(): void {
        const outcome = batch.playRange({ first: 0, count: MATCHES });
        if ("failure" in outcome) throw new Error(outcome.failure.message);
        hasher.ints([...outcome.tally.digest]);
      },
      checksum: () => hasher.finish(),
    };
  },
};
