import { duel } from "@deckwright/engine";
import { readSheet } from "@deckwright/sheets";
import { runCli, scratchFolder } from "@deckwright/testing/cli";
import { startTestServer } from "@deckwright/testing/server/start-server";
import { expect, test } from "vitest";

const write = scratchFolder();
const sheetOf = (cards) =>
  ["name,M,A,H", ...Array.from({ length: cards }, (_, i) => `c${i},${1 + (i % 5)},${1 + (i % 4)},${1 + (i % 7)}`)].join(
    "\n",
  );

const START = "mutation ($input: SimulationInput!) { startSimulation(input: $input) { id status total } }";
const CANCEL = "mutation ($id: ID!) { cancelSimulation(id: $id) { status played result { partial games } } }";
const READ = "query ($id: ID!) { simulation(id: $id) { status } }";
const FOLLOW = `subscription ($id: ID!) { simulation(id: $id) { status played result {
  json partial format release game games seed digest warnings length { unit mean }
  seats { winRate low high } bots { name winRate low high } decks { name winRate low high }
  cards { id name effect low high verdict } } } }`;

test("a simulation of a client's sheet reports its progress, then what the command prints", async () => {
  const { query, subscribe } = await startTestServer();
  const cards = sheetOf(24);
  const input = { game: "duel", games: 301, seed: "s", bots: ["greedy", "random"], band: 2, cards };
  const { id, total } = (await query(START, { input })).data.startSimulation;
  expect([id, total]).toEqual([expect.stringMatching(/^[0-9a-f]{32}$/), 302]);
  const states = [];
  for await (const { data } of subscribe(FOLLOW, { id })) states.push(data.simulation);
  const played = states.map((state) => state.played);
  expect(played).toEqual(played.toSorted((a, b) => a - b));
  expect(states.at(-1)).toMatchObject({ status: "DONE", played: 302 });

  const flags = "--games 301 --seed s --bots greedy,random --band 2 --workers 1 --json".split(" ");
  const { stdout } = await runCli(["sim", "duel", "--cards", write("set.csv", cards), ...flags]);
  const { json, partial, decks, cards: rows, ...typed } = states.at(-1).result;
  expect(json).toBe(stdout);
  expect([partial, decks]).toEqual([false, null]);
  expect(JSON.parse(stdout)).toMatchObject({
    ...typed,
    cards: rows.map((row) => ({ ...row, verdict: row.verdict.toLowerCase() })),
  });
});

test.each([
  [
    "Meta",
    "meta",
    {},
    "decks { name cards share againstRandom { winRate } } combos { cards } cards { id share } unwanted",
  ],
  ["Explanation", "explain", { card: "c3" }, "effect low high fairCost { value } parts { part change low high }"],
])("start%s gives what the command %s prints", async (kind, command, own, fields) => {
  const { query, subscribe } = await startTestServer();
  const cards = sheetOf(24);
  const start = `mutation ($input: ${kind}Input!) { job: start${kind}(input: $input) { id } }`;
  const input = { game: "duel", games: 1000, bots: ["random"], cards, ...own };
  const follow = `subscription ($id: ID!) { simulation(id: $id) { status json result { games } found: ${kind.toLowerCase()} { ${fields} } } }`;
  let state = null;
  for await (const { data } of subscribe(follow, (await query(start, { input })).data.job)) state = data.simulation;
  const flags = ["--games", "1000", "--bots", "random", "--json", ...(own.card ? ["--card", own.card] : [])];
  const { stdout } = await runCli([command, "duel", "--cards", write("set.csv", cards), ...flags]);
  expect(state).toMatchObject({ status: "DONE", json: stdout, result: null });
  expect(JSON.parse(stdout)).toMatchObject(state.found);
  expect((await query(start, { input: { ...input, games: 1_000_001 } })).errors[0].extensions.code).toBe(
    "LIMIT_EXCEEDED",
  );
});

