import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { browserTests } from "@deckwright/testing/browser";
import { runCli } from "@deckwright/testing/cli";
import { expectAccessible, startApp } from "@deckwright/testing/web-app";
import { expect, onTestFinished } from "vitest";

const test = browserTests();

const NAME = "<img src=x onerror=alert(1)>Zorblax";
const sheetWith = (attack) =>
  [
    "ID,name,M,A,Def,HP,keywords,Artist",
    `zorblax,${NAME},2,${attack},0,2,Zappy,kept`,
    "ogre,Ogre,1,9,0,9,,kept",
    ...Array.from({ length: 22 }, (_, i) => `c${i},Card ${i},${1 + (i % 4)},${1 + (i % 4)},0,${2 + (i % 4)},,kept`),
    "",
  ].join("\n");

test("takes a sheet of one's own through the lab, and sends it nowhere", async (openPage) => {
  const folder = mkdtempSync(join(tmpdir(), "deckwright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const traffic: string[] = [];
  const page = await (await startApp(openPage)).open("/lab", {}, async (fresh) => {
    fresh.context().on("request", (request) => traffic.push(`${request.method()} ${request.url()}`));
    fresh.on("websocket", (socket) => traffic.push(`SOCKET ${socket.url()}`));
  });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  async function download(button) {
    const [file] = await Promise.all([page.waitForEvent("download"), press(button)]);
    const path = join(folder, file.suggestedFilename());
    await file.saveAs(path);
    return { path, text: readFileSync(path, "utf8") };
  }

  await page
    .getByLabel("Drop a spreadsheet")
    .setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from(sheetWith(1)) });
  await page.getByLabel('Does "Zappy"').selectOption("“Zappy” means charge");
  expect(await page.locator("main").innerText()).not.toContain("--");
  await press("Use this");
  await page.getByText("You chose").waitFor();
  await press("“HP” is health");

  const attack = page.getByRole("textbox", { name: `${NAME}, attack` });
  await attack.fill("lots");
  await page.getByText('"lots" must be a whole number').waitFor();
  await attack.fill("3");
  await page.getByLabel("Matches", { exact: true }).fill("400");
  await press("Simulate");
  await page.getByText("Played 400 matches.").waitFor();
  await press(`Lock ${NAME} against tuning`);
  await expectAccessible(page);

  const edited = await download("Download sheet");
  expect(edited.text).toBe(sheetWith(3));
  const flags = ["--column", "health=HP", "--keyword", "Zappy=charge", "--games", "400", "--workers", "1", "--json"];
  const { digest } = JSON.parse((await runCli(["sim", "duel", "--cards", edited.path, ...flags])).stdout);
  await press("Report");
  await page.getByText(digest).waitFor();
  expect(await page.locator(".deckwright-report").textContent()).toContain(NAME);
  expect((await download("Download report")).text).toContain(digest);

  await press("Tune");
  await page.getByLabel("Rounds, at most").fill("3");
  await page.getByLabel("Matches a round").fill("400");
  await press("Find edits");
  await page.getByRole("button", { name: /^Apply \d+ edit/ }).click();
  const tuned = (await download("Download sheet")).text.split("\n");
  expect(tuned[1]).toBe(`zorblax,${NAME},2,3,0,2,Zappy,kept`);
  expect(tuned[2]).toMatch(/^ogre,Ogre,(?!1,9,0,9,)\d+,\d+,0,\d+,,kept$/);

  await page.getByLabel("Matches", { exact: true }).fill("1000000000");
  await press("Simulate");
  await page.getByText(/\d,\d{3} of 1,000,000,000/).waitFor();
  const devTools = await page.context().newCDPSession(page);
  const workers = async () =>
    (await devTools.send("Target.getTargets")).targetInfos.filter(({ type }) => type === "worker");
  await expect.poll(async () => (await workers()).length, { timeout: 30_000 }).toBeGreaterThan(1);
  await press("Cancel");
  await page.getByText(/^Stopped, and kept the first/).waitFor();
  await expect.poll(workers, { timeout: 30_000 }).toEqual([]);

  await page.reload();
  expect(await attack.inputValue()).toBe("3");
  await press(`${NAME}, attack: was 1. Revert`);
  await page.getByText("Stale:").waitFor();

  await page.getByText("Seed, players and rules").click();
  await page.locator("[name=health]").fill("7");
  await page.getByRole("combobox", { name: "Players" }).selectOption("3");
  await press("Playtest");
  expect(await page.getByLabel("Use my set from the lab: mine.csv").isChecked()).toBe(true);
  expect(await page.locator("[name=health]").inputValue()).toBe("7");
  expect(await page.getByRole("combobox", { name: /^Opponent/ }).count()).toBe(2);

  // Only the app's own files were asked for: no body, no query and no picture named by a card.
  expect(traffic.filter((line) => !/^GET http:\/\/[^/]+\/(#.*|[\w/.-]+\.\w+)?$/.test(line))).toEqual([]);
  expect(traffic.join()).not.toMatch(/zorblax/i);
});

test("opens whole a lab that an earlier release saved", async (openPage) => {
  // What the app of 0.1.0 stored. An older number shows that nothing is dropped once the version moves on.
  const saved = readFileSync("releases/0.1.0/web-lab.json", "utf8").replace('"release":"0.1.0"', '"release":"0.0.1"');
  const { simulation, tuning } = JSON.parse(saved).work;
  const page = await (await startApp(openPage)).open("/");
  await page.evaluate(async (text) => {
    const kept = JSON.parse(text, (_, value) => {
      if (value?.$Blob) return new Blob([value.$Blob]);
      return value?.$Map ? new Map(value.$Map) : value?.$Set ? new Set(value.$Set) : value;
    });
    const opening = indexedDB.open("deckwright");
    opening.onupgradeneeded = () => opening.result.createObjectStore("lab").put(kept, "work");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
  }, saved);
  await page.getByRole("link", { name: "Balance lab" }).click();
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const values = (...labels) =>
    Promise.all(labels.map((label) => page.getByLabel(label, { exact: true }).inputValue()));

  // Then again, from what this release has saved over it.
  for (let visit = 0; visit < 2; visit++) {
    expect(await values("Imp, attack", "Imp, health", "Matches", "Seed")).toEqual(["3", "2", "600", "autumn"]);
    expect(await page.locator("[name=health]").inputValue()).toBe("17");
    expect(await page.getByLabel("Lock Imp against tuning").getAttribute("aria-pressed")).toBe("true");
    expect(await page.getByRole("row", { name: /^Imp/ }).innerText()).toContain("charge");
    await press("Report");
    const report = await page.locator(".deckwright-report").textContent();
    for (const fact of [simulation.value.digest, "Deckwright 0.0.1", "--players 3"]) expect(report).toContain(fact);
    expect(report).not.toMatch(/NaN|undefined/);
    await press("Tune");
    expect(await values("Rounds, at most", "Matches a round")).toEqual(["3", "600"]);
    expect(await page.locator(".deckwright-report").textContent()).not.toMatch(/NaN|undefined/);
    await page.reload();
  }
  await press("Tune");
  await press("Apply 3 edits");
  const { name, column, after } = tuning.value.edits[0];
  expect(await values(`${name}, ${column}`)).toEqual([String(after)]);
});
