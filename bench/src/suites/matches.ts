import { clash, createRules, deal, findBot, Hasher, playOut, Seed } from "@deckwright/engine";
import { builtInCards } from "@deckwright/sheets";
import type { Benchmark, Trial } from "../benchmark.ts";

const MATCHES = 20;
const rules = createRules(clash, { cards: builtInCards(clash) });

/** The first matches of `sim --bots NAME`, each dealt, played and hashed. */
export const wholeMatches: Benchmark[] = ["random", "greedy"].map((name) => ({
  name: `whole match, ${name}`,
  unit: "match",
  operations: MATCHES,
  prepare(): Trial {
    const bot = findBot(clash, name);
    const seed = Seed.from("1");
    const hasher = new Hasher();
    return {
      run(): void {
        for (let index = 0; index < MATCHES; index++) {
          const setup = deal(clash, rules, seed.child(index));
          const match = clash.start(setup);
          playOut(clash, setup, match, [bot, bot]);
          hasher.int(match.hash());
        }
      },
      checksum: () => hasher.finish(),
    };
  },
}));
