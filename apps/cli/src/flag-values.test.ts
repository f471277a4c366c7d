import { expect, test } from "vitest";
import { changeFlag } from "./flag-values.ts";

test.each([
  ["wolf.v1.2.cost=4", { id: "wolf.v1.2", column: "cost", value: "4" }],
  ["imp.range=1.5", { id: "imp", column: "range", value: "1.5" }],
  ["imp.name=a.b=c", { id: "imp", column: "name", value: "a.b=c" }],
  ["imp.keywords=", { id: "imp", column: "keywords", value: "" }],
])("%s is read", (text, change) => expect(changeFlag(text)).toEqual([change]));

test.each(["wolf=4", "wolf.cost", ".cost=4", "wolf.=4"])("%s is refused", (text) => {
  expect(() => changeFlag(text)).toThrow("ID.COLUMN=VALUE");
});
