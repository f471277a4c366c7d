import { printable, TICK_MS, TICKS_PER_SECOND } from "@deckwright/engine";
import { type Clock, keepTime } from "../clock.ts";
import type { ClashSitting } from "./sitting.ts";
import { gaugeText } from "./wording.ts";

export interface PlainOutput {
  print(line: string): void;
  readonly clock: Clock;
  readonly signal: AbortSignal;
}

/** Plays the match, with a line at the start and whenever a gauge's elixir or speed changes. */
export async function printGauges(sitting: ClashSitting, { print, clock, signal }: PlainOutput): Promise<void> {
  const { match, rules, names } = sitting;
  const view = match.view(null);
  let printed = "";
  const printChange = (): void => {
    const reading = view.sides.map(({ elixir, speed }) => `${elixir}x${speed}`).join();
    if (reading === printed) return;
    printed = reading;
    const gauges = names.map((name, seat) => `${printable(name)} ${gaugeText(view, rules, seat)}`);
    print([`${(view.tick / TICKS_PER_SECOND).toFixed(2).padStart(6)}s`, ...gauges].join("  "));
  };
  printChange();
  await keepTime(clock, TICK_MS, {
    get done(): boolean {
      return signal.aborted || sitting.isDone();
    },
    prepare: () => sitting.think?.(signal),
    step(): void {
      sitting.step();
      printChange();
    },
  });
}
