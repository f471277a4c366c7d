import { readFileSync } from "node:fs";
import { browserTests } from "@deckwright/testing/browser";
import { expectAccessible, startApp, storing } from "@deckwright/testing/web-app";
import { expect } from "vitest";

const test = browserTests();

const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const SEEN = { "seen.clash": true, "seen.duel": true, "seen.fish": true };
const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name, exact: true });
const hand = (page) => page.getByRole("region", { name: "Hand" }).getByRole("button");
const kept = (page, game) => page.evaluate((key) => JSON.parse(localStorage[key]), `deckwright.match.${game}`);
const stepsOf = async (page, game) => JSON.parse((await kept(page, game)).replay).steps;

async function askFor(page) {
  await hand(page).first().press("Enter");
  await button(page, "Ask").press("Enter");
  await button(page, "Ask").waitFor({ state: "detached" });
}

async function download(page) {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save replay").click()]);
  return JSON.parse(readFileSync(await saved.path(), "utf8"));
}

test("a match outlasts an older tab, Back and Start, and is found again once it is over", async (openPage) => {
  const { open, origin } = await startApp(openPage);
  const page = await open("/", {}, storing(SEEN));
  await link(page.getByRole("region", { name: "Go Fish" }), "Play").click();
  expect(await page.getByLabel("Opponent 1").inputValue()).toBe("random");
  await page.getByLabel("Opponent 1").selectOption("greedy");
  await page.getByText("House rules").click();
  // The person keeps the turn throughout.
  await page.getByLabel("Chances").fill("9");
  await page.getByLabel("Maximum asks").fill("3");
  await page.getByLabel("Seed").fill("pond");
  await button(page, "Start").click();
  await hand(page).first().waitFor();

  const older = await page.context().newPage();
  // As a tab that the browser has frozen, it hears of no change.
  await older.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await older.goto(page.url());
  await hand(older).first().waitFor();
  await page.bringToFront();
  await askFor(page);
  await older.bringToFront();
  const before = await kept(page, "fish");
  await expect.poll(() => kept(older, "fish"), { timeout: 60_000 }).toEqual(before);
  await hand(older).last().press("Enter");
  await button(older, "Ask").press("Enter");
  await button(older, "Continue here").waitFor();
  expect(await kept(older, "fish")).toEqual(before);
  await button(older, "Continue here").click();
  await button(older, "Continue here").waitFor({ state: "detached" });
  await askFor(older);
  await page.getByText("in another tab").waitFor();
  await older.close();

  await page.goBack();
  await link(page.getByRole("region", { name: "Go Fish" }), "Play").click();
  expect(await page.getByLabel("Opponent 1").inputValue()).toBe("greedy");
  await button(page, "Start").click();
  await page.getByRole("dialog", { name: "You have an unfinished match of Go Fish" }).waitFor();
  await expectAccessible(page);
  await link(page, "Continue that match").click();
  expect(await stepsOf(page, "fish")).toHaveLength(2);
  await askFor(page);
  const score = page.getByRole("list", { name: "Score" }).getByRole("listitem");
  await score.first().waitFor();
  expect((await score.allTextContents()).sort()).toEqual([
    expect.stringMatching(/Rival 0 books$/),
    expect.stringMatching(/Fox \d books?$/),
  ]);
  await button(page, "Play again").click();
  await page.getByText("Pick a rank to ask for.").waitFor();

  await page.goto(`${origin}/#/new/fish`);
  await button(page, "Start").click();
  await button(page, "Replace it").click();
  await hand(page).first().waitFor();
  expect(JSON.parse((await kept(page, "fish")).replay).settings.maxAsks).toBe(2000);

  await page.goto(`${origin}/#/replay`);
  await link(page, "Watch").waitFor();
  await expectAccessible(page);
  await link(page, "Watch").click();
  await page.reload();
  await page.getByRole("slider").waitFor();
  expect((await download(page)).steps).toHaveLength(3);
  await button(page, "Open another replay").click();
  await button(page, "Delete replay").click();
  await button(page, "Delete").click();
  await page.getByText("None yet.").waitFor();
});

