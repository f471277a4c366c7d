import type { Player } from "../store/records.ts";
import type { MatchState } from "./match-state.ts";

/** Who is looking. A creator who left every seat to bots has no seat. */
export interface Role {
  readonly seat: number | null;
  readonly isCreator: boolean;
}

export const SPECTATOR: Role = { seat: null, isCreator: false };

/** A room as one role may see it. It is the same object until the room changes, so work on it can be shared. */
export interface RoleView<Room> extends Role {
  readonly room: Room;
}

/** A view may wait long to be rendered. If its player leaves meanwhile, it must not show the next player's cards. */
class ViewOf<Room extends { readonly state: MatchState }> implements RoleView<Room> {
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

export type Listener = (cause: "tick" | "change") => void;

/** Tells subscribers that a match has moved. The demo's feed outlasts its rooms. */
export class Feed<Room extends { readonly state: MatchState }> {
  room!: Room;
  /** Rises with every notice. */
  version = 0;
  /** Each with what to call if the room is dropped. */
  private readonly listeners = new Map<Listener, (() => void) | undefined>();
  private seatViews: RoleView<Room>[] | null = null;

  get listenerCount(): number {
    return this.listeners.size;
  }

  constructor(readonly isEndless = false) {}

  /** Whether nothing more will come. */
  get isOver(): boolean {
    return !this.isEndless && this.room.state.end !== null;
  }

  /** Returns a function that stops the listening. */
  listen(listener: Listener, onDrop?: () => void): () => void {
    this.listeners.set(listener, onDrop);
    return () => void this.listeners.delete(listener);
  }

  notify(cause: "tick" | "change"): void {
    this.version++;
    this.seatViews = null;
    for (const listener of this.listeners.keys()) listener(cause);
  }

  /** The finished room leaves memory, where a subscriber who reads nothing would otherwise keep it. */
  drop(): void {
    for (const onDrop of this.listeners.values()) onDrop?.();
  }

  seatView({ seat, isCreator }: Role): RoleView<Room> {
    this.seatViews ??= [];
    let seatView = this.seatViews.find((other) => other.seat === seat && other.isCreator === isCreator);
    if (seatView === undefined) {
      seatView = new ViewOf(this.room, seat, isCreator);
      this.seatViews.push(seatView);
    }
    return seatView;
  }
}
