import { expect, test, vi } from "vitest";
import { Events } from "./events.ts";

const open = { type: "open", audience: null };

test.each([
  [undefined, ["open"]],
  [0, ["open", "secret"]],
  [1, ["open"]],
  ["all", ["open", "secret"]],
] as const)("the viewer %s hears %j", (viewer, types) => {
  const events = new Events();
  const heard: string[] = [];
  events.watch(({ type }) => heard.push(type), { viewer });
  events.emit(open);
  events.emit({ type: "secret", audience: 0 });
  expect(heard).toEqual(types);
});

test("an observer that leaves or throws in mid-event costs the others nothing", () => {
  const events = new Events();
  const [onError, last, error] = [vi.fn(), vi.fn(), new Error("oops")];
  const leave = events.watch(() => leave());
  const throwing = () => {
    throw error;
  };
  const stops = [events.watch(throwing, { onError }), events.watch(last)];
  events.emit(open);
  expect([onError.mock.calls, last.mock.calls, events.watched]).toEqual([[[error]], [[open]], true]);
  for (const stop of stops) stop();
  expect(events.watched).toBe(false);
});

test("a card observer hears of the opening hand, and then of each card", () => {
  const events = new Events((observer) => observer.drew(0, 7));
  const log: string[] = [];
  events.watchCards({ drew: (...at) => log.push(`drew ${at}`), played: (...at) => log.push(`played ${at}`) });
  events.played(0, 7);
  events.drew(1, 3);
  expect(log).toEqual(["drew 0,7", "played 0,7", "drew 1,3"]);
});
