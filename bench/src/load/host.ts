import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Audience } from "./audience.ts";
import { readTicks, type Ticks } from "./metrics.ts";
import { Subject } from "./subject.ts";
import { type Window, watch } from "./window.ts";

const REQUESTS_AT_ONCE = 25;

export interface Ticket {
  readonly token: string;
  readonly code: string;
  readonly match: { readonly id: string };
}

/** `deckwright serve` on a fresh database, and those who watch it. */
export class Host {
  readonly audience: Audience;

  private constructor(readonly subject: Subject) {
    this.audience = new Audience(subject.url);
  }

  static async during<T>(work: (host: Host) => Promise<T>): Promise<T> {
    const folder = mkdtempSync(join(tmpdir(), "deckwright-load-"));
    // All of the load comes from one address, which the limits for a single client would stop.
    const limits = ["requestsPerMinute", "creationsPerMinute", "socketsPerClient"].map(
      (name) => `--limit=${name}=1000000`,
    );
    const place = ["--host=127.0.0.1", "--port=0", `--db=${join(folder, "load.db")}`];
    const host = new Host(
      await Subject.start("../../../dist/cli.js", ["serve", ...place, "--log-level=warn", ...limits]),
    );
    try {
      return await work(host);
    } finally {
      host.audience.leave();
      await host.subject.stop();
      rmSync(folder, { recursive: true, force: true });
    }
  }

  /** `inputOf` gives each match's CreateMatchInput. */
  create(count: number, inputOf: (index: number) => object): Promise<Ticket[]> {
    const inputs = Array.from({ length: count }, (_, i) => ({ input: inputOf(i) }));
    return this.tickets("($input: CreateMatchInput!) { ticket: createMatch(input: $input)", inputs);
  }

  join(tickets: readonly Ticket[]): Promise<Ticket[]> {
    const codes = tickets.map(({ code }) => ({ code }));
    return this.tickets("($code: String!) { ticket: joinMatch(code: $code)", codes);
  }

  async watch(seconds: number): Promise<Window & Ticks> {
    const before = await this.ticks();
    const window = await watch(this.subject, this.audience, seconds);
    const { due, onTime, liveMatches } = await this.ticks();
    return { ...window, due: due - before.due, onTime: onTime - before.onTime, liveMatches };
  }

  private async ticks(): Promise<Ticks> {
    return readTicks(await (await fetch(new URL("/metrics", this.subject.url))).text());
  }

  private async tickets(opening: string, requests: readonly object[]): Promise<Ticket[]> {
    const query = `mutation ${opening} { token code match { id } } }`;
    const ask = async (variables: object): Promise<Ticket> => {
      const request = { method: "POST", headers: { "content-type": "application/json" } };
      const response = await fetch(this.subject.url, { ...request, body: JSON.stringify({ query, variables }) });
      const { data, errors } = (await response.json()) as { data: { ticket: Ticket }; errors?: Error[] };
      if (errors !== undefined) throw new Error(`The server refused a request. ${errors[0].message}`);
      return data.ticket;
    };
    const tickets: Ticket[] = [];
    for (let i = 0; i < requests.length; i += REQUESTS_AT_ONCE) {
      tickets.push(...(await Promise.all(requests.slice(i, i + REQUESTS_AT_ONCE).map(ask))));
    }
    return tickets;
  }
}
