// Fits the weights of a game's `greedy` by self-play. Two bots with weights nudged opposite ways meet, and the weights
// then move towards the winner's.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import {
  type Bot,
  clash,
  createRules,
  deal,
  duel,
  type Game,
  playOut,
  type Rules,
  Seed,
  Stream,
} from "@deckwright/engine";
import * as clashGreedy from "@deckwright/engine/clash-greedy";
import * as duelGreedy from "@deckwright/engine/duel-greedy";
import { createPlan } from "@deckwright/lab";
import { builtInSheet, readSheet, type Sheet } from "@deckwright/sheets";
import { quit } from "./figures.ts";

type Weights = Readonly<Record<string, number>>;

interface Subject {
  readonly game: Game;
  readonly greedy: { readonly WEIGHTS: Weights; greedyWith(weights: Weights): Bot };
  /** The sets to fit on unless others are named. */
  readonly sources: readonly string[];
  readonly dealsARound: number;
}

const SUBJECTS: Readonly<Record<string, Subject | undefined>> = {
  duel: { game: duel, greedy: duelGreedy, sources: ["", "@modern"], dealsARound: 50 },
  clash: { game: clash, greedy: clashGreedy, sources: [""], dealsARound: 4 },
};

/** As a share of each weight. */
const NUDGE = 0.3;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    game: { type: "string", default: "duel" },
    rounds: { type: "string", default: "2000" },
    // The part of a nudge that one more win moves the weights by, at first.
    rate: { type: "string", default: "0.006" },
    // A module whose default export is a bot. In every other round the two play it, and not each other.
    against: { type: "string" },
    seed: { type: "string", default: "fit" },
  },
});
const subject = SUBJECTS[values.game];
if (subject === undefined) quit(`--game must be ${Object.keys(SUBJECTS).join(" or ")}.`, 2);
const { game, greedy, sources, dealsARound } = subject;

/** `FILE` or `FILE@PRESET`. With no file it is the built-in set. */
async function rulesOf(source: string): Promise<Rules> {
  const [file, preset] = source.split("@");
  const { cards, coverage } =
    file === "" ? (builtInSheet(game) as Sheet) : await readSheet(game, readFileSync(file), file);
  return createPlan(game, createRules(game, { cards, preset }), { coverage }).rules;
}

const keys = Object.keys(greedy.WEIGHTS);
const weightsOf = (logs: readonly number[]): Weights =>
  Object.fromEntries(keys.map((key, i) => [key, Number(Math.exp(logs[i]).toPrecision(2))]));

/** The first's wins less the second's. Each deal is played from both seats. */
function lead(rules: Rules, seed: Seed, bots: readonly Bot[]): number {
  let wins = 0;
  for (let index = 0; index < 2 * dealsARound; index++) {
    const seat = index % 2;
    const setup = deal(game, rules, seed.child(index >> 1));
    const { winners } = playOut(game, setup, game.start(setup), seat === 0 ? bots : bots.toReversed());
    wins += Number(winners.includes(seat)) - Number(winners.includes(1 - seat));
  }
  return wins;
}

const tables = await Promise.all((positionals.length > 0 ? positionals : sources).map(rulesOf));
const sparrer: Bot | undefined = values.against && (await import(pathToFileURL(values.against).href)).default;
const rounds = Number(values.rounds);
const logs = keys.map((key) => Math.log(greedy.WEIGHTS[key]));
const mean = [...logs];
for (let round = 0; round < rounds; round++) {
  const seed = Seed.from(values.seed).child(round);
  const random = seed.stream(Stream.bot);
  const nudges = keys.map(() => (random.below(2) === 0 ? NUDGE : -NUDGE));
  const [up, down] = [1, -1].map((sign) => greedy.greedyWith(weightsOf(logs.map((log, i) => log + sign * nudges[i]))));
  const rules = tables[round % tables.length];
  const wins =
    sparrer !== undefined && round % 2 === 0
      ? lead(rules, seed, [up, sparrer]) - lead(rules, seed, [down, sparrer])
      : lead(rules, seed, [up, down]);
  const step = Number(values.rate) * (1 - (0.7 * round) / rounds) * wins;
  for (let i = 0; i < keys.length; i++) {
    logs[i] += step * nudges[i];
    // The last third or so of the walk, as any one point of it is noisy.
    mean[i] += (logs[i] - mean[i]) / (1 + round / 6);
  }
  if (round % 200 === 199) console.error(`${round + 1}: ${JSON.stringify(weightsOf(mean))}`);
}
console.log(JSON.stringify(weightsOf(mean)));
