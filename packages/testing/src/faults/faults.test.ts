import { expect, test } from "vitest";
import { emptyCounts, runFaults } from "./run.ts";

test("no promise is broken by unreliable clients, a failing disk and restarts", async () => {
  const counts = emptyCounts();
  await runFaults(1, counts);
  for (const [name, count] of Object.entries(counts)) expect(count, name).toBeGreaterThan(2);
});
