import {
  type CardInput,
  clash,
  createRules,
  deal,
  duel,
  findBot,
  fish,
  type Game,
  Hasher,
  playOut,
  Seed,
} from "@deckwright/engine";
import { builtInCards } from "@deckwright/sheets";
import type { Benchmark, Trial } from "../benchmark.ts";
import { PLAIN_CREATURES } from "../plain-creatures.ts";

/** The first matches of `sim GAME --bots BOT`, each dealt, played and hashed. */
function wholeMatches(game: Game, botName: string, matches: number, plain?: readonly CardInput[]): Benchmark {
  const rules = createRules(game, { cards: plain ?? builtInCards(game) });
  const bot = findBot(game, botName);
  const seed = Seed.from("1");
  return {
    name: `${game.name}, ${plain ? "plain, " : ""}${botName}`,
    unit: "match",
    operations: matches,
    prepare(): Trial {
      const hasher = new Hasher();
      return {
        run(): void {
          for (let index = 0; index < matches; index++) {
            const setup = deal(game, rules, seed.child(index));
            const match = game.start(setup);
            playOut(game, setup, match, [bot, bot]);
            hasher.int(match.hash());
          }
        },
        checksum: () => hasher.finish(),
      };
    },
  };
}

export const matches: Benchmark[] = [
  ...["random", "greedy"].map((bot) => wholeMatches(clash, bot, 20)),
  ...["random", "greedy"].map((bot) => wholeMatches(fish, bot, 300)),
  ...["random", "greedy"].map((bot) => wholeMatches(duel, bot, 1000)),
  wholeMatches(duel, "random", 2000, PLAIN_CREATURES),
];
