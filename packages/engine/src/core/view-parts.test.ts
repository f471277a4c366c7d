import { expect, test } from "vitest";
import { viewParts } from "./view-parts.ts";

const context = { cards: [{ id: "a" }, { id: "b" }, { id: "c" }], names: ["Fox", "Owl"] };

test("usual and declared fields are cards and seats, at any depth", () => {
  const view = { seat: 1, players: [{ hand: [2, null] }, { hand: [] }], topCard: 0, leader: 1, isLast: false };
  expect(viewParts(view, { ...context, viewFields: { topCard: "cards", leader: "seat" } })).toEqual([
    [
      "players",
      {
        fields: [
          ["Fox", { fields: [["hand", { cards: [2, null] }]] }],
          ["Owl", { fields: [["hand", { cards: [] }]] }],
        ],
      },
    ],
    ["top card", { cards: [0] }],
    ["leader", { text: "Owl" }],
    ["is last", { text: "no" }],
  ]);
});

test.each([
  [{ hand: 2 }, {}, "2"],
  [{ hand: [1, 3] }, {}, "1, 3"],
  [{ hand: [0.5] }, {}, "0.5"],
  [{ hand: [0, 1] }, { hand: "plain" }, "0, 1"],
  [{ dice: [1, 2] }, {}, "1, 2"],
  [{ scores: [1, 2, 3] }, {}, "1, 2, 3"],
  [{ constructor: [1] }, {}, "1"],
  [7, {}, "7"],
])("%j is not taken for cards or seats", (view, viewFields, text) => {
  expect(viewParts(view, { ...context, viewFields })[0][1]).toEqual({ text });
});
