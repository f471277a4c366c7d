import { readFileSync } from "node:fs";
import { minifyIntrospection, outputIntrospectionFile } from "@gql.tada/internal";
import { buildSchema, introspectionFromSchema, parse, print, validate } from "graphql";
import { expect, test } from "vitest";
import * as operations from "./operations.ts";

const schema = buildSchema(readFileSync(new URL("../../../server/schema.graphql", import.meta.url), "utf8"));

test("the app's types are the schema's; if not, run this file with vitest --update", async () => {
  const types = outputIntrospectionFile(minifyIntrospection(introspectionFromSchema(schema)), {
    fileType: ".d.ts",
    shouldPreprocess: true,
  });
  await expect(types).toMatchFileSnapshot("./schema-types.d.ts");
});

test.each(Object.entries(operations))("%s is valid against the schema", (_, document) => {
  expect(validate(schema, parse(print(document))).map(({ message }) => message)).toEqual([]);
});
