import { chmodSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CHROMIUM } from "./browser.ts";
import { scratchFolder } from "./cli.ts";
import { findProgram } from "./find-program.ts";

const findChromium = (env) => findProgram(CHROMIUM, env);
const write = scratchFolder();
const programs = ["chromium", "other"].map((name) => write(name, ""));
for (const path of programs) chmodSync(path, 0o755);
const folder = dirname(programs[0]);
const nowhere = join(folder, "nowhere");

test("the browser is looked for on PATH, unless CHROMIUM_PATH names one", () => {
  const PATH = [nowhere, folder].join(delimiter);
  expect(findChromium({ PATH })).toBe(join(folder, "chromium"));
  expect(findChromium({ PATH, CHROMIUM_PATH: join(folder, "other") })).toBe(join(folder, "other"));
});

test("a missing browser is an error only when it was named or required", () => {
  expect(findChromium({ PATH: nowhere })).toBeNull();
  expect(() => findChromium({ PATH: nowhere, DECKWRIGHT_REQUIRE_TOOLS: "1" })).toThrow("not on PATH");
  expect(() => findChromium({ PATH: folder, CHROMIUM_PATH: folder })).toThrow("not a program");
});
