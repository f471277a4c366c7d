import { runCli, scratchPath } from "@deckwright/testing/cli";
import { expect, test } from "vitest";

const run = (line) => runCli(line.split(" "));

test("off a terminal, prints a plain line for each elixir, then the result", async () => {
  const { stdout, stderr, status } = await run("play --fast --bots idle --set matchSeconds=7 --set overtimeSeconds=0");
  const lines = stdout.trimEnd().split("\n");
  expect(status).toBe(0);
  expect(stdout).not.toContain("\x1b");
  expect(lines[0]).toBe("  0.00s  You [██████████          ]  5/10 x1  idle [██████████          ]  5/10 x1");
  const readings = lines.slice(0, -2).map((line) => /([\d.]+)s.*? (\d+)\/10/.exec(line).slice(1).join());
  expect(readings).toEqual(["0.00,5", "1.00,6", "2.00,7", "3.00,8", "4.00,9", "5.00,10"]);
  expect(lines.at(-2)).toBe("A draw at 0:07, decided by the clock, all level. Crowns: 0-0.");
  expect(lines.at(-1)).toMatch(/^Seed: 1 /);
  expect(stderr).toContain("--watch");
});

test("--watch shows match 0 of sim", async () => {
  const flags = "--seed pond --bots random,greedy";
  const { winners, length, seats } = JSON.parse((await run(`sim ${flags} --match 0 --json`)).stdout);
  const seconds = Math.floor(length / 20);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  expect((await run(`play --watch --fast ${flags}`)).stdout).toContain(`${seats[winners[0]].bot} won at ${time},`);
});

test("a saved match is watched again, line for line", async () => {
  const save = scratchPath("clash.json");
  const played = await runCli(["play", "--watch", "--fast", "--set", "matchSeconds=20", "--save", save]);
  const watched = await runCli(["replay", save, "--watch", "--fast"]);
  const shown = played.stdout.slice(0, played.stdout.indexOf("Seed:"));
  expect(shown).toContain("Crowns:");
  expect(watched.stdout.slice(0, shown.length)).toBe(shown);
});

test("Ctrl-C gives the seed, a replay and the status 130", async () => {
  const save = scratchPath("stopped.json");
  const { status, stdout } = await runCli(["play", "--watch", "--save", save], (child) =>
    child.stdout.once("data", () => child.kill("SIGINT")),
  );
  expect(status).toBe(130);
  expect(stdout).toMatch(/Stopped at .*\nSeed: 1 /);
  expect((await runCli(["replay", save, "--quiet"])).status).toBe(0);
});

test.each([
  ["--bots greedy,random", "--watch"],
  ["--bots gredy", 'Did you mean "greedy"'],
  ["--bots human,human", "one person"],
  ["duel --save no/such/folder.json", "Cannot write"],
])("refuses %s", async (flags, advice) => {
  expect(await run(`play ${flags}`)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(advice) });
});
