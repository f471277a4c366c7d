import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../../../dist/cli.js", import.meta.url));

/** Runs the built command to its end. `meddle` gets the process as it starts. */
export async function runCli(args: string[], meddle?: (child: ChildProcessWithoutNullStreams) => void, env = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  meddle?.(child);
  const [status] = await once(child, "close");
  return { status, ...output };
}
