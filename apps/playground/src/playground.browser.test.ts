import { browserTests } from "@deckwright/testing/browser";
import { startTestServer } from "@deckwright/testing/server/start-server";
import { expect } from "vitest";

const test = browserTests();

test("one click in the playground shows elixir rising, with nothing fetched from elsewhere", async (openPage) => {
  const { url, clock } = await startTestServer();
  const page = await openPage();
  const hosts = new Set();
  const problems = [];
  page.context().on("request", (request) => hosts.add(new URL(request.url()).host));
  page.on("websocket", (socket) => hosts.add(new URL(socket.url()).host));
  page.on("pageerror", (error) => problems.push(error.message));
  // What the content security policy blocks, or the server lacks, is told here.
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && problems.push(message.text()));

  await page.goto(url);
  await page.locator(".graphiql-query-editor").getByText("Press the run button").waitFor();
  expect(await page.locator(".graphiql-tab-button").allInnerTexts()).toEqual(
    "Elixir Cards Arena Events PlayClash PlayDuel Simulate".split(" "),
  );
  await page.getByRole("button", { name: /^Execute query/ }).click();

  const result = page.locator(".result-window .view-lines");
  async function elixirAt(tick) {
    await result.getByText(new RegExp(`"tick":\\s${tick}$`)).waitFor();
    return Number(/"elixir":\s(\d+)/.exec(await result.innerText())[1]);
  }
  // The demo's seed is secret, and a bot may spend at any moment, but not in every stretch of 20 ticks: one elixir.
  const seen = [await elixirAt(0)];
  while (seen.length < 2 || (seen.at(-1) <= seen.at(-2) && seen.length < 12)) {
    await clock.advance(20 * 50);
    seen.push(await elixirAt(20 * seen.length));
  }
  expect(seen.at(-1)).toBe(seen.at(-2) + 1);

  const isChecker = (worker) => worker.url().includes("graphql.worker");
  if (!page.workers().some(isChecker)) await page.waitForEvent("worker", isChecker);
  expect(problems).toEqual([]);
  expect([...hosts]).toEqual([new URL(url).host]);
});

test("on a phone the result has the screen's width, and a new tab does not get the last one's subscription", async (openPage) => {
  const { url, metric } = await startTestServer();
  const page = await openPage({ viewport: { width: 390, height: 844 } });
  await page.goto(url);
  await page.locator(".graphiql-query-editor").getByText("Press the run button").waitFor();
  await page.getByRole("button", { name: /^Execute query/ }).click();
  const result = page.locator(".result-window");
  await result.getByText(/"elixir"/).waitFor();
  const { width, height } = await result.boundingBox();
  expect([width > 280, height > 280]).toEqual([true, true]);

  await page.getByRole("button", { name: "New tab" }).click();
  await expect.poll(() => metric("subscriptions"), { interval: 5, timeout: 60_000 }).toBe(0);
  await result.getByText(/"elixir"/).waitFor({ state: "detached" });
});
