import { randomBytes } from "node:crypto";
import { type Game, memo } from "@deckwright/engine";
import { type Chunk, type DealRange, emptyTally, type Plan, rotationsOf } from "@deckwright/lab";
import type { Redis } from "ioredis";
import { taskOf } from "../chunks.ts";
import { hashOf, keys, readFault, unpackTally } from "./protocol.ts";
import type { WorkerGroup, WorkerPool } from "./roster.ts";

/** A chunk that vanishes this often would do so for ever. */
const MAX_SENDS = 10;

interface Ticket {
  readonly id: string;
  readonly plan: Plan;
  readonly range: DealRange;
  readonly tallyKey: string;
  readonly settle: (outcome: Chunk | Error) => void;
  /** Where its job is. */
  group?: WorkerGroup;
  sends: number;
  /** Whether it was there at the last sweep. Most chunks finish sooner, so a sweep need not look them up. */
  seen: boolean;
}

function matchesOf({ plan, range: { first, count } }: Ticket): string {
  return `matches ${first * rotationsOf(plan)} to ${(first + count) * rotationsOf(plan) - 1}`;
}

/** A run's unfinished chunks. Each is settled once, however often it is played or announced. */
export class Dispatch {
  readonly run = randomBytes(12).toString("hex");
  private readonly tickets = new Map<string, Ticket>();
  private readonly planHash = memo((plan: Plan): string => hashOf(JSON.stringify(plan)));
  private serial = 0;

  constructor(
    private readonly redis: Redis,
    private readonly pool: WorkerPool,
    private readonly game: Game,
    private readonly fingerprint: string,
  ) {}

  /** Settles with the tally that Redis kept, or else queues the range. */
  async order(plan: Plan, range: DealRange, settle: Ticket["settle"]): Promise<void> {
    const tallyKey = keys.tally(this.fingerprint, this.planHash(plan), range);
    const ticket: Ticket = { id: `${this.run}-${this.serial++}`, plan, range, tallyKey, settle, sends: 0, seen: false };
    this.tickets.set(ticket.id, ticket);
    if (!(await this.collect(ticket.id))) await this.send(ticket);
  }

  /** Reads a job's outcome, if it has one. Says whether it is settled. */
  async collect(id: string): Promise<boolean> {
    const ticket = this.tickets.get(id);
    if (ticket === undefined) return true;
    const { plan, range, tallyKey, sends } = ticket;
    const [packed, faultText] = await this.redis.mgetBuffer(tallyKey, keys.fault(id));
    const chunk = packed && unpackTally(packed, emptyTally(this.game, plan), range.count);
    if (chunk) this.finish(ticket, sends === 0 ? { ...chunk, reused: true } : chunk);
    else if (faultText !== null) {
      const fault = readFault(faultText.toString());
      if ("failure" in fault) this.finish(ticket, { ...fault, busyMs: 0 });
      else this.finish(ticket, new Error(`A worker could not play ${matchesOf(ticket)}: ${fault.error}`));
    }
    return !this.tickets.has(id);
  }

  /** Makes up for a missed message, a job that a restart of Redis lost, and a queue whose workers have left. */
  async sweep(): Promise<void> {
    const check = async (ticket: Ticket): Promise<void> => {
      const { id, group, seen } = ticket;
      ticket.seen = true;
      if (!seen) return;
      if (group?.lanes === 0) await group.queue.remove(id);
      else if (group !== undefined && (await this.redis.exists(group.queue.toKey(id)))) return;
      // A worker stores the outcome before its job goes, so in this order a finished chunk is never sent again.
      if (!(await this.collect(id))) await this.send(ticket);
    };
    await Promise.all([...this.tickets.values()].map(check));
  }

  /** Fails every unfinished chunk, and takes back those that no worker has begun. */
  async withdraw(reason: Error): Promise<void> {
    const tickets = [...this.tickets.values()];
    for (const ticket of tickets) this.finish(ticket, reason);
    await Promise.all(tickets.map(({ id, group }) => group?.queue.remove(id)));
  }

  private async send(ticket: Ticket): Promise<void> {
    const group = this.pool.leastBusy();
    if (group === undefined || !this.tickets.has(ticket.id)) return;
    if (++ticket.sends > MAX_SENDS) {
      this.finish(
        ticket,
        new Error(`The workers gave no sound result for ${matchesOf(ticket)} in ${MAX_SENDS} tries.`),
      );
      return;
    }
    if (ticket.group !== undefined) ticket.group.load--;
    ticket.group = group;
    group.load++;
    // A run merges its chunks in order, so one that is sent again holds up the rest, and goes first.
    const options = { jobId: ticket.id, lifo: ticket.sends > 1 };
    await group.queue.add("chunk", { run: this.run, ...taskOf(ticket.plan, ticket.range) }, options);
    // It may have been withdrawn while it was on its way.
    if (!this.tickets.has(ticket.id)) await group.queue.remove(ticket.id);
  }

  private finish(ticket: Ticket, outcome: Chunk | Error): void {
    if (!this.tickets.delete(ticket.id)) return;
    if (ticket.group !== undefined) ticket.group.load--;
    ticket.settle(outcome);
  }
}
