import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { startTestServer } from "@deckwright/testing/server/start-server";
import { buildSchema, parse, validate } from "graphql";
import { expect, test } from "vitest";

test("the client plays a match to its end, and its log names the same winner", async () => {
  const { url } = await startTestServer();
  const { stdout } = await promisify(execFile)(process.execPath, ["examples/client.mjs", url]);
  expect(stdout).toContain("Turn 2: random, with 1 mana");
  expect(stdout).toMatch(/(Fox won\nWinning seats: 0|random won\nWinning seats: 1|drew\nWinning seats: 0,1)\n$/);
});

test("every operation in docs/api.md fits the schema", () => {
  const blocks = [...readFileSync("docs/api.md", "utf8").matchAll(/```graphql\n(.*?)```/gs)];
  expect(blocks.length).toBeGreaterThan(2);
  const schema = buildSchema(readFileSync("apps/server/schema.graphql", "utf8"));
  expect(blocks.flatMap(([, text]) => validate(schema, parse(text)))).toEqual([]);
});
