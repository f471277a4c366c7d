import { expect, test } from "vitest";
import { narrateDuel } from "./events.ts";

const toadOf = (seat) => ({ seat, creature: { id: seat, card: 0 } });
const told = (event) => narrateDuel(event, { cards: [{ name: "Toad" }] }, ["You", "Yak"]);

test.each([
  [{ type: "attacked", who: toadOf(0), target: toadOf(1) }, "Your Toad attacked Yak's Toad"],
  [{ type: "attacked", who: toadOf(1), target: toadOf(0) }, "Yak's Toad attacked your Toad"],
  [{ type: "played", seat: 1, card: 0, target: { seat: 0, creature: null } }, "Yak played Toad on you"],
])("the reader has a capital only at the start of a line: %#", (event, line) => {
  expect(told(event)).toBe(line);
});
