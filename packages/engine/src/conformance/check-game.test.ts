import { describe, expect, it } from "vitest";
import { illegal } from "../core/act.ts";
import { checkGame } from "./check-game.ts";
import { HighCard, highCard } from "./testing/high-card.ts";

const sound = HighCard.prototype;
const named = (report, status) => report.checks.filter((check) => check.status === status);

/** The game with some methods of its match replaced. */
function broken(methods, changes) {
  class Broken extends HighCard {}
  Object.assign(Broken.prototype, methods);
  return highCard(Broken, changes);
}

/** The game with fields added to each view. */
const showing = (extra, changes) =>
  broken(
    {
      view(seat) {
        return { ...sound.view.call(this, seat), ...extra(this.state, seat) };
      },
    },
    changes,
  );

/** The game with something more done after each action. */
const after = (deed) =>
  broken({
    apply(seat, slot) {
      sound.apply.call(this, seat, slot);
      deed(this, seat, slot);
    },
  });

function fail() {
  throw new Error("no such card");
}

let outside = 0;
let lastViewed = null;
const peeker = { name: "peeker", choose: ({ actions }) => actions[(lastViewed.hash() >>> 0) % actions.length] };

const FAULTS = [
  ["repeats", "state from outside the match", /went another way/, after(({ state }) => (state.scores[0] += outside++))],
  ["repeats", "a hash that misses state", /share a hash/, broken({ hash: () => 7 })],
  ["ends", "a bound that is too low", /not over after 5 steps/, highCard(HighCard, { maxSteps: () => 5 })],
  ["ends", "a seat with nothing to do", /has no action/, broken({ result: () => null }, { maxSteps: () => 99 })],
  ["ends", "a start that throws", /threw: no such card/, highCard(HighCard, { start: fail })],
  [
    "ends",
    "a winner that is no seat",
    /different seats, not \[9\]/,
    broken({
      result() {
        return sound.result.call(this) && { winners: [9], length: 1 };
      },
    }),
  ],
  [
    "copies",
    "a shallow copy",
    /changed the original/,
    broken({
      copy() {
        return new this.constructor({ ...this.state });
      },
    }),
  ],
  [
    "copies",
    "a copy that forgets what the hash misses",
    /copy made at step 1 went another way/,
    after((match, seat) => {
      match.state.scores[seat] += match.bonus ?? 0;
      match.bonus = 1;
    }),
  ],
  [
    "actions",
    "an action that throws",
    /action 2 is listed, but applying/,
    after((_, __, slot) => slot === 2 && fail()),
  ],
  ["actions", "a listed action that is refused", /listed, but refused/, broken({ check: () => illegal("No.") })],
  ["refusals", "a check that lets anything by", /not listed, but was accepted/, broken({ check: () => null })],
  [
    "refusals",
    "a refusal with a cost",
    /refused action changed the match/,
    broken({
      check(seat, slot) {
        if (slot < this.state.hands[seat].length) return null;
        this.state.scores[seat]--;
        return illegal("No such slot.");
      },
    }),
  ],
  ["observers", "a rule that runs only when watched", /watched/, after((m) => m.events.watched && m.state.scores[0]++)],
  [
    "observers",
    "an event that shares the match's state",
    /watched/,
    after(({ events, state }) => events.emit({ type: "scored", audience: null, scores: state.scores })),
  ],
  ["hidden", "a view with another's hand", /view\.hands\[1\]\[0\]/, showing(({ hands }) => ({ hands }))],
  [
    "hidden",
    "a leak that a snapshot leaves out",
    /view\.peek\.hands/,
    showing(({ hands }) => ({ peek: { hands, toJSON: () => null } })),
  ],
  ["hidden", "a spectator who sees hands", /spectator/, showing(({ hands }, seat) => (seat === null ? { hands } : {}))],
  [
    "hidden",
    "a label that tells a secret",
    /match\.labels\[0\]/,
    broken({
      label() {
        return `Beat ${this.state.hands.flat()}`;
      },
    }),
  ],
  [
    "guesses",
    "a guess that drops the scores",
    /view\.scores\[0\]/,
    highCard(HighCard, { guess: (view, ...rest) => highCard().guess({ ...view, scores: view.sizes }, ...rest) }),
  ],
  [
    "bots",
    "a bot that peeks",
    /"peeker" chose differently/,
    broken(
      {
        actions(seat) {
          lastViewed = this;
          return sound.actions.call(this, seat);
        },
      },
      { bots: [peeker] },
    ),
  ],
];

describe("checkGame", () => {
  it("passes a sound game on every check, at its fewest seats, one more and its most", () => {
    const report = checkGame(highCard(), { games: 2 });
    expect(report).toMatchObject({ passed: true, players: [2, 3, 5] });
    expect(named(report, "passed")).toHaveLength(9);
    // Each seat has 3, then 2, then 1 action, and there are 10 seats in each of 2 matches.
    expect(report.checks.find(({ name }) => name === "actions").cases).toBe(6 * 10 * 2);
  });

  it.each(FAULTS)("fails only %s for %s", (name, _, message, game) => {
    const report = checkGame(game, { games: 3 });
    expect(report.passed).toBe(false);
    expect(named(report, "failed")).toMatchObject([{ name, message: expect.stringMatching(message) }]);
  });

  it("blames chance from outside on repeats alone, even when that was lucky in the first match", () => {
    const game = highCard();
    let starts = 0;
    const start = (setup) => {
      const match = game.start(setup);
      if (++starts > 2) match.state.scores[0] += starts;
      return match;
    };
    expect(named(checkGame({ ...game, start }, { games: 2 }), "failed")).toMatchObject([{ name: "repeats" }]);
  });

  it("says where a fault showed", () => {
    const game = after(({ state }) => state.hands.length === 3 && state.laid === 5 && fail());
    const [failure] = named(checkGame(game, { seed: "s" }), "failed");
    expect(failure).toMatchObject({ name: "actions", seed: "s", players: 3, match: 0, step: 4 });
  });

  it("skips the checks of secrets for a game that cannot guess", () => {
    const report = checkGame(highCard(HighCard, { guess: undefined }), { games: 1 });
    expect(report.passed).toBe(true);
    expect(named(report, "skipped").map(({ name }) => name)).toEqual(["hidden", "guesses", "bots", "encoding"]);
    for (const { reason } of named(report, "skipped")) expect(reason).toMatch(/no (guess|encoding) method/);
  });

  it("does not pass a view that shows everything to a guess that copies it", () => {
    const game = showing((state) => ({ state }), { guess: ({ state }) => Object.assign(game.start(setup), { state }) });
    const setup = { rules: { players: 0 } };
    const [skipped] = named(checkGame(game, { games: 1 }), "skipped");
    expect(skipped).toMatchObject({ name: "hidden", reason: expect.stringContaining("give them all away") });
  });

  it("checks the bots that it is given", () => {
    const bots = [{ name: "wild", choose: () => 99 }];
    const [failure] = named(checkGame(highCard(), { games: 1, bots }), "failed");
    expect(failure).toMatchObject({ name: "bots", message: expect.stringContaining('"wild" chose the illegal') });
  });

  it("refuses bad options", () => {
    expect(() => checkGame(highCard(), { games: 0 })).toThrow("games must be a whole number from 1");
    expect(() => checkGame(highCard(), { players: 6 })).toThrow("2 to 5 players");
  });
});
