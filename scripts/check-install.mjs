// Installs the package as a user would, from a tarball and from a git URL, and uses it. Each argument is the folder of
// another Node's executable, which must run the package too and give the same digests.
import assert from "node:assert/strict";
import { delimiter, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { $, fs, tmpdir } from "zx";
import {
  checkCommands,
  checkContents,
  checkLibrary,
  checkServer,
  checkTypes,
  writeUserFiles,
} from "./check-package.mjs";

const scratch = await fs.realpath(tmpdir());
const source = join(scratch, "source");
const ownNode = dirname(process.execPath);
// npm builds a git install in a folder called git-clone. The checkout's path alone may be as short as /app.
const BUILD_PLACES = [scratch, "git-clone", ...["apps", "packages", "node_modules"].map((name) => resolve(name))];

/** A shell with nothing of the checkout in it: no pnpm, and none of its settings. */
function shell(cwd, node = ownNode) {
  const inherited = /^(npm_(?!config_)|npm_config_(user_agent|local_prefix|verify)|pnpm_|init_cwd$|node_path$)/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));
  env.PATH = [join(cwd, "node_modules/.bin"), resolve(node), ...path].join(delimiter);
  return $({ cwd, env, quiet: true, timeout: "10m", stdio: ["ignore", "pipe", "pipe"] });
}

async function step(name, work) {
  const start = performance.now();
  const value = await work();
  console.log(`${name}: ${Math.round((performance.now() - start) / 1000)} s`);
  return value;
}

/** The files as they stand, committed or not, in a repository of their own. */
async function copySource() {
  const files = (await $`git ls-files -z --cached --others --exclude-standard`).stdout.split("\0");
  for (const file of files.filter((name) => name && fs.existsSync(name))) await fs.copy(file, join(source, file));
  const author = ["-c", "user.name=check", "-c", "user.email=check@localhost", "-c", "commit.gpgsign=false"];
  await shell(source)`git init -q && git add -A && git ${author} commit -qm "Copy the source"`;
}

async function install(route, spec) {
  const folder = join(scratch, route);
  await fs.outputJson(join(folder, "package.json"), { private: true, type: "module" });
  await shell(folder)`npm_config_allow_git=all npm install --prefer-offline --no-audit --no-fund ${spec}`;
  await writeUserFiles(folder);
  return folder;
}

async function pack() {
  await fs.outputFile(join(source, "dist/chunks/stale.js"), "");
  // The pages are slow to build, and the git route builds them from nothing. Here turbo may restore them.
  const cache = `TURBO_CACHE_DIR=${resolve(".turbo/cache")}`;
  await shell(source)`env ${cache} npm pack --pack-destination ${scratch}`;
  const { name, version } = await fs.readJson("package.json");
  return join(scratch, `${name}-${version}.tgz`);
}

async function use(folder, node) {
  const sh = shell(folder, node);
  const [digests] = await Promise.all([checkCommands(sh, folder), checkServer(sh)]);
  assert.equal(await checkLibrary(sh), digests.duel, "The library and the command disagree.");
  return digests;
}

async function checkRoute(route, spec) {
  const folder = await step(`Install from ${route}`, async () => install(route, await spec()));
  const digests = await step(`Use the ${route} install`, async () => {
    await checkContents(join(folder, "node_modules/deckwright"), BUILD_PLACES);
    await checkTypes(shell(folder));
    return use(folder, ownNode);
  });
  return { folder, digests };
}

try {
  await copySource();
  // Both routes end before a failure is thrown, so that none is left working in a removed folder.
  const routes = await Promise.allSettled([
    checkRoute("tarball", pack),
    checkRoute("git", () => `git+${pathToFileURL(source)}`),
  ]);
  const failures = routes.filter(({ status }) => status === "rejected").map(({ reason }) => reason);
  if (failures.length > 0) throw new AggregateError(failures, "The package does not work once installed.");
  const [tarball, git] = routes.map(({ value }) => value);
  assert.deepEqual(git.digests, tarball.digests);
  for (const node of process.argv.slice(3)) {
    const version = (await $`${join(node, "node")} --version`).stdout.trim();
    assert.deepEqual(await step(`Use it on Node ${version}`, () => use(tarball.folder, node)), tarball.digests);
  }
  console.log("Every install gave these digests:", tarball.digests);
} finally {
  await fs.remove(scratch);
}
