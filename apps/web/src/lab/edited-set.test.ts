import { clash } from "@deckwright/engine";
import { editSheet } from "@deckwright/sheets";
import { read } from "@deckwright/testing/sheet-files";
import { expect, test } from "vitest";
import { editedSet } from "./edited-set.ts";
import { cellKey } from "./work.ts";

async function typedInto(cells) {
  const sheet = await read("ID,M,A,H,keywords\nox,1,2,3,heavy\n", {}, clash);
  return editedSet(clash, sheet, new Map(Object.entries(cells).map(([key, text]) => [cellKey("ox", key), text])));
}

test("abilities that are typed or cleared reach the downloaded sheet", async () => {
  const { sheet, edits, faults } = await typedInto({ shield: "40", keywords: "", effects: "death: push 1,5 " });
  expect(faults.size).toBe(0);
  expect(new TextDecoder().decode(await editSheet(sheet, edits, "my.csv"))).toBe(
    'ID,M,A,H,keywords,shield,effects\nox,1,2,3,,40,"death: push 1,5"\n',
  );
});

test("a word that is not understood is a fault of its cell", async () => {
  const { faults } = await typedInto({ keywords: "jmup" });
  expect(faults.get(cellKey("ox", "keywords"))).toContain('Did you mean "jump"?');
});
