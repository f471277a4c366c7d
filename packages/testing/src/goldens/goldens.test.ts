import { readdirSync, readFileSync } from "node:fs";
import { games } from "@deckwright/engine";
import { describe, expect, it } from "vitest";
import { frozenCards, GOLDENS, goldenText } from "./goldens.ts";

const FOLDER = new URL("../../goldens/playthroughs/", import.meta.url);
const ADVICE = "If the rules were meant to change, add a rules version as docs/compatibility.md says";

const MECHANICS = {
  clash: "laid drew spawned hit blast fell woke crown speed overtime ended",
  duel: "phase mana drew got burned fatigue played summoned triggered attacked held damaged warded healed changed died fell ended",
  fish: "turn asked gave goFish drew got lucky missed booked resigned ended",
};

const played = Object.entries(GOLDENS).map(([name, scenario]) => {
  const events = [];
  return { name, game: scenario.game, events, text: goldenText(scenario, (event) => events.push(event)) };
});
const eventsOf = (game) => played.filter((golden) => golden.game === game).flatMap(({ events }) => events);

describe("golden playthroughs", () => {
  it.each(played)("$name plays as recorded", ({ name, text }) => {
    expect(text, ADVICE).toBe(readFileSync(new URL(`${name}.txt`, FOLDER), "utf8"));
  });

  it("have no file without a scenario", () => {
    expect(readdirSync(FOLDER).sort()).toEqual(played.map(({ name }) => `${name}.txt`).sort());
  });

  it.each(games)("show each kind of event, and play each card, in $name", (game) => {
    const events = eventsOf(game.name);
    expect([...new Set(events.map(({ type }) => type))]).toEqual(
      expect.arrayContaining(MECHANICS[game.name].split(" ")),
    );
    const laid = new Set(events.filter(({ type }) => type === "laid" || type === "played").map(({ card }) => card));
    const unplayed = (frozenCards(game.name) ?? []).filter((card, i) => game.cards.isDealt(card) && !laid.has(i));
    expect(unplayed).toEqual([]);
  });

  it.each(games)("reach each ending of $name", (game) => {
    const reached = new Set(eventsOf(game.name).map(({ ending }) => ending));
    expect(Object.keys(game.endings ?? {}).filter((ending) => !reached.has(ending))).toEqual([]);
  });
});
