import { times } from "@deckwright/testing/times";
import { expect, it } from "vitest";
import { attackAction, HOLD } from "./actions.ts";
import { at, player, scene } from "./testing/scene.ts";

it.each([3, 4, 5, 6])("of %i players, the last one standing wins", (count) => {
  const seats = times(count, (seat) => (seat === 0 ? { board: times(count - 1, () => "15/1") } : {}));
  const table = scene(seats, { attacking: true });
  for (let seat = 1; seat < count; seat++) {
    expect(table.match.result()).toBeNull();
    expect(table.actions()).toHaveLength(1 + count - seat);
    table.attack(player(seat));
  }
  expect(table.match.result()).toMatchObject({ winners: [0], ending: "damage", length: 1 });
  expect(table.actions()).toEqual([]);
});

it("a player falls with all their cards, which set off nothing, and takes no more turns", () => {
  const victim = { health: 2, hand: ["2/2"], deck: ["3/3"], board: ["1/1 | death: damage 9 opponent"] };
  const table = scene([{ hand: ["| damage 2 any"] }, victim, {}]).play(player(1));
  expect(table.view.players[1]).toMatchObject({ fallen: true, handSize: 0, deckSize: 0, board: [] });
  expect(table.graveyard(1).sort()).toEqual([...victim.board, "2/2", "3/3"]);
  expect(table.healths()).toEqual([15, 0, 15]);
  expect(times(4, () => table.end().view.turn)).toEqual([2, 0, 2, 0]);
  expect([table.match.isOut(1), table.match.view(1).turn]).toEqual([true, 0]);
});

it("a player who falls in their own turn passes it on, and mana still grows", () => {
  const table = scene([{ hand: ["| damage 15 me; heal 9 me"] }, {}, {}]).play();
  expect([table.view.turn, table.match.isOut(0)]).toEqual([1, true]);
  expect(table.end().end().view).toMatchObject({ turn: 1, players: [{}, { mana: 2 }, {}] });
});

it("several can fall to empty decks between two actions", () => {
  const starved = { health: 1, deck: [] };
  const table = scene([{}, starved, starved, {}]).end();
  expect([table.view.turn, table.told("fell").map(({ seat }) => seat)]).toEqual([3, [1, 2]]);
});

it("the last ones who fall to one card draw, without those who fell before", () => {
  const hand = ["| damage 15 opponent", "| damage 15 opponent; damage 15 me"];
  expect(scene([{ hand }, {}, {}]).play(player(1)).play(player(2)).match.result().winners).toEqual([0, 2]);
});

it("a death effect can win the match, but not once its owner has fallen", () => {
  const winners = (attacker) =>
    scene(
      [
        { board: [attacker], health: 3 },
        { board: ["0/1 | death: damage 3 opponent"], health: 3 },
      ],
      { attacking: true },
    )
      .attack(at(1, 0))
      .match.result().winners;
  expect([winners("4/4"), winners("4/4 breakthrough")]).toEqual([[1], [0]]);
});

it("a resignation out of turn leaves the attacker in place", () => {
  const table = scene([{ board: ["1/1"] }, { board: ["1/1"] }, {}], { attacking: true });
  table.match.resign(1);
  expect(table.actions()).toEqual([HOLD, attackAction(player(2))]);
  table.match.resign(0);
  expect(table.match.result()).toMatchObject({ winners: [2], ending: "resigned" });
});
