import * as z from "zod/mini";
import { InputError } from "../input.ts";
import { printable } from "../wording.ts";
import { checksumOf, MAX_REPLAY_BYTES, REPLAY_FORMAT, type Replay } from "./replay.ts";
import type { Step } from "./table.ts";

const MAX_CARD_DEPTH = 100;

type StepRow =
  | [tick: number, kind: "act" | "timeout", seat: number, action: number, hash: number]
  | [tick: number, kind: "resign", seat: number, action: null, hash: number]
  | [tick: number, kind: "dial", name: string, value: number, hash: number];

function toStep([tick, kind, subject, value, checksum]: StepRow): Step {
  const hash = checksumOf(kind, checksum);
  if (kind === "dial") return { tick, hash, move: { kind, name: subject, value } };
  return { tick, hash, move: kind === "resign" ? { kind, seat: subject } : { kind, seat: subject, action: value } };
}

/** Stops at the first misfit, where `z.array` would describe each of millions. */
function listOf<T>(item: z.ZodMiniType<T>): z.ZodMiniType<T[]> {
  return z.pipe(
    z.array(z.unknown()),
    z.transform((items: unknown[], { issues }): T[] => {
      const list: T[] = [];
      for (const input of items) {
        const parsed = item.safeParse(input);
        if (!parsed.success) {
          issues.push({ code: "custom", input, path: [list.length] });
          break;
        }
        list.push(parsed.data);
      }
      return list;
    }),
  );
}

/** Hashing a value that nests without end would overflow the stack. */
function isShallow(value: unknown, levels = MAX_CARD_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((part) => isShallow(part, levels - 1));
}

function replaySchema(): z.ZodMiniType<Replay> {
  const whole = z.int().check(z.minimum(0), z.maximum(0xffffffff));
  const text = z.string().check(z.maxLength(1000));
  const hash = z.pipe(
    z.string().check(z.regex(/^[0-9a-f]{8}$/)),
    z.transform((hex: string) => Number.parseInt(hex, 16)),
  );
  const row = z.union([
    z.tuple([whole, z.enum(["act", "timeout"]), whole, z.int(), hash]),
    z.tuple([whole, z.literal("resign"), whole, z.null(), hash]),
    z.tuple([whole, z.literal("dial"), text, z.number(), hash]),
  ]);
  return z.object({
    game: text,
    rulesVersion: z.number(),
    players: whole,
    seed: text,
    deal: whole,
    names: listOf(text),
    settings: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])),
    cards: listOf(z.record(z.string(), z.unknown()).check(z.refine((card) => isShallow(card)))),
    decks: listOf(listOf(text)),
    position: z.optional(z.unknown().check(z.refine((position) => isShallow(position)))),
    headHash: hash,
    startHash: hash,
    steps: listOf(z.pipe(row, z.transform(toStep))),
    end: z.object({ tick: whole, winners: z.nullable(listOf(whole)), hash }),
  });
}

const FOREIGN = "This is not a Deckwright replay. One is written by play --save, or sim --match N --save.";

function parseJson(text: string): unknown {
  if (text.length > MAX_REPLAY_BYTES) throw new InputError(`A replay is ${MAX_REPLAY_BYTES} bytes at most.`);
  if (text.trim() === "") throw new InputError("The replay file is empty.");
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    const ours = /"deckwright"\s*:\s*"replay"/.test(text);
    throw new InputError(ours ? "The replay is cut off or damaged: it is not whole JSON." : FOREIGN);
  }
}

/** Checks the shape of a replay file. Throws an InputError. */
export function parseReplay(text: string): Replay {
  const json = parseJson(text);
  const mark = z.object({ deckwright: z.literal("replay"), format: z.optional(z.unknown()) }).safeParse(json);
  if (!mark.success) throw new InputError(FOREIGN);
  const { format } = mark.data;
  if (typeof format === "number" && format > REPLAY_FORMAT) {
    throw new InputError(
      `The replay has format ${format}, and this release reads ${REPLAY_FORMAT}. Upgrade Deckwright.`,
    );
  }
  const parsed = replaySchema().safeParse(json);
  if (parsed.success && format === REPLAY_FORMAT) return parsed.data;
  const [key = "format", index] = parsed.error?.issues[0].path ?? [];
  const place = key === "steps" && typeof index === "number" ? `step ${index + 1}` : `"${printable(String(key))}"`;
  throw new InputError(`The replay is damaged: ${place} is missing or has the wrong form.`);
}
