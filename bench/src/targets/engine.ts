import { allocatesNothing } from "../check.ts";
import type { Effort, Measurement } from "../measure.ts";
import { measureApart } from "../processes.ts";
import { atLeast, atMost, type Target } from "./target.ts";

export function allocationTargets(measurements: readonly Measurement[]): Target[] {
  return measurements.flatMap(({ name, bytes }): Target[] => {
    if (bytes === undefined) return [];
    const measured = Number(bytes.toFixed(2));
    return [{ name: `Bytes allocated: ${name}`, measured, target: "none", met: allocatesNothing(bytes) }];
  });
}

export async function* engineTargets(effort: Effort): AsyncGenerator<Target> {
  const crowd = await measureApart("arena tick, 300 units", "arena tick, 30 units", effort);
  yield atMost("Arena tick: cost at 300 units over 30", crowd.cost, 20);
  const greedy = await measureApart("clash, default set, greedy", "clash, default set, random", effort);
  yield atLeast("Clash, default set: ticks a second, greedy over random", 1 / greedy.cost, 0.6);
}
