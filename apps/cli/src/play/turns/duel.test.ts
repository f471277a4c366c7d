import { scratchFolder, scratchPath } from "@deckwright/testing/cli";
import { times } from "@deckwright/testing/times";
import { expect, test } from "vitest";
import { repeated, runTyped } from "../testing/script.ts";

const write = scratchFolder();

/** The flags for a set of one card. */
function only(row) {
  const path = write("cards.csv", `ID,name,type,M,A,H,keywords,effects\n${row}\n`);
  return ["play", "duel", "--cards", path];
}

test("a person wins a duel past some slips, and its replay shows the same end", async () => {
  const save = scratchPath("duel.json");
  const flags = ["--bots", "idle", "--profiles", "owl", "--set", "health=6", "--save", save];
  const script = ["9", "hold", "1", "2", "", "end", "a", "b4", "help", "b", "wolf", "e", "greedy", "attack b"];
  const { stdout, status } = await runTyped([...only("wolf,Wolf,creature,1,3,2,,"), ...flags], script);
  expect(status).toBe(0);
  expect(stdout).not.toContain("\x1b");
  expect(stdout).toContain("Turn 1: Owl   mana › draw › attack › [play]");
  expect(stdout).toContain("Turn 3: Owl   mana › draw › [attack] › play");
  expect(stdout).toContain("▸ a1  Wolf  ID:wolf M:1 A:3 H:2");
  const answers = [...stdout.matchAll(/Owl > (.*)\n(.*)/g)].map(([, typed, answer]) => `${typed}: ${answer.trim()}`);
  expect(answers).toEqual([
    '9: There is no card "9" in your hand.',
    "hold: No creature can attack now. Play a card, or end the turn.",
    "1: · Owl played Wolf",
    "2: That card costs 1 mana, and you have 0.",
    ": · Turn 2: idle, with 1 mana",
    "end: A creature must first attack or hold.",
    "a: Attack an opponent, or a creature of theirs.",
    'b4: There is no creature at "b4".',
    expect.stringContaining("Attack player b"),
    "b: · Owl's Wolf attacked idle",
    "wolf: · Owl played Wolf",
    "e: · Turn 4: idle, with 2 mana",
    'greedy: There is no player or creature "greedy".',
    "attack b: · Owl's Wolf attacked idle",
  ]);
  const end = "Owl won after 5 turns, decided by damage.";
  expect(stdout).toContain(end);
  const watched = await runTyped(["replay", save, "--watch"]);
  expect(watched.stdout).toContain(end);
  expect(watched.stdout).not.toMatch(/Your hand|The card was/);
});

test("a spell asks for a target among several, and its card and a resigned player lie in the graveyard", async () => {
  const args = [...only("zap,Zap,spell,1,,,,damage 2 any"), "--bots", "human,human,idle"];
  const { stdout } = await runTyped(args, ["", "1", "1 c", "g", "resign", "", "1", "resign"]);
  expect(stdout).toContain('That card needs a target: "1 b", "1 c".');
  expect(stdout).toMatch(/Fox's graveyard\n +1x +Zap +ID:zap M:1/);
  expect(stdout).toContain("Fox  in the graveyard, with 30 cards");
  expect(stdout).toContain("idle took 2 damage (11 left)");
  expect(stdout).toContain("idle won, decided by resignation.");
});

test("people share a keyboard to the end, and a hand shows only after its owner has taken over", async () => {
  const script = repeated(["", "b", "a", "c", "hold", "1", "2", "end"], 300);
  const { stdout, status } = await runTyped("play duel --bots human,greedy,human --set health=8", script);
  expect(status).toBe(0);
  expect(stdout).toMatch(/won after \d+ turns/);
  const [opening, ...sittings] = stdout.split("Pass the keyboard to ");
  expect(opening).not.toContain("Your hand");
  expect(sittings.length).toBeGreaterThan(3);
  for (const sitting of sittings) {
    const [, name] = /^\S+ (\w+)/.exec(sitting);
    const told = [
      ...sitting.matchAll(/(\w+) drew a card\n.*The card was/g),
      ...sitting.matchAll(/── Turn \d+: (\w+)/g),
    ];
    expect(new Set(told.map(([, who]) => who))).toEqual(new Set([name]));
  }
});

test.each([[["end"]], [["end", "quit", "end"]]])("%j stops cleanly, and saves the moves so far", async (script) => {
  const save = scratchPath("left.json");
  const { stdout, status } = await runTyped(["play", "duel", "--bots", "idle", "--save", save], script);
  expect([status, stdout]).toEqual([0, expect.stringContaining("Stopped after 2 moves.")]);
  expect((await runTyped(["replay", save, "--watch"])).stdout).toContain("Stopped after 2 moves.");
});

test("--watch shows match 0 of sim, and no hand", async () => {
  const flags = "duel --seed pond --players 3 --bots random,greedy";
  const { winners, length } = JSON.parse((await runTyped(`sim ${flags} --match 0 --json`)).stdout);
  const { stdout } = await runTyped(`play ${flags} --watch`);
  expect(stdout).toContain(`${["random 0", "greedy", "random 2"][winners[0]]} won after ${length} turns`);
  expect(stdout).not.toMatch(/Your hand|The card was/);
});

test("as in sim, random decks leave out a card that was not read in full", async () => {
  const hares = times(24, (i) => `Hare ${i},2,2,3,`);
  const unread = times(24, (i) => `Titan ${i},1,9,9,It has never been known to lose.`);
  const cards = write("unread.csv", ["name,M,A,H,text", ...hares, ...unread].join("\n"));
  const { stdout } = await runTyped(["play", "duel", "--cards", cards, "--watch", "--bots", "random"]);
  expect(stdout).toContain("played Hare");
  expect(stdout).not.toContain("Titan");
});
