import { type CardDraft, type CardRules, clash, duel, type Game } from "@deckwright/engine";
import { read } from "@deckwright/testing/sheet-files";
import { expect, test } from "vitest";
import { csvText, type SheetOptions } from "../index.ts";

const unmodelled = async (file: string, options: SheetOptions = {}, game: Game = duel) =>
  (await read(file, options, game as typeof duel)).coverage.unmodelled;

test.each([
  ["guard", "", "Guard.", true],
  ["guard, ward", "", "<b>Taunt</b> and **Divine Shield**", true],
  ["guard", "damage 2 any; death: draw 1", "Guard. Damage 2 any.\nDeath: draw 1.", true],
  ["guard", "", "Guard. You skip your next turn.", false],
  ["guard", "", "Guard (only on odd turns)", false],
  ["guard", "", "Guard, Charge", false],
  ["guard", "", "Guard 2", false],
  ["", "draw 1", "Draw 2.", false],
  ["", "draw 1", "Draw 1. Draw 1.", false],
  ["", "death: draw 1", "Draw 1.", false],
  ["", "draw 1", "+1/+1", false],
])("keywords %j and effects %j account for %j: %s", async (keywords, effects, text, isInFull) => {
  const file = csvText([
    ["ID", "M", "A", "H", "keywords", "effects", "Passive"],
    ["x", 1, 1, 1, keywords, effects, text],
  ]);
  expect(await unmodelled(file)).toEqual(isInFull ? [] : ["x"]);
});

test.each([
  ["text", "Taunt\nBattlecry: Draw a card"],
  ["Description", "Taunt"],
  ["Ability", "Battlecry: Draw a card."],
  ["Effect", "When this dies, draw a card."],
  ["Abilities", "Taunt. Battlecry: Draw a card."],
])("plays the English under %j, and keeps it as written", async (header, text) => {
  const { cards, coverage } = await read(
    csvText([
      ["ID", "M", "A", "H", header],
      ["x", 1, 1, 1, text],
      ["y", 1, 1, 1, "-"],
    ]),
  );
  expect(cards.map((card) => [card.text, card.effects, card.keywords])).toEqual([
    [text, "", []],
    [undefined, "", []],
  ]);
  expect(coverage.unmodelled).toEqual([]);
});

test("a keyword excuses no unread text, but short effects stand for it", async () => {
  const file = "ID,M,A,H,keywords,effects,text\nx,1,1,1,guard,,Guard. It flees.\ny,1,1,1,,draw 1,Study hard.";
  expect(await unmodelled(file)).toEqual(["x"]);
});

test("a row that defines a keyword is no card, whether or not it is understood", async () => {
  const rows = ["Spiky,keyword,,,,Taunt", "Odd,keyword,,,,It flees.", "Urchin,,1,1,1,Spiky", "Eel,,1,1,1,Odd"];
  const { coverage, origins } = await read(`name,type,M,A,H,text\n${rows.join("\n")}`);
  expect(coverage).toEqual({ inSheet: 2, played: 2, unmodelled: ["eel"] });
  expect(origins[1].unmodelled).toContain("Not understood");
});

test("text that is too long, and a type that is not played, leave a card unmodelled and the sheet open", async () => {
  const file = `ID,type,M,A,H,Durability,text\nlong,,1,1,1,,${"Taunt. ".repeat(150)}\nfield,Land,,,,,\naxe,Weapon,2,3,,2,`;
  const { origins, cards } = await read(file);
  expect(origins.map(({ unmodelled }) => unmodelled)).toEqual([
    "Its text is over the limit of 1000 characters.",
    expect.stringContaining("Duel plays creatures"),
    null,
  ]);
  expect(cards[2]).toMatchObject({ attack: 3, health: 2 });
});

test("of several columns that could be the faction, takes the plainest and says so", async () => {
  const { cards, notices } = await read("ID,M,A,H,Color,Class\nx,1,1,1,red,Ember");
  expect(cards[0].faction).toBe("Ember");
  expect(notices).toContain('Took "Class" for the faction. To take "Color": --column faction=Color');
});

test("gives as the reason only the words that are unread, from any rules column", async () => {
  const { origins } = await read("ID,M,A,H,keywords,text,rules\nx,1,1,1,guard,Guard.,Guard. It flees.");
  expect(origins[0].unmodelled).toBe('"rules" is not read: "It flees"');
});

