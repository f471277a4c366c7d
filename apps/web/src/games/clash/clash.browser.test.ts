import { browserTests } from "@deckwright/testing/browser";
import { expectAccessible, PHONE, startApp, storing } from "@deckwright/testing/web-app";
import { expect } from "vitest";

const test = browserTests();

/** Every card is the same, so that the deal does not matter. Nothing refills the gauge. */
const SHEET = ["ID,name,M,A,H,speed,range", ...[..."abcdefgh"].map((id) => `${id},Fox ${id},3,2000,9000,10,3`)].join(
  "\n",
);
const SETTINGS = { startElixir: "10", elixirMs: "60000", matchSeconds: "3" };

test("a match is won with cards laid by drag, by tap and by keyboard, and refusals say why", async (openPage) => {
  const app = await startApp(openPage);
  const page = await app.open("/new/clash/own", PHONE, storing({ "set.clash": { name: "Foxes", sheet: SHEET } }));
  await page.getByLabel("Opponent 1").selectOption("idle");
  await page.getByText("House rules").click();
  for (const [name, value] of Object.entries(SETTINGS)) await page.locator(`[name=${name}]`).fill(value);
  await page.getByRole("button", { name: "Add a speed-up" }).click();
  await page.getByLabel("Second of speed-up 2").fill("1");
  await page.getByText("later than the last").waitFor();
  await page.getByRole("button", { name: "Remove speed-up 1" }).click();
  await page.getByLabel("Speed of speed-up 1").fill("2");
  await page.getByRole("button", { name: "Start" }).click();
  await page.getByText("Fell their towers.").waitFor();
  const arena = await page.getByRole("img", { name: "Arena" }).boundingBox();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.getByRole("button", { name: "Got it" }).click();

  const at = (column, row) => [
    arena.x + ((column + 0.5) * arena.width) / 18,
    arena.y + ((row + 0.5) * arena.height) / 32,
  ];
  const card = (slot) => page.getByRole("region", { name: "Hand" }).getByRole("button").nth(slot);
  const elixirIs = (value) => page.locator(`meter[value="${value}"]`).waitFor({ state: "attached" });

  // Playwright has no drag by finger of its own.
  const chromium = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    chromium.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  const held = await card(0).boundingBox();
  await touch("touchStart", [held.x + 30, held.y + 30]);
  await touch("touchMove", at(3, 18));
  await touch("touchEnd");
  await elixirIs(7);

  await card(1).tap();
  await page.touchscreen.tap(...at(9, 12));
  const refusal = await page.getByRole("alert").filter({ hasText: "go on your own half" }).boundingBox();
  expect(Math.abs(refusal.y + refusal.height - at(9, 12)[1])).toBeLessThan(20);
  await page.touchscreen.tap(...at(3, 19));
  await elixirIs(4);

  for (const key of ["3", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await elixirIs(1);
  for (const key of ["4", "Enter"]) await page.keyboard.press(key);
  await page.getByText("That card costs 3 elixir, and you have 1.").waitFor();

  await page.clock.runFor(1100);
  await page.getByText("Double elixir!").waitFor();
  await page.clock.runFor(2000);
  await page.getByRole("heading", { name: "You won!" }).waitFor();
  await page.keyboard.press("Escape");
  await page.clock.resume();
  await expectAccessible(page);
});
