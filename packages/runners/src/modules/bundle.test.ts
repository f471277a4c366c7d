import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { bundleModule } from "./bundle.ts";
import { gameOfPlan } from "./load.ts";

const root = mkdtempSync(join(tmpdir(), "deckwright-"));
afterAll(() => rmSync(root, { recursive: true }));

async function hashAt(folder, name, helper, value) {
  mkdirSync(join(root, folder), { recursive: true });
  writeFileSync(join(root, folder, helper), `exports.value = ${value};`);
  writeFileSync(
    join(root, folder, name),
    `import { value } from "./${helper}"; export default { value, url: import.meta.url };`,
  );
  return (await bundleModule("bot", join(root, folder, name))).hash;
}

test("a hash follows the code and its imports, and not where they lie or what they are called", async () => {
  const hash = await hashAt("a", "one.ts", "help.cjs", 1);
  expect(await hashAt("b/deep er", "zzzzzzzz.ts", "qqqqqqqq.cjs", 1)).toBe(hash);
  expect(await hashAt("a", "one.ts", "help.cjs", 2)).not.toBe(hash);
});

test("a plan cannot bring code that the runner was not given", async () => {
  await expect(gameOfPlan({ game: "duel", modules: ["abc"] }, [])).rejects.toThrow(/module abc.*not given/);
});
