import type { Room } from "../room.ts";
import { RealTimePace } from "./real-time.ts";
import { TurnPace } from "./turns.ts";

/** What moves a match when no person does: ticks, bots and timers. */
export interface Pace {
  pulse(now: number): void;
  /** Stands in for a pulse: the time that passes is not owed. */
  stand?(): void;
  /** By the server's clock: when the person whose turn it is runs out of time. */
  readonly deadline?: number | null;
  /** On a MANUAL clock: resolves once no bot is to move. */
  waitForBots?(): Promise<void>;
}

/** Only `advance` moves it. */
const BY_HAND: Pace = { pulse(): void {} };

export function paceOf(room: Room): Pace {
  const { game, head } = room.state;
  if (game.clock === undefined) return new TurnPace(room);
  return head.clock === "MANUAL" ? BY_HAND : new RealTimePace(room, game.clock);
}
