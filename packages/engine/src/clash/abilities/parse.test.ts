import { expect, test } from "vitest";
import { building, dummy, type Row, scene, spell, troop } from "../testing/scene.ts";
import { describeCard } from "./describe.ts";
import { parseAbilities } from "./parse.ts";

const PUP = dummy("pup", { type: "token", name: "Pup" });

test("an effect's parts are read into the tree", () => {
  const { effects, faults } = parseAbilities("troop", "", "every 7s from 1.5s: slow 30% 2s within 3 after 0.5s");
  expect(faults).toEqual([]);
  expect(effects).toMatchObject([
    { trigger: "every", everySeconds: 7, fromSeconds: 1.5, verb: "slow", amount: 30, seconds: 2, within: 3 },
  ]);
  expect(effects[0].afterSeconds).toBe(0.5);
});

test("case, spaces, spelled units and a decimal comma change nothing", () => {
  expect(parseAbilities("troop", "Heavy;  STEALTH 1,5 seconds,", "HIT : Push 2 tiles after 1 s.")).toEqual(
    parseAbilities("troop", "heavy, stealth 1.5s", "hit: push 2 after 1s"),
  );
});

test("an ID may hold spaces, a colon and the word after", () => {
  const { effects } = parseAbilities("troop", "", "summon 2 day after: part two after 1s");
  expect(effects).toMatchObject([{ subject: "day after: part two", afterSeconds: 1 }]);
});

test.each<[Row, string]>([
  [troop("a", { keywords: "hevy" }), '"hevy" is not a keyword'],
  [troop("a", { keywords: "multi 11" }), '"11" must be a whole number from 2 to 10'],
  [troop("a", { keywords: "charge 500 for 3" }), 'It needs "after" in place of "for"'],
  [troop("a", { keywords: "dash 5 from 6 to 3" }), "The nearer distance comes first"],
  [troop("a", { keywords: "biggest 2" }), 'A troop cannot have "biggest"'],
  [troop("a", { keywords: "jump, jump" }), "It is there twice"],
  [troop("a", { keywords: "spin" }), "It needs a splash"],
  [building("a", { keywords: "decay" }), "It needs a lifetimeSeconds"],
  [troop("a", { keywords: "pierce 3, chain 2 within 1" }), 'It cannot go with "pierce"'],
  [troop("a", { effects: "death: explode 5" }), '"explode" is not an effect'],
  [troop("a", { effects: "birth: heal 5" }), '"birth" is not a trigger'],
  [troop("a", { effects: "death damage 5" }), '"death" needs a colon'],
  [troop("a", { effects: "damage 1,200" }), '"1,200" must be a whole number'],
  [troop("a", { effects: "slow 101% 1s" }), '"101%" must be a whole percentage'],
  [troop("a", { effects: "every 0s: heal 1" }), '"0s" must be a time from 0.05s'],
  [troop("a", { effects: "summon 31 pup" }), '"31" must be a whole number from 1 to 30'],
  [troop("a", { effects: "summon 1 pip" }), 'No troop or token has the ID "pip"'],
  [troop("a", { effects: "heal 1;".repeat(13) }), "12 effects at most"],
  [troop("a", { range: 2, minRange: 2 }), "must be below its range"],
  [spell("a", { effects: "every 1s: damage 5" }), "A spell needs a lifetimeSeconds"],
])("%j is refused by name", (card, message) => {
  const read = () => scene([{ ...card, name: "Odd One" }, PUP]);
  expect(read).toThrow(message);
  expect(read).toThrow('"Odd One"');
});

test.each<[Row, string]>([
  [
    troop("a", { count: 2, shield: 50, keywords: "jump", effects: "death: damage 9 within 2; death: push 1 within 2" }),
    "2 troops, each with 100 health. Every 1 s, from up to 0.8 tiles, it hits ground enemies for 10. " +
      "A shield takes the first 50 damage. Crosses the river anywhere. " +
      "On death: deal 9 damage to enemies within 2 tiles and push them back 1 tile.",
  ],
  [
    spell("a", { attack: 0, lifetimeSeconds: 4, effects: "every 1s from 0s: summon 2 pup" }),
    "A spell with a radius of 1 tile. Lasts 4 s. Every 1 s, starting at once: summon 2 × Pup.",
  ],
  [
    { id: "a", type: "mirror", keywords: "boost 10%" },
    "Repeats your last card, for 1 more elixir. What it deploys has 10% more damage and health.",
  ],
])("%j is put in plain English", (card, reading) => {
  const { cards } = scene([card, PUP]).rules;
  expect(describeCard(cards[0], cards)).toBe(reading);
});
