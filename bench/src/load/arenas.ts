import { setTimeout } from "node:timers/promises";
import { HAND_SIZE, Seed, Stream } from "@deckwright/engine";
import type { WebSocket } from "ws";
import { ARENA } from "./arena-query.ts";
import { send } from "./audience.ts";
import { Host } from "./host.ts";
import { figure, type Plan, percent } from "./report.ts";
import { coreShare } from "./window.ts";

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

async function addMatches(host: Host, count: number): Promise<Player[]> {
  const sockets = await host.audience.grow(2 * count);
  const creators = await host.create(count, () => ({ settings: { startElixir: 10 } }));
  const tickets = [...creators, ...(await host.join(creators))];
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
export function arenas({ matches, seconds }: Plan): Promise<void> {
  console.log("Both seats follow the full arena at 10 frames a second");
  return Host.during(async (host) => {
    const players: Player[] = [];
    const stop = keepPlaying(players);
    let held = 0;
    try {
      for (let step = 0; step < MAX_STEPS; step++) {
        players.push(...(await addMatches(host, Math.ceil(matches / MAX_STEPS))));
        await setTimeout(SETTLE_MS);
        const window = await host.watch(seconds);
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