test("startTuning keeps to its constraints, gives what tune prints, and refuses bad ones before it queues", async () => {
  const { query, subscribe } = await startTestServer();
  const plain = Array.from({ length: 14 }, (_, i) => `c${i},2,2,2`);
  const cards = ["ID,M,A,H", "ogre,1,4,6", "troll,1,4,6", ...plain].join("\n");
  const start = "mutation ($input: TuningInput!) { job: startTuning(input: $input) { id } }";
  const constraints = { columns: ["M"], maxStep: 2, lock: ["troll"] };
  const input = { game: "duel", cards, bots: ["random"], games: 600, rounds: 3, band: 3, ...constraints };
  const fields = "rounds edits { id name column before after } unfixed { id name effect low high reason }";
  const follow = `subscription ($id: ID!) { simulation(id: $id) { status played total json tuning { ${fields} } } }`;
  const states = [];
  for await (const { data } of subscribe(follow, (await query(start, { input })).data.job))
    states.push(data.simulation);
  const { status, json, tuning } = states.at(-1);
  expect(states.filter(({ played, total }, i) => played > total || played < states[i - 1]?.played)).toEqual([]);
  expect([status, tuning.edits]).toMatchObject(["DONE", [{ id: "ogre", column: "cost", before: 1, after: 3 }]]);
  expect(tuning.unfixed).toContainEqual(expect.objectContaining({ id: "troll", reason: "It is locked." }));

  const flags =
    "--bots random --games 600 --rounds 3 --band 3 --columns M --max-step 2 --lock troll --workers 1 --json";
  const sheet = write("ogres.csv", cards);
  const { stdout } = await runCli(["tune", "duel", "--cards", sheet, "--out", `${sheet}.new.csv`, ...flags.split(" ")]);
  expect(json).toBe(stdout);
  for (const [change, words] of [
    [{ columns: ["wit"] }, '"wit"'],
    [{ maxStep: 0 }, "maxStep"],
    [{ maxStep: 0.5 }, "nothing to tune"],
    [{ lock: ["trol"] }, '"troll"'],
    [{ rounds: 101 }, "rounds"],
    [{ games: 1_000_001 }, "1000000 matches"],
    [{ game: "fish", cards: null }, "no cards"],
  ]) {
    expect((await query(start, { input: { ...input, ...change } })).errors[0].message).toContain(words);
  }
});

test("a card of the operator's set that was not read in full gets no verdict", async () => {
  const rows = Array.from({ length: 20 }, (_, i) => `c${i},1,1,1,`);
  const text = ["ID,M,A,H,text", "odd,1,9,9,Whistle twice.", ...rows].join("\n");
  const { cards, coverage } = await readSheet(duel, new TextEncoder().encode(text), "odd.csv");
  const sets = ["first", "second"].map((name, i) => ({ game: "duel", name, cards: cards.slice(1 - i), coverage }));
  const { query, subscribe } = await startTestServer({ offers: { sets } });
  const input = { game: "duel", games: 10, bots: ["random"], set: "second" };
  const states = [];
  for await (const { data } of subscribe(FOLLOW, (await query(START, { input })).data.startSimulation))
    states.push(data);
  expect(states.at(-1).simulation.result.cards[0]).toMatchObject({ id: "odd", verdict: "UNMODELLED" });
});

test("cancelling gives a partial result, and ends the subscription with it", async () => {
  const { query, subscribe } = await startTestServer();
  const { id } = (await query(START, { input: { game: "duel", games: 1_000_000 } })).data.startSimulation;
  const stream = subscribe(FOLLOW, { id });
  let state = { played: 0 };
  while (state.played === 0) state = (await stream.take()).data.simulation;
  expect(state).toMatchObject({ status: "RUNNING", result: null });

  const { cancelSimulation } = (await query(CANCEL, { id })).data;
  expect(cancelSimulation).toMatchObject({ status: "CANCELLED", result: { partial: true } });
  for await (const { data } of stream) state = data.simulation;
  expect(state).toMatchObject({ status: "CANCELLED", result: { games: cancelSimulation.played } });
  expect((await query(READ, { id })).data.simulation.status).toBe("CANCELLED");
});

test("bad input and unknown ids are refused with a code and a cause", async () => {
  const { query, subscribe } = await startTestServer();
  const refusal = (code, words) => ({ errors: [{ extensions: { code }, message: expect.stringContaining(words) }] });
  for (const [input, code, words] of [
    [{ games: 1_000_001 }, "LIMIT_EXCEEDED", "1000000 matches"],
    [{ game: "duel", cards: sheetOf(201) }, "LIMIT_EXCEEDED", "200 cards"],
    [{ bots: ["search:1001"] }, "LIMIT_EXCEEDED", "budget"],
    [{ games: 0 }, "BAD_USER_INPUT", "games"],
    [{ game: "./mine.ts" }, "BAD_USER_INPUT", "no game"],
    [{ bots: ["./mine.ts"] }, "BAD_USER_INPUT", "mine.ts"],
    [{ bots: [] }, "BAD_USER_INPUT", "bots"],
    [{ band: -1 }, "BAD_USER_INPUT", "band"],
    [{ deck: ["nobody"] }, "BAD_USER_INPUT", ""],
    [{ settings: { nothing: 1 } }, "BAD_USER_INPUT", "nothing"],
    [{ game: "duel", cards: "name,M,A,H\nOgre,2 blood,1,1" }, "BAD_USER_INPUT", "2 blood"],
  ]) {
    expect(await query(START, { input })).toMatchObject(refusal(code, words));
  }
  expect(await query(READ, { id: "x" })).toEqual({ data: { simulation: null } });
  expect(await query(CANCEL, { id: "x" })).toMatchObject(refusal("NOT_FOUND", "No simulation"));
  expect(await subscribe(FOLLOW, { id: "x" }).take()).toMatchObject(refusal("NOT_FOUND", "No simulation"));
});
