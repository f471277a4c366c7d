import assert from "node:assert/strict";
import { retry } from "zx";
import { withServer } from "../with-server.mjs";

async function checkPage(url) {
  const page = await (await fetch(url, { headers: { accept: "text/html" } })).text();
  const [, source] = /<script[^>]* src="([^"]+)"/.exec(page) ?? assert.fail(`${url} has no script.`);
  const script = await fetch(new URL(source, url));
  assert.match(`${script.status} ${script.headers.get("content-type")}`, /^200 .*javascript/);
  await script.arrayBuffer();
}

/** Both pages, and both kinds of worker thread: a search bot's and a simulation's. */
export function checkServer(sh) {
  return withServer(sh`exec deckwright serve --port 0 --db check.db`, async (ask, url) => {
    await checkPage(url);
    await checkPage(new URL("/", url));

    const input = '{ game: "fish", bots: ["search:5", "greedy"], clock: MANUAL, seed: "1" }';
    const { match, token } = await ask(`mutation { createMatch(input: ${input}) { token match { id } } }`);
    await ask(`mutation { advance(token: "${token}", ticks: 1000) { id } }`);
    assert.equal((await ask(`{ match(id: "${match.id}") { closure } }`)).closure, "PLAYED");

    const job = await ask('mutation { startSimulation(input: { game: "duel", games: 50 }) { id } }');
    await retry(240, "250ms", async () => {
      assert.equal((await ask(`{ simulation(id: "${job.id}") { result { games } } }`)).result?.games, 50);
    });
  });
}
