// Which workers are there. Times are Redis's own, so the machines' clocks need not agree.

import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import * as z from "zod/mini";
import type { UserModule } from "../modules/user-module.ts";
import { MAX_THREADS } from "../threads.ts";
import { BEAT_MS, type ChunkJob, hashOf, hex, keys, PREFIX, parseJson, whole } from "./protocol.ts";

const GONE_AFTER_MS = 4 * BEAT_MS;

const memberSchema = z.object({ id: hex, fingerprint: hex, modules: z.array(hex), lanes: whole(1, MAX_THREADS) });
export type Member = z.infer<typeof memberSchema>;

/** What a worker must have to play a run's matches. */
export interface Needs {
  readonly fingerprint: string;
  readonly modules: readonly Pick<UserModule, "hash" | "path">[];
}

/** Workers with the same code and modules share a queue, so none is ever offered work that it cannot do. */
export function queueOf({ fingerprint, modules }: Member): string {
  return `chunks-${hashOf([fingerprint, ...modules.toSorted()].join())}`;
}

async function now(redis: Redis): Promise<number> {
  const [seconds, micros] = (await redis.time()).map(Number);
  return seconds * 1000 + Math.floor(micros / 1000);
}

export async function announce(redis: Redis, member: Member): Promise<void> {
  const time = await now(redis);
  await Promise.all([
    redis.zadd(keys.roster, time + GONE_AFTER_MS, JSON.stringify(member)),
    redis.zremrangebyscore(keys.roster, "-inf", time),
    redis.pexpire(keys.roster, GONE_AFTER_MS),
  ]);
}

export async function leave(redis: Redis, member: Member): Promise<void> {
  await redis.zrem(keys.roster, JSON.stringify(member));
}

async function readRoster(redis: Redis): Promise<Member[]> {
  const entries = await redis.zrangebyscore(keys.roster, await now(redis), "+inf");
  return entries.flatMap((entry) => parseJson(memberSchema, entry) ?? []);
}

/** Why a worker cannot play the run, or null if it can. */
function mismatch(member: Member, { fingerprint, modules }: Needs): string | null {
  if (member.fingerprint !== fingerprint) {
    const [theirs, ours] = [member.fingerprint, fingerprint].map((hash) => hash.slice(0, 8));
    return `other rules or bots (fingerprint ${theirs}, not ${ours}). Install the same Deckwright everywhere`;
  }
  const missing = modules.find(({ hash }) => !member.modules.includes(hash));
  if (missing === undefined) return null;
  return `no copy of "${missing.path}" as it is here. Give each worker that file: deckwright worker FILE`;
}

/** A sentence for each way in which workers differ from the run. */
function differences(members: readonly Member[], needs: Needs): string[] {
  const counts = new Map<string, number>();
  for (const member of members) {
    const reason = mismatch(member, needs);
    if (reason !== null) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  }
  return [...counts].map(([reason, count]) => `${count === 1 ? "1 worker has" : `${count} workers have`} ${reason}.`);
}

/** Bounds the ranges under way, and with them a run's memory, whatever the roster claims. */
const MAX_LANES = 16_384;

/** The workers that share one queue. */
export interface WorkerGroup {
  readonly queue: Queue<ChunkJob>;
  lanes: number;
  /** This run's unfinished jobs in the queue. */
  load: number;
}

/** A run's view of the workers that can play its matches. */
export class WorkerPool {
  lanes = 0;
  /** How the other workers differ. */
  differences: readonly string[] = [];
  private readonly groups = new Map<string, WorkerGroup>();

  constructor(
    private readonly redis: Redis,
    private readonly needs: Needs,
  ) {}

  async refresh(): Promise<void> {
    const members = await readRoster(this.redis);
    const fitting = members.filter((member) => mismatch(member, this.needs) === null);
    for (const group of this.groups.values()) group.lanes = 0;
    for (const member of fitting) this.group(queueOf(member)).lanes += member.lanes;
    const lanes = fitting.reduce((sum, member) => sum + member.lanes, 0);
    this.lanes = Math.min(lanes, MAX_LANES);
    this.differences = differences(members, this.needs);
  }

  /** The group that would start another job soonest, if any has a worker. */
  leastBusy(): WorkerGroup | undefined {
    const wait = ({ load, lanes }: WorkerGroup): number => (load + 1) / lanes;
    return [...this.groups.values()].filter(({ lanes }) => lanes > 0).sort((a, b) => wait(a) - wait(b))[0];
  }

  /** Why there are no lanes, to follow the name of the Redis. */
  whyEmpty(): string {
    if (this.differences.length === 0) return "has no workers. Start one with: deckwright worker --redis URL";
    return ["has only workers that differ from this run.", ...this.differences].join("\n");
  }

  private group(name: string): WorkerGroup {
    let group = this.groups.get(name);
    if (group === undefined) {
      const queue = new Queue<ChunkJob>(name, {
        connection: this.redis,
        prefix: PREFIX,
        defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
        streams: { events: { maxLen: 100 } },
      });
      // A lost connection shows as silence, and any other fault fails the command that met it.
      queue.on("error", () => {});
      group = { queue, lanes: 0, load: 0 };
      this.groups.set(name, group);
    }
    return group;
  }
}
