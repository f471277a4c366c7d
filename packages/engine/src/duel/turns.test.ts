import { times } from "@deckwright/testing/times";
import { describe, expect, it } from "vitest";
import { deal } from "../core/deal.ts";
import { Seed } from "../core/random.ts";
import { END_TURN, HOLD } from "./actions.ts";
import { duel } from "./game.ts";
import { fight, player, rulesOf, scene } from "./testing/scene.ts";

const start = (settings = {}, players = 2) =>
  duel.start(deal(duel, rulesOf(["1: 1/1"], settings, players), Seed.from("turns")));

/** What `read` gives for the player of each turn, when nobody plays a card. */
function overTurns(match, count, read) {
  return times(count, (turn) => {
    if (turn > 0) match.apply(match.turn(), END_TURN);
    return read(match.view(null).players[match.turn()]);
  });
}

describe("phases", () => {
  it("come in order: mana, turn effects, draw, attack, play", () => {
    const table = scene([{}, { board: ["1/1 | turn: damage 1 opponent"] }])
      .end()
      .hold();
    expect(table.events.map((event) => event.phase ?? event.type).join(" ")).toBe(
      "mana mana triggered damaged draw drew got attack held play",
    );
  });

  it("go through creatures oldest first, passing over those with no attack", () => {
    const table = fight(["2/2", "0/5", "3/3"], []);
    expect(table.view).toMatchObject({ phase: "attack", attacker: 0 });
    expect(table.hold().view.attacker).toBe(2);
    expect(table.actions()).toContain(HOLD);
    expect(table.attack(player(1)).view).toMatchObject({ phase: "play", attacker: null });
    expect(table.healths()).toEqual([15, 12]);
  });

  it("let a new creature attack in its owner's next turn", () => {
    const table = scene([{ hand: ["2/2"] }, {}]).play();
    expect(table.actions()).toEqual([END_TURN]);
    expect(table.end().end().attack(player(1)).healths()).toEqual([15, 13]);
  });
});

describe("mana", () => {
  it("grows by one a turn up to maxMana", () => {
    expect(overTurns(start({ startMana: 2, maxMana: 4 }), 8, ({ mana }) => mana)).toEqual([2, 2, 3, 3, 4, 4, 4, 4]);
  });

  it("is spent on cards and refills in full", () => {
    const table = scene([{ hand: ["2: 1/1", "1: 1/1", "2: 1/1"] }, {}], { mana: 3 }).play();
    expect(table.view.players[0].mana).toBe(1);
    expect(table.play().actions()).toEqual([END_TURN]);
    expect(table.end().end().view.players[0].mana).toBe(2);
  });
});

describe("drawing", () => {
  it("starts with four cards, and draws on the first turn too", () => {
    expect(start().view(null).players).toMatchObject([
      { health: 15, handSize: 5, deckSize: 25, mana: 1 },
      { health: 15, handSize: 4, deckSize: 26 },
    ]);
  });

  it("sends a card past the hand limit to the graveyard", () => {
    const counts = overTurns(start({ handLimit: 5 }), 5, (seen) => `${seen.handSize}+${seen.graveyard.length}`);
    expect(counts).toEqual(["5+0", "5+0", "5+1", "5+1", "5+2"]);
  });

  it("deals 1, 2, 3 and so on from an empty deck, until a player falls", () => {
    const match = start({ deckSize: 5 });
    expect(overTurns(match, 11, ({ health }) => health)).toEqual([15, 15, 14, 14, 12, 12, 9, 9, 5, 5, 0]);
    expect(match.result()).toMatchObject({ winners: [1], ending: "fatigue", length: 11 });
  });

  it("shows the card to its owner alone", () => {
    const table = scene([{}, {}]).end();
    expect(table.told("got")).toMatchObject([{ seat: 1, audience: 1 }]);
    expect(table.told("drew")).toEqual([{ type: "drew", seat: 1, audience: null, turnNumber: 2 }]);
    expect(table.match.view(null)).toMatchObject({ hand: null, deck: null });
  });
});

describe("later seats", () => {
  it("get their extra cards and health", () => {
    const { players } = start({ laterSeatCards: 2, laterSeatHealth: 3 }, 3).view(null);
    expect(players.map(({ handSize }) => handSize)).toEqual([5, 6, 6]);
    expect(players.map(({ health, maxHealth }) => `${health}/${maxHealth}`)).toEqual(["15/15", "18/18", "18/18"]);
  });

  it("get their extra mana on every turn, within maxMana", () => {
    const match = start({ laterSeatMana: 2, maxMana: 4 }, 3);
    expect(overTurns(match, 9, ({ mana }) => mana)).toEqual([1, 3, 3, 2, 4, 4, 3, 4, 4]);
  });
});
