import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { createDeck, createRules, type Game, InputError, messageOf, type RulesInput } from "@deckwright/engine";
import { type Chunk, createPlan, MAX_DECKS, type Plan, type Runner } from "@deckwright/lab";
import { type Job, Worker } from "bullmq";
import * as z from "zod/mini";
import { keep } from "../chunks.ts";
import { gameOfPlan } from "../modules/load.ts";
import type { UserModule } from "../modules/user-module.ts";
import { atMost, RedisAddress } from "./connection.ts";
import {
  BEAT_MS,
  builtFingerprint,
  type ChunkJob,
  chunkJobSchema,
  type Fault,
  hashOf,
  hex,
  KEEP_SECONDS,
  keys,
  PREFIX,
  packTally,
  parseJson,
  whole,
} from "./protocol.ts";
import { announce, leave, type Member, queueOf } from "./roster.ts";

const fields = z.record(z.string(), z.unknown());
const planSchema = z.object({
  game: z.string(),
  rules: z.object({
    players: z.int(),
    settings: fields,
    cards: z.array(fields),
    undealt: z.optional(z.array(z.int())),
  }),
  seed: z.string(),
  bots: z.array(z.string()),
  decks: z.array(z.object({ name: z.string(), cards: z.array(z.int()) })).check(z.maxLength(MAX_DECKS)),
  coverage: z.optional(z.object({ inSheet: z.int(), played: z.int(), unmodelled: z.array(z.string()) })),
  modules: z.optional(z.array(hex)),
  fixtures: z.optional(z.array(z.object({ deal: whole(0, 2 ** 32 - 1), decks: z.array(z.array(z.int())) }))),
});

type GivenPlan = Omit<z.infer<typeof planSchema>, "fixtures">;

/** Validates a plan as if it were a user's input, and requires that it comes out unchanged. */
async function checkPlan(given: GivenPlan, modules: readonly UserModule[]): Promise<{ game: Game; plan: Plan }> {
  const game = await gameOfPlan(given, modules);
  const rules = createRules(game, given.rules as RulesInput);
  const decks = given.decks.map(({ name, cards }) => ({ name, cards: cards.map((at) => rules.cards[at]?.id) }));
  const plan = createPlan(game, rules, { ...given, decks: decks.length > 0 ? decks : undefined });
  if (isDeepStrictEqual(JSON.parse(JSON.stringify(plan)), given)) return { game, plan };
  throw new InputError(
    "The plan changes when it is checked. A game's cards.build must accept its own cards as they are.",
  );
}

/** Checks each of the latest plans once, however many chunks carry it with whatever fixtures. Rejects with an InputError. */
function planChecker(modules: readonly UserModule[]): (text: string) => Promise<Plan> {
  const checked = new Map<string, ReturnType<typeof checkPlan>>();
  return async (text: string): Promise<Plan> => {
    const parsed = parseJson(planSchema, text);
    if (parsed === undefined) throw new InputError("The plan cannot be read.");
    const { fixtures, ...given } = parsed;
    // A search has a seed for every step, and a check of the set for each would take longer than its matches.
    const head = fixtures === undefined ? given : { ...given, seed: "" };
    const key = JSON.stringify(head);
    const { game, plan } = await keep(checked, key, checked.get(key) ?? checkPlan(head, modules));
    if (fixtures === undefined) return plan;
    const { cards, players } = plan.rules;
    for (const { decks } of fixtures) {
      if (decks.length !== players) throw new InputError("A fixture needs a deck for each seat.");
      for (const deck of decks)
        createDeck(
          game,
          plan.rules,
          deck.map((at) => cards[at]?.id),
        );
    }
    return { ...plan, seed: given.seed, fixtures };
  };
}

const STOP_GRACE_MS = 1000;
const KEEP_FAULT_SECONDS = 60;

