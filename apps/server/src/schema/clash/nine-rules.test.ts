import { expect, test } from "vitest";
import { DECK, STACKED, startApi } from "../testing/api.ts";

const STATE = `{ ... on ClashMatch {
  gauges { elixir progress speed } hand { card { id } cost playable deploys { id } } next { id } units { card }
} }`;

async function start(settings = {}, input = {}) {
  const api = await startApi();
  const [ticket] = await api.pair({ ...STACKED, settings: { ...STACKED.settings, ...settings }, ...input });
  const { token } = ticket;
  const call = async (field, args) => {
    const match = await api.call(field, { token, ...args }, STATE);
    return { ...match, ...match.gauges[0], ids: match.hand.map(({ card }) => card.id) };
  };
  return {
    api,
    ticket,
    now: () => call("startMatch", {}),
    advance: (ticks) => call("advance", { ticks }),
    speed: (speed) => call("setElixirSpeed", { speed }),
    lay: (slot) => call("layCard", { slot, x: 0, y: 0 }),
    refusal: (slot) => api.codeOf("layCard", { token, slot, x: 0, y: 0 }),
  };
}

test("rules 1 and 2: elixir starts at 5, gains one in 20 ticks, and stops at 10, where time is lost", async () => {
  const { now, advance, lay } = await start();
  expect(await now()).toMatchObject({ elixir: 5, progress: 0 });
  expect(await advance(19)).toMatchObject({ elixir: 5, progress: 0.95 });
  expect(await advance(1)).toMatchObject({ elixir: 6, progress: 0 });
  expect((await advance(115)).elixir).toBe(10);
  await lay(0);
  expect((await advance(19)).elixir).toBe(9);
  expect((await advance(1)).elixir).toBe(10);
});

test("rule 3: a change of speed keeps the fraction earned, and holds until the next listed one", async () => {
  const { advance, speed } = await start({ speedUps: "1:4" });
  await advance(10);
  expect(await speed(2)).toMatchObject({ elixir: 5, progress: 0.5, speed: 2 });
  expect(await advance(5)).toMatchObject({ elixir: 6, progress: 0 });
  expect(await advance(5)).toMatchObject({ elixir: 6, progress: 0.5, speed: 4 });
});

test("rule 4: the gauge can be followed, as it changes or every N ticks, for one seat or each in turn", async () => {
  const { api, ticket, advance, lay } = await start();
  const follow = (args) => api.follow("gauge", { match: ticket.id, ...args }, "{ seat tick elixir }");
  const [changes, timed] = [follow({ seat: 0 }), follow({ everyTicks: 15 })];
  async function take(stream, count) {
    const readings = [];
    while (readings.length < count) readings.push(Object.values((await stream.take()).data.gauge).join(" "));
    return readings;
  }
  expect(await take(changes, 1)).toEqual(["0 0 5"]);
  expect(await take(timed, 2)).toEqual(["0 0 5", "1 0 5"]);
  await advance(25);
  await lay(1);
  await advance(15);
  expect(await take(changes, 3)).toEqual(["0 20 6", "0 25 3", "0 40 4"]);
  expect(await take(timed, 4)).toEqual(["0 15 5", "1 15 5", "0 30 3", "1 30 6"]);
});

test("rules 5, 6 and 7: cards cost elixir, a mirror repeats for one more, and the hand refills in place", async () => {
  const { now, lay, refusal } = await start();
  expect((await now()).hand.map(({ cost, playable }) => [cost, playable])).toEqual([
    [1, true],
    [3, true],
    [7, false],
    [null, false],
  ]);
  expect([await refusal(2), await refusal(3)]).toEqual(["NOT_ENOUGH_ELIXIR", "NOTHING_TO_MIRROR"]);
  const laid = await lay(0);
  expect(laid).toMatchObject({ elixir: 4, ids: ["stoats", "warden", "oak", "echo"] });
  expect(laid.hand[3]).toMatchObject({ cost: 2, playable: true, deploys: { id: "mice" } });
  const mirrored = await lay(3);
  expect(mirrored).toMatchObject({ elixir: 2, ids: ["stoats", "warden", "oak", "rooks"] });
  expect(mirrored.units.filter(({ card }) => card === "mice")).toHaveLength(6);
});

test("rule 8: a random draw is any card from outside the hand, and there is no next card", async () => {
  const { now, lay } = await start({ draw: "random", maxElixir: 100, startElixir: 100 }, { seed: "eight" });
  let { ids } = await now();
  const drawn = [];
  for (let play = 0; play < 8; play++) {
    const after = await lay(0);
    expect(after.next).toBeNull();
    expect(DECK.filter((id) => !ids.includes(id))).toContain(after.ids[0]);
    ({ ids } = after);
    drawn.push(ids[0]);
  }
  expect(drawn.slice(0, 4)).not.toEqual(DECK.slice(4));
});

test("rule 9: the deck loops, and the next card is shown", async () => {
  const { now, lay } = await start({ maxElixir: 100, startElixir: 100 });
  let { next } = await now();
  const drawn = [];
  for (let play = 0; play < 6; play++) {
    const after = await lay(0);
    expect(after.ids[0]).toBe(next.id);
    drawn.push(next.id);
    ({ next } = after);
  }
  expect(drawn).toEqual(["stoats", "rooks", "heron", "boar", "mice", "stoats"]);
});