test.each([
  ["explodes", "yes", "no"],
  ["explodes", "✓", ""],
  ["thorns", "250", "0.0"],
  ["leavesBehind", "2 eggs", "-"],
  ["Set bonus", "2", ""],
  ["Colour change", "x", "FALSE"],
  ["mirrorImage", "x", ""],
  ["canBlock", "no", ""],
  ["Notes", "explodes on death", "needs a better name"],
  ["Notes", "You lose 2 health", "lost its art"],
  ["Notes", "Costs 5 life", "was 3 mana"],
  ["Comments", "Enters asleep", "takes too long to read"],
  ["Comments", "Sacrifice a friend first", "too strong?"],
  ["", "burns", ""],
])("a column %j with %j, but not with %j, makes a card unmodelled in either game", async (header, some, none) => {
  const file = `ID,M,A,H,${header},artist\nodd,1,1,1,${some},me\nplain,1,1,1,${none},me`;
  for (const game of [duel, clash]) {
    expect(await unmodelled(file, {}, game)).toEqual(["odd"]);
    expect(await unmodelled(file, { ignoreColumn: [header || "E"] }, game)).toEqual([]);
  }
});

test("a column that every card fills counts, and so does a lone no among ticks", async () => {
  const rows = ["a", "b", "c", "d", "e"].map((id) => `${id},1,1,1,${id === "e" ? "no" : "yes"}`);
  expect(await unmodelled(`ID,M,A,H,blocks\n${rows.join("\n")}`)).toEqual(["a", "b", "c", "d", "e"]);
});

test("labels, art and our own results change nothing", async () => {
  const headers = `Artist,Flavour text,Rarity,Set code,Notes on art,Collector No.,#,Faction,Class,Color,Tribe,image_url,Name (DE),row,defaulted,effect,low,high,verdict,winRateInDeck,winRateWhenDrawn,winRateWhenPlayed,playRate,gamesToSettle`;
  const cells =
    "me,It deals 2 cards.,rare,S1,a dragon attacks,12,1,Sea,Monk,red,Elk,a.png,Elch,2,type,1.5,-1,4,fair,0.5,0.5,0.5,1,90";
  for (const game of [duel, clash])
    expect(await unmodelled(`ID,M,A,H,${headers}\nx,1,1,1,${cells}`, {}, game)).toEqual([]);
});

test("nested JSON values may be rules", async () => {
  const card = (id: string, rest: object) => ({ id, M: 1, A: 1, H: 1, ...rest });
  const cards = [
    card("object", { onHit: { poison: 2 } }),
    card("list", { auras: [{ radius: 2 }] }),
    card("plain", { auras: [], meta: { artist: "me" } }),
  ];
  expect(await unmodelled(JSON.stringify(cards))).toEqual(["object", "list"]);
});

test("a column that lost to --column is unread, unless the winner is a version of it", async () => {
  expect(await unmodelled("ID,M,A,Def,HP\nx,1,1,0,2\ny,1,1,3,2", { column: { health: "HP" } })).toEqual(["y"]);
  expect(await unmodelled("ID,Mana,New mana,A,H\nx,1,2,1,1", { column: { cost: "New mana" } })).toEqual([]);
});

test("a cell that a card's type cannot use is unread, unless it would change nothing", async () => {
  const arena = `ID,type,M,A,H,speed,sight,lifetimeSeconds,count
cloud,spell,1,9,,,,8,1
cart,building,1,9,9,1,,,
hut,building,1,9,9,0,6,,1`;
  expect(await unmodelled(arena, {}, clash)).toEqual(["cloud", "cart"]);
  expect(await unmodelled("ID,type,M,A,effects\nzap,spell,1,3,draw 1")).toEqual(["zap"]);
});

test("says that an unmodelled tower is in every match", async () => {
  const sheet = await read("ID,type,M,A,H,thorns\nkeep,tower,,9,9,5\nelk,troop,1,1,1,", {}, clash);
  expect(sheet.coverage.unmodelled).toEqual(["keep"]);
  expect(sheet.notices).toContain('"keep" is in every match, so every result lacks its unread rules.');
});

test("a user's own game is held to the same", async () => {
  const cards = {
    columns: [
      { key: "might", kind: "number", min: 0, max: 9 },
      { key: "sneaky", kind: "flag" },
    ],
    build: (draft: CardDraft) => ({
      id: draft.id,
      name: draft.name,
      might: draft.number("might"),
      sneaky: draft.flag("sneaky", false),
    }),
  } as unknown as CardRules;
  const file = "ID,might,sneaky,text,curse\na,1,yes,Sneaky.,\nb,1,no,Sneaky.,\nc,1,,,2";
  expect(await unmodelled(file, {}, { ...duel, cards } as Game)).toEqual(["b", "c"]);
});

test("a card whose text makes an unmodelled card is unmodelled, though that one is cut", async () => {
  const file = csvText([
    ["id", "name", "cost", "attack", "health", "copies", "text"],
    ["caller", "Caller", 1, 1, 1, 2, "Battlecry: Summon a Shade."],
    ["shade", "Shade", 1, 1, 1, 0, "Haunts a creature."],
    ["plain", "Plain", 1, 1, 1, 2, "Battlecry: Summon a 2/2 Stoat."],
  ]);
  expect(await unmodelled(file)).toEqual(["caller", "shade"]);
});
