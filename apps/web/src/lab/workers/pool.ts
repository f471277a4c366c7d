import type { Chunk, DealRange, Plan, Runner } from "@deckwright/lab";
import { taskOf } from "@deckwright/runners/chunks";
import { type Remote, wrap } from "comlink";
import type { Player } from "./player.worker.ts";

/** Shares ranges among the workers at the other end of these ports. */
export class WorkerPool implements Runner {
  readonly lanes: number;
  private readonly players: { readonly remote: Remote<Player>; load: number }[];

  constructor(ports: readonly MessagePort[]) {
    this.lanes = ports.length;
    this.players = ports.map((port) => ({ remote: wrap<Player>(port), load: 0 }));
  }

  play(plan: Plan, range: DealRange): Promise<Chunk> {
    const idlest = this.players.reduce((best, player) => (player.load < best.load ? player : best));
    idlest.load++;
    return idlest.remote.play(taskOf(plan, range)).finally(() => idlest.load--);
  }
}
