import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { parse, validate } from "graphql";
import { expect, test } from "vitest";
import { buildApiSchema } from "../apps/server/src/schema/index.ts";
import { startTestServer } from "../apps/server/src/testing/start-server.ts";

test("the client plays a match to its end, and its log names the same winner", async () => {
  const { url } = await startTestServer();
  const { stdout } = await promisify(execFile)(process.execPath, ["examples/client.mjs", url]);
  expect(stdout).toContain("Turn 2: random, with 1 mana");
  expect(stdout).toMatch(/(Fox won\nWinning seats: 0|random won\nWinning seats: 1|drew\nWinning seats: 0,1)\n$/);
});

test("every operation in docs/api.md fits the schema", () => {
  const blocks = [...readFileSync("docs/api.md", "utf8").matchAll(/```graphql\n(.*?)```/gs)];
  expect(blocks.length).toBeGreaterThan(2);
  expect(blocks.flatMap(([, text]) => validate(buildApiSchema(), parse(text)))).toEqual([]);
});
