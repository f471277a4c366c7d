import { browserTests } from "@deckwright/testing/browser";
import { read, stats, workbook } from "@deckwright/testing/sheet-files";
import { expectAccessible, startApp } from "@deckwright/testing/web-app";
import { labControls } from "@deckwright/testing/web-lab";
import { expect } from "vitest";

const test = browserTests();
const WAIT = { timeout: 30_000 };

test("mends, writes, copies and deletes cards on a phone, by keyboard too", async (openPage) => {
  const page = await (await startApp(openPage)).open("/lab", { viewport: { width: 360, height: 740 } });
  const { press, cell, download, drop } = labControls(page);
  const { keyboard } = page;
  const preview = page.getByRole("region", { name: "The card in play" });
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  await drop(
    "mine.csv",
    'Name; Mana; Attack; Health; Artist\r\nCat; 1; 2; 3; "Ink"\r\nDog; 2 blood; 1; 1; Oil\r\nEel; 3; 3; 3; Pen\r\n',
  );

  await press("It is for Duel");
  await page.getByRole("button", { name: /^Mend: Row 3, column Mana/ }).click();
  await expect.poll(focused, WAIT).toBe("Cost");
  await keyboard.type("2");
  await preview.getByText("Understood in full").waitFor();
  await keyboard.press("Escape");

  await page.getByRole("button", { name: "Add card" }).press("Enter");
  await expect.poll(focused, WAIT).toBe("Name");
  await keyboard.type("Fox");
  await cell("Text").fill("Guard. Guard <img src=x onerror=alert(1)> the bank.");
  await preview.getByText("Not played in full").waitFor();
  expect(await preview.locator("mark").innerText()).toContain("img src=x");
  expect(await page.locator("img[src=x]").count()).toBe(0);
  await expectAccessible(page);

  await cell("Text").fill("Deathrattle: draw a c");
  await page.getByRole("button", { name: "Deathrattle: draw a card.", exact: true }).waitFor();
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  expect(await focused()).toBe("Text");
  await preview.getByText("Plays as: When this dies, draw a card.").waitFor();
  expect(await preview.locator("[aria-hidden]").first().innerText()).toMatch(/Fox.*Deathrattle: draw a card/s);
  await keyboard.press("Control+z");
  expect(await cell("Text").inputValue()).toBe("Deathrattle: draw a c");
  await keyboard.press("Control+Shift+z");
  await cell("Artist").fill("=Me");

  await press("Copy card");
  await page.getByRole("heading", { name: "Fox copy" }).waitFor();
  await cell("Type").selectOption("token");
  await press("Done");
  await press("Edit Cat");
  await press("Delete card");
  await press("Bring it back");
  await press("Edit Eel");
  await press("Delete card");
  expect((await download("Download sheet")).text.split("\r\n")).toEqual([
    "Name; Mana; Attack; Health; Artist;text;type",
    'Cat; 1; 2; 3; "Ink"',
    "Dog; 2; 1; 1; Oil",
    "Fox;2;1;1;'=Me;Deathrattle: draw a card.",
    "Fox copy;2;1;1;'=Me;Deathrattle: draw a card.;token",
    "",
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("loses nothing to a second tab, another set, a picture or another way of reading", async (openPage) => {
  const page = await (await startApp(openPage)).open("/lab");
  const { press, cell, values, download, drop } = labControls(page);
  const tab = (attack) => [
    ["ID", "name", "M", "A", "H", "keywords", "Code"],
    ...Array.from({ length: 15 }, (_, i) => [`c${i}`, `Card ${i}`, 1, attack, 2, "charge", `k${i}`]),
  ];
  async function expectKept() {
    expect(await values("Card 0, attack", "Card 1, health")).toEqual(["7", "8"]);
    expect(await page.getByLabel("Lock Card 2 against").getAttribute("aria-pressed")).toBe("true");
    await press("Report");
    await page.getByText("20 matches").first().waitFor();
    await press("Cards");
  }
  await drop("book.xlsx", workbook({ Spring: tab(4), Autumn: tab(5) }));
  await press("Read the tab “Spring”");
  await cell("Matches").fill("20");

  const second = await page.context().newPage();
  await second.goto(page.url());
  const other = labControls(second);
  await other.cell("Card 1, health").waitFor();
  await cell("Card 0, attack").fill("7");
  await press("Simulate");
  await page.getByText("Played 20 matches").waitFor();
  await other.cell("Card 1, health").fill("8");
  await other.press("Lock Card 2 against tuning");
  await page.getByRole("button", { name: "Lock Card 2 against", pressed: true }).waitFor();
  expect(await other.values("Card 0, attack")).toEqual(["7"]);
  await second.close();

  await drop("cat.png", Buffer.from("\x89PNG\r\n", "latin1"));
  await page.getByText("It is a picture, not a sheet.").waitFor();
  await page.getByText("Read 15 cards").click();
  await press("It is for Clash");
  await page.getByText("You will lose 1 result").waitFor();
  await press("Keep it as it is");
  await page.getByLabel(/^Code/).selectOption("ID");
  await page.getByText("ID:k0").waitFor();
  await expectKept();

  await press("Read the tab “Autumn”");
  await page.getByRole("heading", { name: "book.xlsx Autumn" }).waitFor();
  expect(await values("Card 0, attack")).toEqual(["5"]);
  await cell("Card 1, cost").fill("3");
  await press("Add card");
  await cell("Name").fill("Red Fox");
  expect(await values("ID")).toEqual(["red-fox"]);
  await press("Done");
  const { bytes } = await download("Download sheet");
  expect(stats(await read(bytes, { sheet: "Spring" })).slice(0, 2)).toEqual(["Card 0 1 7/2", "Card 1 1 4/8"]);
  const autumn = stats(await read(bytes, { sheet: "Autumn" }));
  expect([autumn[0], autumn[1], autumn[15]]).toEqual(["Card 0 1 5/2", "Card 1 3 5/2", "Red Fox 1 5/2"]);

  await press("Another set");
  await page.getByRole("button", { name: /Spring · edited · 1 lock · 1 result/ }).waitFor();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Delete book.xlsx" }).first().click();
  await press("Delete");
  await page.getByRole("button", { name: /Autumn/ }).waitFor({ state: "detached" });
  await page.getByRole("button", { name: /Spring/ }).click();
  await press("Revert 2 edits");
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: "Balance lab" }).waitFor();
  await page.reload();
  await page.getByRole("link", { name: "Balance lab" }).click();
  await press("Restore 2 edits");
  await expectKept();
});
