import { existsSync, linkSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, relative } from "node:path";
import { runCli, scratchFolder } from "@deckwright/testing/cli";
import { expect, test } from "vitest";
import { Outputs } from "./outputs.ts";

const write = scratchFolder();
const input = write("cards.csv", "name");
const folder = dirname(input);
symlinkSync(input, `${folder}/soft.csv`);
symlinkSync(folder, `${folder}/loop`);
linkSync(input, `${folder}/hard.csv`);

test.each([
  ["itself", input],
  ["a relative path", relative(".", input)],
  ["a symbolic link", `${folder}/soft.csv`],
  ["a hard link", `${folder}/hard.csv`],
  ["a linked folder", `${folder}/loop/./cards.csv`],
])("an input is not overwritten through %s", async (_, path) => {
  await expect(Outputs.check({ "--out": path }, { "--cards": input }, true)).rejects.toThrow(
    "overwrite the input of --cards",
  );
  await expect(Outputs.check({ "--csv": input }, { "--decks": path })).rejects.toThrow(
    "overwrite the input of --decks",
  );
});

test("two outputs may not be one file, though it does not exist yet", async () => {
  const outputs = { "--out": `${folder}/new.csv`, "--csv": `${folder}/loop/new.csv` };
  await expect(Outputs.check(outputs, {})).rejects.toThrow("is also the file of --out");
});

test("an output in a missing folder is refused, and an empty file or a device is not", async () => {
  await expect(Outputs.check({ "--out": `${folder}/no/new.csv` }, {})).rejects.toThrow("folder does not exist");
  const outputs = { "--out": write("old.csv", ""), "--csv": "/dev/null", "--report": "/dev/null" };
  await expect(Outputs.check(outputs, { "--cards": input })).resolves.toBeInstanceOf(Outputs);
});

const read = (path) => readFileSync(path, "utf8");
const SHEET = "name,cost,attack,health\nOtter,2,2,3\n";
const SIM = ["sim", "duel", "--workers", "1"];
// As 0.1.0 wrote them.
const HEADER =
  "id,name,cost,attack,health,effect,low,high,verdict,winRateInDeck,winRateWhenDrawn,winRateWhenPlayed,playRate,gamesToSettle";
const ROW = 'otter,"Otter, ""Old""\nand wise",2,2,3,-0.5,-2,1,unsure,0.5,0.5,0.5,1,';
const TABLE = `${HEADER}\n${ROW}\n`;
const CHANGES = "id,name,before,after,change,low,high,significant,verdictBefore,verdictAfter\na,A,,1,,,,false,,fair\n";
const REPLAY = read(new URL("../../../releases/0.1.0/duel.replay.json", import.meta.url));

test.each([
  ["--csv", "a card table", TABLE, true],
  ["--csv", "a table of changes", CHANGES, true],
  ["--csv", "a tuned table", `${HEADER},effectBefore,edits\n${ROW},3,cost 1 to 2\n`, true],
  ["--save", "a replay", REPLAY, true],
  ["--csv", "a sheet", SHEET, false],
  ["--csv", "a table with a new column", `${HEADER},artist\n${ROW},me\n`, false],
  ["--csv", "a table with a note beside a row", `${HEADER}\n${ROW},nerf\n`, false],
  ["--csv", "a table with a note in a blank cell", `${HEADER}\n${ROW}nerf\n`, false],
  ["--csv", "a table with a new card", `${TABLE}mink,Mink,1,1,1,,,,,,,,,\n`, false],
  ["--csv", "a table that a spreadsheet saved", TABLE.replaceAll("\n", "\r\n"), false],
  ["--csv", "a replay", REPLAY, false],
  ["--out", "a card table", TABLE, false],
  ["--report", "a page that quotes a report", '<!doctype html>\n<article class="deckwright-report">', false],
  ["--save", "other JSON", '{"deckwright": "replay"}', false],
])("%s over %s", async (flag, _, text, isReplaced) => {
  const paths = { [flag]: write("there", text) };
  if (!isReplaced) await expect(Outputs.check(paths, {})).rejects.toThrow("--force");
  await (await Outputs.check(paths, {}, !isReplaced)).write(flag, "new");
  expect(read(paths[flag])).toBe("new");
});

test.each([
  "sim duel --csv",
  "sim duel --report",
  "sim duel --match 0 --save",
  "compare duel --to-set health=9 --csv",
  "tune duel --out",
  "play duel --watch --save",
])("%s refuses a sheet before it plays", async (line) => {
  const sheet = write("mine.csv", SHEET);
  const run = await runCli([...line.split(" "), sheet]);
  expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/^error: .*--force.*\n$/) });
  expect(read(sheet)).toBe(SHEET);
});

test("not even --force replaces a file that a bot imports", async () => {
  const weights = write("weights.json", "[0]");
  const code = 'import w from "./weights.json"; export default { name: "w", choose: (d) => d.actions[w[0]] };';
  const run = await runCli(["play", "duel", "--watch", "--bots", write("w.ts", code), "--save", weights, "--force"]);
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("the input of the bot w") });
});

test("a finished run replaces the last one's files, and an interrupted one writes beside them", async () => {
  const [csv, report] = [write("run.csv", SHEET), write("run.html", "mine")];
  const args = [...SIM, "--csv", csv, "--report", report, "--games"];
  expect((await runCli([...args, "2", "--force"])).status).toBe(0);
  expect(read(report)).not.toContain("--force");
  expect((await runCli([...args, "4"])).status).toBe(0);
  const finished = [read(csv), read(report)];
  expect(finished[1]).toContain("4 matches");
  const stopped = await runCli([...args, "1000000000", "--force"], (child) =>
    child.stderr.once("data", () => child.kill("SIGINT")),
  );
  expect([stopped.status, read(csv), read(report)]).toEqual([130, ...finished]);
  expect(read(`${folder}/run.partial.csv`)).toMatch(/^id,.*,partial\n(.*,true\n)+$/);
  expect(read(`${folder}/run.partial.html`)).toContain("interrupted");
});

test("a partial sheet has a name that says so, and replaces no earlier one", async () => {
  const outputs = await Outputs.check({ "--out": `${folder}/tuned.csv` }, {}, true);
  const paths = [await outputs.write("--out", "1", true), await outputs.write("--out", "2", true)];
  expect(paths).toEqual([`${folder}/tuned.partial.csv`, `${folder}/tuned.partial-2.csv`]);
  expect([...paths.map(read), existsSync(`${folder}/tuned.csv`)]).toEqual(["1", "2", false]);
});

test("a match that is left unfinished does not replace a finished one", async () => {
  const save = write("won.json", REPLAY);
  const { stdout } = await runCli(["play", "duel", "--save", save, "--force"], (child) => child.stdin.end());
  expect(stdout).toContain(`Saved the replay to ${folder}/won.partial.json`);
  expect([read(save), JSON.parse(read(`${folder}/won.partial.json`)).end.winners]).toEqual([REPLAY, null]);
});

test("a file that appears during the run is kept, and so is the result", async () => {
  const csv = `${folder}/late.csv`;
  const code = `import { writeFileSync } from "node:fs";
    export default { name: "late", choose: (d) => (writeFileSync(${JSON.stringify(csv)}, "mine"), d.actions[0]) };`;
  const run = await runCli([...SIM, "--games", "2", "--bots", write("late.mjs", code), "--csv", csv]);
  expect([run.status, read(csv)]).toEqual([1, "mine"]);
  expect(run.stderr).toContain("late.new.csv");
  expect(read(`${folder}/late.new.csv`)).toContain("\nvole,");
});
