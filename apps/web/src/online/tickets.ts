// The seats that this browser holds. A token cannot be recovered, so it is stored before anything else is done.
import { keep, recall } from "../storage/local.ts";
import type { Ticket } from "./operations.ts";

const MAX_SEATS = 30;

export interface HeldSeat {
  readonly id: string;
  readonly token: string;
  readonly game?: string;
  /** The server forgets a finished match's code, but its players may still have the link. */
  readonly code?: string | null;
  /** A finished match's is kept for its result and its rematch. */
  readonly isOver: boolean;
}

/** Newest first. */
export function heldSeats(): HeldSeat[] {
  const kept = recall("seats");
  return Array.isArray(kept)
    ? kept.filter((seat) => typeof seat?.id === "string" && typeof seat.token === "string")
    : [];
}

export const tokenOf = (id: string): string | null => heldSeats().find((seat) => seat.id === id)?.token ?? null;

/** Gives the match's route. To make room, the oldest finished seat goes, or else the oldest. */
export function holdSeat({ token, code, match: { id, game } }: Ticket): string {
  const others = heldSeats().filter((seat) => seat.id !== id);
  if (others.length >= MAX_SEATS)
    others.splice(
      others.findLastIndex(({ isOver }) => isOver),
      1,
    );
  keep("seats", [{ id, token, game, code, isOver: false }, ...others]);
  return `/match/${id}`;
}

export const seatWithCode = (code: string): HeldSeat | undefined =>
  heldSeats().find((seat) => seat.code === code.toUpperCase());

export function dropSeat(id: string): void {
  keep(
    "seats",
    heldSeats().filter((seat) => seat.id !== id),
  );
}

export function markOver(id: string): void {
  keep(
    "seats",
    heldSeats().map((seat) => (seat.id === id ? { ...seat, isOver: true } : seat)),
  );
}
