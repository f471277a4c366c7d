// What runs and workers keep in Redis. The fingerprint covers this file, so old workers never serve a newer run.
import { createHash } from "node:crypto";
import { deflateSync, inflateSync } from "node:zlib";
import { type Chunk, dealCount, MAX_GAMES, type Tally } from "@deckwright/lab";

import * as z from "zod/mini";

export const PREFIX = "deckwright";
export const KEEP_SECONDS = 24 * 60 * 60;
/** How often a worker says that it is there, and a run looks. */
export const BEAT_MS = 1000;
const MAX_PLAN_LENGTH = 32 * 2 ** 20;
const MAX_MESSAGE_LENGTH = 10_000;

export const hashOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 32);

export const whole = (min: number, max: number): z.ZodMiniNumberFormat => z.int().check(z.gte(min), z.lte(max));
export const hex = z.string().check(z.regex(/^[0-9a-f]{1,64}$/));

/** A job's data. */
export const chunkJobSchema = z.object({
  run: hex,
  plan: z.string().check(z.maxLength(MAX_PLAN_LENGTH)),
  range: z.object({ first: whole(0, 2 * MAX_GAMES), count: whole(1, 2 ** 20) }),
});
export type ChunkJob = z.infer<typeof chunkJobSchema>;

const faultSchema = z.union([
  z.object({ failure: z.object({ index: whole(0, 2 ** 32), message: z.string() }) }),
  z.object({ error: z.string() }),
]);
/** A match that threw, or why a worker could not play a chunk. */
export type Fault = z.infer<typeof faultSchema>;

export const keys = {
  roster: `${PREFIX}:workers`,
  /** Named by all that decides it, so any run may use it, and to write it twice changes nothing. */
  tally: (fingerprint: string, planHash: string, { first, count }: ChunkJob["range"]): string =>
    `${PREFIX}:tally:${fingerprint}:${planHash}:${first}+${count}`,
  /** Named by the job, so the next run tries again. */
  fault: (jobId: string): string => `${PREFIX}:fault:${jobId}`,
  /** The channel on which a run hears the ids of its finished jobs. */
  finished: (run: string): string => `${PREFIX}:finished:${run}`,
};

export function parseJson<T>(schema: z.ZodMiniType<T>, text: string): T | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function readFault(text: string): Fault {
  const fault = parseJson(faultSchema, text) ?? { error: "its answer cannot be read" };
  if ("error" in fault) return { error: fault.error.slice(0, MAX_MESSAGE_LENGTH) };
  return fault;
}

const partsOf = (tally: Tally): (Float64Array | Uint32Array)[] => Object.values(tally);
const bytesOf = (part: ArrayBufferView): Uint8Array => new Uint8Array(part.buffer, part.byteOffset, part.byteLength);

/** Small whole numbers are mostly zero bytes, so even the fastest level shrinks them several times. */
export function packTally(tally: Tally): Buffer {
  return deflateSync(Buffer.concat(partsOf(tally).map(bytesOf)), { level: 1 });
}

/** Fills an empty tally. Gives undefined unless the bytes are a whole tally of that shape and that many deals. */
export function unpackTally(packed: Buffer, tally: Tally, deals: number): Chunk | undefined {
  const parts = partsOf(tally);
  const size = parts.reduce((sum, part) => sum + part.byteLength, 0);
  let bytes: Buffer;
  try {
    bytes = inflateSync(packed, { maxOutputLength: size });
  } catch {
    return undefined;
  }
  if (bytes.length !== size) return undefined;
  let at = 0;
  for (const part of parts) {
    at += bytes.copy(bytesOf(part), 0, at);
    for (let i = 0; i < part.length; i++) if (!Number.isInteger(part[i])) return undefined;
  }
  return dealCount(tally) === deals ? { tally, busyMs: 0 } : undefined;
}

declare const BUILT_FINGERPRINT: string;

/** A hash of all the code that plays and tallies matches, which scripts/bundle.mjs works out. */
export function builtFingerprint(): string {
  return BUILT_FINGERPRINT;
}
