// Records what this version promises, in releases/VERSION/. docs/compatibility.md says when to run it.
import { join } from "node:path";
import { $, argv, fs, tmpdir } from "zx";
import { games, readSheet } from "../dist/index.js";
import { recordMatches } from "./release/database.mjs";
import { withServer } from "./with-server.mjs";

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

const surface = JSON.parse((await sh`node scripts/release/surface.mjs`).stdout);
await fs.writeFile(at("surface.txt"), `${surface.join("\n")}\n`);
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

await fs.move(draft, folder, { overwrite: true });
console.log(`Wrote ${folder}, with ${surface.length} names.`);
