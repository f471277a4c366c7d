import { browserTests } from "@deckwright/testing/browser";
import { expectAccessible, PHONE, startApp, storing } from "@deckwright/testing/web-app";
import { expect } from "vitest";

const test = browserTests();

const SHEET = `ID,name,type,M,A,H,tribe,text
cub,Den Cub,creature,0,1,2,Bear,<b>Charge</b> (<img src=x>)
drum,Moss Drummer,creature,0,1,3,,Adjacent creatures have +1 attack.
fork,Forked Path,spell,0,,,,Choose one: Gain 4 armour; or freeze a creature.
axe,Peat Axe,weapon,0,3,2,,Overload: (1)
pit,Leaf Pit,secret,0,,,,"Secret: When an enemy creature attacks, destroy it."
giant,Bog Giant,creature,9,8,8,,Costs (1) less for each enemy creature.`;
/** Both players hold the whole set from the start. */
const SETTINGS = { deckSize: "6", openingHand: "6", copies: "1", phases: "free" };

const button = (page, name) => page.getByRole("button", { name });
const focused = (page) => page.evaluate(() => document.activeElement.firstChild.textContent);
const inHand = (page, name) => button(page.getByRole("region", { name: "Hand" }), name);
const pick = (page, name) => inHand(page, name).press("Enter");

/** For a card that asks for no choice. */
async function play(page, name) {
  await pick(page, name);
  await page.keyboard.press("Enter");
  await inHand(page, name).waitFor({ state: "detached" });
}

test("printed cards are played online, by keyboard and by touch, watched, and seen again as a replay", async (openPage) => {
  const { open } = await startApp(openPage);
  const host = await open(
    "/new/duel/own",
    {},
    storing({ "set.duel": { name: "Woods", sheet: SHEET, settings: SETTINGS } }),
  );
  await host.getByLabel("Opponent 1").selectOption("");
  await button(host, "Create match").click();
  const code = (await host.getByLabel("Link to this match").inputValue()).split("/").at(-1);
  const guest = await open(`/join/${code}`, PHONE);
  await button(guest, "Take a seat").tap();
  await host.getByText("Pick a card to play.").waitFor();
  const watcher = await open(new URL(host.url()).hash.slice(1));

  await play(host, "Den Cub");
  await pick(host, "Moss Drummer");
  expect(await focused(host)).toBe("Place left of Den Cub");
  await expectAccessible(host);
  await host.keyboard.press("Enter");
  await button(host, /^Attack with Den Cub, Bear, attack 2, health 2, charge, \+1 attack from auras/).press("Enter");
  expect(await focused(host)).toMatch(/^Target .*health 15 of 15/);
  await host.keyboard.press("Enter");
  await button(host, /health 13 of 15/).waitFor();
  await pick(host, "Forked Path");
  await button(host, "Gain 4 armour.").press("Enter");
  await button(host, /armour 4/).waitFor();
  await play(host, "Peat Axe");
  await button(host, /^Attack with .*attack 3.*Overloaded/).press("Enter");
  await host.keyboard.press("Enter");
  await button(host, "Peat Axe, weapon, attack 3, durability 1").waitFor();
  await play(host, "Leaf Pit");
  await button(host, "1 secret: Leaf Pit").waitFor();
  await button(host, "End turn").press("Enter");

  await guest.getByText("Pick a card to play.").waitFor();
  for (const page of [guest, watcher]) {
    await button(page, "1 secret: face down").waitFor();
    expect(await page.getByText("The secret was").count()).toBe(0);
  }
  await inHand(guest, "Bog Giant, 7 mana").tap();
  await guest.getByRole("dialog").getByText("Now costs 7 mana").waitFor();
  await expectAccessible(guest);
  await button(guest, "Close").tap();
  expect(await inHand(guest, "Den Cub").textContent()).toContain("Charge (<img src=x>)");
  await inHand(guest, "Forked Path").tap();
  await expectAccessible(guest);
  await button(guest.getByRole("dialog"), "Freeze").tap();
  await button(guest, "Target Moss Drummer").tap();
  await button(watcher, /^Moss Drummer.*Frozen/).waitFor();
  await button(guest, /^Moss Drummer.*Frozen/).waitFor();
  await play(guest, "Den Cub");
  await button(guest, "Attack with Den Cub").tap();
  // A word that is fading out has no contrast to speak of.
  await guest.getByText("Frozen", { exact: true }).waitFor({ state: "detached" });
  await expectAccessible(guest);
  await button(guest, /^Target .*armour 4/).tap();
  await watcher.getByRole("log").getByText("secret was revealed: Leaf Pit").waitFor({ state: "attached" });

  await button(guest, "Resign").tap();
  await button(guest.getByRole("dialog"), "Resign").tap();
  await button(guest, "Watch replay").tap();
  const scrubber = guest.getByRole("slider", { name: "Position" });
  for (const key of ["End", "ArrowLeft", "ArrowLeft"]) await scrubber.press(key);
  await button(guest, "1 secret: face down").waitFor();
  await guest.getByLabel("Whose hand").selectOption("0");
  await button(guest, "1 secret: Leaf Pit").waitFor();
});
