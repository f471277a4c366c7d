// Decides where each output flag's file goes, so that none destroys a user's file or a finished result.

import { lstat, realpath, stat } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import { type Game, InputError, isInputError, parseReplay } from "@deckwright/engine";
import { modulesOf } from "@deckwright/runners";
import { Option } from "commander";
import { checkWritable, readInput, writeOutput } from "./files.ts";
import { isCardTable } from "./lab/csv.ts";
import { ExitStatus, tell } from "./terminal.ts";

type FileKind = "card table" | "report" | "replay" | "sheet";

/** A larger file is not looked into, and so is kept. */
const MAX_RESULT_BYTES = 64 * 1024 * 1024;
const REPORT_START = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none';`;

function isReport(text: string): boolean {
  return text.startsWith(REPORT_START) && text.includes('<article class="deckwright-report">');
}

/** Null unless Deckwright, in any release, wrote the file as this kind of result. A sheet is never one: it soon holds its owner's edits. */
async function resultAt(path: string, kind: FileKind): Promise<{ readonly isUnfinishedMatch: boolean } | null> {
  if (kind === "sheet") return null;
  try {
    const text = Buffer.from(await readInput(path, MAX_RESULT_BYTES)).toString();
    if (kind === "replay") return { isUnfinishedMatch: parseReplay(text).end.winners === null };
    return (kind === "report" ? isReport : isCardTable)(text) ? { isUnfinishedMatch: false } : null;
  } catch (error) {
    if (isInputError(error)) return null;
    throw error;
  }
}

const KINDS = {
  "--csv": "card table",
  "--report": "report",
  "--save": "replay",
  "--out": "sheet",
} as const satisfies Record<string, FileKind>;

export type OutputFlag = keyof typeof KINDS;
export type OutputPaths = Readonly<Partial<Record<OutputFlag, string>>>;
/** By what named them, such as a flag. */
export type InputPaths = Readonly<Record<string, string | readonly string[] | undefined>>;

export function forceOption(): Option {
  return new Option("--force", "let an output replace any file that is not an input");
}

/** The files of a user's game and bots, with all that they import. */
export function moduleInputs(game: Game): InputPaths {
  return Object.fromEntries((modulesOf(game) ?? []).map(({ kind, name, sources }) => [`the ${kind} ${name}`, sources]));
}

/** The same for every link to a file and every spelling of its path. Null for a pipe or device, which holds nothing. */
async function identityOf(path: string): Promise<string | null> {
  const found = await stat(path, { bigint: true }).catch(() => null);
  if (found !== null) return found.isFile() ? `${found.dev}:${found.ino}` : null;
  return join(await realpath(dirname(path)).catch(() => dirname(path)), basename(path));
}

async function holdsData(path: string): Promise<boolean> {
  const found = await stat(path).catch(() => null);
  return found?.isFile() === true && found.size > 0;
}

/** The first name of `a.partial.csv`, `a.partial-2.csv` and so on that nothing has. */
async function freeNameBeside(path: string, word: string): Promise<string> {
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  for (let number = 1; ; number++) {
    const name = `${stem}.${word}${number === 1 ? "" : `-${number}`}${extension}`;
    if ((await lstat(name).catch(() => null)) === null) return name;
  }
}

/** An unfinished replay says so itself and is what `play --save` promises, so it may have the name that was asked for. */
async function mayHoldPartial(path: string, kind: FileKind): Promise<boolean> {
  if ((await identityOf(path)) === null) return true;
  if (kind !== "replay") return false;
  return !(await holdsData(path)) || (await resultAt(path, kind))?.isUnfinishedMatch === true;
}

/** The files that one command was asked to write. */
export class Outputs {
  private constructor(
    private readonly paths: OutputPaths,
    private readonly inputs: InputPaths,
    private readonly force: boolean,
  ) {}

  /** Call it before the work. Throws an InputError unless each file can be written with nothing lost. */
  static async check(paths: OutputPaths, inputs: InputPaths, force = false): Promise<Outputs> {
    const outputs = new Outputs(paths, inputs, force);
    const taken = new Map<string, string>();
    for (const [flag, path] of Object.entries(paths) as [OutputFlag, string | undefined][]) {
      if (path === undefined) continue;
      const identity = await identityOf(path);
      const other = identity === null ? undefined : taken.get(identity);
      const objection = other
        ? `is also the file of ${other}. Name another file.`
        : await outputs.objection(flag, path);
      if (objection !== null) throw new InputError(`${flag} "${path}" ${objection}`);
      await checkWritable(path);
      if (identity !== null) taken.set(identity, flag);
    }
    return outputs;
  }

  /**
   * Gives the path that was written. That is a new one beside the flag's own for what an interrupted run made, and if a
   * file to keep has appeared meanwhile, which fails the command. Throws an InputError.
   */
  async write(flag: OutputFlag, content: string | Uint8Array, isPartial = false): Promise<string> {
    const asked = this.paths[flag];
    if (asked === undefined) throw new Error(`${flag} was not given.`);
    const isFree = (await this.objection(flag, asked)) === null;
    const fits = isFree && (!isPartial || (await mayHoldPartial(asked, KINDS[flag])));
    const path = fits ? asked : await freeNameBeside(asked, isPartial ? "partial" : "new");
    await writeOutput(path, content);
    if (!isFree && !isPartial) {
      tell(`error: ${flag} "${asked}" was made or changed during the run, so it is left as it is.`);
      process.exitCode = ExitStatus.failed;
    }
    return path;
  }

  /** Why what is at the path must be kept, if so. */
  private async objection(flag: OutputFlag, path: string): Promise<string | null> {
    const identity = await identityOf(path);
    if (identity === null) return null;
    for (const [name, files = []] of Object.entries(this.inputs)) {
      const identities = await Promise.all([files].flat().map(identityOf));
      if (identities.includes(identity)) return `would overwrite the input of ${name}. Name another file.`;
    }
    const kind = KINDS[flag];
    if (this.force || !(await holdsData(path)) || (await resultAt(path, kind)) !== null) return null;
    const cause = kind === "sheet" ? "" : `, and is not a ${kind} as Deckwright wrote it`;
    const slip = flag === "--csv" ? " To read cards from it, use --cards." : "";
    return `exists already${cause}. Choose another name, or add --force to replace it.${slip}`;
  }
}
