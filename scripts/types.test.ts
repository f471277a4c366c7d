import { cpSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@deckwright/testing/cli";
import ts from "typescript";
import { expect, test } from "vitest";
import { glob } from "zx";

const write = scratchFolder();

test("the declarations alone check a user's game, and find a mistake", () => {
  const installed = dirname(write("node_modules/deckwright/package.json", readFileSync("package.json", "utf8")));
  cpSync("dist/types", join(installed, "dist/types"), { recursive: true });
  const files = [
    write("game.mts", readFileSync("examples/ambush.ts", "utf8")),
    write("slip.mts", 'import { HAND_SIZE } from "deckwright/elixir"; export const size: string = HAND_SIZE;'),
  ];
  const options = {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    types: [],
    skipDefaultLibCheck: true,
    lib: ["lib.es2022.d.ts", "lib.webworker.d.ts"],
  };
  const problems = ts.getPreEmitDiagnostics(ts.createProgram(files, options));
  expect(problems.map(({ messageText }) => messageText)).toEqual(["Type 'number' is not assignable to type 'string'."]);
});

test("the docs name every export", async () => {
  const read = (path) => readFileSync(path, "utf8");
  const manual = (await glob("docs/**/*.md")).map(read).join("\n");
  // Entry points hold nothing but lists of exports.
  const entries = Object.values(JSON.parse(read("package.json")).exports).map(({ types }) => read(types));
  const names = entries
    .join("")
    .match(/(?<=export (?:type )?)\{[^}]*\}/g)
    .join("")
    .match(/\w+(?=\s*[,}])/g);
  expect(names).toContain("simulate");
  expect(names.filter((name) => !new RegExp(`\`[^\`\\n]*\\b${name}\\b`).test(manual))).toEqual([]);
});
