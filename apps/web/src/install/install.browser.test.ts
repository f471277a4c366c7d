import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { browserTests } from "@deckwright/testing/browser";
import { DIST, scratchDatabase } from "@deckwright/testing/server/open-rooms";
import { expectAccessible, PHONE, startApp } from "@deckwright/testing/web-app";
import { expect } from "vitest";

const test = browserTests();
const WEB = fileURLToPath(new URL("web", DIST));
const WITH_WORKER = { ...PHONE, serviceWorkers: "allow" };
const untilControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function startFish(page) {
  await page.getByRole("region", { name: "Go Fish" }).getByRole("link", { name: "Play", exact: true }).click();
  await page.getByLabel("Opponent 1").selectOption("greedy");
  await page.getByText("House rules").click();
  await page.getByLabel("Seed").fill("1");
  await button(page, "Start").click();
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Quick bots").click();
}

test("the first screen fits a phone, is accessible, and needs under 200 KB of gzipped JavaScript", async (openPage) => {
  const { open, origin } = await startApp(openPage);
  const scripts = [];
  const page = await open("/", PHONE, async (page) =>
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body())),
  );
  const last = await page.getByRole("link", { name: "Replays" }).boundingBox();
  expect(last.y + last.height).toBeLessThan(844);
  await expectAccessible(page);
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  // React alone is over the lower bound, so a count that missed it would fail.
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(200_000);
  await page.goto(`${origin}/privacy.html`);
  await expectAccessible(page);
});

async function expectInstallable(page, other, origin) {
  const cached = await page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.map(({ url }) => new URL(url).pathname.slice(1));
  });
  const built = readdirSync(WEB, { recursive: true }).filter((path) => statSync(join(WEB, path)).isFile());
  // turbo restores a build over an earlier one's assets, which nothing names.
  const text = cached.map((path) => readFileSync(join(WEB, path), "latin1")).join();
  const needed = built.filter((path) => dirname(path) !== "assets" || text.includes(basename(path)));
  expect([...cached, "sw.js"].sort()).toEqual(needed.map((path) => path.replaceAll("\\", "/")).sort());

  const devTools = await page.context().newCDPSession(page);
  const { errors, data } = await devTools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(built).toEqual(expect.arrayContaining(JSON.parse(data).icons.map(({ src }) => src)));

  for (const path of ["/healthz", "/metrics", "/.well-known/assetlinks.json", "/playground/x", "/graphql/x"]) {
    expect((await other.goto(origin + path)).fromServiceWorker(), path).toBe(false);
  }
}

async function expectBotToAnswer(page) {
  for (let move = 0; move < 4; move++) {
    await page.getByRole("region", { name: "Hand" }).getByRole("button").first().click();
    await button(page, "Ask").click();
  }
  await page.getByRole("button", { name: /^Asks/ }).click();
  const asks = await page.getByRole("dialog").getByRole("listitem").allTextContents();
  const mine = asks.filter((line) => line.startsWith("You asked"));
  expect(mine).toHaveLength(4);
  expect(asks.length).toBeGreaterThan(mine.length);
}

/** From the home screen and back, with a ready-made deck. Each bot must be seen to move. */
async function expectCardGamesToPlay(page) {
  for (const [title, name] of [
    ["Clash", "clash"],
    ["Duel", "duel"],
  ]) {
    await page.getByRole("region", { name: title }).getByRole("link", { name: "Play", exact: true }).click();
    await page.getByLabel("Your deck").selectOption({ index: 1 });
    await button(page, "Start").click();
    await button(page, "Got it").click();
    if (name === "duel") await button(page, "End turn").click();
    await page.waitForFunction(
      (key) => JSON.parse(JSON.parse(localStorage[key]).replay).steps.some(([, , seat]) => seat === 1),
      `deckwright.match.${name}`,
    );
    await page.getByRole("link", { name: "Home" }).click();
  }
}

// One story, as installing the service worker is the slowest step.
test("once loaded, the app plays with its server gone, and an update waits for that match", async (openPage) => {
  const dist = dirname(scratchDatabase());
  cpSync(WEB, join(dist, "web"), { recursive: true });
  const edit = (name, from, to) => {
    const path = join(dist, "web", name);
    writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  };
  const { open, origin, server, excuse } = await startApp(openPage, { dist: pathToFileURL(`${dist}/`) });
  const playing = await open("/", WITH_WORKER);
  await untilControlled(playing);
  expect(await button(playing, "Update").count()).toBe(0);
  // Both tabs open now and stay: a worker that starts as a tab comes or goes can be left waiting for the debugger.
  const home = await playing.context().newPage();
  await expectInstallable(playing, home, origin);

  edit("index.html", "<body>", '<body class="next">');
  edit("sw.js", /(index\.html\W+revision\W+)\w+/, "$1next");
  await playing.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await home.goto(origin);
  await button(home, "Update").waitFor();

  // The app asks what else the server has to play.
  excuse(/ERR_CONNECTION_REFUSED/);
  await server.close();
  // Or the browser's own cache could stand in for the worker's.
  const devTools = await playing.context().newCDPSession(playing);
  await devTools.send("Network.enable");
  await devTools.send("Network.setCacheDisabled", { cacheDisabled: true });
  // A tab behind another draws one frame a second, and every click waits for two.
  await playing.bringToFront();
  await playing.reload();
  await expectCardGamesToPlay(playing);
  await startFish(playing);
  await expectBotToAnswer(playing);

  await home.bringToFront();
  await button(home, "Update").click();
  await home.getByText("Close the app's other tabs first.").waitFor();
  expect(await playing.evaluate(async () => (await navigator.serviceWorker.ready).waiting.state)).toBe("installed");
  expect(await button(playing, "Update").count()).toBe(0);
  expect(await home.locator("body.next").count()).toBe(0);

  await playing.close();
  await expect
    .poll(() => home.evaluate(async () => (await navigator.locks.query()).held.length), { timeout: 60_000 })
    .toBe(1);
  await button(home, "Update").click();
  await home.locator("body.next").getByRole("link", { name: "Continue" }).last().waitFor();
});
