import { describe, expect, test } from "vitest";
import { layAction } from "../../clash/actions.ts";
import { clash } from "../../clash/game.ts";
import { duel } from "../../duel/game.ts";
import { findBot } from "../find-bot.ts";
import { playOut } from "../play-out.ts";
import { createRules } from "../rules.ts";
import { parseReplay } from "./parse.ts";
import { replayLog, verifyReplay } from "./playback.ts";
import { writeReplay } from "./replay.ts";
import { BotSeats, Table } from "./table.ts";

const cards = (count, attack, health) =>
  Array.from({ length: count }, (_, i) => ({ id: `c${i}`, cost: 1 + (i % 4), attack: attack + i, health: health + i }));
const duelRules = createRules(duel, { players: 3, cards: cards(6, 1, 1) });
const clashRules = createRules(clash, { cards: cards(8, 60, 300), settings: { matchSeconds: 20, overtimeSeconds: 0 } });

function played(game, rules) {
  const table = new Table(game, { rules, seed: "replay", deal: 4 });
  new BotSeats(table, Array(rules.players).fill(findBot(game, "random"))).playOut();
  return table;
}

const verify = (game, text) => verifyReplay(game, parseReplay(text));

function altered(table, change) {
  const file = JSON.parse(writeReplay(table));
  change(file);
  return () => verify(table.game, JSON.stringify(file));
}

describe.each([
  { game: duel, rules: duelRules },
  { game: clash, rules: clashRules },
])("$game.name", ({ game, rules }) => {
  const table = played(game, rules);

  test("bots at a table play the match that a batch plays", () => {
    const match = game.start(table.setup);
    const result = playOut(game, table.setup, match, Array(rules.players).fill(findBot(game, "random")));
    expect([table.result(), table.match.hash()]).toEqual([result, match.hash()]);
  });

  test("a replay plays to the same end, and writes the same file", () => {
    const text = writeReplay(table);
    expect(writeReplay(verify(game, text))).toBe(text);
  });

  test("a replay survives reformatting", () => {
    const reversed = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const text = `\ufeff${JSON.stringify(JSON.parse(writeReplay(table)), reversed, 4).replaceAll("\n", "\r\n")}`;
    expect(verify(game, text).result()).toEqual(table.result());
  });

  test("each alteration is refused at the place where it first shows", () => {
    expect(altered(table, (file) => file.steps[4][3]++)).toThrow("differs at step 5:");
    expect(altered(table, (file) => file.steps.splice(2, 1))).toThrow("differs at step 3:");
    expect(altered(table, (file) => file.steps[3].splice(1, 1, "timeout"))).toThrow("differs at step 4:");
    expect(altered(table, (file) => file.steps.pop())).toThrow("differs at the end:");
    expect(altered(table, (file) => file.steps[1].splice(0, 1, 4e9))).toThrow("step 2: the match cannot be at tick");
    expect(altered(table, (file) => Object.assign(file, { seed: "other" }))).toThrow("differs at the start:");
    expect(altered(table, (file) => Object.assign(file.cards[0], { name: "X" }))).toThrow("names, cards or settings");
    expect(altered(table, (file) => file.decks[0].fill("nope"))).toThrow('no card with the ID "nope"');
    expect(altered(table, (file) => file.end.winners.push(5))).toThrow("another result");
  });

  test("a newer rules version or format says so", () => {
    expect(altered(table, (file) => file.rulesVersion++)).toThrow("newer rules version");
    expect(altered(table, (file) => file.format++)).toThrow("Upgrade Deckwright");
  });
});

test("a cut-off, foreign or damaged file is refused", () => {
  const table = played(duel, duelRules);
  expect(() => parseReplay(writeReplay(table).slice(0, 900))).toThrow("cut off");
  for (const text of ["id,name\n", "null", '{"format":1}']) expect(() => parseReplay(text)).toThrow("not a Deckwright");
  expect(altered(table, (file) => file.steps.splice(6, 1, "x"))).toThrow("damaged: step 7");
  expect(altered(table, (file) => Object.assign(file, { format: "1" }))).toThrow('damaged: "format"');
  expect(() => verify(clash, writeReplay(table))).toThrow('a replay of "duel", not of "clash"');
});

test("speed changes, timeouts and resignations are recorded, and refused moves are not", () => {
  const table = new Table(clash, { rules: clashRules, seed: "1" });
  expect(table.play({ kind: "dial", name: "elixirSpeed", value: 101 })?.code).toBe("ILLEGAL_ACTION");
  expect(table.play({ kind: "dial", name: "constructor", value: 1 })?.code).toBe("ILLEGAL_ACTION");
  expect(table.play({ kind: "resign", seat: 2 })?.code).toBe("ILLEGAL_ACTION");
  table.play({ kind: "dial", name: "elixirSpeed", value: 2 });
  for (let tick = 0; tick < 20; tick++) table.advance();
  const unfinished = verify(clash, writeReplay(table));
  expect([unfinished.result(), unfinished.match.view(0).sides[0].elixir]).toEqual([null, 7]);
  table.play({ kind: "timeout", seat: 0, action: layAction(0, 9, 10) });
  table.play({ kind: "resign", seat: 0 });
  expect(table.play({ kind: "resign", seat: 1 })?.code).toBe("MATCH_OVER");
  const moves = replayLog(clash, parseReplay(writeReplay(table, ["Fox", "Owl"]))).filter(({ step }) => step !== null);
  expect(moves).toEqual([
    { tick: 0, step: 1, text: "Host: Set elixirSpeed to 2" },
    { tick: 20, step: 2, text: expect.stringMatching(/^Fox: Lay c\d at 9,10 \(out of time\)$/) },
    { tick: 20, step: 3, text: "Fox: Resign" },
  ]);
});

test("in a game with no rule for resigning, the other seats share the win", () => {
  const plain = { ...duel, start: (setup) => Object.assign(duel.start(setup), { resign: undefined }) };
  const table = new Table(plain, { rules: duelRules, seed: "1" });
  table.play({ kind: "resign", seat: 1 });
  expect(verify(plain, writeReplay(table)).result()?.winners).toEqual([0, 2]);
});
