import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, onTestFinished } from "vitest";

const CLI = fileURLToPath(new URL("../../../dist/cli.js", import.meta.url));

/** Runs the built command to its end. `meddle` gets the process as it starts. */
export async function runCli(
  args: string[],
  meddle?: (child: ChildProcessWithoutNullStreams) => void,
  env = {},
  cwd?: string,
) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: { ...process.env, ...env } });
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

/** Gives a function that writes a file, and returns its path, in a folder that lasts as long as the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "deckwright-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name: string, text: string | Uint8Array) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  };
}

/** A path with no file at it, in a folder of its own that is removed after the test. */
export function scratchPath(name: string): string {
  const folder = mkdtempSync(join(tmpdir(), "deckwright-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}
