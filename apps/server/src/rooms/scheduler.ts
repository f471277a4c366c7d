import type { Clock } from "../clock.ts";

export const PULSE_MS = 50;

/**
 * The one timer of all matches. Pulses keep to a fixed grid, so a late one does not delay the next, and each is told
 * its time on that grid. Returns a function that stops it.
 */
export function startPulses(clock: Clock, pulse: (now: number) => void): () => void {
  // Whole milliseconds keep the grid's arithmetic exact.
  let dueAt = Math.floor(clock.now()) + PULSE_MS;
  let cancel = clock.after(dueAt - clock.now(), fire);

  function fire(): void {
    const late = clock.now() - dueAt;
    if (late >= 0) {
      const now = dueAt + Math.floor(late / PULSE_MS) * PULSE_MS;
      dueAt = now + PULSE_MS;
      pulse(now);
    }
    cancel = clock.after(Math.max(0, dueAt - clock.now()), fire);
  }

  return () => cancel();
}
