import { browserTests } from "@deckwright/testing/browser";
import { expectAccessible, startApp, storing } from "@deckwright/testing/web-app";
import { labControls } from "@deckwright/testing/web-lab";
import { expect } from "vitest";

const test = browserTests();
const WAIT = { timeout: 30_000 };

const sheetOf = (stem) =>
  ["name,M,A,H,keywords", ...Array.from({ length: 15 }, (_, i) => `${stem} ${i},1,12,13,charge`)].join("\n");
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

test("a deck and a playtest follow the lab's set, through edits in another tab", async (openPage) => {
  const { open, origin } = await startApp(openPage);
  const lab = await open("/lab", {}, storing({ "seen.duel": true }));
  const { press, cell, drop, download } = labControls(lab);
  await drop("cats.csv", sheetOf("Cat"));
  await cell("Cat 0, attack").waitFor();
  await press("Another set");
  await lab.getByRole("button", { name: /^cats.csv/ }).click();
  await lab.getByText("Seed, players and rules").click();
  await lab.locator("[name=health]").fill("7");
  await lab.getByRole("combobox", { name: "Players" }).selectOption("3");

  const page = await lab.context().newPage();
  const player = labControls(page);
  const opponents = page.getByRole("combobox", { name: /^Opponent/ });
  await page.goto(`${origin}/#/new/duel`);
  await page.getByLabel("Use my set from the lab: cats.csv").check();
  await opponents.nth(1).waitFor();
  expect(await page.locator("[name=health]").inputValue()).toBe("7");
  await page
    .getByRole("button", { name: /^Remove/ })
    .last()
    .click();
  await opponents.selectOption("idle");
  await page.getByText("House rules").click();
  await page.locator("[name=deckSize]").fill("10");
  await follow(page, "Build a deck");
  await player.press("New deck");
  await page.getByText("0 of 10 cards").waitFor();
  for (let i = 0; i < 10; i++) await page.getByRole("button", { name: new RegExp(`^Add Cat ${i}\\b`) }).press("Enter");
  await page.getByText("10 of 10 cards").waitFor();
  const deckUrl = page.url();
  await player.press("Play");
  expect(await opponents.inputValue()).toBe("idle");
  expect(await page.locator("[name=deckSize]").inputValue()).toBe("10");

  await press("Edit Cat 0");
  await cell("Name").fill("Lynx");
  await press("Done");
  await cell("Lynx, attack").fill("lots");
  const problem = page.getByRole("alert").filter({ hasText: "“cats.csv” has a problem to mend" });
  await problem.getByRole("link", { name: "Open the lab" }).waitFor();
  expect(await page.getByRole("button", { name: "Start", exact: true }).isDisabled()).toBe(true);
  await expectAccessible(page);
  await cell("Lynx, attack").fill("5");
  await problem.waitFor({ state: "detached" });
  await player.press("Start");

  const stored = (key) => page.evaluate((name) => JSON.parse(localStorage[`deckwright.${name}`]), key);
  async function resignFrom(attack) {
    await player.press("Resign");
    const { cards, decks } = JSON.parse((await stored("match.duel")).replay);
    expect(cards[0]).toMatchObject({ id: "cat-0", name: "Lynx", attack });
    expect(decks[0].toSorted()).toEqual(Array.from({ length: 10 }, (_, i) => `cat-${i}`));
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  }
  await resignFrom(5);
  await cell("Lynx, attack").fill("6");
  await expect.poll(async () => (await stored("set.duel")).sheet, WAIT).toMatch(/Lynx,\w+,1,6/);
  await player.press("Play again");
  await resignFrom(6);
  expect((await download("Download sheet")).text).toContain("keywords,ID\nLynx,1,6,13,charge,cat-0\n");
  await lab.close();
  await follow(page, "Back to the lab");

  await player.cell("Lynx, attack").waitFor();
  await player.drop("dogs.csv", sheetOf("Dog"));
  await player.cell("Dog 0, attack").waitFor();
  await page.goto(deckUrl);
  await page.getByText("This deck was built from “cats.csv”. The lab now has another set open").waitFor();
  expect(await page.getByRole("button", { name: "Remove those cards" }).count()).toBe(0);
});
