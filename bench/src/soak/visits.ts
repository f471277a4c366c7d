import { setTimeout } from "node:timers/promises";
import { Seed, Stream } from "@deckwright/engine";
import { JOIN, TICKET, type Ticket } from "../load/caller.ts";
import type { Client } from "./client.ts";
import { IDLE_SECONDS } from "./verdict.ts";
import { watch } from "./watchers.ts";

const REMATCH = `mutation ($token: String!) { answer: rematch(token: $token) ${TICKET} }`;
const READ = "query ($id: ID!, $token: String) { answer: match(id: $id, token: $token) { replay actions { id } } }";
const ACT =
  "mutation ($token: String!, $id: ID!, $key: String) { answer: act(token: $token, action: $id, key: $key) { id } }";
const ADVANCE = "mutation ($token: String!) { answer: advance(token: $token, ticks: 10000) { status } }";
const RESIGN = "mutation ($token: String!) { answer: resign(token: $token) { id } }";
const SIMULATE = "mutation ($input: SimulationInput!) { answer: startSimulation(input: $input) { id } }";
const CANCEL = "mutation ($id: ID!) { answer: cancelSimulation(id: $id) { id } }";
const SIMULATION = "query ($id: ID!) { answer: simulation(id: $id) { status } }";
const GAMES = ["clash", "duel", "fish"];
const MOVES = 3;
const RULE_SETS = 120;
/** More than the server keeps in memory, so that it must read one back. */
const OLD_MATCHES = 300;

const random = Seed.from("soak").stream(Stream.bot);
const pick = <T>(items: readonly T[]): T => items[random.below(items.length)];
const oldIds: string[] = [];

async function create(client: Client, input: object): Promise<Ticket> {
  const ticket = await client.create(input);
  if (oldIds.push(ticket.match.id) > OLD_MATCHES) oldIds.shift();
  client.counts.add("Matches");
  return ticket;
}

async function play(client: Client, { token, match: { id } }: Ticket): Promise<void> {
  const watching = watch(client, { id, token }, 500 + random.below(3000), pick);
  for (let move = 0; move < MOVES; move++) {
    await setTimeout(600);
    const { actions = [] } = (await client.attempt<{ actions: { id: string }[] }>(READ, { id, token })) ?? {};
    const variables = actions.length > 0 && { token, id: pick(actions).id, key: String(move) };
    if (variables && (await client.attempt(ACT, variables))) client.counts.add("Moves");
  }
  await watching;
}

/** A real-time match that is left would go on for minutes, so those of Clash run on a MANUAL clock. */
const VISITS: Readonly<Record<string, (client: Client, game: string) => Promise<unknown>>> = {
  async "resigned and rematched"(client, game): Promise<void> {
    const expiresAt = performance.now() + IDLE_SECONDS * 1000;
    const host = await create(client, { game, bots: [null, null], listed: true });
    const guest = await client.attempt<Ticket>(JOIN, { code: host.code }, ["NOT_FOUND", "MATCH_OVER"]);
    // A machine that stalls can let it expire.
    if (guest === null && performance.now() < expiresAt) throw new Error("A new match could not be joined.");
    await Promise.all([host, guest].map((ticket) => ticket && play(client, ticket)));
    await client.attempt(RESIGN, { token: host.token });
    await client.attempt(REMATCH, { token: host.token });
  },
  async "resigned to a bot"(client, game): Promise<void> {
    const ticket = await create(client, { game, bots: [null, game === "clash" ? "greedy" : "search:2"] });
    await play(client, ticket);
    await client.attempt(RESIGN, { token: ticket.token });
  },
  async "abandoned in play"(client, game): Promise<void> {
    await play(client, await create(client, { game, bots: [null, "random"], clock: "MANUAL" }));
  },
  async "never joined"(client): Promise<void> {
    const { match } = await create(client, { settings: { elixirMs: 1000 + 50 * random.below(400) } });
    await client.attempt(JOIN, { code: "wrong" }, ["NOT_FOUND"]);
    await watch(client, match, random.below(14_000), pick);
  },
  async "played out by bots"(client, game): Promise<void> {
    const { token } = await create(client, { game, bots: ["greedy", "random"], clock: "MANUAL" });
    await client.attempt(ADVANCE, { token });
  },
  async "read back"(client): Promise<void> {
    const id = oldIds[0] ?? "demo";
    await Promise.all([watch(client, { id }, 0, pick), client.attempt(READ, { id })]);
  },
};

/** Visitors alone would take minutes to fill the server's cache of rules. */
export async function fillRuleCache(client: Client): Promise<void> {
  for (let i = 0; i < RULE_SETS; i++) await create(client, { settings: { elixirMs: 1000 + 50 * i } });
}

/** Visitors take the kinds of visit, and the games, in turn. */
export async function visit(client: Client): Promise<void> {
  const kinds = Object.keys(VISITS);
  const kind = kinds[client.number % kinds.length];
  await VISITS[kind](client, GAMES[Math.floor(client.number / kinds.length) % GAMES.length]);
  client.counts.add(`Visits: ${kind}`);
}

/** Follows a simulation until it ends. Some are too long for that, and are cancelled. */
export async function simulate(client: Client): Promise<void> {
  const isCancelled = random.below(3) === 0;
  const input = { game: pick(GAMES), games: isCancelled ? 100_000 : 10 };
  const { id } = await client.ask<{ id: string }>(SIMULATE, { input });
  const socket = await client.connect();
  client.subscribe(socket, "subscription ($id: ID!) { simulation(id: $id) { status played } }", { id });
  let status: string | undefined;
  do {
    await setTimeout(400);
    if (isCancelled) await client.attempt(CANCEL, { id });
    status = (await client.attempt<{ status: string }>(SIMULATION, { id }))?.status;
  } while (status === "RUNNING");
  socket.terminate();
  client.counts.add(`Simulations: ${status}`);
}
