import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { runCli, scratchFolder } from "@deckwright/testing/cli";
import { ScratchRedis } from "@deckwright/testing/redis";
import { afterEach, describe, expect, test, vi } from "vitest";
import { simulate } from "../../../dist/index.js";

const SHORT = { DECKWRIGHT_CALL_SECONDS: "0.4" };
const ENDLESS = { DECKWRIGHT_CALL_SECONDS: "86400" };

const write = scratchFolder();
const ambush = write("ambush.ts", readFileSync("examples/ambush.ts", "utf8"));
const HANG = 'import { writeSync } from "node:fs"; const hang = () => { writeSync(2, "hanging\\n"); for (;;); };';
const gameWith = (name, fields) =>
  write(name, `${HANG} import ambush from "./ambush.ts"; export default { ...ambush, ${fields} };`);

// It leads the first round only from seat 0, which as the second bot it takes in match 1.
const bot = write(
  "bot.ts",
  `${HANG} export default { name: "mine", choose: (d) => d.view.seat === 0 ? hang() : d.actions[0] };`,
);
const inApply = gameWith("apply.ts", "start: (setup) => ({ ...ambush.start(setup), apply: hang })");
const inGuess = gameWith("guess.ts", "guess: (...args) => ({ ...ambush.guess(...args), copy: hang })");
const inBuild = gameWith("build.ts", "cards: { ...ambush.cards, build: hang }");
const inDealing = gameWith("dealing.ts", "cards: { ...ambush.cards, dealer: () => hang }");
const inSettings = gameWith("settings.ts", "checkSettings: hang");
const inObserve = gameWith(
  "observe.ts",
  "encoding: () => ({ fields: [], actions: 9, observe: hang, indexOf: (action) => action })",
);
const inLoading = write("loading.ts", `${HANG} hang();`);
const afterAwait = write("await.ts", `${HANG} await new Promise((done) => setImmediate(done)); hang();`);

const stopped = (kind, path, call) => `The ${kind} "${path}" was stopped: ${call} took more than 0.4 s.`;
const words = (line) => line.split(" ");

/** Sends the signal once the output shows the cue. A process that a signal ended gets the status that a shell gives. */
async function signalled(line, signal, cue = "hanging") {
  let child!: ChildProcess;
  const meddle = (started) => {
    child = started;
    started.stdin.on("error", () => {}).write("1\n");
    for (const stream of [started.stdout, started.stderr]) {
      stream.on("data", (text) => !child.killed && text.includes(cue) && child.kill(signal));
    }
  };
  const run = await runCli(words(line), meddle, ENDLESS);
  return { ...run, status: run.status ?? { SIGINT: 130, SIGTERM: 143 }[child.signalCode] };
}

describe.concurrent("a signal", () => {
  test.for([
    [`sim ${ambush} --bots ${bot} --match 0`, "SIGINT", 130],
    [`conform ${inApply}`, "SIGTERM", 143],
    [`check ${inBuild}`, "SIGINT", 130],
    [`export ${inLoading}`, "SIGTERM", 143],
  ])("ends command %# while a module loops", async ([line, signal, status], { expect }) => {
    expect((await signalled(line, signal)).status).toBe(status);
  });

  test("SIGTERM gives a run's partial result", async ({ expect }) => {
    const { status, stdout } = await signalled(`sim ${ambush} --bots ${bot} --workers 1 --json`, "SIGTERM");
    expect([status, JSON.parse(stdout).partial]).toEqual([143, true]);
  });

  test.for([
    [`${ambush} --watch --bots ${bot}`, "hanging", ambush],
    [`${inApply} --watch`, "hanging", ambush],
    [`${inApply} --profiles fox`, "hanging", ambush],
    ["duel --watch --bots search:1000000", "search:1000000", "duel"],
  ])("ends play %# in mid-thought, and the replay is saved", async ([flags, cue, game], { expect, task }) => {
    const save = write(`${task.id}.json`, "");
    const { status, stdout } = await signalled(`play ${flags} --fast --save ${save}`, "SIGINT", cue);
    expect([status, stdout]).toEqual([130, expect.stringContaining("Seed: 1")]);
    expect((await runCli(["replay", save, "--game", game, "--quiet"])).status).toBe(0);
  });
});

