// Fits the weights of Duel's `greedy` by self-play. Two bots with weights nudged opposite ways meet, and the weights
// then move towards the winner's.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { createRules, type DuelRules, deal, duel, playOut, Seed, Stream } from "@deckwright/engine";
import { greedyWith, WEIGHTS, type Weights } from "@deckwright/engine/duel-greedy";
import { createPlan } from "@deckwright/lab";
import { builtInSheet, readSheet, type Sheet } from "@deckwright/sheets";

/** As a share of each weight. */
const NUDGE = 0.3;
/** The part of a nudge that one more win moves the weights by, at first. */
const RATE = 0.006;
const DEALS_A_ROUND = 50;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "2000" }, seed: { type: "string", default: "fit" } },
});

/** `FILE` or `FILE@PRESET`. With no file it is the built-in set. */
async function rulesOf(source: string): Promise<DuelRules> {
  const [file, preset] = source.split("@");
  const { cards, coverage } =
    file === "" ? (builtInSheet(duel) as Sheet) : await readSheet(duel, readFileSync(file), file);
  return createPlan(duel, createRules(duel, { cards, preset }), { coverage }).rules as DuelRules;
}

const keys = Object.keys(WEIGHTS) as (keyof Weights)[];
const weightsOf = (logs: readonly number[]): Weights =>
  Object.fromEntries(keys.map((key, i) => [key, Number(Math.exp(logs[i]).toPrecision(2))])) as Weights;

/** The first's wins less the second's. Each deal is played from both seats. */
function lead(rules: DuelRules, seed: Seed, rivals: readonly Weights[]): number {
  const bots = rivals.map(greedyWith);
  let wins = 0;
  for (let index = 0; index < 2 * DEALS_A_ROUND; index++) {
    const seat = index % 2;
    const setup = deal(duel, rules, seed.child(index >> 1));
    const { winners } = playOut(duel, setup, duel.start(setup), seat === 0 ? bots : bots.toReversed());
    wins += Number(winners.includes(seat)) - Number(winners.includes(1 - seat));
  }
  return wins;
}

const tables = await Promise.all((positionals.length > 0 ? positionals : ["", "@modern"]).map(rulesOf));
const rounds = Number(values.rounds);
const logs = keys.map((key) => Math.log(WEIGHTS[key]));
const mean = [...logs];
for (let round = 0; round < rounds; round++) {
  const seed = Seed.from(values.seed).child(round);
  const random = seed.stream(Stream.bot);
  const nudges = keys.map(() => (random.below(2) === 0 ? NUDGE : -NUDGE));
  const rivals = [1, -1].map((sign) => weightsOf(logs.map((log, i) => log + sign * nudges[i])));
  const step = RATE * (1 - (0.7 * round) / rounds) * lead(tables[round % tables.length], seed, rivals);
  for (let i = 0; i < keys.length; i++) {
    logs[i] += step * nudges[i];
    // The last third or so of the walk, as any one point of it is noisy.
    mean[i] += (logs[i] - mean[i]) / (1 + round / 6);
  }
  if (round % 200 === 199) console.error(`${round + 1}: ${JSON.stringify(weightsOf(mean))}`);
}
console.log(JSON.stringify(weightsOf(mean)));
