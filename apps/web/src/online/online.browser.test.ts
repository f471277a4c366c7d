import { readFileSync } from "node:fs";
import { browserTests } from "@deckwright/testing/browser";
import { expectAccessible, PHONE, startApp } from "@deckwright/testing/web-app";
import { expect } from "vitest";

const test = browserTests();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const hand = (page) => page.getByRole("region", { name: "Hand" }).getByRole("button");
const cardsIn = (page) => hand(page).evaluateAll((groups) => groups.map((group) => group.textContent));
const connection = (page, text) => page.getByRole("status", { name: "Connection" }).getByText(text).waitFor();
const file = (text) => ({ name: "replay.json", mimeType: "application/json", buffer: Buffer.from(text) });

test("two browsers play a match through a reload and a lost connection, and scrub its replay", async (openPage) => {
  const { server, open, excuse } = await startApp(openPage);
  const host = await open("/new/fish/friend");
  await host.getByText("House rules").click();
  await host.locator("[name=maxAsks]").fill("4");
  await host.locator("[name=seed]").fill("online");
  await button(host, "Create match").click();
  const code = (await host.getByLabel("Link to this match").inputValue()).split("/").at(-1);
  const id = host.url().split("/").at(-1);

  const sockets = [];
  let isCut = false;
  const guest = await open("/online", PHONE, (page) =>
    page.routeWebSocket("**/graphql", (socket) => {
      if (isCut) return socket.close();
      socket.connectToServer();
      sockets.push(socket);
    }),
  );
  // No code has a 0.
  await guest.getByRole("textbox", { name: "Code" }).fill("000000");
  await button(guest, "Join").click();
  await guest.getByRole("alert").getByText("No match has that code").waitFor();
  await guest.getByRole("textbox", { name: "Code" }).fill(code.toLowerCase());
  await button(guest, "Join").click();
  await guest.getByText("Its creator chose the seed").waitFor();
  await guest.getByText("4 (usually 2000)").waitFor();
  await expectAccessible(guest);
  await guest.getByRole("radio").nth(1).check();
  await button(guest, "Take a seat").click();

  const pages = [host, guest];
  await Promise.all(pages.map((page) => hand(page).first().waitFor()));
  const dealt = await Promise.all(pages.map(cardsIn));
  expect(dealt[0]).not.toEqual(dealt[1]);
  const read = async () => (await server.query(`{ match(id: "${id}") { turn view } }`)).data.match;
  async function playAsk(count) {
    const page = pages[(await read()).turn];
    await page.locator("[data-yours=true]").waitFor();
    await hand(page).first().click();
    await button(page, "Ask").click();
    await expect.poll(async () => (await read()).view.asks.length, { timeout: 60_000 }).toBe(count);
    // The board has the answer once it lets go of the choice.
    await button(page, "Ask").waitFor({ state: "detached" });
  }

  await guest.reload();
  await hand(guest).first().waitFor();
  expect(await cardsIn(guest)).toEqual(dealt[1]);

  // The guest misses the first ask, and its answer is lost on the way to the host.
  excuse(/ERR_FAILED/);
  const keys = [];
  await host.route(
    "**/graphql",
    async (route) => {
      keys.push(route.request().postDataJSON().variables.key);
      const response = await route.fetch();
      await (keys.length === 1 ? route.abort() : route.fulfill({ response }));
    },
    { times: 2 },
  );
  isCut = true;
  await sockets.at(-1).close();
  await connection(guest, "Reconnecting");
  await playAsk(1);
  isCut = false;
  await guest.evaluate(() => dispatchEvent(new Event("online")));
  await connection(guest, "Connected");
  await expect.poll(() => keys, { timeout: 60_000 }).toEqual([expect.any(String), keys[0]]);
  for (const count of [2, 3, 4]) await playAsk(count);

  await button(host, "Rematch").click();
  await host.getByText("Waiting for 1 more player").waitFor();
  await guest.getByRole("dialog").getByText("A rematch is on offer").waitFor();
  const [saved] = await Promise.all([guest.waitForEvent("download"), button(guest, "Save replay").click()]);
  const replay = readFileSync(await saved.path(), "utf8");
  await button(guest, "Watch replay").click();
  const scrubber = guest.getByRole("slider", { name: "Position" });
  await scrubber.press("End");
  await guest.getByText("Move 4 of 4").waitFor();
  expect(await cardsIn(guest)).not.toEqual(dealt[1]);
  await scrubber.press("ArrowLeft");
  await guest.getByText("Move 3 of 4").waitFor();
  await scrubber.press("Home");
  await guest.getByText("Move 0 of 4").waitFor();
  expect(await cardsIn(guest)).toEqual(dealt[1]);
  await guest.getByLabel("Whose hand").selectOption("0");
  await expect.poll(() => cardsIn(guest), { timeout: 60_000 }).toEqual(dealt[0]);

  await button(guest, "Open another replay").click();
  for (const [text, message] of [
    ["ID,M,A,H", "This is not a Deckwright replay"],
    [replay.replace('"online"', '"another"'), "The replay was altered"],
  ]) {
    await guest.locator("[type=file]").setInputFiles(file(text));
    await guest.getByRole("alert").getByText(message).waitFor();
  }
  await guest.locator("[type=file]").setInputFiles(file(replay));
  await scrubber.waitFor();
});

test("Clash waits for its host, a guest may leave, anyone may watch, and a rematch can be offered twice", async (openPage) => {
  const { server, origin, open } = await startApp(openPage);
  const link = (page, name) => page.getByRole("link", { name });
  const host = await open("/new/clash/friend");
  await host.getByRole("checkbox", { name: "List it publicly" }).check();
  await button(host, "Create match").click();
  const invitation = await host.getByLabel("Link to this match").inputValue();
  await host.goto(`${origin}/#/`);
  await expect.poll(() => server.metric("subscriptions"), { timeout: 60_000 }).toBe(0);

  const guest = await open("/online", PHONE);
  async function sitDown() {
    await link(guest, "Sit down").click();
    await button(guest, "Take a seat").click();
    await guest.getByText("Waiting for Fox to come back").waitFor();
  }
  await sitDown();
  await button(guest, "Leave").click();
  await sitDown();
  await link(host, "Back to your online match of Clash").click();
  await guest.getByText("Get ready").waitFor();
  await server.clock.advance(3000);

  const watcher = await open("/online");
  await link(watcher, /^Watch$/).click();
  await connection(watcher, "Watching");
  await button(guest, "Resign").click();
  await guest.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await watcher.getByRole("dialog").getByText("Decided by resignation").waitFor();
  await watcher.close();

  await button(host, "Rematch").click();
  await host.getByText("Waiting for 1 more player").waitFor();
  await host.goto(invitation);
  await host.getByRole("dialog").getByRole("button", { name: "Back to your rematch" }).click();
  await button(host, "Cancel match").click();
  await host.getByText("This match was cancelled").waitFor();
  await button(guest, "Rematch").click();
  await guest.getByText("Waiting for 1 more player").waitFor();
  await link(host, "Find a match").click();
  await link(host, "Result").waitFor();
  await link(host, "Result").click();
  await host.getByRole("dialog").getByRole("button", { name: "Accept rematch" }).click();
  await guest.getByText("Get ready").waitFor();
});
