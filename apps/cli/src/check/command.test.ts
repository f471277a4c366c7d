import { expect, test } from "vitest";
import { runCli } from "../testing/run-cli.ts";
import { scratchFolder } from "../testing/scratch.ts";

const file = scratchFolder();

test("finds the game, marks defaults, and lists all that is wrong", async () => {
  const sheet = file("few.csv", "name,elixir,A,H\nCat\x1b[2J,9,1,1\nElk,X,1,1");
  const { status, stdout, stderr } = await runCli(["check", "--cards", sheet, "--set", "maxElixir=8"]);
  expect(status).toBe(2);
  expect(stdout).toContain("troop*");
  expect(stdout + stderr).not.toContain("\x1b");
  expect(stderr).toMatch(/is for clash.*can never be laid.*Row 3, column elixir: "X".*has only 2/s);
});

test("its JSON reads back as the same cards, unmodelled ones included", async () => {
  const check = async (...args: string[]) => (await runCli(["check", "--json", "--cards", ...args])).stdout;
  const json = await check(
    file("own.csv", "name,M,A,H,sigils,text\nAsp,1,2,3,Toxic\nOwl,1,1,1,,Sees all."),
    "--keyword",
    "Toxic=lethal",
  );
  expect(JSON.parse(await check(file("own.json", json)))).toMatchObject({
    coverage: { inSheet: 2, played: 2, inFull: 1 },
    cards: [
      { id: "asp", cost: 1, attack: 2, health: 3, keywords: ["lethal"], unmodelled: null },
      { id: "owl", unmodelled: expect.stringContaining("Sees all.") },
    ],
  });
});

test("export prints a set, and spares a file that exists", async () => {
  const [printed, refused] = await Promise.all([
    runCli(["export", "duel"]),
    runCli(["export", "--out", file("mine.csv", "mine")]),
  ]);
  expect(printed.stdout).toMatch(/^ID,name,type,M,A,H,keywords,effects\n/);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("--force") });
});
