import { createRules, Stream } from "@deckwright/engine";
import { toy, toyCards } from "@deckwright/testing/games/toy";
import { coverageOf, range } from "@deckwright/testing/runs";
import { expect, test } from "vitest";
import { playLadder } from "./ladder.ts";
import { createPlan } from "./plan.ts";
import { runnerOf } from "./testing/toy-variants.ts";

const ELO = { ace: 200, fair: -50, weak: -150 };
const NAMES = Object.keys(ELO);

/** A bot's move says who it is, and the winner is drawn with the odds of their true ratings. */
const game = {
  ...toy,
  bots: NAMES.map((name, action) => ({ name, choose: () => action })),
  start(setup) {
    const moves = [];
    const match = toy.start(setup);
    const winners = () => {
      const lead = ELO[NAMES[moves[0]]] - ELO[NAMES[moves[1]]];
      return [setup.seed.stream(Stream.deal, 9).below(1e6) < 1e6 / (1 + 10 ** (-lead / 400)) ? 0 : 1];
    };
    const apply = (seat, action) => moves.push(action) && match.apply(seat, 0);
    return {
      ...match,
      actions: () => [0, 1, 2],
      apply,
      result: () => match.result() && { ...match.result(), winners: winners() },
    };
  },
};
const ladderOf = (bots, options, seed = "1") =>
  playLadder(
    game,
    createPlan(game, createRules(game, { cards: toyCards([1, 2, 3, 4]) }), { seed }),
    bots,
    runnerOf(game),
    options,
  );

test("intervals hold the true ratings about 95% of the time", async () => {
  const cases = [];
  for (const seed of range(60)) {
    const { bots, games } = await ladderOf(["weak", "ace", "fair"], { games: 400 }, `${seed}`);
    expect([bots[0].name, games]).toEqual(["ace", 1200]);
    cases.push(...bots.map((bot) => [bot, ELO[bot.name]]));
  }
  expect(coverageOf(cases)).toBeGreaterThan(0.91);
  expect(Math.max(...cases.map(([{ low, high }]) => high - low))).toBeLessThan(70);
});

test("the order in which bots are named changes no matchup", async () => {
  const [one, other] = [await ladderOf(NAMES, { games: 300 }), await ladderOf(NAMES.toReversed(), { games: 300 })];
  expect(other.matchups).toEqual(one.matchups);
  expect(one.matchups[0][2].winRate + one.matchups[2][0].winRate).toBeCloseTo(1);
});

test("an interrupted ladder has no ratings, and bad input is refused", async () => {
  const stop = new AbortController();
  const cut = await ladderOf(NAMES, {
    games: 100,
    signal: stop.signal,
    onProgress: (done) => done > 100 && stop.abort(),
  });
  expect([cut.partial, cut.bots[0].elo, cut.matchups.flat().filter(Boolean).length]).toEqual([true, null, 2]);
  await expect(ladderOf(["ace"], { games: 2 })).rejects.toThrow("2 to 32 bots");
  await expect(ladderOf(["ace", "ace"], { games: 2 })).rejects.toThrow('called "ace"');
});
