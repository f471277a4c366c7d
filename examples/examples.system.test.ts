import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { scratchFolder } from "@deckwright/testing/cli";
import { startServe } from "@deckwright/testing/server/start-serve";
import { expect, test } from "vitest";
import { simulate } from "../dist/index.js";

const write = scratchFolder();
const node = (args, cwd = ".") => execFileSync(process.execPath, args, { cwd, encoding: "utf8", stdio: "pipe" });

test("Ambush shows its cards' effects, wherever its file lies and on any number of threads", async () => {
  const results = await simulate("examples/ambush.ts", { games: 3000, workers: 2 });
  const verdicts = Object.fromEntries(results.cards.map(({ id, verdict }) => [id, verdict]));
  expect(verdicts).toMatchObject({ bear: "strong", vole: "weak" });
  const moved = write("else where/other.ts", readFileSync("examples/ambush.ts", "utf8"));
  expect(await simulate(moved, { games: 3000, workers: 1 })).toEqual(results);
});

test.each(["examples/patient-bot.ts", "search:40"])("%s beats random at Ambush", async (bot) => {
  const { bots } = await simulate("examples/ambush.ts", { games: 400, workers: 1, bots: [bot, "random"] });
  expect(bots[0].low).toBeGreaterThan(bots[1].high);
});

test("the observer sees the loser take all 15 health in damage", () => {
  const [, damage] = /took (\d+) damage and lost/.exec(node(["examples/damage-observer.mjs"]));
  expect(Number(damage)).toBeGreaterThanOrEqual(15);
});

test("every command of the tutorial runs on its files as they stand by then", async () => {
  const files = {};
  const outputs = [];
  let served = null;
  const folder = dirname(write("topple.ts", ""));
  for (const [, language, text] of readFileSync("docs/tutorial.md", "utf8").matchAll(/```(\w+)\n(.*?)```/gs)) {
    if (language === "text") continue;
    if (text.startsWith("deckwright serve")) {
      const { query } = await startServe(text.trim().split(" ").slice(2), folder);
      served = (await query("{ games { title sets bots } }")).data.games.at(-1);
    } else if (language === "sh") {
      // Enough matches for the verdict below, on one thread, as starting another costs more than it plays.
      const quick = text
        .replaceAll("--games 10000", "--games 3000")
        .replace(/ sim (?!.*--match).*/g, "$& --workers 1")
        .replace(/ tune .*/, "$& --band 8 --workers 1");
      const commands = quick.trim().split("\n");
      outputs.push(...commands.map((line) => node([resolve("dist/cli.js"), ...line.split(" ").slice(1)], folder)));
    } else {
      const name = language === "csv" ? "blocks.csv" : /^\/\/ (\S+)/.exec(text)[1];
      files[name] = (files[name] ?? "") + text;
      write(name, files[name]);
    }
  }
  expect(outputs[0]).toMatch(/Mast .* weak/);
  expect(outputs.join("")).toMatch(/Bot search[\s\S]*Bot bold[\s\S]*Spire[\s\S]*Add /);
  expect(outputs.at(-2)).toMatch(/Shim is .* too strong/);
  expect(outputs.at(-1)).toMatch(/hand: \[\w+ ID:/);
  expect(served).toEqual({ title: "Topple", sets: ["tuned", "built-in"], bots: expect.arrayContaining(["bold"]) });
});
