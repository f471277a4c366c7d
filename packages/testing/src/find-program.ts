import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { TestContext } from "vitest";

/** A program that some tests need. */
export interface Program {
  /** Looked for on PATH, in this order. */
  readonly names: readonly string[];
  /** The variable that may give its path. */
  readonly variable: string;
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The program's path, or null if tests may go without. Throws if it was named or required, and is not there. */
export function findProgram({ names, variable }: Program, env: NodeJS.ProcessEnv): string | null {
  const named = env[variable];
  if (named) {
    if (isProgram(named)) return named;
    throw new Error(`${variable} is "${named}", which is not a program.`);
  }
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
  if (found === undefined && env.DECKWRIGHT_REQUIRE_TOOLS === "1") {
    throw new Error(`DECKWRIGHT_REQUIRE_TOOLS is 1, but ${names[0]} is not on PATH and ${variable} is not set.`);
  }
  return found ?? null;
}

export function whyMissing({ names, variable }: Program): string {
  return `${names[0]} was not found. Put it on PATH, or set ${variable}.`;
}

/** The program's path. Without one, the test is skipped and says so. */
export function programOrSkip(program: Program, { task, skip }: Pick<TestContext, "task" | "skip">): string {
  const path = findProgram(program, process.env);
  if (path !== null) return path;
  // The default reporter shows neither a skip's reason nor a skipped test's console.
  process.stderr.write(`Skipped "${task.name}": ${whyMissing(program)}\n`);
  return skip(whyMissing(program));
}
