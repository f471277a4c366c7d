import { InputError, quote, suggest, toNumber } from "@deckwright/engine";
import { LIMITS, type Limits } from "./limits.ts";

const VARIABLE_PREFIX = "DECKWRIGHT_LIMIT_";
const MAX_LIMIT = 1_000_000_000;

type Texts = Readonly<Record<string, string | undefined>>;

const variableOf = (name: string): string => VARIABLE_PREFIX + name.replace(/[A-Z]/g, "_$&").toUpperCase();

function readTexts(texts: Texts, keyOf: (name: string) => string): Partial<Limits> {
  const names = new Map(Object.keys(LIMITS).map((name) => [keyOf(name), name]));
  const limits: Record<string, number> = {};
  for (const [key, text = ""] of Object.entries(texts)) {
    const name = names.get(key);
    if (name === undefined) throw new InputError(`There is no limit ${quote(key)}. ${suggest(key, [...names.keys()])}`);
    const value = toNumber(text) ?? 0;
    if (!Number.isInteger(value) || value < 1 || value > MAX_LIMIT) {
      throw new InputError(`${key} must be a whole number from 1 to ${MAX_LIMIT}, not ${quote(text)}.`);
    }
    limits[name] = value;
  }
  return limits;
}

/** The limits that an operator has set, with flags over the environment. Throws an InputError. */
export function readLimits(flags: Texts, environment: Texts): Partial<Limits> {
  const variables = Object.entries(environment).filter(([key]) => key.startsWith(VARIABLE_PREFIX));
  return { ...readTexts(Object.fromEntries(variables), variableOf), ...readTexts(flags, (name) => name) };
}
