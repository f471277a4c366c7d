// Which workers are there. Times are Redis's own, so the machines' clocks need not agree.
import type { Redis } from "ioredis";
import * as z from "zod/mini";
import type { UserModule } from "../modules/user-module.ts";
import { MAX_THREADS } from "../threads.ts";
import { BEAT_MS, hashOf, hex, keys, parseJson, whole } from "./protocol.ts";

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

export async function readRoster(redis: Redis): Promise<Member[]> {
  const entries = await redis.zrangebyscore(keys.roster, await now(redis), "+inf");
  return entries.flatMap((entry) => parseJson(memberSchema, entry) ?? []);
}

/** Why a worker cannot play the run, or null if it can. */
export function misfit(member: Member, { fingerprint, modules }: Needs): string | null {
  if (member.fingerprint !== fingerprint) {
    const [theirs, ours] = [member.fingerprint, fingerprint].map((hash) => hash.slice(0, 8));
    return `other rules or bots (fingerprint ${theirs}, not ${ours}). Install the same Deckwright everywhere`;
  }
  const missing = modules.find(({ hash }) => !member.modules.includes(hash));
  if (missing === undefined) return null;
  return `no copy of "${missing.path}" as it is here. Give each worker that file: deckwright worker FILE`;
}

/** A sentence for each way in which workers differ from the run. */
export function differences(members: readonly Member[], needs: Needs): string[] {
  const counts = new Map<string, number>();
  for (const member of members) {
    const reason = misfit(member, needs);
    if (reason !== null) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  }
  return [...counts].map(([reason, count]) => `${count === 1 ? "1 worker has" : `${count} workers have`} ${reason}.`);
}
