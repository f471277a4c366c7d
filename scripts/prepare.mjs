// Builds the package for `pack` and for an install from git. It may start with nothing installed, so it needs only Node.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";

const { npm_execpath: client = "", npm_config_user_agent: _, npm_lifecycle_event: event, ...env } = process.env;

// For an install from git, npm runs only `prepare`. pnpm runs that on every install in a checkout, where it must cost
// nothing, and runs `prepack` whenever it needs the package.
if (event !== (/pnpm[^\\/]*$/.test(client) ? "prepack" : "prepare")) process.exit(0);
// npm installs a git clone's own dependencies, which runs this, and then runs it again to pack the clone.
if (env._PACOTE_NO_PREPARE_ && env.INIT_CWD === process.cwd()) process.exit(0);

const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

function pnpm(command) {
  // Standard output is left for the name of the tarball.
  const options = { env: { ...env, CI: "1" }, shell: true, stdio: ["ignore", 2, 2] };
  if (spawnSync(`npx -y ${packageManager} ${command}`, options).status !== 0) process.exit(1);
}

// npm does not know the workspace or its lockfile.
pnpm("install --frozen-lockfile --reporter=append-only");
rmSync("dist", { recursive: true, force: true });
// Not through turbo, whose cache may hold an earlier build's chunks beside this one's.
pnpm("bundle");
pnpm("exec node scripts/turbo.mjs types playground web");
pnpm("exec node scripts/licenses.mjs");
