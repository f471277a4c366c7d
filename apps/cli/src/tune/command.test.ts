import { existsSync, readFileSync } from "node:fs";
import { runCli, scratchFolder } from "@deckwright/testing/cli";
import { expect, test } from "vitest";

const write = scratchFolder();
const plain = Array.from(
  { length: 11 },
  (_, i) => `Hare ${i},${2 + (i % 3)},${2 + (i % 3)},${2 + (i % 3)},sketch ${i}`,
);
const text = ["Name,Mana,Power,HP,Artist", ...plain, "Wolf,2,7,7,ink", ""].join("\n");
const cards = write("cards.csv", text);
const read = (path) => readFileSync(path, "utf8");
const common = ["duel", "--cards", cards, "--workers", "1"];

test("tune writes the user's sheet with its edits, and a report that repeats the command", async () => {
  const [out, report] = [`${cards}.new.csv`, `${cards}.html`];
  const flags = ["--games", "600", "--band", "2", "--rounds", "3", "--lock", "hare-0,hare-1", "--lock", "hare-2"];
  const run = await runCli(["tune", ...common, ...flags, "--out", out, "--report", report, "--json"]);
  expect(run).toMatchObject({ status: 0, stderr: expect.stringMatching(/Round 1: 600 matches/) });
  const { edits, locked } = JSON.parse(run.stdout);
  expect(locked).toEqual(["hare-0", "hare-1", "hare-2"]);
  const wolf = { cost: 2, attack: 7, health: 7 };
  for (const { id, column, after } of edits) if (id === "wolf") wolf[column] = after;
  expect(wolf).not.toEqual({ cost: 2, attack: 7, health: 7 });
  expect(read(out)).toContain(`Wolf,${wolf.cost},${wolf.attack},${wolf.health},ink`);
  expect(read(cards)).toBe(text);
  expect(read(report).replace(/<[^>]*>/g, "")).toContain(`deckwright tune duel --cards ${cards} ${flags.join(" ")}`);
});

test("Ctrl-C before any edit gives partial results and leaves no sheet", async () => {
  const out = `${cards}.never.csv`;
  const run = await runCli(["tune", ...common, "--games", "1000000000", "--out", out, "--json"], (child) =>
    child.stderr.on("data", (line) => line.includes("Round 1") && child.kill("SIGINT")),
  );
  expect([run.status, JSON.parse(run.stdout).partial, existsSync(out)]).toEqual([130, true, false]);
});

test("the text ends with where the new sheet is", async () => {
  const out = `${cards}.told.csv`;
  const { stdout } = await runCli(["tune", ...common, "--games", "600", "--rounds", "2", "--out", out]);
  expect(stdout.split("\n").at(-2)).toBe(`The new sheet is ${out}`);
});

test("compare gates the new version, and writes no formula into its table", async () => {
  const csv = `${cards}.table.csv`;
  const changes = ["wolf.A=2", "wolf.H=2", "hare-3.power=9", "hare-3.hp=9", "hare-3.name==1+1"].flatMap((change) => [
    "--change",
    change,
  ]);
  const { status, stderr } = await runCli(["compare", ...common, ...changes, "--band", "3", "--gate", "--csv", csv]);
  expect(status).toBe(3);
  expect(stderr).toMatch(/The gate failed: 1 card .*\n {2}=1\+1 \(hare-3\) is strong/);
  expect(read(csv)).toMatch(/^hare-3,"?'=1\+1"?,.*,strong\r?$/m);
});
