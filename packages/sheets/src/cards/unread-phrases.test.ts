import { expect, test } from "vitest";
import { unreadPhrases } from "./unread-phrases.ts";

test("phrases that begin alike are one, and each card counts once", () => {
  const unread = {
    a: ["Scry 2"],
    b: ["Inspire: draw", "Inspire: heal"],
    c: [],
    d: ["inspire: gain 2 armour"],
    e: ["SCRY 10"],
    f: ["scry 1"],
  };
  const cards = Object.keys(unread).map((id) => ({ id }));
  const readings = Object.values(unread).map((list) => ({
    reading: "",
    unread: list.map((words) => ({ words, advice: "" })),
  }));
  expect(unreadPhrases(cards, readings)).toEqual([
    { words: "Scry 2", advice: "", blocks: ["a", "e", "f"] },
    { words: "Inspire: draw", advice: "", blocks: ["b", "d"] },
  ]);
});
