import { scratchFolder, scratchPath } from "@deckwright/testing/cli";
import { expect, test } from "vitest";
import { runTyped } from "../testing/script.ts";

const write = scratchFolder();

const SHEET = `ID,name,type,M,A,H,tribe,text
cub,Den Cub,creature,0,1,2,Bear,<b>Charge</b>
drum,Moss Drummer,creature,0,1,3,,Adjacent creatures have +1 attack.
fork,Forked Path,spell,0,,,,Choose one: Gain 4 armour; or freeze a creature.
axe,Peat Axe,weapon,0,3,2,,Overload: (1)
pit,Leaf Pit,secret,0,,,,"Secret: When an enemy creature attacks, destroy it."
gift,Moth Letter,spell,0,,,,"Give a creature ""When this dies, draw a card."""
`;
/** Both players hold the whole set from the start. */
const SETTINGS = ["deckSize=6", "openingHand=6", "copies=1", "phases=free"].flatMap((pair) => ["--set", pair]);

test("two people play printed cards, and the replay verifies and shows them with the secret hidden", async () => {
  const [cards, save] = [write("cards.csv", SHEET), scratchPath("duel.json")];
  const first = ["", "cub", "drum at 3", "drum at 1", "gift", "gift a2", "axe", "a2", "a b", "pit", "read a2", "end"];
  const second = ["", "fork", "fork choice 2 a1", "cub", "b1 a", "resign"];
  const flags = ["--cards", cards, "--bots", "human,human", "--save", save, ...SETTINGS];
  const { stdout, status } = await runTyped(["play", "duel", ...flags], [...first, ...second]);
  expect(status).toBe(0);
  const [, fox, owl] = stdout.split("Pass the keyboard to ");
  expect(fox).toContain("The places are 1 to 2, from the left.");
  expect(fox).toMatch(/That card needs a target: "\d a1", "\d a2"\./);
  expect(fox).toMatch(/Fox's Den Cub attacked Owl\n.*Owl took 2 damage/);
  expect(fox).toMatch(/Fox attacked Owl\n.*Owl took 3 damage/);
  expect(fox).toContain("The secret was Leaf Pit");
  expect(fox).toMatch(
    /creature · Bear\n {2}Charge\n.*\n {2}Gained: When this dies, draw a card\.\n {2}\+1 attack from auras/,
  );
  expect(owl).toMatch(/1 secret · Overloaded: 1 less mana next turn\n +Peat Axe +ID:axe M:0 A:3 H:1.*\n +a1 /);
  expect(owl).toMatch(/That card needs a choice: "\d choice 1", "\d choice 2"\./);
  expect(owl).toContain("Fox's Moss Drummer was frozen");
  expect(owl).toContain("Fox's secret was revealed: Leaf Pit");

  const [log, watched] = await Promise.all([runTyped(["replay", save]), runTyped(["replay", save, "--watch"])]);
  expect([log.status, log.stdout]).toEqual([0, expect.stringContaining("The secret was Leaf Pit")]);
  const [hidden, revealed] = watched.stdout.split("secret was revealed: Leaf Pit");
  expect(hidden).toContain("Adjacent creatures have +1 attack.");
  expect(hidden).toContain("Fox played a secret");
  expect(hidden).not.toContain("Leaf Pit");
  expect(revealed).toContain("Fox won, decided by resignation.");
});
