// Records the files that users store with this version, and its GraphQL schema, in releases/VERSION/.
import { join } from "node:path";
import { $, argv, fs, tmpdir } from "zx";
import { games, readSheet } from "../dist/index.js";
import { withServer } from "./with-server.mjs";

const READ = `query ($id: ID!, $token: String) {
  match(id: $id, token: $token) { game status closure seat isCreator winners settings view replay actions { id } }
}`;
const CREATE = "mutation ($input: CreateMatchInput!) { createMatch(input: $input) { token code match { id } } }";

const keyed = (key, field, token, args = "") =>
  `mutation { ${field}(token: "${token}", key: "${key}", ${args}) { id } }`;

/** Plays matches on a server, and says for each what a later release must find in the database. */
async function recordMatches(ask) {
  const read = ({ match, token }) => ask(READ, { id: match.id, token });
  const create = (input) => ask(CREATE, { input: { clock: "MANUAL", bots: [null, "greedy"], seed: "1", ...input } });

  /** Gives the last request. */
  async function play(ticket, moves) {
    const { token } = ticket;
    let request;
    for (let move = 0; move < moves; move++) {
      const { game, status, actions, view } = await read(ticket);
      if (status === "FINISHED") break;
      const step = game === "clash" ? ["advance", token, "ticks: 200"] : ["act", token, `action: "${actions[0].id}"`];
      if (game === "clash" && view.tick === 200) {
        await ask(`mutation { layCard(token: "${token}", slot: 0, x: 4, y: 10) { id } }`);
        await ask(`mutation { setElixirSpeed(token: "${token}", speed: 2) { id } }`);
      }
      request = keyed(move, ...step);
      await ask(request);
    }
    return request;
  }

  const matches = [];
  async function keep(name, ticket, repeat = null) {
    const { match, token, code } = ticket;
    matches.push({ name, variables: { id: match.id, token }, code, repeat, found: await read(ticket) });
  }

  for (const game of ["clash", "duel", "fish"]) {
    const [finished, unfinished] = [await create({ game }), await create({ game })];
    await keep(`finished ${game}`, finished, await play(finished, Number.POSITIVE_INFINITY));
    await keep(`unfinished ${game}`, unfinished, await play(unfinished, 4));
  }
  const resigned = await create({ game: "duel", clock: "REALTIME", bots: [null, "idle"] });
  await ask(keyed(0, "resign", resigned.token));
  await keep("resigned", resigned, keyed(0, "resign", resigned.token));
  await keep("waiting", await create({ clock: "REALTIME", bots: [null, null], settings: { startElixir: 7 } }));
  return { query: READ, matches };
}

const { version } = await fs.readJson("package.json");
const folder = join("releases", version);
if (fs.existsSync(folder) && !argv.replace) {
  console.error(`${folder} exists. Raise the version, or add --replace if ${version} has not been released.`);
  process.exit(2);
}

// Made apart, so that a failure leaves the old record whole.
const draft = tmpdir();
const at = (name) => join(draft, name);
const sh = $({ quiet: true });

await fs.copy("apps/server/schema.graphql", at("schema.graphql"));

for (const game of games) {
  await sh`node dist/cli.js sim ${game.name} --match 0 --save ${at(`${game.name}.replay.json`)}`;
  if (game.cards === undefined) continue;
  for (const format of ["csv", "tsv", "json", "xlsx"]) {
    await sh`node dist/cli.js export ${game.name} --out ${at(`${game.name}.sheet.${format}`)}`;
  }
  const { cards } = await readSheet(game, await fs.readFile(at(`${game.name}.sheet.csv`)), "sheet.csv");
  await fs.writeFile(at(`${game.name}.cards.json`), `[\n${cards.map((card) => JSON.stringify(card)).join(",\n")}\n]\n`);
}

const matches = await withServer(sh`exec node dist/cli.js serve --port 0 --db ${at("matches.db")}`, recordMatches);
await fs.writeFile(at("matches.json"), `${JSON.stringify(matches)}\n`);
await fs.remove(at("matches.db-lock"));

// Copied over the folder, so that what was saved from a browser stays.
await fs.copy(draft, folder);
await fs.remove(draft);
console.log(`Wrote ${folder}.`);
