// Runs turbo tasks in silence unless one fails, so that standard output holds only a command's results.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

export function runTasks(tasks) {
  const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
  const run = spawnSync(process.execPath, [turbo, "run", ...tasks, "--no-update-notifier"], {
    cwd: fileURLToPath(new URL("..", import.meta.url)),
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
    encoding: "utf8",
  });
  if (run.status === 0) return;
  process.stderr.write(run.error ? `${run.error.message}\n` : run.stdout + run.stderr);
  process.exit(1);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) runTasks(process.argv.slice(2));
