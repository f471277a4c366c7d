// The slow targets, which time the built command.
import { writeFileSync } from "node:fs";
import { duel } from "@deckwright/engine";
import { cardsText } from "@deckwright/sheets";
import { medianBy } from "../median.ts";
import { PLAIN_CREATURES } from "../plain-creatures.ts";
import { entry, runNode } from "../processes.ts";
import { sim } from "./sim.ts";
import { atLeast, type Target } from "./target.ts";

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

export async function* commandTargets(): AsyncGenerator<Target> {
  if (duel.cards === undefined) throw new Error("Duel has no card rules.");
  writeFileSync(PLAIN_SHEET, cardsText(duel.cards, PLAIN_CREATURES));
  yield* await medianRound(againstPeer);
  yield* await medianRound(twoAgainstOne);
}
