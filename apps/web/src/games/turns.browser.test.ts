import { browserTests } from "@deckwright/testing/browser";
import { expectAccessible, PHONE, startApp, storing } from "@deckwright/testing/web-app";
import { expect } from "vitest";

const test = browserTests();

const MARKUP = "<img src=x onerror=alert(1)>";
const SHEET = `ID,name,type,M,A,H,keywords,effects\nimp,${MARKUP},creature,1,2,2,drain,damage 1 opponent`;

async function start(openPage, route, bot, settings, options = {}) {
  const { open } = await startApp(openPage);
  const kept = { pace: "quick", "set.duel": { name: "Imps", sheet: SHEET } };
  const page = await open(route, options, storing(kept));
  await page.getByLabel("Opponent 1").selectOption(bot);
  await page.getByText("House rules").click();
  for (const [name, value] of Object.entries(settings)) await page.locator(`[name=${name}]`).fill(value);
  await page.keyboard.press("Enter");
  await page.getByText("Got it").press("Enter");
  return page;
}

const focused = (page) => page.evaluate(() => document.activeElement.firstChild.textContent);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("Duel is played to its end by keyboard, through a reload, with markup in a card's name", async (openPage) => {
  const page = await start(openPage, "/new/duel/own", "idle", { health: "3" });
  const hand = page.getByRole("region", { name: "Hand" }).getByRole("button");
  await hand.first().press("Enter");
  expect(await focused(page)).toMatch(/^Target Dummy, health 3 of 3/);
  await press(page, "Escape");
  expect(await focused(page)).toContain(`${MARKUP}, 1 mana, attack 2, health 2, drain, On play: deal 1 damage`);
  await press(page, "Enter", "Enter");
  await page.getByRole("log").getByText("Dummy took 1 damage (2 left)").waitFor({ state: "attached" });
  expect(await page.locator("[data-spot^=creature]").textContent()).toMatch(/ID:impM1A2H2$/);
  expect(await hand.getByText("Needs 1 mana", { exact: true }).count()).toBe(4);
  expect(await hand.getByText(MARKUP, { exact: true }).count()).toBe(4);

  await press(page, "Enter");
  await page.getByRole("dialog", { name: MARKUP }).getByText("Heals its owner").waitFor();
  expect(await page.locator("img[src=x]").count()).toBe(0);
  await press(page, "Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await press(page, "ArrowUp", "ArrowRight");
  expect(await focused(page)).toBe("End turn");
  // The app hears that a dialog has closed a frame later, by when a quick hand has moved on.
  await page.locator("dialog").waitFor({ state: "detached" });
  await hand.first().press("Enter");
  await page.getByRole("dialog").evaluate((dialog) => {
    dialog.close();
    document.querySelector("[data-spot=pass]").focus();
  });
  await page.locator("dialog").waitFor({ state: "detached" });
  expect(await focused(page)).toBe("End turn");
  await press(page, "Enter");
  await page.getByRole("button", { name: "Must attack or hold" }).waitFor();

  await page.reload();
  await page.getByRole("button", { name: "Hold", exact: true }).focus();
  expect(await page.locator("[aria-current=step]").textContent()).toBe("attack");
  await expectAccessible(page);
  await press(page, "ArrowUp", "ArrowUp");
  expect(await focused(page)).toMatch(/^Target Dummy, health 2 of 3/);
  await press(page, "Enter");
  await page.getByRole("dialog", { name: "You won!" }).waitFor();
});

test("Go Fish is played to its end on a phone, through a double tap and a reload", async (openPage) => {
  const page = await start(openPage, "/new/fish", "greedy", { seed: "pond", maxAsks: "8" }, PHONE);
  const ranks = page.getByRole("region", { name: "Hand" }).getByRole("button");
  const rival = page.getByRole("region", { name: "Other players" }).getByRole("button");
  await rival.press("Enter");
  expect(await page.getByRole("alert").textContent()).toBe("First pick a rank from your hand.");
  await ranks.last().tap();
  await expectAccessible(page);
  await rival.evaluate((button) => [button.click(), button.click()]);
  await page.getByText("Pick a rank to ask for.").waitFor();
  const table = await page.getByRole("main").ariaSnapshot();
  await page.getByRole("button", { name: /^Asks/ }).tap();
  expect(await page.getByRole("dialog").getByText("You asked Rival").count()).toBe(1);

  await page.reload();
  await ranks.first().waitFor();
  const withoutNews = (snapshot) => snapshot.split("- log")[0];
  expect(withoutNews(await page.getByRole("main").ariaSnapshot())).toBe(withoutNews(table));

  const next = page.getByText(/Pick a rank to ask for|The match is over/);
  while ((await next.textContent()) !== "The match is over") {
    await ranks.first().press("Enter");
    await press(page, "Enter");
    expect(await page.evaluate(() => document.activeElement.tagName)).not.toBe("BODY");
  }
  await page.getByRole("dialog").getByText("Play again").waitFor();
});