describe.concurrent("a command names a module that loops", () => {
  test.for([
    [
      `sim ${ambush} --bots random,${bot} --workers 1`,
      1,
      `Match 1 of the seed "1" failed: ${stopped("bot", bot, "choose")}`,
    ],
    [
      `sim ${inGuess} --bots search --workers 1`,
      1,
      `Match 0 of the seed "1" failed: ${stopped("game", inGuess, "copy")}`,
    ],
    [`sim ${ambush} --bots ${bot} --match 7`, 1, `Match 7 failed: ${stopped("bot", bot, "choose")}`],
    [`conform ${inApply}`, 1, `Match 0 failed: ${stopped("game", inApply, "apply")}`],
    [`play ${ambush} --watch --fast --bots ${bot}`, 1, stopped("bot", bot, "choose")],
    [`conform ${inObserve}`, 1, `Match 0 failed: ${stopped("game", inObserve, "observe")}`],
    [`check ${inBuild}`, 1, stopped("game", inBuild, "cards.build")],
    [`check ${afterAwait}`, 2, stopped("game", afterAwait, "loading")],
  ])("case %#", async ([line, status, message], { expect }) => {
    const run = await runCli(words(line), undefined, SHORT);
    expect([run.status, run.stderr]).toEqual([status, expect.stringContaining(`error: ${message}`)]);
    expect(run.stderr).not.toContain("debugger");
  });

  test("on a queue's worker, which lives on", async (context) => {
    const { url } = await ScratchRedis.during(context);
    const pooled = (line, meddle?) => runCli([...words(line), "--redis", url], meddle, SHORT);
    let worker!: ChildProcess;
    const ended = pooled(`worker --workers 1 ${ambush} ${bot}`, (child) => (worker = child));
    await once(worker.stdout, "data");
    context.onTestFinished(() => void worker.kill("SIGKILL"));
    const { stderr } = await pooled(`sim ${ambush} --bots random,${bot} --games 2`);
    context.expect(stderr).toContain(`Match 1 of the seed "1" failed: ${stopped("bot", bot, "choose")}`);
    context.expect((await pooled(`sim ${ambush} --games 2`)).status).toBe(0);
    worker.kill("SIGTERM");
    context.expect((await ended).status).toBe(0);
  });
});

test("the limit is on one call, and not on a search that makes many", async () => {
  const run = await runCli(words(`sim ${ambush} --bots search:100000,random --match 0`), undefined, SHORT);
  expect([run.status, run.stderr]).toEqual([0, ""]);
});

test("bots on a thread of their own play as they do in a run", async () => {
  const flags = "clash --bots search:2,greedy --set matchSeconds=20 --set overtimeSeconds=0 --save";
  const [played, run] = [write("played.json", ""), write("run.json", "")];
  await Promise.all(
    [`play ${flags} ${played} --watch --fast`, `sim ${flags} ${run} --match 0`].map(words).map((args) => runCli(args)),
  );
  const stepsOf = (path) => JSON.parse(readFileSync(path, "utf8")).steps;
  expect(stepsOf(played).length).toBeGreaterThan(2);
  expect(stepsOf(played)).toEqual(stepsOf(run));
});

describe("the library", () => {
  afterEach(() => void vi.unstubAllEnvs());

  test.each([
    ["loading", inLoading],
    ["cards.build", inBuild],
    ["dealing", inDealing],
    ["checkSettings", inSettings],
    ["apply", inApply],
  ])("rejects when %s loops", async (call, path) => {
    vi.stubEnv("DECKWRIGHT_CALL_SECONDS", SHORT.DECKWRIGHT_CALL_SECONDS);
    await expect(simulate(path, { workers: 1 })).rejects.toThrow(stopped("game", path, call));
  });

  test("refuses a limit that is not a number", async () => {
    vi.stubEnv("DECKWRIGHT_CALL_SECONDS", "1m");
    await expect(simulate(ambush)).rejects.toThrow(/^DECKWRIGHT_CALL_SECONDS must be a number from 0.1 to 86400/);
  });
});
