import { expect, test } from "vitest";
import { Flashes } from "./flashes.ts";
import { unitsAt, ViewBuffer } from "./view-buffer.ts";

/** One unit walks 100 a tick. */
const viewAt = (tick, units = [{ id: 1, x: 100 * tick, y: 0, radius: 500 }]) => ({ tick, sides: [{ units }] });
const FRAME_MS = 1000 / 60;
const JITTER_MS = [0, 35, 10, 45, 5, 25, 40];

/** How far the unit moves in each of 120 frames, after a second to settle. */
function strides({ step, speed, jitter }) {
  const views = new ViewBuffer(viewAt(5000));
  const arrival = (nth) => (nth * step * 50) / speed + (jitter ? JITTER_MS[nth % JITTER_MS.length] : 0);
  const places = [];
  for (let frame = 0, nth = 1; frame <= 180; frame++) {
    for (; arrival(nth) <= frame * FRAME_MS; nth++) views.add(viewAt(5000 + nth * step), speed, arrival(nth));
    places.push(unitsAt(views.at(frame * FRAME_MS))[0].x);
  }
  return places.slice(61).map((x, index) => x - places[60 + index]);
}

test.each([
  { step: 1, speed: 1, jitter: false },
  { step: 2, speed: 1, jitter: true },
  { step: 1, speed: 0.25, jitter: false },
  { step: 3, speed: 8, jitter: false },
  { step: -1, speed: -2, jitter: false },
])("every frame moves within 15% of the true pace, for %o", (feed) => {
  const pace = (100 * feed.speed) / 3;
  for (const stride of strides(feed)) expect(Math.abs(stride / pace - 1)).toBeLessThan(0.15);
});

test("when views stop coming, the picture stops at the last one and rests", () => {
  const views = new ViewBuffer(viewAt(0));
  views.add(viewAt(2), 1, 0);
  expect(views.isMoving).toBe(true);
  expect(views.at(1000).tick).toBe(2);
  expect(views.isMoving).toBe(false);
});

test.each([
  { what: "a jump back", tick: 99, speed: 1, follows: false },
  { what: "a jump ahead", tick: 400, speed: 1, follows: false },
  { what: "a step while paused", tick: 101, speed: 0, follows: true },
])("$what shows at once", ({ tick, speed, follows }) => {
  const views = new ViewBuffer(viewAt(100));
  expect(views.add(viewAt(tick), speed, 0)).toBe(follows);
  expect(unitsAt(views.at(0))[0].x).toBe(100 * tick);
});

test("between two views, units are matched by id, and those in only one stand still", () => {
  const from = viewAt(10, [
    { id: 1, x: 0, y: 0 },
    { id: 2, x: 400, y: 800 },
  ]);
  const to = viewAt(12, [
    { id: 2, x: 800, y: 0 },
    { id: 3, x: 7, y: 7 },
  ]);
  expect(unitsAt({ tick: 10.5, from, to })).toEqual([
    { id: 1, x: 0, y: 0 },
    { id: 2, x: 500, y: 600 },
    { id: 3, x: 7, y: 7 },
  ]);
});

test("a death shows once, where the unit stood, when the picture reaches its tick", () => {
  const flashes = new Flashes();
  const log = [{ number: 1, event: { type: "fell", tick: 8, unit: 1, card: 0, seat: 0 } }];
  flashes.read(log, viewAt(7));
  flashes.read(log, viewAt(7));
  expect(flashes.at(7.5, 0)).toEqual([]);
  expect(flashes.at(8, 5000)).toMatchObject([{ type: "fell", x: 700, age: 0 }]);
  expect(flashes.at(8, 6000)).toEqual([]);
  expect(flashes.isBusy).toBe(false);
});
