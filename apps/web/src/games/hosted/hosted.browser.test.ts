import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { browserTests } from "@deckwright/testing/browser";
import { scratchDatabase } from "@deckwright/testing/server/open-rooms";
import { startServe } from "@deckwright/testing/server/start-serve";
import { appOn, expectAccessible, PHONE } from "@deckwright/testing/web-app";
import { expect } from "vitest";

const test = browserTests();

const button = (page, name) => page.getByRole("button", { name, exact: true });
const moves = (page) => page.getByRole("region", { name: "Moves" }).getByRole("button");
const hand = (page) => page.locator("dt:text-is('hand') + dd li");

const NAMES = ["<img src=x>", "Bee", "Cat", "Dog", "Eel"];

test("an operator's game is played with their set and bot, watched, joined and replayed", async (openPage) => {
  const sheet = join(dirname(scratchDatabase()), "pets.csv");
  writeFileSync(sheet, ["ID,Name,A", ...NAMES.map((name, attack) => `c${attack},${name},${attack}`)].join("\n"));
  const server = await startServe([
    "examples/ambush.ts",
    "--cards",
    `ambush=${sheet}`,
    "--bot",
    "examples/patient-bot.ts",
  ]);
  const { open, origin } = appOn(openPage, server);
  const page = await open("/", PHONE);
  await page.getByRole("region", { name: "Ambush" }).getByRole("link", { name: "Play" }).tap();
  await page.getByLabel("Opponent 1").selectOption("patient");
  await button(page, "Start").tap();
  await moves(page).first().waitFor();
  expect((await moves(page).allTextContents()).sort()).toEqual(NAMES.map((name) => `Lay ${name}`));
  expect((await hand(page).locator("b").allTextContents()).sort()).toEqual(NAMES);
  expect(await page.locator("img[src=x]").count()).toBe(0);
  await expectAccessible(page);
  await hand(page).filter({ hasText: "Dog" }).press("i");
  await page.getByRole("tooltip").getByText("attack: 3").waitFor();

  const other = await open(new URL(page.url()).hash.slice(1));
  await other.getByText("Fox's turn").waitFor();
  expect(await other.getByRole("region", { name: "Table" }).locator("li").count()).toBe(0);

  // The bot lays its weakest card each time, and the person the next one up.
  for (const name of [...NAMES.slice(1), NAMES[0]]) {
    const move = button(page, `Lay ${name}`);
    await move.press("Enter");
    await move.waitFor({ state: "detached" });
  }
  await page.getByRole("dialog", { name: "You won!" }).waitFor();
  await other.getByRole("region", { name: "Log" }).getByText("Eel meets Dog: Fox scores 4.").waitFor();

  await button(page, "Watch replay").tap();
  const scrubber = page.getByRole("slider", { name: "Position" });
  await scrubber.press("Home");
  await page.getByText("Move 0 of 10").waitFor();
  expect(await hand(page).count()).toBe(5);
  await scrubber.press("End");
  await page.getByText("Fox won").waitFor();
  expect(await hand(page).count()).toBe(0);
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save replay").tap()]);

  await other.goto(`${origin}/#/replay`);
  const file = { name: "replay.json", mimeType: "application/json", buffer: readFileSync(await saved.path()) };
  await other.locator("[type=file]").setInputFiles(file);
  await button(other, "Send and watch").click();
  await other.getByText(/Move \d+ of 10/).waitFor();

  await server.query('mutation { createMatch(input: { game: "ambush", listed: true }) { seat } }');
  await other.goto(`${origin}/#/online`);
  await other.getByRole("link", { name: "Sit down" }).click();
  await button(other, "Take a seat").click();
  await hand(other).nth(4).waitFor();
});

/** Three pulls win, and only the second may be a heave. */
const TUG = `import { hashOf } from "deckwright";
const matchOf = (state) => ({
  tick: () => void state.ticks++,
  actions: (seat) => [[1], [0, 1], [1], []][state.scores[seat]],
  label: (_, action) => ["Heave", "Pull"][action],
  apply: (seat) => void state.scores[seat]++,
  view: () => ({ ...state }),
  copy: () => matchOf(structuredClone(state)),
  hash: () => hashOf(state.ticks, state.scores),
  result: () => (state.ticks < 9000 && !state.scores.includes(3) ? null : { winners: [state.scores[0] === 3 ? 0 : 1], length: state.ticks }),
});
export default {
  name: "tug", rulesVersion: 1, players: { min: 2, max: 2 }, lengthUnit: "ticks", clock: { tickMs: 50, botTicks: 10 },
  maxSteps: () => 9000, start: () => matchOf({ ticks: 0, scores: [0, 0] }),
  bots: [{ name: "still", choose: () => null }],
};`;

test("in an operator's real-time game, the moves keep their places as they come and go", async (openPage) => {
  const module = join(dirname(scratchDatabase()), "tug.mjs");
  writeFileSync(module, TUG);
  const page = await appOn(openPage, await startServe([module])).open("/new/tug", PHONE);
  await page.getByLabel("Opponent 1").selectOption("still");
  await button(page, "Start").tap();
  await button(page, "Pull").tap();
  await button(page, "Heave").press("Enter");
  await page.getByRole("button", { name: "Heave", disabled: true }).waitFor();
  expect(await moves(page).allTextContents()).toEqual(["Pull", "Heave"]);
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Heave");
  await expectAccessible(page);
  await button(page, "Pull").tap();
  await page.getByRole("dialog", { name: "You won!" }).waitFor();
});
