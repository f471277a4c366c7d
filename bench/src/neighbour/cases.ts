// What a bad neighbour does, all within the default limits.
import { setTimeout } from "node:timers/promises";
import { ARENA } from "../load/arenas.ts";
import type { Caller, Ticket } from "../load/caller.ts";
import { send } from "../load/subscribers.ts";

export interface Scene {
  /** What `prepare` gave. */
  readonly tickets: readonly Ticket[];
  /** The id of the other client's match. */
  readonly victim: string;
}

export interface Case {
  readonly about: string;
  /** Whether the server is stopped and started after `prepare`. */
  readonly restarts?: true;
  /** Whether the neighbour has the other client's address, as behind one router. */
  readonly sharesAddress?: true;
  /** Runs before anything is measured. */
  prepare?(caller: Caller): Promise<Ticket[]>;
  /** Runs on a thread of its own, which is ended with the measurement. */
  attack(caller: Caller, scene: Scene): Promise<unknown>;
}

/** A game whose second action never returns. */
export const LOOPING_GAME = `
class Loop {
  constructor(moves = 0) { this.moves = moves; }
  turn() { return 0; }
  actions() { return [0, 1]; }
  label() { return "Go"; }
  apply(seat, action) { while (action === 1); this.moves++; }
  view() { return { moves: this.moves }; }
  copy() { return new Loop(this.moves); }
  hash() { return this.moves; }
  result() { return this.moves < 10 ? null : { winners: [0], length: 10 }; }
}
export default {
  name: "loop", rulesVersion: 1, players: { min: 2, max: 2 }, lengthUnit: "moves", settings: {},
  maxSteps: () => 10, start: () => new Loop(),
};`;

const MAX_ROUNDS = 20_000;
const each = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, i) => make(i));
const aliased = (count: number, field: (index: number) => string): string =>
  each(count, (i) => `a${i}: ${field(i)}`).join(" ");

/** Does something over and over, on several connections at once, refused or not. */
function flood(connections: number, deed: (round: number) => Promise<unknown>): Promise<unknown> {
  let round = 0;
  return Promise.all(
    each(connections, async () => {
      while (round < MAX_ROUNDS) await deed(round++).catch(() => setTimeout(5));
    }),
  );
}

async function inOrder(count: number, make: (index: number) => Promise<Ticket>): Promise<Ticket[]> {
  const tickets: Ticket[] = [];
  while (tickets.length < count) tickets.push(await make(tickets.length));
  return tickets;
}

function duelSheet(name: number, extraColumns = 0): string {
  const rows = each(
    500,
    (i) => `s${name}c${i},${1 + (i % 8)},${1 + (i % 5)},${1 + (i % 7)}${",x".repeat(extraColumns)}`,
  );
  return [`ID,M,A,H${each(extraColumns, (i) => `,column${i}`).join("")}`, ...rows].join("\n");
}

/** No two sentences are alike, so each must be read. */
function printedSheet(name: number): string {
  const text = (i: number): string =>
    `On play: deal ${1 + i} damage to a random enemy creature with ${1 + (name % 1000)} or less attack.`;
  return ["ID,M,A,H,text", ...each(500, (i) => `s${name}c${i},${1 + (i % 8)},1,1,${text(i)}`)].join("\n");
}

/** Free troops that never fall, of which each hits all the others in every tick. */
const SWARM = {
  bots: ["greedy", "greedy"],
  cards: [
    "ID,type,M,A,H,count,hitSeconds,range,splash,radius,towerPercent",
    ...each(8, (i) => `gnat${i},troop,0,1,1000000,30,0.05,40,20,0.1,0`),
    "tower,tower,,1,1000000",
    "king,king,,1,1000000",
  ].join("\n"),
};

const ADVANCE = "mutation ($token: String!, $ticks: Int!) { answer: advance(token: $token, ticks: $ticks) { status } }";
const RESIGN = "mutation ($token: String!) { answer: resign(token: $token) { status } }";
const ACT = 'mutation ($token: String!) { answer: act(token: $token, action: "0:1") { status } }';
const SIMULATE = "mutation ($input: SimulationInput!) { answer: startSimulation(input: $input) { id } }";
const READ = "query ($id: ID!) { answer: match(id: $id) { status replay } }";
const listing = (aliases: number): string =>
  `{ openMatches(first: 100) { matches { cards { ${aliased(aliases, () => "data")} } } } }`;

const listDuels = (caller: Caller): Promise<Ticket[]> =>
  inOrder(100, () => caller.create({ game: "duel", listed: true, cards: duelSheet(0) }));

async function tenSwarms(caller: Caller): Promise<Ticket[]> {
  const tickets = await inOrder(10, () => caller.create(SWARM));
  // The arenas fill in about ten seconds of play.
  await setTimeout(10_000);
  return tickets;
}