/** Matches play on threads, so this one is free to renew a short lock, and a dead worker's chunk soon returns. */
const TIMING = {
  lockDuration: 3 * BEAT_MS,
  lockRenewTime: BEAT_MS,
  stalledInterval: BEAT_MS / 2,
  runRetryDelay: BEAT_MS,
  maxStalledCount: 3,
};

export interface WorkerOptions {
  /** Plays the chunks, and has the code of `modules`. */
  readonly runner: Runner;
  readonly modules: readonly UserModule[];
  readonly notify: (notice: string) => void;
  readonly fingerprint?: string;
}

export interface QueueWorker {
  /** The Redis, fit to print. */
  readonly label: string;
  readonly fingerprint: string;
  /** Takes no more chunks, and gives those under way a second. Resolves to how many it played in all. */
  stop(): Promise<number>;
}

/** Plays chunks for the runs that share a Redis, and outlasts its restarts. Throws an InputError. */
export async function joinPool(url: string, options: WorkerOptions): Promise<QueueWorker> {
  const { runner, modules, notify, fingerprint = builtFingerprint() } = options;
  const address = new RedisAddress(url);
  const redis = await address.connect();
  const member: Member = {
    id: randomBytes(8).toString("hex"),
    fingerprint,
    modules: [...new Set(modules.map(({ hash }) => hash))],
    lanes: runner.lanes,
  };
  const checkPlan = planChecker(modules);
  let played = 0;
  let state: "working" | "stopping" | "stopped" = "working";
  let lastNotice = "";

  function tell(notice: string): void {
    if (notice !== lastNotice && state === "working") notify(notice);
    lastNotice = notice;
  }

  function complain(error: unknown): void {
    if (redis.status === "ready") tell(`${address.label}: ${address.explain(error)}.`);
  }

  function outcomeOf({ plan, range }: ChunkJob): Promise<Chunk | Fault> {
    return checkPlan(plan)
      .then((checked: Plan) => runner.play(checked, range))
      .catch((error: unknown) => ({ error: messageOf(error) }));
  }

  async function work({ id = "", data }: Job): Promise<void> {
    const order = chunkJobSchema.safeParse(data).data;
    if (order === undefined) return tell("Dropped a job that is not a chunk.");
    const outcome = await outcomeOf(order);
    // Stopping cut it short, which is no fault of the run's. Another worker will play it.
    if (state === "stopped") return;
    const stored =
      "tally" in outcome
        ? redis.setex(keys.tally(fingerprint, hashOf(order.plan), order.range), KEEP_SECONDS, packTally(outcome.tally))
        : redis.setex(keys.fault(id), KEEP_FAULT_SECONDS, JSON.stringify(outcome));
    await Promise.all([stored, redis.publish(keys.finished(order.run), id)]);
    if ("error" in outcome) tell(`Could not play a chunk: ${outcome.error}`);
    else played++;
  }

  try {
    await announce(redis, member);
  } catch (error) {
    redis.disconnect();
    throw new InputError(`Cannot use ${address.label}: ${address.explain(error)}.`);
  }
  const worker = new Worker(queueOf(member), work, {
    ...TIMING,
    connection: redis,
    prefix: PREFIX,
    concurrency: runner.lanes,
  });
  worker.on("error", complain).on("failed", (_, error) => complain(error));
  redis.on("close", () => tell(`Lost ${address.label}. Trying again until it is back.`));
  redis.on("ready", () => tell(`${address.label} is back.`));
  let announcing: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    // One at a time, or they would pile up while Redis is away.
    announcing ??= announce(redis, member)
      .catch(complain)
      .finally(() => (announcing = undefined));
  }, BEAT_MS);

  async function stop(): Promise<number> {
    state = "stopping";
    clearInterval(timer);
    const left = Promise.resolve(announcing).then(() => leave(redis, member));
    await atMost(redis.status === "ready" ? STOP_GRACE_MS : 0, Promise.all([left, worker.close()]));
    state = "stopped";
    redis.disconnect();
    return played;
  }

  return { label: address.label, fingerprint, stop };
}
