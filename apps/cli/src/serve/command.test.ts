import { readFileSync } from "node:fs";
import { runCli, scratchFolder, scratchPath } from "@deckwright/testing/cli";
import { startServe } from "@deckwright/testing/server/start-serve";
import { expect, test } from "vitest";

const file = scratchFolder();

test("serves a user's game, keeps its port and database to itself, and stops cleanly", async () => {
  const db = scratchPath("matches.db");
  const args = ["examples/ambush.ts", "--limit", "liveMatches=1"];
  const { url, query, stop } = await startServe(args, undefined, { DECKWRIGHT_DB: db });

  const create = 'mutation { createMatch(input: { game: "ambush" }) { seat } }';
  expect(await query(create)).toEqual({ data: { createMatch: { seat: 0 } } });
  expect((await query(create)).errors[0].message).toBe("The limit is 1 live matches.");
  expect((await fetch(url, { headers: { accept: "text/html" } })).headers.get("content-type")).toMatch("text/html");

  const rivals = [
    runCli(["serve", "--port", new URL(url).port, "--db", ":memory:"]),
    runCli(["serve", "--port", "0", "--db", db]),
  ];
  expect(await Promise.all(rivals)).toMatchObject([
    { status: 2, stderr: expect.stringMatching(/^error: .*the port is in use.*\n$/) },
    { status: 2, stderr: expect.stringMatching(/^error: .*another server is using it.\n$/) },
  ]);

  const { status, stderr } = await stop("SIGTERM");
  const logged = stderr.trim().split("\n");
  expect([status, logged.map((entry) => JSON.parse(entry).msg)]).toEqual([0, ["Ready", "Stopping", "Stopped"]]);
});

test("offers the operator's sets and bots, and refuses one that cannot be played", async () => {
  const spring = file("spring.csv", "ID,type,M,A,H\nelk,creature,1,2,3");
  const tiny = file("tiny.csv", "Name,A\nAnt,1\nBee,2\nCat,3\nDog,4\nEel,5");
  const meek = file("meek.mjs", 'export default { name: "meek", choose: ({ actions }) => actions[0] };');
  const flags = [
    "--cards",
    spring,
    "--cards",
    `ambush=${tiny}`,
    "--bot",
    meek,
    "--bot",
    "ambush=examples/patient-bot.ts",
  ];
  const { query: ask } = await startServe(["examples/ambush.ts", ...flags]);

  const { games } = (await ask("{ games { sets bots } }")).data;
  expect(games.map(({ sets }) => sets)).toEqual([["built-in"], ["spring", "built-in"], [], ["tiny", "built-in"]]);
  expect(games.map(({ bots }) => bots.filter((bot) => /meek|patient/.test(bot)).join())).toEqual([
    "meek",
    "meek",
    "meek",
    "meek,patient",
  ]);
  const create = (input) =>
    ask(`mutation { createMatch(input: { game: "duel", ${input} }) { match { turn cards { id } } } }`);
  // The answer comes once the bot has had its turn.
  expect((await create('bots: ["meek", null], clock: MANUAL')).data.createMatch.match).toEqual({
    turn: 1,
    cards: [{ id: "elk" }],
  });
  expect((await create('set: "built-in"')).data.createMatch.match.cards).toContainEqual({ id: "wolf" });
  expect((await create('set: "sprung"')).errors[0].message).toMatch('Did you mean "spring"?');

  const serve = ["serve", "examples/ambush.ts", "--port", "0", "--db", ":memory:"];
  const refused = await runCli([...serve, "--cards", `ambush=${file("few.csv", "Name,A\nAnt,1")}`]);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringMatching("at least 5 cards") });
});

test("a move that loops in a hosted game ends its match by name, and the server goes on and stops when told", async () => {
  const race = readFileSync("apps/server/src/testing/race-game.mjs", "utf8");
  const game = file("stuck.mjs", race.replace('throw new Error("The action broke.");', "for (;;);"));
  const { query: ask, stop } = await startServe([game, "--limit", "callMilliseconds=1000"]);
  const create =
    'mutation { createMatch(input: { game: "race", clock: MANUAL, bots: [null, "random"] }) { token match { id } } }';
  const { token, match } = (await ask(create)).data.createMatch;
  const { errors } = await ask(`mutation { act(token: "${token}", action: "0:1") { id } }`);
  expect(errors[0].extensions.code).toBe("MATCH_OVER");
  expect((await ask(`{ match(id: "${match.id}") { closure } }`)).data.match.closure).toBe("FAULT");
  const { status, stderr } = await stop("SIGTERM");
  expect([status, stderr]).toEqual([0, expect.stringMatching(new RegExp(`${match.id}.*stuck.mjs.* apply took more`))]);
});
