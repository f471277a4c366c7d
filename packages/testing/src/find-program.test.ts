import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { CHROMIUM } from "./browser.ts";
import { findProgram } from "./find-program.ts";

const findChromium = (env) => findProgram(CHROMIUM, env);
const folder = mkdtempSync(join(tmpdir(), "deckwright-"));
afterAll(() => rmSync(folder, { recursive: true }));
for (const name of ["chromium", "other"]) writeFileSync(join(folder, name), "", { mode: 0o755 });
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
