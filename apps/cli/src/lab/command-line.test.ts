import { execFileSync } from "node:child_process";
import { commandLine, MatchError } from "@deckwright/lab";
import { Command } from "commander";
import { expect, test } from "vitest";
import { failureMessage, recordFlags } from "./command-line.ts";
import { addLabOptions } from "./options.ts";
import { progressLine } from "./progress.ts";

test("a shell reads back the flags that decide the result, and no others", () => {
  const command = addLabOptions(new Command(), "");
  const flags = recordFlags(command);
  const deciding = ["--cards", "my *set*.csv", "--set", "a=1", "--set", "b=$HOME", "--seed", "it's", "--confirm", ""];
  command.parse([...deciding, "--workers", "2", "--json", "--report", "r.html"], { from: "user" });
  const script = `deckwright() { printf '%s\\n' "$@"; }; ${commandLine("sim", "duel", flags)}`;
  expect(execFileSync("sh", ["-c", script], { encoding: "utf8" })).toBe(`${["sim", "duel", ...deciding].join("\n")}\n`);
});

test("a failed match comes with the command that plays it alone, with the bot that was playing", () => {
  const error = new MatchError("it's", { index: 17, message: "Oops." });
  const typed = [
    ["--cards", "my set.csv"],
    ["--games", "9"],
    ["--bots", "a,b"],
    ["--confirm", "c"],
  ];
  const head = `Match 17 of the seed "it's" failed: Oops.\nTo play that match alone: deckwright sim clash --cards 'my set.csv'`;
  expect(failureMessage(error, "clash", typed)).toBe(`${head} --bots a,b --seed 'it'\\''s' --match 17`);
  expect(failureMessage(error, "clash", typed, "c")).toBe(`${head} --bots c --seed 'it'\\''s' --match 17`);
});

test("progress gives the time left at the pace so far", () => {
  expect(progressLine(2500, 10_000, 30_000)).toBe("██████░░░░░░░░░░░░░░░░░░ 25%  2,500 of 10,000  1 min 30 s left");
  expect(progressLine(0, 10, 5000)).not.toContain("left");
});
