import { readFileSync } from "node:fs";
import { startTestServer } from "@deckwright/testing/server/start-server";
import { expect, test } from "vitest";

test("the privacy page lists every kind of thing that the app stores", async () => {
  const page = await (await fetch(new URL("/privacy.html", (await startTestServer()).url))).text();
  const source = readFileSync(new URL("storage/local.ts", import.meta.url), "utf8");
  const stored = source.match(/type StorageKey =[^;]+/)[0].match(/(?<=["`])\w+/g);
  const listed = page.match(/(?<=data-key=")[^"]+/g).flatMap((keys) => keys.split(" "));
  expect(listed.sort()).toEqual(stored.sort());
  expect(page).not.toContain("Contact:");
});
