import type { Player } from "../store/records.ts";
import type { Room } from "./room.ts";

/** Who is looking. A creator who left every seat to bots has no seat. */
export interface Role {
  readonly seat: number | null;
  readonly isCreator: boolean;
}

export const SPECTATOR: Role = { seat: null, isCreator: false };

/**
 * A room as one role may see it. It is the same object until the room changes, so work on it can be shared. If its
 * player leaves before it is rendered, it has no seat, as it must not show the next player's cards.
 */
export class SeatView implements Role {
  private readonly player: Player | null;

  constructor(
    readonly room: Room,
    private readonly takenSeat: number | null,
    readonly isCreator: boolean,
  ) {
    this.player = takenSeat === null ? null : room.state.players[takenSeat];
  }

  get seat(): number | null {
    const { takenSeat } = this;
    return takenSeat !== null && this.room.state.players[takenSeat] === this.player ? takenSeat : null;
  }
}

export interface Listener {
  readonly everyTicks: number;
  /** After every change, and after each tick whose number `everyTicks` divides. */
  moved(): void;
  dropped?(): void;
}

let versions = 0;

/** Tells subscribers that a match has moved. The demo's feed outlasts its rooms. */
export class Feed {
  room!: Room;
  /** Rises with every notice. No two feeds ever have the same. */
  version = ++versions;
  private readonly listeners = new Set<Listener>();
  private seatViews: SeatView[] | null = null;

  get listenerCount(): number {
    return this.listeners.size;
  }

  constructor(readonly isEndless = false) {}

  /** Whether nothing more will come. */
  get isOver(): boolean {
    return !this.isEndless && this.room.state.end !== null;
  }

  /** Returns a function that stops the listening. */
  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  notify(cause: "tick" | "change"): void {
    this.version = ++versions;
    this.seatViews = null;
    if (this.listeners.size === 0) return;
    const tick = cause === "tick" ? this.room.state.table.tick : 0;
    for (const listener of this.listeners) if (tick % listener.everyTicks === 0) listener.moved();
  }

  /** The finished room leaves memory, where a subscriber who reads nothing would otherwise keep it. */
  drop(): void {
    for (const listener of this.listeners) listener.dropped?.();
  }

  seatView({ seat, isCreator }: Role): SeatView {
    this.seatViews ??= [];
    let seatView = this.seatViews.find((other) => other.seat === seat && other.isCreator === isCreator);
    if (seatView === undefined) {
      seatView = new SeatView(this.room, seat, isCreator);
      this.seatViews.push(seatView);
    }
    return seatView;
  }
}
