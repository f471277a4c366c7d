import { runCli, scratchFolder } from "@deckwright/testing/cli";
import { expect, test } from "vitest";
import { $ } from "zx";
import { withServer } from "./with-server.mjs";

const write = scratchFolder();

/** Four turns, each of which adds to a total. The only legal action is the version's number, and adds that much. */
const COUNTING = `
const at = (step, total = 0, turns = 0) => ({
  turn: () => turns % 2,
  actions: (seat) => (seat === turns % 2 ? [step] : []),
  label: () => "Add",
  apply: () => { total += step; turns++; },
  view: () => ({ total }),
  copy: () => at(step, total, turns),
  hash: () => total,
  result: () => (turns < 4 ? null : { winners: [0], length: turns }),
});
const version = (rulesVersion) => ({
  name: "counting", rulesVersion, players: { min: 2, max: 2 }, lengthUnit: "turns",
  maxSteps: () => 4, start: () => at(rulesVersion),
  bots: [{ name: "own", choose: () => rulesVersion }],
});`;
const moduleOf = (name, game) => write(`${name}.mjs`, `${COUNTING}\nexport default ${game};`);

const CREATE = `mutation { createMatch(input: { game: "counting", bots: [null, "own"], clock: MANUAL }) { token match { id } } }`;

async function playOut(ask, { token, match }) {
  for (;;) {
    const { actions, view, replay } = await ask(
      `{ match(id: "${match.id}", token: "${token}") { actions { id } view replay } }`,
    );
    if (replay !== null) return { total: view.total, replay };
    await ask(`mutation { act(token: "${token}", action: "${actions[0].id}") { id } }`);
  }
}

test("a stored match and its replay stay on their rules version, and new matches take the latest", async () => {
  const db = write("versions.db", "");
  const serve = (game) => $({ quiet: true })`exec node dist/cli.js serve ${game} --port 0 --db ${db}`;
  const stored = await withServer(serve(moduleOf("first", "version(1)")), (ask) => ask(CREATE));

  const second = moduleOf("second", "{ ...version(2), earlierVersions: [version(1)] }");
  const [old, fresh] = await withServer(serve(second), async (ask) => [
    await playOut(ask, stored),
    await playOut(ask, await ask(CREATE)),
  ]);
  expect([old.total, fresh.total]).toEqual([4, 8]);
  expect(await runCli(["replay", write("old.json", old.replay), "--game", second])).toMatchObject({ status: 0 });
});

test("a module's earlier versions are checked as it loads", async () => {
  const earlier = '[version(2), { name: "counting", rulesVersion: 1 }]';
  const { stderr } = await runCli(["conform", moduleOf("bad", `{ ...version(2), earlierVersions: ${earlier} }`)]);
  expect(stderr).toMatch(/\[0\]: It must have .* a lower rulesVersion[\s\S]*\[1\]: start is missing/);
});
