import { comparisonFindings, simulationFindings, tuningFindings } from "@deckwright/lab";
import { browserTests } from "@deckwright/testing/browser";
import { toy } from "@deckwright/testing/games/toy";
import { comparisonOf, META, roundRobinOf, simulationOf, tuningOf } from "@deckwright/testing/report-runs";
import axe from "axe-core";
import { expect } from "vitest";
import { reportBody, reportDocument } from "./index.ts";

const test = browserTests();
const NAMES = ["<img src=x>", '"><img src=y>', "</svg></script><img src=z>", "&lt;b&gt;", "W".repeat(60)];

test("a report sorts, keeps names as text, asks for nothing, fits a phone and passes axe", async (openPage) => {
  const { summary, confirm } = simulationOf(NAMES, NAMES[2]);
  const meta = { ...META, command: NAMES.join(" ") };
  const page = await openPage({ viewport: { width: 390, height: 844 } });
  const [requests, complaints] = [[], []];
  await page.route("**", (route) => {
    requests.push(route.request().url());
    return route.abort();
  });
  page.on("console", (message) => complaints.push(message.text()));
  await page.setContent(reportDocument(reportBody(simulationFindings(toy, { ...summary, confirm }), meta)));

  const ids = async () => (await page.locator("tbody th small").allTextContents()).join(" ");
  const cost = page.locator("th", { hasText: "Cost" });
  await cost.click();
  expect(await ids()).toBe("c0 c2 c1 c4 c3");
  await page.keyboard.press("Enter");
  expect(await ids()).toBe("c4 c1 c2 c0 c3");
  expect(await page.locator("[aria-sort=ascending]").allTextContents()).toEqual(["Cost"]);
  expect(await page.locator("svg text").allTextContents()).toEqual(expect.arrayContaining([NAMES[0], NAMES[3]]));
  expect(await page.locator("pre").textContent()).toBe(meta.command);

  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  expect(violations.map(({ id }) => id)).toEqual([]);

  const others = [
    reportBody(simulationFindings(toy, roundRobinOf(NAMES)), meta),
    reportBody(comparisonFindings(toy, comparisonOf(NAMES)), meta),
    reportBody(tuningFindings(toy, tuningOf(NAMES)), meta),
  ];
  const markup = others.map((body) => body.markup).join("");
  await page.evaluate((more) => document.querySelector("main").insertAdjacentHTML("beforeend", more), markup);
  expect(await page.locator("img").count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(complaints).toEqual([]);

  await page.evaluate(() => fetch("http://127.0.0.1/").catch(() => {}));
  expect(requests).toEqual([]);
});
