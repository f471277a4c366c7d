import { clash, parseReplay, verifyReplay, writeReplay } from "@deckwright/engine";
import { expect, test } from "vitest";
import { drive, sit } from "../testing/clash-screen.ts";

const times = (count, key) => Array(count).fill(key);

test("a card is laid where the cursor stands, and the mirror takes its cost", async () => {
  const shown = sit();
  await drive(shown, function* (screen) {
    expect(screen.text).toContain("ID:wolf M:2 A:3 H:900");
    expect(screen.text).toContain("ID:echo (nothing to repeat)");
    expect(screen.text).toContain("Next ID:ant M:1 A:1 H:10");
    screen.press("right", "d", "up", "return");
    yield;
    expect(screen.text).toContain("0:00 You laid Wolf");
    expect(screen.text).toContain("ID:echo M:3 A:3 H:900");
    expect(screen.text).toContain(" 3/10 x1");
  });
  expect(shown.match.view(0).sides[0].units.at(-1)).toMatchObject({ x: 5500, y: 12_500 });
});

test("a refusal is told in full, and fades", async () => {
  await drive(sit(), function* (screen) {
    screen.press("4", "space");
    yield;
    expect(screen.text).toContain("That card costs 9 elixir, and you have 5.");
    screen.press("1", ...times(50, "w"), "space");
    yield;
    expect(screen.lines.slice(-2).join(" ")).toMatch(/^Troops and buildings go .* where a tower fell\.$/);
    yield 60;
    expect(screen.lines.slice(-2)).toEqual(["", expect.stringContaining("q quit")]);
  });
});

test("the cursor tells its row and whether the card may go there", async () => {
  await drive(sit(), function* (screen) {
    expect(screen.text).toContain("▄▄");
    screen.press("up");
    yield;
    expect(screen.text).toContain("▀▀");
    screen.press(...times(8, "up"));
    yield;
    expect(screen.text).toContain("><");
    screen.press("3");
    yield;
    expect(screen.text).toMatch(/:▀▀:/);
  });
});

test("a spell is seen in flight, then its blast, then nothing", async () => {
  await drive(sit(), function* (screen) {
    screen.press("3", "space", "left", "left", "left");
    const seen = [];
    for (let frame = 0; frame < 30; frame++) {
      yield;
      seen.push(/[@*]/.exec(screen.text)?.[0] ?? "-");
    }
    expect(seen.join("")).toMatch(/@+\*{5}-+$/);
  });
});

test("+ and - change the speed, within its range", async () => {
  await drive(sit(), function* (screen) {
    screen.press("+", "=");
    yield 10;
    expect(screen.text).toContain(" 6/10 x2");
    screen.press(...times(20, "-"));
    yield 40;
    expect(screen.text).toContain(" 6/10 x0");
  });
});

test("the match waits while paused, and while the window is too small", async () => {
  const shown = sit();
  const before = shown.match.hash();
  await drive(shown, function* (screen) {
    screen.press("p", "space");
    yield 5;
    expect(screen.text).toContain("Paused");
    screen.press("p");
    screen.size = { columns: 40, rows: 24 };
    yield 5;
    expect(screen.lines.join(" ")).toContain("needs 80x24, and this window is 40x24");
    expect(shown.match.hash()).toBe(before);
    screen.size = { columns: 80, rows: 24 };
    yield 20;
    expect(screen.text).toContain("1:29 left");
  });
});

test("a finished match closes the screen by itself and leaves its last picture", async () => {
  const shown = sit({ settings: { matchSeconds: 1, overtimeSeconds: 2 }, bots: ["idle", "idle"] });
  const { screen, kept } = await drive(shown, function* (screen) {
    yield 20;
    expect(screen.text).toContain("Overtime 0:02");
    yield 1000;
  });
  expect(screen.closed).toBe(1);
  expect(screen.text).toContain("A draw at 0:03");
  expect(kept).toEqual(screen.lines.slice(0, 22));
});

test("the screen is closed when a tick throws", async () => {
  let opened = null;
  const shown = sit();
  shown.table.advance = () => {
    throw new Error("broken");
  };
  const playing = drive(shown, function* (screen) {
    opened = screen;
    yield 5;
  });
  await expect(playing).rejects.toThrow("broken");
  expect(opened.closed).toBe(1);
});

test("a person's cards and changes of speed are recorded", async () => {
  const shown = sit();
  await drive(shown, function* (screen) {
    screen.press("space", "+");
    yield 20;
  });
  const replayed = verifyReplay(clash, parseReplay(writeReplay(shown.table)));
  expect(replayed.steps.map(({ move }) => move.kind)).toEqual(["act", "dial"]);
  expect(replayed.match.hash()).toBe(shown.match.hash());
});
