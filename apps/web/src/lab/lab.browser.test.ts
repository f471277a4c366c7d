import { readFileSync } from "node:fs";
import { browserTests } from "@deckwright/testing/browser";
import { runCli } from "@deckwright/testing/cli";
import { expectAccessible, startApp } from "@deckwright/testing/web-app";
import { labControls } from "@deckwright/testing/web-lab";
import { expect } from "vitest";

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
  const traffic: string[] = [];
  const page = await (await startApp(openPage)).open("/lab", {}, async (fresh) => {
    fresh.context().on("request", (request) => traffic.push(`${request.method()} ${request.url()}`));
    fresh.on("websocket", (socket) => traffic.push(`SOCKET ${socket.url()}`));
  });
  const { press, download, drop, cell } = labControls(page);
  const report = page.locator(".deckwright-report");

  await drop("mine.csv", sheetWith(1));
  await page.getByLabel('Does "Zappy"').selectOption("“Zappy” means charge");
  expect(await page.locator("main").innerText()).not.toContain("--");
  await press("Use this");
  await page.getByLabel('Does "Zappy"').waitFor({ state: "detached" });
  await press("“HP” is health");

  const attack = cell(`${NAME}, attack`);
  await attack.fill("lots");
  await page.getByText('"lots" must be a whole number').waitFor();
  await attack.fill("3");
  await cell("Matches").fill("400");
  await press("Simulate");
  await page.getByText("Played 400 matches. 1 of 24 cards is out of balance.").waitFor();
  await page.getByRole("button", { name: /^Ogre \+/ }).waitFor();
  await expectAccessible(page);
  await press("See the report");
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("Result");
  const shown = await report.textContent();
  expect(shown).toContain(NAME);
  expect(shown).not.toMatch(/handLimit|Seat 0|--|deckwright sim|greedy/);
  expect(shown).toContain("Rival v Rival");
  const digest = /Digest(\w{16})/.exec(shown)[1];
  expect((await download("Download sheet")).text).toBe(sheetWith(3));
  expect((await download("Download report")).text).toContain("mine-edited.csv");

  await press("Cards");
  await press(`Lock ${NAME} against tuning`);
  await press("Tune");
  await page.getByLabel("Numbers in abilities").uncheck();
  await page.getByRole("checkbox", { name: "Health" }).uncheck();
  await cell("Largest change").fill("4");
  await cell("Rounds, at most").fill("3");
  await cell("Matches a round").fill("400");
  await press("Find edits");
  await press("Review the edits");
  await press("Download sheet");
  await page.getByText(/^Tuning found \d edits that you have neither/).waitFor();
  expect((await download("Download without them")).text).toBe(sheetWith(3));
  await press("Accept: Ogre, cost");
  await page.getByText(/^1 of \d edits accepted/).waitFor();
  await expectAccessible(page);
  await press("Download sheet");
  expect((await download("Download without them")).text).toMatch(/2,3,0,2,Zappy,kept\nogre,Ogre,[2-5],9,0,9,,kept/);
  await press("Download sheet");
  const tuned = await download("Accept and download");
  expect(tuned.text).toMatch(/2,3,0,2,Zappy,kept\nogre,Ogre,[2-5],[5-8],0,9,,kept/);
  expect(await report.textContent()).toContain("tuning report");
  expect(await page.getByText("Out of date").count()).toBe(0);

  // A report of other cards says so, and its own command on its own sheet still gives its digest.
  await press("Cards");
  await cell("Ogre, health").fill("8");
  await press("Report");
  await page.getByText("Out of date").waitFor();
  const stale = await download("Download report");
  const then = await download("Download the sheet it ran on");
  expect(stale.text).toContain("This report is out of date");
  const [, ...words] = /<code>(.*?)<\/code>/.exec(stale.text)[1].replace(/<.*?>/g, "").split(" ");
  const command = words.with(words.indexOf(then.name), then.path);
  expect(JSON.parse((await runCli([...command, "--workers", "1", "--json"])).stdout).digest).toBe(digest);

  await cell("Matches").fill("1000000000");
  await press("Simulate");
  await page.getByText(/\d,\d{3} of 1,000,000,000/).waitFor();
  const devTools = await page.context().newCDPSession(page);
  const workers = async () =>
    (await devTools.send("Target.getTargets")).targetInfos.filter(({ type }) => type === "worker");
  await expect.poll(async () => (await workers()).length, { timeout: 30_000 }).toBeGreaterThan(2);
  await press("Cancel");
  await page.getByText(/^Stopped after .* The earlier result is kept/).waitFor();
  expect(await report.textContent()).toContain(digest);
  await press("Use the partial one");
  await report.getByText("Partial:").waitFor();
  // The one that reads the sheet stays.
  await expect.poll(workers, { timeout: 30_000 }).toHaveLength(1);

  await page.reload();
  expect(await attack.inputValue()).toBe("3");
  await press(`${NAME}, attack: was 1. Revert`);
  await page.getByText("Out of date:").waitFor();

  await page.getByText("Seed, players and rules").click();
  await page.locator("[name=health]").fill("7");
  await page.getByRole("combobox", { name: "Players" }).selectOption("3");
  await press("Playtest");
  expect(await page.getByLabel("Use my set from the lab: mine.csv").isChecked()).toBe(true);
  expect(await page.locator("[name=health]").inputValue()).toBe("7");
  expect(await page.getByRole("combobox", { name: /^Opponent/ }).count()).toBe(2);

  await page.goBack();
  await attack.fill("6");
  const handed = () => page.evaluate(() => JSON.parse(localStorage["deckwright.set.duel"]).sheet);
  await expect.poll(handed, { timeout: 30_000 }).toContain("Zorblax,creature,2,6,2");

  // Only the app's own files were asked for: no body, no query and no picture named by a card.
  expect(traffic.filter((line) => !/^GET http:\/\/[^/]+\/(#.*|[\w/.-]+\.\w+)?$/.test(line))).toEqual([]);
  expect(traffic.join()).not.toMatch(/zorblax/i);
});

const COMBO_SET = [
  "name,type,M,A,H,faction,text",
  'Doomed Titan,creature,1,30,30,,"At the end of your turn, destroy this."',
  "Spur,spell,0,,,,Give a friendly creature charge.",
  ...Array.from({ length: 20 }, (_, i) => `Card ${i},creature,3,1,3,${i % 2 ? "Sun" : "Moon"},`),
].join("\n");

test("settles, explains, finds a combo and shows a match that it wins", async (openPage) => {
  const page = await (await startApp(openPage)).open("/lab");
  const { press, drop, cell } = labControls(page);
  const report = page.locator(".deckwright-report");
  await drop("combo.csv", COMBO_SET);

  await press("Explain");
  await page.getByLabel("What to explain").selectOption("Card 0");
  await cell("Matches to play").fill("1000");
  await press("Explain the card");
  await press("See why");
  await report
    .getByRole("img", { name: /^What each part is worth.*\+1 attack/ })
    .first()
    .waitFor();
  await expectAccessible(page);

  await press("Decks");
  await cell("Matches to search").fill("1000");
  await press("Find decks and combos");
  await page.getByText("Doomed Titan + Spur is a combo").first().waitFor();
  await press("See the decks");
  expect(await report.locator("table", { hasText: "Faction" }).innerText()).toMatch(/Moon.*Sun|Sun.*Moon/s);
  expect(await report.textContent()).not.toContain("--");
  await expectAccessible(page);
  await press("Watch Doomed Titan + Spur");
  await page.getByText("Example deck").first().waitFor();
  await page.getByRole("link", { name: "Back to the lab" }).click();
  await report.waitFor();

  await drop(
    "twins.csv",
    ["name,M,A,H,keywords", ...Array.from({ length: 15 }, (_, i) => `Twin ${i},1,15,1,charge`)].join("\n"),
  );
  await page.getByRole("heading", { name: "twins.csv" }).waitFor();
  await page.getByLabel("Play until every card has a verdict").check();
  await press("Simulate");
  // More matches would tell no more of these, so it stops at its first look: the cap, halved eight times.
  await page.getByText("Played 3,907 matches.").waitFor();
});

/** Opens the lab on what the released app stored. An older number shows that nothing is dropped once the version moves on. */
async function openSaved(openPage, change = (_work) => {}) {
  const saved = { ...JSON.parse(readFileSync("releases/0.1.0/web-lab.json", "utf8")), release: "0.0.1" };
  change(saved.work);
  const page = await (await startApp(openPage)).open("/");
  await page.evaluate(async (text) => {
    const kept = JSON.parse(text, (_, value) => {
      if (value?.$Blob) return new Blob([value.$Blob]);
      return value?.$Map ? new Map(value.$Map) : value?.$Set ? new Set(value.$Set) : value;
    });
    const opening = indexedDB.open("deckwright");
    opening.onupgradeneeded = () => opening.result.createObjectStore("lab").put(kept, "work");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
  }, JSON.stringify(saved));
  await page.getByRole("link", { name: "Balance lab" }).click();
  return { page, ...saved.work, ...labControls(page) };
}

test("keeps an earlier release's built-in set under the edits that were made to it", async (openPage) => {
  const [{ id, name, attack }] = JSON.parse(readFileSync("releases/0.1.0/clash.cards.json", "utf8"));
  const { page, values } = await openSaved(openPage, (work) => {
    const source = { name: "clash.csv", file: null, game: "clash", options: {} };
    Object.assign(work, { source, typed: { $Map: [[`attack ${id}`, "77"]] }, simulation: null, tuning: null });
    Object.assign(work.fields, { settings: {}, players: 2 });
  });
  expect(await values(`${name}, attack`)).toEqual(["77"]);
  await page.getByRole("button", { name: `${name}, attack: was ${attack}. Revert` }).waitFor();
  await page.getByText("Read 28 cards, each in full").waitFor();
});

test("opens whole a lab that an earlier release saved", async (openPage) => {
  const { page, simulation, tuning, press, values } = await openSaved(openPage);

  // Then again, from what this release has saved over it.
  for (let visit = 0; visit < 2; visit++) {
    expect(await values("Imp, attack", "Imp, health", "Matches", "Seed")).toEqual(["3", "2", "600", "autumn"]);
    expect(await page.locator("[name=health]").inputValue()).toBe("17");
    expect(await page.getByLabel("Lock Imp against tuning").getAttribute("aria-pressed")).toBe("true");
    expect(await page.getByRole("row", { name: /^Edit Imp/ }).innerText()).toContain("charge");
    await press("Report");
    const report = await page.locator(".deckwright-report").textContent();
    for (const fact of [simulation.value.digest, "Deckwright 0.0.1", "Player 3"]) expect(report).toContain(fact);
    expect(report).not.toMatch(/NaN|undefined/);
    expect(await page.getByText("Out of date").count()).toBe(0);
    await press("Tune");
    expect(await values("Rounds, at most", "Matches a round")).toEqual(["3", "600"]);
    expect(await page.locator(".deckwright-report").textContent()).not.toMatch(/NaN|undefined/);
    await page.reload();
  }
  await press("Tune");
  await press("Accept all");
  await page.getByText("3 of 3 edits accepted").waitFor();
  await press("Cards");
  const { name, column, after } = tuning.value.edits[0];
  expect(await values(`${name}, ${column}`)).toEqual([String(after)]);
});
