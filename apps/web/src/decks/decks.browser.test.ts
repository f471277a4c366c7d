import { browserTests } from "@deckwright/testing/browser";
import { expectAccessible, longPress, middleOf, PHONE, startApp, storing } from "@deckwright/testing/web-app";
import { expect } from "vitest";
import { READY_MADE } from "./ready-made.ts";

const test = browserTests();

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const link = (page, name) => page.getByRole("link", { name });
const hand = (page) => page.getByRole("region", { name: "Hand" }).getByRole("button");
const keptReplay = (page) => page.evaluate(() => JSON.parse(JSON.parse(localStorage["deckwright.match.clash"]).replay));

async function resign(page) {
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").click();
}

const MARKUP = "<img src=x>";
const SHEET = [
  "ID,name,type,M,A,H,flying,targets,towerPercent",
  `kite,Kite ${MARKUP},troop,1,50,500,yes,buildings,10`,
  ...[..."abcdefghij"].map((id) => `${id},Mole ${id},troop,1,50,500,,,`),
].join("\n");

test("a deck is built from a playtest's set on a phone, read by long presses, played and played again", async (openPage) => {
  const { open } = await startApp(openPage);
  const page = await open(
    "/new/clash/own",
    PHONE,
    storing({ "seen.clash": true, "set.clash": { name: "Moles", sheet: SHEET } }),
  );
  await page.getByLabel("Your deck").selectOption("slow-march");
  await page.getByText("does not fit this match, so the deck will be random").waitFor();
  await link(page, "Build a deck").tap();
  await button(page, "New deck").tap();
  await page.getByLabel("Deck name").fill(MARKUP);

  const reading = await longPress(page, await middleOf(button(page, /^Add Kite/)));
  expect(reading).toMatch(/<img src=x>A flying troop.*hits buildings for 50.*Towers take 10%/);
  for (const id of "abcdefgh") await button(page, new RegExp(`^Add Mole ${id}`)).press("Enter");
  await page.getByRole("status").getByText("8 of 8 cards").waitFor();
  // The long press added nothing.
  expect(await button(page, /^Remove Kite/).count()).toBe(0);
  await button(page, /^Add Kite/).tap();
  await page.getByRole("alert").getByText("The deck is full").waitFor();
  await button(page, "Remove Mole h").tap();
  await page.getByRole("status").getByText("7 of 8 cards").waitFor();
  await button(page, /^Add Kite/).tap();
  await button(page, /^Remove Kite/).waitFor();
  await expectAccessible(page);

  await page.reload();
  await button(page, "Play").tap();
  await page.getByLabel("Your deck").locator("option:checked", { hasText: MARKUP }).waitFor({ state: "attached" });
  await page.getByLabel("Opponent 1").selectOption("idle");
  await page.getByText("House rules").tap();
  await page.getByLabel("Shuffle").selectOption("no");
  await button(page, "Start").tap();
  expect(await longPress(page, await middleOf(hand(page).first()))).toMatch("Mole aA troop with 500 health");
  await page.keyboard.press("Escape");
  const arena = await page.getByRole("img", { name: "Arena" }).boundingBox();
  expect(await longPress(page, { x: arena.x + arena.width / 2, y: arena.y + arena.height * 0.1 })).toMatch("King");
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(await page.locator("img[src=x]").count()).toBe(0);

  const first = await keptReplay(page);
  await resign(page);
  await button(page, "Play again").tap();
  await button(page, "Resign").waitFor();
  const second = await keptReplay(page);
  expect(second.seed).not.toBe(first.seed);
  for (const { decks } of [first, second]) expect(decks[0]).toEqual([..."abcdefg", "kite"]);
});

test("a deck goes by a link to a friend, and both bring theirs to a listed Duel and its rematch", async (openPage) => {
  const [mine, theirs] = READY_MADE.filter(({ game }) => game === "duel");
  const { open, origin, server, excuse } = await startApp(openPage);
  const host = await open("/");
  await link(host.getByRole("region", { name: "Duel" }), "Decks").click();
  await link(host, theirs.name).waitFor();
  await expectAccessible(host);
  await link(host, theirs.name).click();
  await button(host, "Share").click();
  const shared = new URL(await host.getByLabel("Link to this deck").inputValue());
  await host.goto(`${origin}/#/new/duel/friend`);
  await host.getByLabel("Your deck").selectOption(mine.id);
  await host.getByRole("checkbox", { name: "List it publicly" }).check();
  await button(host, "Create match").click();
  await host.getByText("Anyone can join from the lobby").waitFor();

  const sockets = [];
  let isCut = false;
  const guest = await open(shared.hash.slice(1), PHONE, (page) =>
    page.routeWebSocket("**/graphql", (socket) => {
      if (isCut) return socket.close();
      socket.connectToServer();
      sockets.push(socket);
    }),
  );
  await button(guest, "Keep it").tap();
  await guest.getByLabel("Deck name").fill("Gift");
  await link(guest, "All decks").tap();
  await link(guest, "Gift").waitFor();
  await guest.goto(`${origin}/#/online`);
  await link(guest, "Sit down").tap();
  await guest.getByLabel("Your deck").selectOption({ label: "Gift" });
  await button(guest, "Take a seat").tap();
  await hand(guest).first().waitFor();

  // A resignation that cannot be sent says so, until the connection is back.
  excuse(/ERR_FAILED/);
  await guest.clock.install();
  await guest.route("**/graphql", (route) => route.abort());
  isCut = true;
  await sockets.at(-1).close();
  await resign(guest);
  const complaint = guest.getByText("The server cannot be reached");
  await expect.poll(() => guest.clock.fastForward(8000).then(() => complaint.count()), { timeout: 60_000 }).toBe(1);
  await guest.unroute("**/graphql");
  isCut = false;
  await guest.evaluate(() => dispatchEvent(new Event("online")));
  await complaint.waitFor({ state: "detached" });

  async function expectDecks() {
    await hand(host).first().waitFor();
    await resign(host);
    await guest.getByRole("dialog", { name: "You won!" }).waitFor();
    const { data } = await server.query(`{ match(id: "${host.url().split("/").at(-1)}") { replay } }`);
    expect(JSON.parse(data.match.replay).decks).toEqual([mine.cards, theirs.cards]);
  }
  await expectDecks();
  await button(host.getByRole("dialog"), "Rematch").click();
  await host.getByText("Waiting for 1 more player").waitFor();
  await button(guest.getByRole("dialog"), /rematch/i).tap();
  await button(guest, "Resign").waitFor();
  await expectDecks();
  await link(guest.getByRole("dialog"), "Home").tap();
  await link(guest, "Replays").tap();
  await guest.getByText("Duel: You won").nth(1).waitFor();
});
