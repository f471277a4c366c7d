import type { Clock } from "../../clock.ts";
import type { Turns } from "../../turns.ts";

/** How long one turn sends messages. Writing them to their sockets afterwards takes about as long again. */
const TURN_MS = 1;

export interface Mail {
  /** Sends what it has, and stops early once the clock reaches `endsAt`. It never throws. */
  send(endsAt: number): void;
}

/** The subscriptions that have something to send. A client's share its turns, as a turn costs as much as a message. */
export class Outbox {
  private readonly byClient = new Map<string, Mail[]>();

  constructor(
    private readonly turns: Turns,
    private readonly clock: Clock,
  ) {}

  add(client: string, mail: Mail): void {
    const waiting = this.byClient.get(client);
    if (waiting === undefined) void this.empty(client, [mail]);
    else waiting.push(mail);
  }

  private async empty(client: string, waiting: Mail[]): Promise<void> {
    const { turns, clock } = this;
    this.byClient.set(client, waiting);
    while (waiting.length > 0) {
      await turns.take(messageLane(client));
      const endsAt = clock.now() + TURN_MS;
      let sent = 0;
      do waiting[sent++].send(endsAt);
      while (sent < waiting.length && clock.now() < endsAt);
      waiting.splice(0, sent);
    }
    this.byClient.delete(client);
  }
}

/** A lane apart, so that a client's messages do not wait for its queries. */
export const messageLane = (client: string): string => `${client} messages`;
