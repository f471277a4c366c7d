import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { duel } from "@deckwright/engine";
import { cardsText } from "@deckwright/sheets";
import { allocatesNothing } from "./check.ts";
import { medianBy } from "./figures.ts";
import { type Effort, entry, type Measurement, measureApart, runNode } from "./measure.ts";
import { PLAIN_CREATURES } from "./plain-creatures.ts";

/** A figure that the project holds itself to, or one that is shown beside such a figure. */
export interface Target {
  readonly name: string;
  readonly measured: number;
  readonly target?: string;
  readonly met?: boolean;
}

export function atLeast(name: string, measured: number, floor: number): Target {
  return { name, measured, target: `at least ${floor}`, met: measured >= floor };
}

export function atMost(name: string, measured: number, ceiling: number): Target {
  return { name, measured, target: `at most ${ceiling}`, met: measured <= ceiling };
}

export function allocationTargets(measurements: readonly Measurement[]): Target[] {
  return measurements.flatMap(({ name, bytes }): Target[] => {
    if (bytes === undefined) return [];
    const measured = Number(bytes.toFixed(2));
    return [{ name: `Bytes allocated: ${name}`, measured, target: "none", met: allocatesNothing(bytes) }];
  });
}

export async function* engineTargets(effort: Effort): AsyncGenerator<Target> {
  const crowd = await measureApart("arena tick, 300 units", "arena tick, 30 units", effort);
  yield atMost("Arena tick: cost at 300 units over 30", crowd.cost, 20);
  const greedy = await measureApart("clash, default set, greedy", "clash, default set, random", effort);
  yield atLeast("Clash, default set: ticks a second, greedy over random", 1 / greedy.cost, 0.6);
}

interface SimRun {
  readonly digest: string;
  /** Of the whole process: start-up, statistics and output too. */
  readonly cpuSeconds: number;
}

/** Runs the built command, as a user would. */
async function sim(games: number, workers: number, args: readonly string[]): Promise<SimRun> {
  const reportCpu = pathToFileURL(entry("report-cpu")).href;
  const command = ["dist/cli.js", "sim", ...args, "--games", `${games}`, "--workers", `${workers}`, "--json"];
  const { stdout, stderr } = await runNode(["--import", reportCpu, ...command]);
  const result: { games: number; digest: string } = JSON.parse(stdout);
  if (result.games !== games) throw new Error(`sim played ${result.games} of ${games} matches.`);
  return { digest: result.digest, cpuSeconds: Number(stderr.split("\n").at(-1)) };
}

const ROUNDS = 3;
const DUELS = 500_000;
const CLASHES = 12_000;
const PLAIN_SHEET = "bench/dist/plain-creatures.csv";

/** The round whose first row is the median. */
async function medianRound(round: () => Promise<Target[]>): Promise<Target[]> {
  const rounds: Target[][] = [];
  while (rounds.length < ROUNDS) rounds.push(await round());
  return medianBy(rounds, ([first]) => first.measured);
}

async function againstPeer(): Promise<Target[]> {
  const { cpuSeconds } = await sim(DUELS, 1, ["duel", "--cards", PLAIN_SHEET, "--bots", "random"]);
  const ours = DUELS / cpuSeconds;
  const theirs = Number((await runNode([entry("peer/rate")])).stdout);
  return [
    atLeast("Plain Duel: `sim` over boardgame.io", ours / theirs, 400),
    { name: "Plain Duel: matches per CPU-second, `sim`", measured: ours },
    { name: "Plain Duel: matches per CPU-second, boardgame.io", measured: theirs },
  ];
}

async function timed<T>(work: () => Promise<T>): Promise<[seconds: number, result: T]> {
  const start = performance.now();
  const result = await work();
  return [(performance.now() - start) / 1000, result];
}

async function twoAgainstOne(): Promise<Target[]> {
  const [one, alone] = await timed(() => sim(CLASHES, 1, ["clash"]));
  const [threads, shared] = await timed(() => sim(CLASHES, 2, ["clash"]));
  const [processes] = await timed(() =>
    Promise.all(["1", "2"].map((seed) => sim(CLASHES / 2, 1, ["clash", "--seed", seed]))),
  );
  if (alone.digest !== shared.digest) throw new Error("Two threads gave another result than one.");
  const measured = one / threads;
  const met = measured >= Math.min(1.8, (0.95 * one) / processes);
  return [
    { name: "Clash: two threads over one", measured, target: "at least 1.8, or 95% of the next row", met },
    { name: "Clash: two independent processes over one", measured: one / processes },
    { name: "Clash: matches a second on one thread", measured: CLASHES / one },
  ];
}

/** The slow targets, which time the built command. */
export async function* commandTargets(): AsyncGenerator<Target> {
  if (duel.cards === undefined) throw new Error("Duel has no card rules.");
  writeFileSync(PLAIN_SHEET, cardsText(duel.cards, PLAIN_CREATURES));
  yield* await medianRound(againstPeer);
  yield* await medianRound(twoAgainstOne);
}
