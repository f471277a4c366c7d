import { setTimeout } from "node:timers/promises";
import { HAND_SIZE, Seed, Stream } from "@deckwright/engine";
import type { WebSocket } from "ws";
import { figure, percent } from "../figures.ts";
import { coreShare } from "./measured-process.ts";
import { LoadedServer, type LoadOptions } from "./server.ts";
import { send } from "./subscribers.ts";

/** All that changes in a match of Clash, as a player's screen draws it. */
export const ARENA = `subscription ($id: ID!, $token: String) {
  match(id: $id, token: $token) {
    status winners lastEvent
    ... on ClashMatch {
      tick secondsLeft overtime crowns
      gauges { seat elixir progress speed }
      hand { slot cost playable card { id } }
      next { id }
      units { id card seat x y radius health maxHealth building flying deploying stunned asleep attacking target }
      shots { card seat spell x y toX toY }
    }
  }
}`;

const MAX_STEPS = 10;
/** The first troops have reached the river by then. */
const SETTLE_MS = 4000;
const TRY_EVERY_MS = 3000;
const ROUND_MS = 100;
const LAY = `mutation ($token: String!, $slot: Int!, $x: Int!, $y: Int!) {
  layCard(token: $token, slot: $slot, x: $x, y: $y) { tick }
}`;

interface Player {
  readonly socket: WebSocket;
  readonly token: string;
  readonly seat: number;
}

async function addMatches(server: LoadedServer, count: number): Promise<Player[]> {
  const sockets = await server.subscribers.grow(2 * count);
  const creators = await server.create(count, () => ({ settings: { startElixir: 10 } }));
  const tickets = [...creators, ...(await server.join(creators))];
  return tickets.map(({ token, match }, i) => {
    send(sockets[i], ARENA, { id: match.id, token });
    return { socket: sockets[i], token, seat: i < count ? 0 : 1 };
  });
}

/** Each player tries a card at a bridge now and then. Returns a function that stops them. */
function keepPlaying(players: readonly Player[]): () => void {
  const random = Seed.from("load").stream(Stream.bot);
  let tries = 0;
  const timer = setInterval(() => {
    for (const { socket, token, seat } of players) {
      if (random.below(TRY_EVERY_MS / ROUND_MS) > 0) continue;
      const tile = { x: random.below(2) === 0 ? 3 : 14, y: seat === 0 ? 13 : 18 };
      send(socket, LAY, { token, slot: random.below(HAND_SIZE), ...tile }, String(tries++));
    }
  }, ROUND_MS);
  return () => clearInterval(timer);
}

/** Adds people's matches, both of whose seats follow the full arena, until the server falls behind. */
export function arenas({ matches, seconds }: LoadOptions): Promise<void> {
  console.log("Both seats follow the full arena at 10 frames a second");
  return LoadedServer.during(async (server) => {
    const players: Player[] = [];
    const stop = keepPlaying(players);
    let held = 0;
    try {
      for (let step = 0; step < MAX_STEPS; step++) {
        players.push(...(await addMatches(server, Math.ceil(matches / MAX_STEPS))));
        await setTimeout(SETTLE_MS);
        const window = await server.watch(seconds);
        const { liveMatches, onTime, due, messages, bytes } = window;
        const frameRate = messages / window.seconds / (2 * liveMatches);
        const frames = `${figure(frameRate)} frames a second of ${figure(bytes / messages)} bytes`;
        console.log(
          `  ${liveMatches} matches: ${percent(onTime / due)} on time, ${frames}, ${percent(coreShare(window))} of a core`,
        );
        if (onTime / due < 0.99 || frameRate < 9.8) break;
        held = liveMatches;
      }
    } finally {
      stop();
    }
    console.log(`  It held ${held} matches, of ${players.length / 2} tried.`);
  });
}
