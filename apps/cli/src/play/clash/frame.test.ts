import { act, layAction, snapshot } from "@deckwright/engine";
import picocolors from "picocolors";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { CARDS, sit } from "../testing/clash-screen.ts";
import { frameLines } from "./frame.ts";

function frame({ rules, names }, view, more = {}) {
  const colours = picocolors.createColors(false);
  return frameLines({ view, rules, names, log: [], flashes: [], aim: null, status: "", help: "", colours, ...more });
}

const arenaOf = (lines) => lines.slice(2, 19).map((line) => line.slice(1, 37));

test("the empty arena is the same at both ends", () => {
  const shown = sit();
  const arena = arenaOf(frame(shown, shown.match.view(null)));
  expect(arena).toEqual(arena.toReversed());
  expect(arena[1].trim()).toMatch(/^\[z +\d+\]$/);
  expect(arena[3]).toMatch(/^ {4}\[\d{4}\] {16}\[\d{4}\] {4}$/);
  expect(arena[8]).toBe("~~~~~====~~~~~~~~~~~~~~~~~~====~~~~~");
});

test("each seat sees its own units at the bottom, in capitals", () => {
  const shown = sit();
  act(shown.match, 0, layAction(0, 0, 0));
  const [south, north] = [0, 1].map((seat) => arenaOf(frame(shown, shown.match.view(seat))));
  expect(south[16].trim()).toBe("W");
  expect(north[0].trim()).toBe("w");
});

test("cards with one initial get different letters", () => {
  const shown = sit({ cards: [CARDS[0], CARDS[7], ...CARDS.slice(1, 7)] });
  expect(frame(shown, shown.match.view(0)).join("\n")).toMatch(/Wolf \(W\).*wasp \(S\)/s);
});

test.each([0, null])("for the viewer %s, unruly names fit 80x24 as text, from a snapshot too", (viewer) => {
  const cards = CARDS.map((card) => ({ ...card, id: card.id + "狼".repeat(50), name: `\x1b[2J${"狼".repeat(80)}` }));
  const shown = sit({ cards, bots: ["random", "random"], settings: { maxElixir: 100 } });
  const more = { log: [cards[0].name], aim: viewer === null ? null : { slot: 2, x: 17, y: 31 } };
  shown.host.setPaused(false);
  for (let tick = 0; tick < 600; tick++) {
    shown.host.pulse(tick * 50);
    if (tick % 200 !== 199) continue;
    const lines = frame(shown, shown.match.view(viewer), more);
    expect(lines).toHaveLength(24);
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
    expect(lines.join()).not.toContain("\x1b");
    expect(frame(shown, snapshot(shown.match.view(viewer)), more)).toEqual(lines);
  }
});

describe("abilities", () => {
  const still = { cost: 0, attack: 1, health: 500, range: 30, projectileSpeed: 0 };
  const spell = { type: "spell", cost: 0, attack: 1 };
  const holding = (...cards) => sit({ cards: [...cards, ...CARDS.slice(cards.length)] });
  function after(ticks, card) {
    const shown = holding({ id: "odd", ...still, ...card });
    act(shown.match, 0, layAction(0, 9, 10));
    for (let tick = 0; tick < ticks; tick++) shown.match.tick();
    return frame(shown, shown.match.view(0)).join("\n");
  }

  test.each([
    [{ shield: 70 }, 1, /O\).*O odd 500\+70 shielded/s],
    [{ keywords: "stealth 1s" }, 1, /O\?.*hidden/s],
    [{ keywords: "charge 9 after 0.5", range: 1 }, 40, /O!.*charging/s],
    [{ effects: "haste 20% 5s" }, 3, /O».*hastened/s],
    [{ keywords: "ramp 2 after 0.5s, ramp 3 after 1s" }, 45, /#.*#.*O/s],
    [{ effects: "damage 5 within 1 after 3s", range: 1, deploySeconds: 0 }, 50, /¤/],
    [{ ...spell, lifetimeSeconds: 4, effects: "every 1s: damage 1" }, 1, /░░░.*░ odd 4s/s],
    [{ ...spell, keywords: "pierce 9", splash: 1, projectileSpeed: 2 }, 1, / @{5} /],
  ])("%j is marked", (card, ticks, marks) => {
    expect(after(ticks, card)).toMatch(marks);
  });

  test("the cursor knows where each card may go, and the chosen card's abilities are said", () => {
    const shown = holding(
      { id: "mole", ...still, keywords: "anywhere" },
      { id: "keg", ...spell, keywords: "pierce 5" },
    );
    const aimed = (slot, x, y) => frame(shown, shown.match.view(0), { aim: { slot, x, y } }).join("\n");
    const refused = [aimed(0, 9, 22), aimed(0, 3, 25), aimed(1, 3, 6), aimed(1, 9, 22)].map((text) =>
      text.includes("><"),
    );
    expect(refused).toEqual([false, true, false, true]);
    expect(aimed(0, 9, 22)).toContain("May be laid on any free land.");
  });
});
