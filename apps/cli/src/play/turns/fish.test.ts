import { expect, test } from "vitest";
import { repeated, runTyped } from "../testing/script.ts";

const RANKS = "a 2 3 4 5 6 7 8 9 10 j q k".split(" ");

test("a person plays Go Fish until all 13 books are on the table", async () => {
  const { stdout, status } = await runTyped("play fish", ["11", "z 7", "a 7", "asks", ...repeated(RANKS, 200)]);
  expect(status).toBe(0);
  expect(stdout).toContain("Turn 1: Fox   chances 2/2   stock 38");
  expect(stdout).toContain("chances 1/2");
  expect(stdout.split("Fox > ")[0].match(/ID:\w+/g)).toHaveLength(7);
  expect(stdout).toContain('11\nThere is no rank "11".');
  expect(stdout).toContain('z 7\nThere is no player "z".');
  expect(stdout).toMatch(/a 7\n.*yourself/);
  expect(stdout).toContain("asks\nNobody has asked yet.");
  const [, end] = stdout.split("── The end");
  expect([...end.matchAll(/\[(\w+)\]/g)].map(([, rank]) => rank.toLowerCase()).sort()).toEqual([...RANKS].sort());
  expect(end).toMatch(/won after \d+ asks, decided by the most books/);
});

test("among three, an ask names a player before or after the rank", async () => {
  const script = ["7", ...RANKS.map((rank) => `${rank} c`), ...RANKS.map((rank) => `ask b for ${rank}`)];
  const { stdout } = await runTyped("play fish --players 3 --bots idle", script);
  expect(stdout).toContain("7\nSay whom you ask, too.");
  expect(stdout).toMatch(/> \w+ c\n {2}· Fox asked idle 2 for/);
  expect(stdout).toMatch(/> ask b for \w+\n {2}· Fox asked idle 1 for/);
});
