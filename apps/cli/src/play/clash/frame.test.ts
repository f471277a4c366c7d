import { act, layAction, snapshot } from "@deckwright/engine";
import picocolors from "picocolors";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { CARDS, sit } from "../testing/clash-screen.ts";
import { frameLines } from "./frame.ts";

function frame({ rules, names }, view, more = {}) {
  const colours = picocolors.createColors(false);
  return frameLines({ view, rules, names, log: [], blasts: [], aim: null, status: "", help: "", colours, ...more });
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
    if (tick % 100 !== 0) continue;
    const lines = frame(shown, shown.match.view(viewer), more);
    expect(lines).toHaveLength(24);
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
    expect(lines.join()).not.toContain("\x1b");
    expect(frame(shown, snapshot(shown.match.view(viewer)), more)).toEqual(lines);
  }
});
