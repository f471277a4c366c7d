import { readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { runCli, scratchPath } from "@deckwright/testing/cli";
import { expect, test } from "vitest";

test.each(["clash", "duel", "fish"])("sim saves a match of %s, and replay verifies and shows it", async (game) => {
  const path = scratchPath(`${game}.json`);
  const saved = JSON.parse((await runCli(["sim", game, "--match", "7", "--save", path, "--json"])).stdout);
  const file = JSON.parse(await readFile(path, "utf8"));
  expect(file.end).toMatchObject({ winners: saved.winners, hash: saved.hash });
  const { status, stdout } = await runCli(["replay", path]);
  expect(status).toBe(0);
  expect(stdout).toContain(`${file.steps.length}. greedy `);
  expect(stdout).toContain(`Verified ${file.steps.length} steps. greedy ${saved.winners[0]}`);
});

test("an altered replay is refused before any of it is shown", async () => {
  const path = scratchPath("altered.json");
  await runCli(["sim", "duel", "--match", "0", "--save", path]);
  const file = JSON.parse(await readFile(path, "utf8"));
  file.steps[9][4] = "00000000";
  await writeFile(path, JSON.stringify(file));
  expect(await runCli(["replay", path])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("step 10:"),
  });
});

test("a path that cannot be written is bad input, and leaves nothing behind", async () => {
  const missing = scratchPath("no");
  const { status, stderr } = await runCli(["sim", "duel", "--match", "0", "--save", join(missing, "a.json")]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("its folder does not exist")]);
  expect(await readdir(dirname(missing))).toEqual([]);
});
