import { runCli, scratchFolder } from "@deckwright/testing/cli";
import { expect, test } from "vitest";

const write = scratchFolder();

test("with no game and no --cards, the new version's sheet decides the game", async () => {
  const sheet = write("new.csv", "name,cost,attack,health,keywords\nAlder,1,1,2,guard\nBirch,2,3,2,\n");
  const { status, stdout, stderr } = await runCli([
    "compare",
    "--to-cards",
    sheet,
    "--games=2",
    "--workers=1",
    "--json",
  ]);
  expect(stderr).toContain("the sheet is for duel");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ after: { game: "duel" }, differences: { added: ["alder", "birch"] } });
});
