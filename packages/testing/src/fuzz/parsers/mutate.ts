// Small injuries to good input, which reach much further into a parser than noise does.
import type { Random } from "@deckwright/engine";
import fc from "fast-check";
import { oneIn, sample } from "../target.ts";

const TOKENS = [
  ...[",", ";", "\t", "|", '"', "'", "\n", "\r", "\r\n", " ", "/", ":", "=", "-", "+", ".", "%", "\\", "&", "<", ">"],
  ...["{", "}", "[", "]", "null", "true", "__proto__", "constructor", "toString", "```", "sep=;\n", "Total", "$&"],
  ...["0", "-1", "-0", "1.5", "1,200", "1e3", "1e999", "NaN", "4294967296", "9007199254740993", "0x10", "٣", "½"],
  ...["\0", "\x1b[2J", "\x07", "\x7f", "\x85", "\x9b", "\u202e", "\u2028", "\ufeff", "\u200b", "\u0301", "\ud800"],
  ...["é", "İ", "ß", "🂡", "_x000d_", "&#27;", "name", "ID", "cost", "type", "spell", "token", "king", "summon 1 "],
];

export function anyText(random: Random): string {
  return oneIn(random, 6) ? sample(random, fc.string({ unit: "binary" })) : random.pick(TOKENS);
}

function anyValue(random: Random): unknown {
  if (oneIn(random, 2)) return anyText(random);
  if (oneIn(random, 2))
    return random.pick<unknown>([0, -1, 1, 0.5, 7, 2 ** 31, 2 ** 32 - 1, null, true, [], {}, { toString: 0 }]);
  return sample(random, fc.jsonValue({ maxDepth: 2 }));
}

function injure(random: Random, text: string): string {
  const at = random.below(text.length + 1);
  const [before, after] = [text.slice(0, at), text.slice(at)];
  const from = random.below(text.length + 1);
  return random.pick([
    () => before + anyText(random) + after,
    () => before + after.replace(/[\w.]+/, () => anyText(random)),
    () => before + after.replace(/\d+/, () => String(random.below(10 ** random.below(7)))),
    () => before + after.slice(1 + random.below(12)),
    () => before + text.slice(from, from + random.below(80)) + after,
    () => before + after.replace(/\n.*/, (line) => random.pick(["", "\n", line + line])),
    () => (oneIn(random, 4) ? before : text.replaceAll(text.charAt(at), () => anyText(random))),
  ])();
}

export function mutateText(random: Random, text: string): string {
  let result = text;
  for (let left = 1 + random.below(3); left > 0; left--) result = injure(random, result);
  return result;
}

export function mutateBytes(random: Random, bytes: Uint8Array): Uint8Array {
  const result = bytes.slice(0, oneIn(random, 4) ? 1 + random.below(bytes.length) : undefined);
  for (let left = 1 + random.below(4); left > 0; left--) result[random.below(result.length)] = random.below(256);
  return result;
}

/** Replaces, drops, renames or repeats one part of a JSON value, so that the file stays well formed. */
export function mutateValue(random: Random, value: unknown): unknown {
  if (typeof value === "string" && oneIn(random, 2)) return mutateText(random, value);
  if (typeof value === "number" && oneIn(random, 2)) return value + random.pick([-1, 1]);
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  if (entries.length === 0) return anyValue(random);
  const at = random.below(entries.length);
  const [key, part] = entries[at];
  const edits: [string, unknown][][] = [
    [],
    [[key, anyValue(random)]],
    [
      [key, part],
      [anyText(random), part],
    ],
  ];
  entries.splice(
    at,
    1,
    ...(oneIn(random, 3) ? random.pick(edits) : [[key, mutateValue(random, part)] as [string, unknown]]),
  );
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}
