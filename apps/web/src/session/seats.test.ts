import { expect, test } from "vitest";
import { seatNamed, withSeatNames } from "./seats.ts";

test.each([
  ["random lays a random card.", "Rookie lays a random card."],
  ["Eel meets Dog: random 2 scores 4.", "Eel meets Dog: Rookie 2 scores 4."],
  ["Fox takes random's card at random.", "Fox takes Rookie's card at random."],
  [
    "Fox hits random for 2, and takes 2 random cards from random 2.",
    "Fox hits Rookie for 2, and takes 2 random cards from Rookie 2.",
  ],
  ["Fox chooses: search", "Fox chooses: search"],
])("the server's line %s names bots as the app does", (line, shown) => {
  const told = ["Fox", "random", "random 2"];
  expect(withSeatNames(line, told, told.map(seatNamed))).toBe(shown);
});
