import { runCli } from "@deckwright/testing/cli";

/** Runs the command with these lines as its whole input. */
export function runTyped(args: string | string[], lines: string[] = []) {
  return runCli(typeof args === "string" ? args.split(" ") : args, (child) => {
    // The match may end before the script does.
    child.stdin.on("error", () => {});
    child.stdin.end(lines.map((line) => `${line}\n`).join(""));
  });
}

export const repeated = (lines: string[], times: number) => Array.from({ length: times }, () => lines).flat();
