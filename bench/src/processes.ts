import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { Effort, Measurement } from "./measure.ts";

const MAX_MINUTES = 10;

/** The path of another entry of this bundle. */
export const entry = (name: string): string => fileURLToPath(new URL(`${name}.js`, import.meta.url));

export function runNode(args: readonly string[]): Promise<{ stdout: string; stderr: string }> {
  return promisify(execFile)(process.execPath, args, { timeout: MAX_MINUTES * 60_000, killSignal: "SIGKILL" });
}

/** In a fresh process, so that no benchmark changes how another is compiled, and a retry owes nothing to the last try. */
export async function measureApart(name: string, beside: string, effort: Effort): Promise<Measurement> {
  // On a busy machine V8's compiler threads fall behind, which would leave the warm-up unfinished.
  const { stdout } = await runNode(["--single-threaded", entry("probe"), name, beside, JSON.stringify(effort)]);
  return JSON.parse(stdout);
}
