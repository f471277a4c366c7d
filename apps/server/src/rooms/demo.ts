import { randomInt } from "node:crypto";
import { EventLog } from "./event-log.ts";
import { Feed } from "./feed.ts";
import { MatchState } from "./match-state.ts";
import { MatchWriter } from "./match-writer.ts";
import { Room } from "./room.ts";
import { seatingEntries } from "./seating.ts";
import { newToken } from "./secrets.ts";
import type { Services } from "./services.ts";
import { Share } from "./share.ts";
import { headOf, type Terms } from "./terms.ts";

export const DEMO_ID = "demo";
/** Lets watchers see the result. */
const INTERVAL_MS = 3000;
/** Leaves a billion events before GraphQL's Int runs out. */
const MAX_EVENT_BASE = 2 ** 30;

/** Two bots that play, and start again, while anyone watches. Nothing of it is stored. */
export class Demo {
  readonly feed = new Feed(true);
  private readonly services: Services;
  private readonly events: EventLog;

  constructor(
    services: Services,
    private readonly terms: Terms,
  ) {
    this.services = { ...services, store: { write: async (): Promise<void> => {} } };
    // Numbers start at random, so one from before a restart is refused, and never taken for another event.
    this.events = new EventLog(terms.rules.players, services.limits.eventsKept, randomInt(MAX_EVENT_BASE));
    this.startMatch();
  }

  pulse(now: number): void {
    const { room, listenerCount } = this.feed;
    if (listenerCount === 0) room.host.standStill();
    else if (room.state.end === null) room.pulse(now);
    else if (now >= room.changedAt + INTERVAL_MS) this.startMatch();
  }

  private startMatch(): void {
    const { services, terms, feed } = this;
    const head = headOf(terms, DEMO_ID, "", newToken(DEMO_ID), services.clock.date());
    const state = new MatchState(terms.game, head, this.events, services.limits.callMilliseconds);
    const seatings = terms.bots.map((name, seat) => [seat, { kind: "bot", name: name as string }] as const);
    const share = new Share(services, head.rules, DEMO_ID);
    const room = new Room(services, state, new MatchWriter(services, head), share, feed);
    for (const entry of seatingEntries(room, seatings)) state.apply({ ...entry, tick: 0 });
    room.updateHost();
    feed.notify("change");
  }
}
