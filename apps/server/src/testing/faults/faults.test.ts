import { expect, test } from "vitest";
import { emptyCounts, runFaults } from "./run.ts";

test("no promise is broken by unreliable clients, a failing disk and restarts", async () => {
  const counts = emptyCounts();
  for (const seed of [1, 2]) await runFaults(seed, counts);
  for (const [name, count] of Object.entries(counts)) expect(count, name).toBeGreaterThan(5);
});
