import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { glob } from "zx";
import { importProblem } from "./import-rules.mjs";

const IMPORT = /(?:\bfrom |\bimport ?\(?)"([^"\n]+)"/g;

test("imports point one way", async () => {
  const files = await glob("{packages,apps}/*/src/**/*.{ts,tsx}", { ignore: ["**/*.test.ts", "**/testing/**"] });
  const imports = files.flatMap((file) => [...readFileSync(file, "utf8").matchAll(IMPORT)].map(([, to]) => [file, to]));
  expect(imports).toContainEqual(["packages/lab/src/plan.ts", "@deckwright/engine"]);
  const problems = imports.flatMap(([file, to]) => {
    const problem = importProblem(file, to);
    return problem === null ? [] : [`${file} imports ${to}, but ${problem}`];
  });
  expect(problems).toEqual([]);
});

test("no test reaches into another package's source", async () => {
  const files = await glob("{packages/*/src,apps/*/src,bench/src,examples,scripts}/**/*.{ts,tsx}");
  const reaching = files.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(IMPORT)]
      .map(([, to]) => to)
      .filter((to) => to.startsWith("."))
      .filter((to) => !file.startsWith(/^.*?\/src\//.exec(posix.join(posix.dirname(file), to))?.[0] ?? ""))
      .map((to) => `${file} imports ${to}`),
  );
  expect(files).toContain("packages/testing/src/cli.ts");
  expect(reaching).toEqual([]);
});

test.each([
  ["packages/engine/src/core/game.ts", "@deckwright/lab"],
  ["packages/engine/src/core/game.ts", "../clash/game.ts"],
  ["packages/engine/src/duel/game.ts", "../fish/cards.ts"],
  ["packages/lab/src/run.ts", "node:fs"],
  ["packages/lab/src/run.ts", "fs"],
  ["packages/lab/src/run.ts", "../../runners/src/threads.ts"],
  ["apps/server/src/rooms/room.ts", "../schema/index.ts"],
  ["apps/web/src/app.tsx", "@deckwright/server"],
])("%s may not import %s", (file, specifier) => {
  expect(importProblem(file, specifier)).not.toBeNull();
});
