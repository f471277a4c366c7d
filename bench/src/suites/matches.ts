import {
  type Card,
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
import { Batch, createPlan } from "@deckwright/lab";
import { builtInCards, readSheetText } from "@deckwright/sheets";
import clashSheet from "../../sets/clash.csv?raw";
import duelSheet from "../../sets/duel.csv?raw";
import type { Benchmark, Trial } from "../measure.ts";
import { PLAIN_CREATURES } from "../plain-creatures.ts";

const SHEETS: Readonly<Record<string, string>> = { clash: clashSheet, duel: duelSheet };

/** A full-sized set that never changes, so that rebalancing the built-in one moves no checksum or baseline. */
export function frozenCards(game: Game): Card[] | undefined {
  return Object.hasOwn(SHEETS, game.name)
    ? readSheetText(game, SHEETS[game.name], `${game.name}.csv`).cards
    : undefined;
}

type Cards = readonly CardInput[] | undefined;

interface Series extends Trial {
  /** Gives the total length of the matches. */
  run(): number;
}

const BOTS = ["random", "greedy"];

/** Deals, plays and hashes the first matches of seed 1. */
function series(game: Game, cards: Cards, botName: string, matches: number): Series {
  const rules = createRules(game, { cards });
  const bot = findBot(game, botName);
  const seed = Seed.from("1");
  const hasher = new Hasher();
  return {
    run(): number {
      let length = 0;
      for (let index = 0; index < matches; index++) {
        const setup = deal(game, rules, seed.child(index));
        const match = game.start(setup);
        length += playOut(game, setup, match, [bot, bot]).length;
        hasher.int(match.hash());
      }
      return length;
    },
    checksum: () => hasher.finish(),
  };
}

function wholeMatches(game: Game, bot: string, count: number, plain?: Cards): Benchmark {
  let cards = plain;
  return {
    name: `${game.name}, ${plain ? "plain, " : ""}${bot}`,
    unit: "match",
    operations: count,
    prepare(): Trial {
      cards ??= frozenCards(game);
      return series(game, cards, bot, count);
    },
  };
}

export const matches: Benchmark[] = [
  ...BOTS.map((bot) => wholeMatches(clash, bot, 8)),
  ...BOTS.map((bot) => wholeMatches(fish, bot, 300)),
  wholeMatches(duel, "random", 400),
  wholeMatches(duel, "greedy", 100),
  wholeMatches(duel, "random", 1000, PLAIN_CREATURES),
];

/** Counted in ticks, as the bots' matches differ in length. They follow the built-in set, so they have no baseline. */
export const defaultSetTicks: Benchmark[] = BOTS.map((bot) => {
  const prepare = (): Series => series(clash, builtInCards(clash), bot, 20);
  let ticks: number | undefined;
  return {
    name: `clash, default set, ${bot}`,
    unit: "tick",
    get operations(): number {
      ticks ??= prepare().run();
      return ticks;
    },
    prepare,
  };
});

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
