import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { runCli } from "@deckwright/testing/cli";
import { expect, test } from "vitest";
import { builtInCards, builtInSheet, clash, simulate } from "../../../../dist/index.js";

const QUICK = ["--set", "matchSeconds=10", "--set", "overtimeSeconds=1"];
const dealt = builtInCards(clash).filter(clash.cards.isDealt);
const deck = dealt.slice(0, 8).map(({ id }) => id);

test("the JSON is the same for any number of threads, and from the library", async () => {
  const args = ["sim", "--json", "--games", "299", "--seed", "x", "--bots", "random,greedy", ...QUICK];
  const runs = await Promise.all(["1", "3"].map((workers) => runCli([...args, "--workers", workers])));
  expect(runs.map(({ status }) => status)).toEqual([0, 0]);
  expect(new Set(runs.map(({ stdout }) => stdout)).size).toBe(1);
  const results = JSON.parse(runs[0].stdout);
  expect(results).toMatchObject({ format: 1, game: "clash", games: 300, deals: 150, seed: "x", band: 3 });
  expect(Object.keys(results.settings)).toEqual(Object.keys(clash.settings));
  expect(results.cards.map(({ id }) => id)).toEqual(dealt.map(({ id }) => id));
  expect(results.cards[0].effect).toBeTypeOf("number");
  expect(runs[0].stdout).not.toMatch(/\.\d{7}|partial/);
  const options = {
    games: 299,
    seed: "x",
    bots: ["random", "greedy"],
    settings: { matchSeconds: 10, overtimeSeconds: 1 },
  };
  expect(await simulate("clash", { ...options, workers: 2 })).toEqual(results);
  // A game that is not built in plays on the calling thread.
  expect(await simulate({ ...clash }, { ...options, cards: builtInSheet(clash) })).toEqual(results);
});

test("--match plays the matches of the run", async () => {
  const args = ["sim", "--json", "--workers", "1", "--deck", deck.join(), ...QUICK];
  const outputs = await Promise.all(["--games=1", "--match=0", "--match=1"].map((flag) => runCli([...args, flag])));
  const [run, ...played] = outputs.map(({ stdout }) => JSON.parse(stdout));
  expect(played.map(({ seats }, seat) => seats[seat].deck)).toEqual([deck, deck]);
  const shares = played.map(({ winners }, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
  expect(run).toMatchObject({
    games: 2,
    length: { unit: "ticks", mean: (played[0].length + played[1].length) / 2 },
    decks: [{ name: deck.join(), winRate: (shares[0] + shares[1]) / 2 }],
  });
});

test("a deck of the wrong size is refused", async () => {
  const run = await runCli(["sim", "--deck", deck.slice(1).join()]);
  expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/^error: .*8.*\n$/) });
});

test("off a terminal the text has no colour and no progress bar", async () => {
  const { stdout, stderr } = await runCli(["sim", "--games", "4", "--workers", "1", ...QUICK]);
  expect(stdout).toContain("in full. Decks are random.\nclash: 4 matches, greedy v greedy, seed 1\n");
  expect(stdout + stderr).not.toContain("\u001b");
  expect(stderr).toMatch(/^Playing 4 matches .*\nPlayed 4 matches in .*\n$/);
});

test("Ctrl-C prints what is done, marked as partial", async () => {
  const { status, stdout } = await runCli(["sim", "--json", "--games", "1000000000", "--workers", "1"], (child) =>
    child.stderr.once("data", () => child.kill("SIGINT")),
  );
  expect(status).toBe(130);
  expect(JSON.parse(stdout)).toMatchObject({ format: 1, partial: true });
});

test("a script that is given to Node as text can play on threads", async () => {
  const library = new URL("../../../../dist/index.js", import.meta.url);
  const script = `import { simulate } from "${library}";
    console.log(JSON.stringify(await simulate("fish", { games: 3, workers: 2 })));`;
  const flags = ["--max-old-space-size=256", "--input-type=module", "-e", script];
  const { stdout } = await promisify(execFile)(process.execPath, flags);
  expect(JSON.parse(stdout)).toMatchObject({ game: "fish", games: 3 });
});