const fillSlots = (caller: Caller): Promise<unknown> => flood(25, () => caller.create({ game: "duel", listed: true }));
const rest = async (): Promise<void> => {};

export const CASES: Readonly<Record<string, Case>> = {
  quiet: { about: "Nothing, for comparison", attack: rest },
  aliases: {
    about: "24 aliases of every card of 100 listed Duels of 500 cards",
    prepare: listDuels,
    attack: (caller) => flood(16, () => caller.drain(listing(24))),
  },
  unread: {
    about: "64 requests for a smaller such answer, never read",
    prepare: listDuels,
    async attack(caller): Promise<void> {
      for (let i = 0; i < 64; i++) {
        caller.post(listing(1)).on("response", rest).on("error", rest);
        await setTimeout(100);
      }
    },
  },
  swarms: { about: "Ten matches of 500 splashing units", prepare: tenSwarms, attack: rest },
  "own-swarms": { about: "The same, from the same address", sharesAddress: true, prepare: tenSwarms, attack: rest },
  stored: {
    about: "A restart with two long swarm matches, one finished, both asked for",
    restarts: true,
    async prepare(caller): Promise<Ticket[]> {
      const tickets = await inOrder(2, () => caller.create({ ...SWARM, clock: "MANUAL" }));
      for (const { token } of tickets) await caller.ask(ADVANCE, { token, ticks: 1000 });
      await caller.ask(RESIGN, { token: tickets[0].token });
      return tickets;
    },
    attack: (caller, { tickets }) => flood(2, (i) => caller.drain(READ, { id: tickets[i % 2].match.id })),
  },
  sheets: {
    about: "Waiting matches, each with its own 500 cards",
    attack: (caller) => flood(8, (i) => caller.create({ game: "duel", cards: duelSheet(i) })),
  },
  printed: {
    about: "Duels between greedy bots, each with its own 500 printed cards",
    attack: (caller) =>
      flood(8, (i) => caller.create({ game: "duel", cards: printedSheet(i), bots: ["greedy", "greedy"] })),
  },
  wide: {
    about: "Sheets of 500 rows by 494 columns, under 20 aliases",
    attack(caller): Promise<unknown> {
      const query = `mutation ($input: CreateMatchInput!) { ${aliased(20, () => "createMatch(input: $input) { seat }")} }`;
      return flood(4, (i) => caller.drain(query, { input: { game: "duel", cards: duelSheet(i, 490) } }));
    },
  },
  slots: { about: "As many matches as it can get", attack: fillSlots },
  "slots-again": {
    about: "The same, after a restart with all that it got before",
    restarts: true,
    prepare: (caller) => inOrder(1000, () => caller.create({ game: "duel", listed: true })),
    attack: fillSlots,
  },
  bots: {
    about: "Three six-seat Duels of search:1000",
    attack: (caller) => inOrder(3, () => caller.create({ game: "duel", bots: each(6, () => "search:1000") })),
  },
  advances: {
    about: "200 bot matches advanced 10,000 ticks at once",
    attack: (caller) =>
      flood(200, async () => {
        const { token } = await caller.create({ bots: ["greedy", "greedy"], clock: "MANUAL" });
        await caller.ask(ADVANCE, { token, ticks: 10_000 });
      }),
  },
  followers: {
    about: "10,000 subscriptions to the other's arena, at every tick",
    async attack(caller, { victim }): Promise<void> {
      const query = ARENA.replace("token: $token", "token: $token, everyTicks: 1");
      for (const socket of await Promise.all(each(4, () => caller.connect()))) {
        for (let i = 0; i < 2500; i++) send(socket, query, { id: victim }, String(i));
      }
    },
  },
  statistics: {
    about: "Short simulations of 200 cards, one after another",
    attack(caller): Promise<unknown> {
      const input = { game: "duel", games: 2000, cards: duelSheet(0).split("\n", 201).join("\n") };
      return flood(1, () => caller.ask(SIMULATE, { input }).finally(() => setTimeout(100)));
    },
  },
  everything: {
    about: "Simulations, slow bots, wide sheets and swarms together",
    prepare: tenSwarms,
    attack: (caller, scene) =>
      Promise.all([
        caller.ask(SIMULATE, { input: { games: 1_000_000 } }),
        ...["bots", "wide"].map((name) => CASES[name].attack(caller, scene)),
      ]),
  },
  loop: {
    about: "A move that loops, in 20 matches of a hosted game",
    prepare: (caller) => inOrder(20, () => caller.create({ game: "loop", bots: [null, "random"] })),
    async attack(caller, { tickets }): Promise<void> {
      for (const { token } of tickets) await caller.drain(ACT, { token });
    },
  },
};
