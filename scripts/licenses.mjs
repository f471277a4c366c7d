// Writes the licences of all that the package may bundle: whatever the command and the two pages depend on at run time.
import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

const LEGAL_FILE = /^(licen[cs]e|copying|notice|third-?party)/i;
const BUNDLED_PACKAGE = /^\/\/ (node_modules\/\.pnpm\/[^/]+\/node_modules\/(?:@[^/]+\/)?[^/]+)\//gm;
const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** Looks where Node would, but past `exports`, which may hide a package's manifest. */
function locate(folder, name) {
  const candidate = join(folder, "node_modules", name);
  if (existsSync(candidate)) return realpathSync(candidate);
  if (dirname(folder) === folder) throw new Error(`${name} is not installed.`);
  return locate(dirname(folder), name);
}

function sectionOf(folder) {
  const { name, version, license, licenses, author } = manifestOf(folder);
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LEGAL_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
  const kind = license?.type ?? license ?? licenses?.[0].type;
  if (kind === undefined && texts.length === 0) throw new Error(`${name} names no licence.`);
  const bare = `The package holds no licence file.${author ? ` Its author is ${author.name ?? author}.` : ""}`;
  return `== ${name}@${version} (${kind ?? "see below"})\n\n${texts.join("\n\n") || bare}\n`;
}

const external = Object.keys(manifestOf(".").dependencies);
const [cli, playground, web] = ["cli", "playground", "web"].map((app) => realpathSync(`apps/${app}`));
// Build tools put these into the service worker.
const workbox = ["vite-plugin-pwa", "workbox-build"].reduce(locate, web);
const serviceWorker = ["workbox-precaching", "workbox-window"].map((name) => locate(workbox, name));

// esbuild names each file that it bundles in a comment, which also shows the optional packages that it found.
const named = readdirSync("dist/chunks")
  .flatMap((chunk) => [...readFileSync(join("dist/chunks", chunk), "utf8").matchAll(BUNDLED_PACKAGE)])
  .map(([, folder]) => resolve(folder));

// The set grows as it is walked.
const folders = new Set([cli, playground, web, ...serviceWorker, ...named]);
for (const folder of folders) {
  const { dependencies = {}, optionalDependencies = {} } = manifestOf(folder);
  for (const name of Object.keys(dependencies)) {
    const isBundled = !external.includes(name) && !name.startsWith("@types/") && !(name in optionalDependencies);
    if (isBundled) folders.add(locate(folder, name));
  }
}

const sections = new Set([...folders].filter((folder) => !manifestOf(folder).private).map(sectionOf));
const opening = "Deckwright's bundles may hold code from the packages below, each under its own licence.\n";
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", [opening, ...[...sections].sort()].join("\n"));
