import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Caller, JOIN, type Ticket } from "./caller.ts";
import { MeasuredProcess, type Window, watch } from "./measured-process.ts";
import { Subscribers } from "./subscribers.ts";

export interface Ticks {
  /** Played or skipped. */
  readonly due: number;
  /** Played at most one tick late. */
  readonly onTime: number;
  readonly liveMatches: number;
}

/** Reads the text of /metrics. */
export function readTicks(text: string): Ticks {
  function figure(name: string): number {
    const line = text.split("\n").find((each) => each.startsWith(`deckwright_${name} `));
    if (line === undefined) throw new Error(`/metrics has no ${name}.`);
    return Number(line.split(" ")[1]);
  }
  return {
    due: figure("tick_lateness_seconds_count") + figure("skipped_ticks_total"),
    onTime: figure('tick_lateness_seconds_bucket{le="0.05"}'),
    liveMatches: figure("live_matches"),
  };
}

const REQUESTS_AT_ONCE = 25;

export interface LoadOptions {
  readonly matches: number;
  /** Of each measured window. */
  readonly seconds: number;
  readonly everyTicks: number;
}

async function inBatches<T>(items: readonly T[], ask: (item: T) => Promise<Ticket>): Promise<Ticket[]> {
  const tickets: Ticket[] = [];
  for (let first = 0; first < items.length; first += REQUESTS_AT_ONCE) {
    const batch = items.slice(first, first + REQUESTS_AT_ONCE);
    tickets.push(...(await Promise.all(batch.map((item) => ask(item)))));
  }
  return tickets;
}

/** `deckwright serve` on a fresh database, and those who watch it. */
export class LoadedServer {
  readonly subscribers: Subscribers;
  private readonly caller: Caller;

  private constructor(readonly measured: MeasuredProcess) {
    this.caller = new Caller(measured.url);
    this.subscribers = new Subscribers(this.caller);
  }

  static async during<T>(work: (server: LoadedServer) => Promise<T>): Promise<T> {
    const folder = mkdtempSync(join(tmpdir(), "deckwright-load-"));
    // All of the load comes from one address, which the limits for a single client would stop.
    const limits = [
      "requestsPerMinute",
      "creationsPerMinute",
      "liveMatchesPerClient",
      "socketsPerClient",
      "subscriptionsPerClient",
    ].map((name) => `--limit=${name}=1000000`);
    const place = ["--host=127.0.0.1", "--port=0", `--db=${join(folder, "load.db")}`];
    const server = new LoadedServer(
      await MeasuredProcess.start("../../../dist/cli.js", ["serve", ...place, "--log-level=warn", ...limits]),
    );
    try {
      return await work(server);
    } finally {
      server.subscribers.leave();
      server.caller.leave();
      await server.measured.stop();
      rmSync(folder, { recursive: true, force: true });
    }
  }

  /** `inputOf` gives each match's CreateMatchInput. */
  create(count: number, inputOf: (index: number) => object): Promise<Ticket[]> {
    return inBatches(
      Array.from({ length: count }, (_, i) => inputOf(i)),
      (input) => this.caller.create(input),
    );
  }

  join(tickets: readonly Ticket[]): Promise<Ticket[]> {
    return inBatches(tickets, ({ code }) => this.caller.ask(JOIN, { code }));
  }

  async watch(seconds: number): Promise<Window & Ticks> {
    const before = await this.ticks();
    const window = await watch(this.measured, this.subscribers, seconds);
    const { due, onTime, liveMatches } = await this.ticks();
    return { ...window, due: due - before.due, onTime: onTime - before.onTime, liveMatches };
  }

  private async ticks(): Promise<Ticks> {
    return readTicks(await (await fetch(new URL("/metrics", this.measured.url))).text());
  }
}
