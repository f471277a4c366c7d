import { browserTests } from "@deckwright/testing/browser";
import { expectAccessible, PHONE, startApp } from "@deckwright/testing/web-app";
import { labControls } from "@deckwright/testing/web-lab";
import { expect } from "vitest";

const test = browserTests();

/** Each write is refused for as long as the page's `isFull` holds. */
function fillDisk() {
  window.isFull = true;
  for (const [owner, name] of [
    [Storage.prototype, "setItem"],
    [IDBObjectStore.prototype, "put"],
  ]) {
    const write = owner[name];
    owner[name] = function (...values) {
      if (window.isFull) throw new DOMException("The disk is full", "QuotaExceededError");
      return write.apply(this, values);
    };
  }
}

test("whatever the browser refuses to store is named, until it is stored", async (openPage) => {
  const { open, origin } = await startApp(openPage);
  const page = await open("/lab", PHONE, (fresh) => fresh.addInitScript(fillDisk));
  const { press, cell, drop } = labControls(page);
  const warning = (text, within = page) => within.getByRole("alert").getByText(text);
  const holdsClosing = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

  await drop("cats.csv", "name,M,A,H,keywords\nCat,1,2,3,charge");
  await press("Edit Cat");
  await warning("Download “cats.csv”", page.getByRole("dialog")).waitFor();
  await expectAccessible(page);
  expect(await holdsClosing()).toBe(true);
  await page.evaluate("isFull = false");
  await cell("Attack").fill("7");
  await press("Done");
  await page.getByRole("alert").waitFor({ state: "detached" });
  expect(await holdsClosing()).toBe(false);
  await page.reload();
  await page.getByRole("button", { name: /^cats.csv/ }).click();
  expect(await cell("Cat, attack").inputValue()).toBe("7");

  await page.goto(`${origin}/#/decks/duel`);
  await press("New deck");
  await warning("would not take the deck").waitFor();

  await page.goto(`${origin}/#/new/fish/friend`);
  await press("Create match");
  await warning("A reload will lose your seat").waitFor();

  await page.goto(`${origin}/#/new/fish`);
  await press("Start");
  await press("Got it");
  await warning("A reload will lose your match").waitFor();
  await press("Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await warning("not in Replays").waitFor();
});
