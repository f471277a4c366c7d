// Plays Duel against a bot through the API, and prints the log. With `pnpm serve` running: node examples/client.mjs
import { randomUUID } from "node:crypto";
import { createClient } from "graphql-ws";
import WebSocket from "ws";

const url = process.argv[2] ?? "http://127.0.0.1:4000/graphql";
const MATCH = "id status winners actions { id kind }";

async function request(query, variables) {
  const body = JSON.stringify({ query, variables });
  const response = await fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body });
  const { data, errors } = await response.json();
  if (errors) throw new Error(`${errors[0].extensions.code}: ${errors[0].message}`);
  return data;
}

async function printLog(id, token) {
  const client = createClient({ url: url.replace("http", "ws"), webSocketImpl: WebSocket });
  const query = "subscription ($id: ID!, $token: String) { events(match: $id, token: $token, after: 0) { text } }";
  for await (const { data } of client.iterate({ query, variables: { id, token } })) {
    if (data.events.text !== null) console.log(data.events.text);
  }
}

// On a MANUAL clock, an answer comes once the bot has replied.
const { createMatch } = await request(`mutation {
  createMatch(input: { game: "duel", bots: [null, "random"], clock: MANUAL }) { token match { ${MATCH} } }
}`);
let { token, match } = createMatch;
const log = printLog(match.id, token);

while (match.status !== "FINISHED") {
  const action = match.actions.find(({ kind }) => kind === "ATTACK" || kind === "PLAY") ?? match.actions[0];
  ({ act: match } = await request(
    `mutation ($token: String!, $id: ID!, $key: String) { act(token: $token, action: $id, key: $key) { ${MATCH} } }`,
    { token, id: action.id, key: randomUUID() },
  ));
}
await log;
console.log(`Winning seats: ${match.winners}`);
