import { fork } from "node:child_process";
import { once } from "node:events";
import { cpus } from "node:os";
import { createRules, findGame, type Game } from "@deckwright/engine";
import {
  Batch,
  type Chunk,
  createPlan,
  type DealRange,
  emptyTally,
  gridSize,
  MAX_GAMES,
  mergeInto,
  type Plan,
} from "@deckwright/lab";
import { joinPool, QueueRunner } from "@deckwright/runners/queue";
import { builtInSheet } from "@deckwright/sheets";
import { ScratchRedis } from "@deckwright/testing/redis";

const FINGERPRINT = "0";

/** A game's default run. */
function defaultRun(name: string): { game: Game; plan: Plan } {
  const game = findGame(name);
  return { game, plan: createPlan(game, createRules(game, { cards: builtInSheet(game)?.cards })) };
}

interface WorkerSetup {
  readonly url: string;
  readonly name: string;
  readonly lanes: number;
  readonly range: DealRange;
}

/** Plays one real chunk, and answers every job with its tally, so that only the queue's own work is left to time. */
async function answerJobs({ url, name, lanes, range }: WorkerSetup): Promise<void> {
  const { game, plan } = defaultRun(name);
  const batch = new Batch(game, plan);
  const started = process.cpuUsage();
  const outcome = batch.playRange(range);
  const { user, system } = process.cpuUsage(started);
  const runner = { lanes, play: async (): Promise<Chunk> => ({ ...outcome, busyMs: 0 }) };
  await joinPool(url, { runner, modules: [], notify: console.error, fingerprint: FINGERPRINT });
  process.send?.((user + system) / 1000);
}

const LANES = 16;
const WARM_UP_CHUNKS = 500;
const CHUNKS = 1000;

/** Running totals, by the name that each has as a cost of one chunk. */
async function meters({ client }: ScratchRedis): Promise<Record<string, number>> {
  const info = await client.info();
  const read = (name: string): number => Number(new RegExp(`^${name}:(.*)`, "m").exec(info)?.[1]);
  const { user, system } = process.cpuUsage();
  return {
    "Run's CPU, µs": user + system,
    "Redis's CPU, µs": (read("used_cpu_user") + read("used_cpu_sys")) * 1e6,
    "Bytes into Redis": read("total_net_input_bytes"),
    "Bytes out of Redis": read("total_net_output_bytes"),
    "Bytes kept in Redis": read("used_memory"),
  };
}

async function measure(redis: ScratchRedis, name: string): Promise<Record<string, number>> {
  const { game, plan } = defaultRun(name);
  // The largest chunk is what a long run is made of, and its tally packs worst.
  const count = gridSize(game, plan, MAX_GAMES);
  const setup: WorkerSetup = { url: redis.url, name, lanes: LANES, range: { first: 0, count } };
  const child = fork(process.argv[1], ["--worker", JSON.stringify(setup)]);
  try {
    const [playMs] = (await once(child, "message")) as [number];
    const runner = await QueueRunner.open(redis.url, game, { fingerprint: FINGERPRINT });
    const total = emptyTally(game, plan);
    let sent = 0;
    const lane = async (end: number): Promise<void> => {
      while (sent < end) {
        const chunk: Chunk = await runner.play(plan, { first: sent++ * count, count });
        if ("failure" in chunk || chunk.reused) throw new Error("A chunk did not go through the queue.");
        mergeInto(total, chunk.tally);
      }
    };
    const playUpTo = (end: number): Promise<unknown> => Promise.all(Array.from({ length: 2 * LANES }, () => lane(end)));
    try {
      await playUpTo(WARM_UP_CHUNKS);
      const before = await meters(redis);
      await playUpTo(WARM_UP_CHUNKS + CHUNKS);
      const costs = Object.entries(await meters(redis)).map(([key, now]) => [
        key,
        Math.round((now - before[key]) / CHUNKS),
      ]);
      return { Matches: count, "Playing's CPU, ms": Math.round(playMs), ...Object.fromEntries(costs) };
    } finally {
      await runner.close();
    }
  } finally {
    child.kill("SIGKILL");
  }
}

if (process.argv[2] === "--worker") await answerJobs(JSON.parse(process.argv[3]));
else {
  const table: Record<string, Record<string, number>> = {};
  for (const name of ["clash", "duel", "fish"]) {
    console.error(`Measuring ${name}.`);
    const redis = await ScratchRedis.open();
    const costs = await measure(redis, name).finally(() => redis.close());
    for (const [key, cost] of Object.entries(costs)) table[key] = { ...table[key], [name]: cost };
  }
  console.log(`One chunk of a long run, on ${cpus()[0].model} with Node ${process.version}:`);
  console.table(table);
}
