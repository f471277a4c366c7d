import { InputError, quote, suggest, toNumber } from "@deckwright/engine";

/** Every bound that an operator can change, with its default and meaning. All are whole numbers from 1. */
export const LIMITS = {
  liveMatches: [5000, "unfinished matches at once"],
  liveMatchesPerClient: [1000, "unfinished matches that one client has created"],
  matchBytes: [536_870_912, "bytes of memory for unfinished matches"],
  matchBytesPerClient: [268_435_456, "bytes of memory for one client's unfinished matches"],
  cardsPerMatch: [500, "cards in a match's sheet"],
  movesPerMatch: [50_000, "moves in a match, after which people can only resign"],
  ticksPerAdvance: [10_000, "ticks in one advance"],
  botBudget: [1000, "the N of search:N"],
  botSeconds: [30, "seconds that a bot may think before its match is ended as faulty"],
  callMilliseconds: [200, "milliseconds for one call into a hosted game before its match is ended as faulty"],
  eventsKept: [2000, "events of a match that a viewer can resume from"],
  idleSeconds: [3600, "seconds without a move or a new player before a match is abandoned"],
  keepDays: [36_500, "days that a finished match is kept"],
  simulationQueue: [16, "unfinished simulations at once, the running one included"],
  simulationsPerClient: [4, "unfinished simulations from one client"],
  matchesPerSimulation: [1_000_000, "matches in a simulation"],
  cardsPerSimulation: [200, "cards in a simulation's sheet"],
  simulationSeconds: [300, "seconds that a simulation may run"],
  simulationsKept: [1000, "ended simulations whose results can still be read"],
  simulationDays: [30, "days that an ended simulation is kept"],
  bodyBytes: [1_048_576, "bytes in a request's body or a socket's message"],
  answerBytes: [8_388_608, "bytes in an answer or a subscription's message"],
  heldBytes: [268_435_456, "bytes held for all clients' requests, work and unread answers"],
  heldBytesPerClient: [67_108_864, "bytes held for one client"],
  readSeconds: [10, "seconds to read a sheet, play back a replay or check a large document"],
  tokens: [5000, "tokens in a GraphQL document, or values in its variables"],
  depth: [20, "levels of nesting in an operation or its variables"],
  aliases: [100, "aliases in an operation"],
  cost: [25_000, "points of cost in an operation"],
  subscriptionCost: [10_000, "points of cost in a subscription, which are spent on every message"],
  work: [250_000, "points of work in an answer, counted as it runs"],
  subscriptionWork: [25_000, "points of work in a subscription's message"],
  requestsPerMinute: [60_000, "requests a minute from one client"],
  creationsPerMinute: [3000, "new matches and simulations a minute from one client"],
  failedJoinsPerMinute: [30, "wrong codes a minute from one client"],
  sockets: [20_000, "open sockets"],
  socketsPerClient: [5000, "open sockets from one client"],
  subscriptions: [50_000, "subscriptions on the server"],
  subscriptionsPerClient: [10_000, "subscriptions from one client"],
  subscriptionsPerSocket: [2500, "subscriptions on one socket"],
  pingSeconds: [30, "seconds that a socket has to answer a ping"],
} as const satisfies Record<string, readonly [initial: number, about: string]>;

export type Limits = { readonly [Name in keyof typeof LIMITS]: number };

export const DEFAULT_LIMITS = Object.fromEntries(
  Object.entries(LIMITS).map(([name, [initial]]): [string, number] => [name, initial]),
) as Limits;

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
