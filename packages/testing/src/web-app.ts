import axe from "axe-core";
import { expect, onTestFinished } from "vitest";
import { startTestServer } from "./server/start-server.ts";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** The real server, serving the built app. `openPage` is a browser test's, and `options` are `startTestServer`'s. */
export async function startApp(openPage, options = {}) {
  return appOn(openPage, await startTestServer(options));
}

/** The test fails on any console error, uncaught exception or request to another host. */
export function appOn(openPage, server) {
  const { origin, host } = new URL(server.url);
  const faults: string[] = [];
  const excused: RegExp[] = [];

  function checkHost(address: string): void {
    const url = new URL(address);
    if (/^(http|ws)s?:$/.test(url.protocol) && url.host !== host) faults.push(`A request went to ${address}`);
  }

  /** A page in a fresh profile, at a route such as `/new/duel`. `prepare` gets it before anything loads. */
  async function open(route = "/", contextOptions = {}, prepare = async (_page) => {}) {
    const page = await openPage({ ...DESKTOP, reducedMotion: "reduce", serviceWorkers: "block", ...contextOptions });
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("websocket", (socket) => checkHost(socket.url()));
    page.context().on("request", (request) => checkHost(request.url()));
    await prepare(page);
    await page.goto(`${origin}/#${route}`);
    return page;
  }

  // These hooks run last to first, so the pages have closed by now, and the server has not.
  onTestFinished(() => expect(faults.filter((fault) => !excused.some((known) => known.test(fault)))).toEqual([]));
  /** For console errors that the test causes on purpose, as by cutting the network. */
  const excuse = (pattern: RegExp): void => void excused.push(pattern);
  return { server, origin, open, excuse };
}

/** Fails on any serious or critical finding of axe-core. */
export async function expectAccessible(page): Promise<void> {
  // A script tag would be refused by the page's content security policy.
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect(findings).toEqual([]);
}

/** A `prepare` for `open`, which puts values into the app's storage, by key, unless it has some there. */
export function storing(values) {
  return (page) =>
    page.addInitScript((entries) => {
      for (const [key, value] of entries) localStorage[`deckwright.${key}`] ??= JSON.stringify(value);
    }, Object.entries(values));
}

/** Holds a finger on a point until a card is shown in full, and gives that card's words. */
export async function longPress(page, { x, y }): Promise<string> {
  // Playwright has no long press of its own.
  const chromium = await page.context().newCDPSession(page);
  await chromium.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await page.getByRole("tooltip").waitFor();
  await chromium.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return page.getByRole("tooltip").textContent();
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
