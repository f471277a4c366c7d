import { readFileSync } from "node:fs";
import { runCli, scratchFolder } from "@deckwright/testing/cli";
import { expect, test } from "vitest";
import { simulate } from "../../../dist/index.js";

const write = scratchFolder();
const ambush = write("ambush.ts", readFileSync("examples/ambush.ts", "utf8"));
const botWith = (body) => `export default { name: "mine", choose({ actions, view }) { ${body} } };`;
const gameWith = (fields) => `import ambush from "./ambush.ts";\nexport default { ...ambush, ${fields} };`;
const sim = (...args) => runCli(["sim", ...args, "--games", "40", "--workers", "1", "--seed", "s"]);

test("a CommonJS bot with imports of its own plays a built-in game on threads, as the same object does inline", async () => {
  write("cjs/node_modules/last/index.js", "module.exports = (items) => items.at(-1);");
  const path = write(
    "cjs/bot.js",
    `const { duel } = require("deckwright");
     const { HAND_SIZE } = require("deckwright/elixir");
     console.log("loaded on main:", require("node:worker_threads").isMainThread, HAND_SIZE);
     module.exports = { name: "last", choose: (d) => d.game.name !== duel.name ? -1 : require("last")(d.actions) };`,
  );
  const { status, stdout, stderr } = await sim("duel", "--bots", `${path},greedy`, "--json");
  expect(status).toBe(0);
  expect(stderr).toContain("loaded on main: true 4");
  const last = { name: "last", choose: ({ actions }) => actions.at(-1) };
  expect(JSON.parse(stdout)).toEqual(await simulate("duel", { games: 40, seed: "s", bots: [last, "greedy"] }));
});

test("a module may await, be a class with private state, and take a budget", async () => {
  const game = write(
    "class.mts",
    `import ambush from "./ambush.ts";
     class Mine { #inner = ambush; start(setup: never) { return this.#inner.start(setup); } }
     const { start, ...rest } = await Promise.resolve(ambush);
     export const game = Object.assign(new Mine(), rest);`,
  );
  const bot = write(
    "budget.mjs",
    `import { isMainThread } from "node:worker_threads";
     const at = (n) => ({ name: "nth", choose: (d) => isMainThread ? -1 : d.actions[n % d.actions.length], withBudget: at });
     export default at(0);`,
  );
  const third = { name: "third", choose: ({ actions }) => actions[3 % actions.length] };
  const run = await simulate(game, { games: 40, workers: 1, bots: [`${bot}:3`, `${bot}:3`] });
  expect(run.lineup).toEqual(["nth:3", "nth:3"]);
  expect(run.digest).toBe((await simulate(ambush, { games: 40, bots: [third] })).digest);
});

test.each([
  ["throws", 'throw new Error("boom");', "threw: boom"],
  ["cheats", "return 99;", 'illegal action "99"'],
  ["promises", 'return Promise.reject(new Error("late"));', "returned a promise"],
  ["exits", "process.exit(0);", "process.exit(0) was called"],
])("a bot that %s is named, with the seed and match", async (name, fault, cause) => {
  // It leads the first round only from seat 0, which it takes in match 1.
  const path = write(`${name}.js`, botWith(`if (view.seat === 0) { ${fault} } return actions[0];`));
  const { status, stdout, stderr } = await sim(ambush, "--bots", `random,${path}`);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain('Match 1 of the seed "s" failed: The bot "mine"');
  expect(stderr).toContain(cause);
  expect(stderr).toContain(`The bot "mine" is from "${path}"`);
  expect(stderr).toContain(`deckwright sim ${ambush} --bots random,${path} --seed s --match 1`);
});

test("play names the module of a bot that throws", async () => {
  const path = write("frail.js", botWith('throw new Error("boom");'));
  const { status, stdout, stderr } = await runCli(["play", "duel", "--watch", "--fast", "--bots", path]);
  expect([status, stdout]).toEqual([1, expect.stringContaining("Seed: 1")]);
  expect(stderr).toBe(`error: The bot "mine" threw: boom\nThe bot "mine" is from "${path}".\n`);
});

test("one match played alone gives a stack in the user's own file", async () => {
  const path = write("faulty.ts", gameWith("\nstart(): never { globalThis.process.exit(0); }"));
  const { status, stderr } = await sim(path, "--match", "5");
  expect(status).toBe(1);
  expect(stderr).toMatch(/Match 5 of the seed "s" failed: process.exit[\s\S]*faulty\.ts:3:/);
});

test.each([
  ["start: (setup) => ({ ...ambush.start(setup), hash: undefined })", /Match 0 .* hash is missing/],
  ["start: (setup) => ({ ...ambush.start(setup), result() {} })", /Match 0 .* result must return null/],
  ['cards: { ...ambush.cards, dealer: () => () => { throw "boom"; } }', /dealing threw: boom/],
])("a game with %s is named", async (fields, cause) => {
  const path = write("hollow.ts", gameWith(fields));
  const { message } = await simulate(path, { workers: 1 }).catch((thrown) => thrown);
  expect(message).toMatch(cause);
  expect(message).toContain(path);
});

test.each([
  ["syntax.ts", "const a = 1;\nconst = 2;", /syntax\.ts:2:7: Expected identifier/],
  ["boom.ts", 'type A = 1;\n\nthrow new Error("boom");', /threw as it loaded: boom \(boom\.ts:3\)/],
  ["quit.cjs", 'require("node:process").exit(0);', /process\.exit\(0\) was called/],
])("%s is refused as bad input", async (name, text, cause) => {
  const path = write(name, text);
  const { status, stderr } = await sim(path);
  expect(status).toBe(2);
  expect(stderr).toContain(`Cannot load the game "${path}"`);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each([
  [
    'import { duell } from "deckwright"; export default duell;',
    /No matching export in "deckwright" for import "duell"/,
  ],
  ['import "./absent.ts";', /Could not resolve ".\/absent.ts"/],
  ["export const a = 1, b = 2;", /no default export/],
  ['export default { name: "x" };', /rulesVersion[\s\S]*players[\s\S]*maxSteps is missing[\s\S]*start is missing/],
  [gameWith("async start() {}"), /start must not be async/],
  [gameWith("cards: { ...ambush.cards, dealer: 1 }"), /cards\.dealer must be a function/],
  [gameWith('name: "duel"'), /name of a built-in game/],
])("the game %j is refused", async (text, message) => {
  const error = await simulate(write("refused.ts", text)).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: "InputError", message: expect.stringMatching(message) });
});

test.each([
  ["./absent.ts", /Cannot load the bot ".\/absent.ts": there is no such file/],
  ["./examples/", /not a file/],
  [ambush, /not a bot\.\n {2}choose is missing/],
  [write("greedy.js", 'export default { name: "greedy", choose: () => 0 };'), /already has a bot called "greedy"/],
  [{ name: "a:b", choose: () => 0 }, /name must be text/],
])("bad bot %# is refused", async (bot, message) => {
  await expect(simulate("duel", { bots: [bot] })).rejects.toThrow(message);
});
