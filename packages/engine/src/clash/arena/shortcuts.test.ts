import { anyScript, runs } from "@deckwright/testing/games/clash";
import fc from "fast-check";
import { expect, test } from "vitest";
import { act } from "../../core/act.ts";
import { layAction } from "../actions.ts";
import { scene } from "../testing/scene.ts";

// A copy keeps no margins or clearances, so one that is copied at every tick searches and checks everything afresh.
test("the searches and checks that units skip would have changed nothing", () => {
  fc.assert(
    fc.property(anyScript, ({ cards, towers, moves }) => {
      const match = scene(cards, { elixirMs: 300 }, towers).match.copy();
      let thorough = match.copy();
      for (const { seat, slot, x, row, wait } of moves) {
        for (const each of [match, thorough]) act(each, seat, layAction(slot, x, seat === 0 ? row : 31 - row));
        for (let tick = 0; tick < wait; tick++) {
          thorough = thorough.copy();
          thorough.tick();
          match.tick();
        }
        expect(match.hash()).toBe(thorough.hash());
      }
    }),
    runs(20),
  );
});
