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

export type Listener = (cause: "tick" | "change") => void;

/** Tells subscribers that a match has moved. The demo's feed outlasts its rooms. */
export class Feed<Room extends { readonly state: MatchState }> {
  room!: Room;
  /** Rises with every notice. */
  version = 0;
  private readonly listeners = new Set<Listener>();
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
  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  notify(cause: "tick" | "change"): void {
    this.version++;
    this.seatViews = null;
    for (const listener of this.listeners) listener(cause);
  }

  seatView({ seat, isCreator }: Role): RoleView<Room> {
    this.seatViews ??= [];
    let seatView = this.seatViews.find((other) => other.seat === seat && other.isCreator === isCreator);
    if (seatView === undefined) {
      seatView = { room: this.room, seat, isCreator };
      this.seatViews.push(seatView);
    }
    return seatView;
  }
}
