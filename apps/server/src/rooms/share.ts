import type { Rules } from "@deckwright/engine";
import type { Allowance } from "@deckwright/host";
import { stopping } from "../api-error.ts";
import { type Account, NOBODY } from "./accounts.ts";
import type { Services } from "./services.ts";

/** A step that takes longer is heavy. An ordinary tick takes a hundredth of this. */
const HEAVY_MS = 0.5;
/** A match is heavy once so many more of its late steps were heavy than not. One pause of the collector is not enough. */
const HEAVY_STEPS = 3;
/** How long a match may keep a turn. */
const TURN_MS = 1;

/**
 * One match's part of its client's account. A light match runs straight from the pulse while the account has time. A
 * heavy one runs only in turns, so it slows neither another client's matches nor its own client's light ones.
 */
export class Share implements Allowance {
  /** Whether the match grew while its client was past the limit on memory. */
  isOverdrawn = false;
  /** Null once the match is finished. */
  private account: Account | null = null;
  private bytes = 0;
  private heaviness = 0;
  private turnEndsAt = Number.NEGATIVE_INFINITY;

  /** After a restart `client` is only whoever asked for the match first, and is not `isKnown` to have a part in it. */
  constructor(
    private readonly services: Services,
    private readonly rules: Rules,
    public client: string,
    private isKnown = true,
  ) {}

  get hasTime(): boolean {
    const isDirect = this.heaviness < HEAVY_STEPS && (this.account?.leftMs ?? 1) > 0;
    return isDirect || this.isInTurn;
  }

  /** Takes a slot. Throws LIMIT_EXCEEDED. */
  open(): void {
    const { accounts } = this.services;
    accounts.requireRoom(this.client);
    this.account = accounts.open(this.client, this.rules);
  }

  close(): void {
    if (this.account === null) return;
    this.weigh(0);
    this.services.accounts.close(this.account, this.rules);
    this.account = null;
  }

  /** The first player to be seen after a restart takes the match over. */
  offerTo(client: string): void {
    if (this.isKnown || this.account === null || client === NOBODY) return;
    const { bytes } = this;
    this.close();
    this.account = this.services.accounts.open(client, this.rules);
    this.client = client;
    this.isKnown = true;
    this.weigh(bytes);
    this.isOverdrawn = false;
  }

  /** Notes what the match takes of the heap, beside its rules. */
  weigh(bytes: number): void {
    if (this.account === null || bytes === this.bytes) return;
    this.isOverdrawn = !this.services.accounts.charge(this.account, bytes - this.bytes);
    this.bytes = bytes;
  }

  spend(ms: number): void {
    if (this.account !== null && this.account.leftMs > 0 && this.heaviness < HEAVY_STEPS) this.account.leftMs -= ms;
    this.heaviness = ms > HEAVY_MS ? Math.min(this.heaviness + 1, 2 * HEAVY_STEPS) : Math.max(this.heaviness - 1, 0);
  }

  wait(): Promise<void> {
    return this.takeTurn(this.heaviness < HEAVY_STEPS ? "light" : "heavy");
  }

  /** Throws SERVER_STOPPING, as a shutdown does not wait for long work. */
  giveWay(): Promise<void> | undefined {
    if (this.services.tasks.isStopping) throw stopping();
    return this.isInTurn ? undefined : this.takeTurn("heavy");
  }

  private get isInTurn(): boolean {
    return this.services.clock.now() < this.turnEndsAt;
  }

  private takeTurn(lane: string): Promise<void> {
    const { turns, tasks, clock } = this.services;
    const turn = turns.take(`${this.client} ${lane}`).then(() => {
      this.turnEndsAt = clock.now() + TURN_MS;
    });
    return tasks.track(turn);
  }
}
