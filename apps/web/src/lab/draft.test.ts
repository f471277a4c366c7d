import { expect, test } from "vitest";
import { MAX_UNDO_STEPS, redone, undone, withStep } from "./draft.ts";

const EMPTY = { draft: new Map(), past: [], future: [] };
const step = (key, text, group?) => ({ label: "", group, patch: [[key, text]] });

test("one visit to a cell is undone and redone as one, with the header that it added", () => {
  const history = [
    step("1 1", "a"),
    step("1 1", "b", "visit"),
    step("0 9", "text", "visit"),
    step("1 1", "bc", "visit"),
  ].reduce(withStep, EMPTY);
  expect([...undone(history).draft]).toEqual([["1 1", "a"]]);
  expect(undone(undone(undone(history))).draft.size).toBe(0);
  expect(redone(redone(undone(undone(history)))).draft).toEqual(history.draft);
  expect(withStep(undone(history), step("2 2", "x")).future).toEqual([]);
});

test("forgets the oldest steps, and not their edits", () => {
  const history = Array.from({ length: MAX_UNDO_STEPS + 1 }, (_, row) => step(`${row} 0`, "x")).reduce(withStep, EMPTY);
  expect([...history.past.reduce(undone, history).draft.keys()]).toEqual(["0 0"]);
});
