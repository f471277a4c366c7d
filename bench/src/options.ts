import { InputError, quote } from "@deckwright/engine";

export const USAGE = "Usage: pnpm bench [--check | --update | --quick] [--targets] [NAME...]";

const MODES = ["check", "update", "quick"] as const;

export interface Options {
  readonly mode: (typeof MODES)[number] | "full";
  /** Whether to time the built command too, which takes minutes. */
  readonly slowTargets: boolean;
  readonly filters: readonly string[];
}

/** Throws an InputError. */
export function readOptions(args: readonly string[]): Options {
  const known = ["--", "--targets", ...MODES.map((mode) => `--${mode}`)];
  const unknown = args.find((arg) => arg.startsWith("-") && !known.includes(arg));
  if (unknown !== undefined) throw new InputError(`Unknown option ${quote(unknown)}. ${USAGE}`);
  const modes = MODES.filter((mode) => args.includes(`--${mode}`));
  if (modes.length > 1) throw new InputError(`--${modes[0]} cannot go with --${modes[1]}. ${USAGE}`);
  const filters = args.filter((arg) => !arg.startsWith("-"));
  return { mode: modes.at(0) ?? "full", slowTargets: args.includes("--targets"), filters };
}
