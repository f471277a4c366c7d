import { clash, createDeck, createRules, findBot, Table, YOU } from "@deckwright/engine";
import picocolors from "picocolors";
import { playOnScreen } from "../clash/session.ts";
import { fastClock, liveMatch } from "../match.ts";

export const CARDS = [
  { id: "wolf", name: "Wolf", cost: 2, attack: 3, health: 900 },
  { id: "echo", name: "Echo", type: "mirror" },
  { id: "bolt", name: "Bolt", type: "spell", cost: 1, attack: 50, splash: 2, projectileSpeed: 20 },
  { id: "giant", name: "Giant", cost: 9, attack: 10, health: 4000 },
  ...["ant", "bee", "cat", "wasp"].map((id) => ({ id, cost: 1, attack: 1, health: 10 })),
];

/** Both seats hold the cards in the order given. */
export function sit({ cards = CARDS, settings = {}, bots = [null, "idle"] } = {}) {
  const rules = createRules(clash, { cards, settings: { shuffle: false, ...settings } });
  const deck = createDeck(
    clash,
    rules,
    cards.map(({ id }) => id),
  );
  const table = new Table(clash, { rules, seed: "test", decks: [deck, deck] });
  const seats = bots.map((name) => name && findBot(clash, name));
  return { ...liveMatch(table, seats, [YOU], fastClock()), table, rules, match: table.match };
}

/** Plays on a screen in memory. `script` is a generator: it yields a number of frames to wait, and its end quits. */
export async function drive(shown, script) {
  let steps = null;
  let waiting = 0;
  const screen = {
    size: { columns: 80, rows: 24 },
    lines: [],
    closed: 0,
    get text() {
      return this.lines.join("\n");
    },
    press: (...keys) => {
      for (const key of keys) screen.listener(key);
    },
    onKey(listener) {
      this.listener = listener;
    },
    draw(lines) {
      this.lines = lines;
      if (--waiting > 0) return;
      steps ??= script(screen);
      const { done, value = 1 } = steps.next();
      waiting = value;
      if (done) this.press("q");
    },
    close() {
      this.closed++;
    },
  };
  const output = {
    screen,
    colours: picocolors.createColors(false),
    signal: new AbortController().signal,
  };
  return { screen, kept: await playOnScreen(shown, output) };
}
