import { games } from "@deckwright/engine";
import { builtInCards } from "@deckwright/sheets";
import { expect, test } from "vitest";
import { paletteOf, portraitUrl } from "./portrait.ts";

const card = (id, name, more = {}) => ({ id, name, type: "troop", cost: 3, attack: 5, health: 5, ...more });
const svgOf = (subject) => decodeURIComponent(portraitUrl(subject).split(",")[1]);
const shapeOf = (subject) => svgOf(subject).replace(/#[0-9a-f]{6}/g, "");
const builtIn = games.flatMap((game) => builtInCards(game) ?? []);
const types = ["troop", "creature", "spell", "building", "token"];
const madeUp = Array.from({ length: 500 }, (_, i) => card(`c${i}`, `Zq ${i}`, { type: types[i % 5] }));

test("the built-in cards differ in shape, not only in colour", () => {
  expect(builtIn.length).toBeGreaterThan(70);
  expect(new Set(builtIn.map(shapeOf)).size).toBe(builtIn.length);
});

test("500 made-up cards and the built-in ones all get different pictures, with every colour filled in", () => {
  const all = [...builtIn, ...madeUp];
  expect(new Set(all.map(portraitUrl)).size).toBe(all.length);
  expect(all.filter((each) => /\$|undefined|NaN/.test(svgOf(each)))).toEqual([]);
  expect(all.flatMap((each) => Object.values(paletteOf(each))).filter((hex) => !/^#[0-9a-f]{6}$/.test(hex))).toEqual(
    [],
  );
});

test.each(['"/><script>alert(1)</script>', "constructor", "__proto__", "$0 $& ]]>", "\ud800", ""])(
  "the text %j only feeds the hash",
  (text) => {
    expect(portraitUrl(card("a", text))).toBe(portraitUrl(card("a", "Zq")));
    expect(svgOf(card(text, text))).toMatch(/^(<\/?(svg|g|path|ellipse|use)( [\w-]+="[\w #.:/()-]*")*\/?>)+$/);
    expect(svgOf(card(text, text))).not.toMatch(/script|constructor|proto/);
  },
);

test("tuning keeps a card's look, while flight, range and guard show", () => {
  const plain = portraitUrl(card("a", "Fox"));
  expect(portraitUrl(card("a", "Fox", { cost: 9, attack: 900, health: 1 }))).toBe(plain);
  for (const trait of [{ flying: true }, { range: 6 }, { keywords: ["guard"] }])
    expect(portraitUrl(card("a", "Fox", trait))).not.toBe(plain);
});

test("the last known noun picks the figure, in the plural too", () => {
  expect(portraitUrl(card("a", "Owl-eyed FOXES"))).toBe(portraitUrl(card("a", "Fox")));
  expect(shapeOf(card("a", "Owl"))).not.toBe(shapeOf(card("a", "Fox")));
});
