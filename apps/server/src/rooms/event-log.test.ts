import fc from "fast-check";
import { expect, test } from "vitest";
import { EventLog } from "./event-log.ts";

test("each viewer finds their latest events under their own numbers, as a plain list of them would give", () => {
  const audiences = fc.array(fc.constantFrom(null, null, 0, 1), { maxLength: 40, size: "max" });
  fc.assert(
    fc.property(audiences, fc.integer({ min: 1, max: 8 }), (list, kept) => {
      const log = new EventLog(2, kept, 100);
      const events = list.map((audience, i) => ({ type: `e${i}`, audience }));
      for (const event of events) log.add(event);
      for (const viewer of [null, 0, 1]) {
        const seen = events.filter(({ audience }) => audience === null || audience === viewer);
        const numbers = seen.map((_, i) => 101 + i).filter((number) => log.canResume(viewer, number - 1));
        expect(log.last(viewer)).toBe(100 + seen.length);
        expect(numbers.map((number) => log.at(viewer, number))).toEqual(seen.slice(-kept));
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
