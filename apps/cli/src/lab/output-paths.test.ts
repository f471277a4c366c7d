import { linkSync, symlinkSync } from "node:fs";
import { dirname, relative } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../testing/scratch.ts";
import { checkOutputs } from "./output-paths.ts";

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
  await expect(checkOutputs({ "--out": path }, { "--cards": input })).rejects.toThrow("overwrite the input of --cards");
  await expect(checkOutputs({ "--csv": input }, { "--decks": path })).rejects.toThrow("overwrite the input of --decks");
});

test("two outputs may not be one file, though it does not exist yet", async () => {
  const outputs = { "--out": `${folder}/new.csv`, "--csv": `${folder}/loop/new.csv` };
  await expect(checkOutputs(outputs, {})).rejects.toThrow("is also the file of --out");
});

test("an output in a missing folder is refused, and an earlier result or a device is not", async () => {
  await expect(checkOutputs({ "--out": `${folder}/no/new.csv` }, {})).rejects.toThrow("folder does not exist");
  const outputs = { "--out": write("old.csv", "name"), "--csv": "/dev/null", "--report": "/dev/null" };
  await expect(checkOutputs(outputs, { "--cards": input })).resolves.toBeUndefined();
});
