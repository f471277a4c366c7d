import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { type Order, PREFIX } from "./protocol.ts";
import { differences, misfit, type Needs, queueOf, readRoster } from "./roster.ts";

/** Bounds the ranges under way, and with them a run's memory, whatever the roster claims. */
const MAX_LANES = 16_384;

/** The workers that share one queue. */
export interface Crew {
  readonly queue: Queue<Order>;
  lanes: number;
  /** This run's unfinished jobs in the queue. */
  load: number;
}

/** A run's view of the workers that can play its matches. */
export class Pool {
  lanes = 0;
  /** How the other workers differ. */
  differences: readonly string[] = [];
  private readonly crews = new Map<string, Crew>();

  constructor(
    private readonly redis: Redis,
    private readonly needs: Needs,
  ) {}

  async refresh(): Promise<void> {
    const members = await readRoster(this.redis);
    const fitting = members.filter((member) => misfit(member, this.needs) === null);
    for (const crew of this.crews.values()) crew.lanes = 0;
    for (const member of fitting) this.crew(queueOf(member)).lanes += member.lanes;
    const lanes = fitting.reduce((sum, member) => sum + member.lanes, 0);
    this.lanes = Math.min(lanes, MAX_LANES);
    this.differences = differences(members, this.needs);
  }

  /** The crew that would start another job soonest, if any has a worker. */
  leastBusy(): Crew | undefined {
    const wait = ({ load, lanes }: Crew): number => (load + 1) / lanes;
    return [...this.crews.values()].filter(({ lanes }) => lanes > 0).sort((a, b) => wait(a) - wait(b))[0];
  }

  /** Why there are no lanes, to follow the name of the Redis. */
  whyEmpty(): string {
    if (this.differences.length === 0) return "has no workers. Start one with: deckwright worker --redis URL";
    return ["has only workers that differ from this run.", ...this.differences].join("\n");
  }

  private crew(name: string): Crew {
    let crew = this.crews.get(name);
    if (crew === undefined) {
      const queue = new Queue<Order>(name, {
        connection: this.redis,
        prefix: PREFIX,
        defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
        streams: { events: { maxLen: 100 } },
      });
      // A lost connection shows as silence, and any other fault fails the command that met it.
      queue.on("error", () => {});
      crew = { queue, lanes: 0, load: 0 };
      this.crews.set(name, crew);
    }
    return crew;
  }
}
