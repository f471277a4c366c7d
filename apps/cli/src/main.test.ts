import { dirname, join } from "node:path";
import { MAX_SHEET_BYTES } from "@deckwright/sheets";
import { runCli, scratchFolder } from "@deckwright/testing/cli";
import { expect, test } from "vitest";
import { version } from "../../../package.json";

const file = scratchFolder();
const folder = dirname(file("empty.csv", ""));

test.concurrent.each([
  [["smi"], /Unknown command 'smi'\. Did you mean sim\?/],
  [["sim", "--gams", "5"], /Unknown option '--gams'\. Did you mean --games\?/],
  [["sim", "--games"], /argument missing\. Add --help/],
  [["sim", "clsh"], /"clsh".*Did you mean "clash"\?/],
  [["check", "./cards.csv"], /goes after --cards/],
  [["sim", "--games", "0"], /--games must be a whole number from 1 to 1000000000, not "0"/],
  [["sim", "--workers", "1.5"], /--workers must be a whole number/],
  [["sim", "--band", "wide"], /--band must be a number/],
  [["sim", "--players", "3"], /for 2 players, not 3/],
  [["sim", "--bots", "gredy"], /Did you mean "greedy"\?/],
  [["sim", "--bots", "idle,,idle"], /one comma/],
  [["sim", "--bots", "idle,idle,idle"], /2 seats/],
  [["sim", "--set", "elixirMs"], /KEY=VALUE/],
  [["sim", "--set", "elixirms=5"], /Did you mean "elixirMs"\?/],
  [["sim", "--set", "elixirMs=fast"], /elixirMs must be a whole number/],
  [["sim", "--preset", "clasic"], /Did you mean "classic"\?/],
  [["sim", "--deck", "no-such-card"], /no card with the ID "no-such-card"/],
  [["sim", "--cards", join(folder, "absent.csv")], /absent\.csv.*no such file/],
  [["sim", "--cards", folder], /is a folder/],
  [["sim", "--cards", file("huge.csv", Buffer.alloc(MAX_SHEET_BYTES + 1))], /larger than the limit/],
  [["sim", "clash", "--cards", file("few.csv", "name,M,A,H\nWolf,2,30,200\n")], /8/],
])("refuses %j in one line", async (args, message) => {
  const { status, stdout, stderr } = await runCli(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toMatch(message);
});

test("prints its version, and its usage when given nothing", async () => {
  expect(await runCli(["--", "--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
  expect(await runCli([])).toMatchObject({ status: 2, stderr: expect.stringMatching(/^Usage: deckwright/) });
});

test("ends quietly when its reader has gone", async () => {
  const run = await runCli(["sim", "--", "--match", "0"], (child) => child.stdout.destroy());
  expect(run).toMatchObject({ status: 0, stderr: "" });
});

test("help lists the settings, presets and bots of the game that is named", async () => {
  const { status, stdout } = await runCli(["sim", "duel", "--help"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/--games.*\nThe cards:\n.*\n {2}health=15 .*\n {2}modern +health=30 .*\nBots: .*greedy/s);
});
