import assert from "node:assert/strict";
import { once } from "node:events";

/** Gives `work` a way to query a zx process of `deckwright serve`, and its URL. Then stops the server. */
export async function withServer(server, work) {
  try {
    const [ready] = await Promise.race([once(server.stdout, "data"), server]);
    const [url] = /http:\S+/.exec(ready);
    async function ask(query, variables) {
      const request = { method: "POST", headers: { "content-type": "application/json" } };
      const { data, errors } = await (
        await fetch(url, { ...request, body: JSON.stringify({ query, variables }) })
      ).json();
      assert.equal(errors, undefined, JSON.stringify(errors));
      return Object.values(data)[0];
    }
    return await work(ask, url);
  } finally {
    server.child.kill();
    await server;
  }
}