test("what release 0.1.0 stored goes on, and its finished match joins the list", async (openPage) => {
  const stored = JSON.parse(readFileSync("releases/0.1.0/web-play.json", "utf8"));
  const { open, origin } = await startApp(openPage);
  const page = await open("/", {}, storing(stored));
  await link(page.getByRole("region", { name: "Duel" }), "Continue").click();
  await page.getByRole("region", { name: "Owl's side" }).waitFor();
  await page.getByRole("button", { name: /^(End turn|Hold)$/ }).press("Enter");
  const steps = JSON.parse(stored["match.duel"].replay).steps;
  await expect.poll(async () => (await stepsOf(page, "duel")).length).toBeGreaterThan(steps.length);
  expect((await stepsOf(page, "duel")).slice(0, steps.length)).toEqual(steps);

  await page.goto(`${origin}/#/play/clash`);
  await button(page, "Paused: play on").waitFor();
  await page.goto(`${origin}/#/replay`);
  await page.getByText("Go Fish: Rival won").waitFor();
  expect(await download(page)).toEqual(JSON.parse(stored["match.fish"].replay));
});

test("a double tap in Duel makes one move, a card is read by hovering, and rules are in plain words", async (openPage) => {
  const sheet = "ID,name,type,M,A,H,text\nelk,Elk,creature,0,1,5,Guard.";
  const { open } = await startApp(openPage);
  const page = await open(
    "/new/duel/own",
    {},
    storing({ ...SEEN, pace: "quick", "set.duel": { name: "Elks", sheet } }),
  );
  await page.getByLabel("Opponent 1").selectOption("idle");
  await page.getByText("House rules").click();
  expect(await page.getByRole("combobox", { name: "Phases" }).getByRole("option").allTextContents()).toEqual([
    "fixed",
    "free",
  ]);
  await page.getByLabel("Hand limit").fill("2");
  await button(page, "Start").click();
  await page.getByRole("alert").getByText("needs a larger “Hand limit” than 2").waitFor();
  await button(page, "Usual rules").click();
  await button(page, "Start").click();

  await hand(page).first().hover();
  await page
    .getByRole("tooltip")
    .getByText(/^guard.*:$/)
    .waitFor();
  for (let left = 4; left >= 0; left--) {
    await hand(page).first().press("Enter");
    await button(page, "Play").press("Enter");
    await hand(page).nth(left).waitFor({ state: "detached" });
  }
  await button(page, "End turn").press("Enter");
  await button(page, "Hold").waitFor();
  const { length } = await stepsOf(page, "duel");
  // With the delay, the board has changed before the second click.
  await page.getByRole("button", { name: /^Target Dummy/ }).dblclick({ delay: 50 });
  await button(page, "Hold").dblclick({ delay: 50 });
  expect(await stepsOf(page, "duel")).toHaveLength(length + 2);
  await page.getByRole("button", { name: /^Target Dummy, health 14 of 15/ }).waitFor();
});

/** The pairs of the table's parts that cover each other. */
const overlapsOn = (page) =>
  page.evaluate(() => {
    const parts = [...document.querySelectorAll("[data-spot^=player], [data-spot=pond] + p, [data-yours]")];
    // A part that is scrolled out of its holder covers nothing.
    const boxOf = (part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      let holder = part.parentElement;
      while (getComputedStyle(holder).overflowY === "visible") holder = holder.parentElement;
      const seen = holder.getBoundingClientRect();
      return { left, right, top: Math.max(top, seen.top), bottom: Math.min(bottom, seen.bottom) };
    };
    const meet = (a, b) =>
      Math.min(a.right, b.right) > Math.max(a.left, b.left) && Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
    return parts.flatMap((part, at) =>
      parts
        .slice(0, at)
        .flatMap((other) => (meet(boxOf(part), boxOf(other)) ? `${part.textContent} | ${other.textContent}` : [])),
    );
  });

test("six seats of Go Fish fit a small phone, and resigning there gives a result at once", async (openPage) => {
  const { open, origin } = await startApp(openPage);
  const page = await open("/new/fish", SMALL_PHONE, storing(SEEN));
  for (let seat = 2; seat < 6; seat++) await button(page, "Add a seat").tap();
  await page.getByText("House rules").tap();
  await page.getByLabel("Seed").fill("pond");
  await button(page, "Start").tap();
  await hand(page).first().waitFor();
  expect(await overlapsOn(page)).toEqual([]);

  await button(page, "Resign").tap();
  await button(page.getByRole("dialog"), "Resign").tap();
  await page.getByRole("dialog", { name: "You lost" }).getByText("Fox (resigned)").waitFor();
  await button(page, "Watch the rest").tap();
  expect(await button(page, "Resign").count()).toBe(0);

  await page.goto(`${origin}/#/replay`);
  await link(page, "Watch").tap();
  await page.getByRole("slider").press("Home");
  await hand(page).first().waitFor();
  expect(await overlapsOn(page)).toEqual([]);
});
