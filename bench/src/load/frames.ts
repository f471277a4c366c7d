import { games } from "@deckwright/engine";
import { systemClock as clock } from "@deckwright/server/clock.ts";
import { DEFAULT_LIMITS as limits } from "@deckwright/server/limits.ts";
import { createLog, Metrics } from "@deckwright/server/monitor.ts";
import { Reader } from "@deckwright/server/reader/reader.ts";
import { Rooms } from "@deckwright/server/rooms/rooms.ts";
import { buildApiSchema } from "@deckwright/server/schema/index.ts";
import { IN_MEMORY, openDatabase } from "@deckwright/server/store/database.ts";
import { Store } from "@deckwright/server/store/store.ts";
import { RequestGate } from "@deckwright/server/transport/gate.ts";
import { Renderers } from "@deckwright/server/transport/socket/renderers.ts";
import { Turns } from "@deckwright/server/turns.ts";
import { execute } from "graphql";
import { figure, median, print } from "../figures.ts";
import { ARENA } from "./arenas.ts";
import { total } from "./measured-process.ts";

const MATCHES = 50;
const ROUNDS = 9;
const PASSES = 10;

type Render = (seatView: unknown) => string | Promise<string>;

async function microsEach(render: Render, seatViews: readonly unknown[]): Promise<number> {
  const before = process.cpuUsage();
  for (let pass = 0; pass < PASSES; pass++) for (const seatView of seatViews) await render(seatView);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / (PASSES * seatViews.length);
}

async function compare(rooms: Rooms, gate: RequestGate): Promise<void> {
  const seatViews: unknown[] = [];
  for (let i = 0; i < MATCHES; i++) {
    const participant = await rooms.create({ bots: ["greedy", "greedy"], clock: "MANUAL", seed: `frame ${i}` });
    const { room } = await participant.advance(600 + 20 * i);
    seatViews.push(room.feed.seatView({ seat: i % 2, isCreator: false }));
  }
  const variables = { id: "any" };
  const operation = await gate.admit("bench", { query: ARENA, variables }, gate.hold("bench"));
  const contextValue = gate.contextOf("bench");
  const renderer = new Renderers(gate).acquire(operation, variables);
  const args = { schema: gate.schema, document: operation.document, variableValues: variables, contextValue };
  const ours: Render = (seatView) => renderer.fresh(seatView, contextValue);
  const plain: Render = async (rootValue) => JSON.stringify(await execute({ ...args, rootValue }));
  const texts = await Promise.all(seatViews.map(ours));
  for (const [i, seatView] of seatViews.entries()) {
    if (texts[i] !== (await plain(seatView)) || texts[i].includes('"errors"'))
      throw new Error(`Bad frame: ${texts[i]}`);
  }
  const micros: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    micros[0].push(await microsEach(ours, seatViews));
    micros[1].push(await microsEach(plain, seatViews));
  }
  const [server, yardstick] = micros.map(median);
  console.log(`A full arena frame of ${figure(total(texts, ({ length }) => length) / MATCHES)} bytes`);
  print("CPU, as the server renders it", `${figure(server)} µs`);
  print("CPU, by plain graphql-js", `${figure(yardstick)} µs`);
  print("Ratio", figure(server / yardstick), ["at most 0.5", server / yardstick <= 0.5]);
}

/** Renders the same frames with the server's renderer and with graphql-js, in this process, sharing nothing. */
export async function frames(): Promise<void> {
  const monitor = new Metrics(createLog("warn"));
  const store = new Store(await openDatabase(IN_MEMORY));
  const dist = new URL("../../../dist/", import.meta.url);
  const turns = new Turns(clock);
  const rooms = await Rooms.open({ store, games, dist, clock, limits, monitor, turns });
  // No frame asks for a simulation.
  const shared = { rooms, limits, clock } as RequestGate["shared"];
  try {
    await compare(
      rooms,
      new RequestGate(buildApiSchema(), shared, monitor, turns, new Reader(games, dist, clock, limits)),
    );
  } finally {
    await rooms.close();
    await store.close();
  }
}
