import { pathToFileURL } from "node:url";
import { entry, runNode } from "../processes.ts";

export interface SimRun {
  readonly digest: string;
  /** Of the whole process: start-up, statistics and output too. */
  readonly cpuSeconds: number;
}

/** Runs the built command, as a user would. */
export async function sim(games: number, workers: number, args: readonly string[]): Promise<SimRun> {
  const reportCpu = pathToFileURL(entry("targets/report-cpu")).href;
  const command = ["dist/cli.js", "sim", ...args, "--games", `${games}`, "--workers", `${workers}`, "--json"];
  const { stdout, stderr } = await runNode(["--import", reportCpu, ...command]);
  const result: { games: number; digest: string } = JSON.parse(stdout);
  if (result.games !== games) throw new Error(`sim played ${result.games} of ${games} matches.`);
  return { digest: result.digest, cpuSeconds: Number(stderr.split("\n").at(-1)) };
}
