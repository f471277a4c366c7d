import type { Chunk, DealRange, Plan, Runner } from "@deckwright/lab";
import { taskOf } from "@deckwright/runners/chunks";
import { Link } from "./link.ts";
import type { Player } from "./player.worker.ts";

const MAX_WORKERS = 16;

/** A web worker for each core. */
export class WorkerPool implements Runner {
  readonly lanes = Math.min(navigator.hardwareConcurrency || 2, MAX_WORKERS);
  private readonly players = Array.from(
    { length: this.lanes },
    () => new Link<Player>(new Worker(new URL("./player.worker.ts", import.meta.url), { type: "module" })),
  );

  play(plan: Plan, range: DealRange): Promise<Chunk> {
    const idlest = this.players.reduce((best, player) => (player.load < best.load ? player : best));
    return idlest.call<Chunk>((player) => player.play(taskOf(plan, range)));
  }

  /** Stops every worker, even in the middle of a match. */
  close(): void {
    for (const player of this.players) player.close();
  }
}
