import { clash, handSlots, parseReplay, verifyReplay } from "@deckwright/engine";
import { builtInCards } from "@deckwright/sheets";
import { expect, test } from "vitest";
import { EVENT, MATCH, STACKED, startApi, untypedIn } from "../testing/api.ts";

test("a match has all that drawing takes, in tiles", async () => {
  const api = await startApi();
  const deck = ["rooks", "static", "hail", "mice", "stoats", "warden", "heron", "boar"];
  const [south, north] = await api.pair({ decks: [deck, deck], settings: { shuffle: false, startElixir: 10 } });
  const lay = ({ token }, slot, x, y) => api.call("layCard", { token, slot, x, y }, MATCH);
  const advance = (ticks) => api.call("advance", { token: south.token, ticks }, MATCH);
  const rooksOf = ({ units }) => units.filter(({ card }) => card === "rooks");

  const [{ health }, { attack }] = ["rooks", "static"].map((id) => builtInCards(clash).find((card) => card.id === id));

  const laid = await lay(south, 0, 9, 10);
  expect(laid).toMatchObject({ secondsLeft: 90, overtime: false, crowns: [0, 0], actions: [], maxElixir: 10 });
  expect(laid.arena).toEqual({
    columns: 18,
    rows: 32,
    riverRows: [15, 16],
    bridgeCentres: [3.5, 14.5],
    bridgeWidth: 2,
  });
  expect(laid.legalTiles).toContainEqual({ x: 0, y: 14 });
  expect(laid.legalTiles).not.toContainEqual({ x: 0, y: 15 });
  const kings = laid.units.filter(({ asleep }) => asleep);
  expect(kings).toMatchObject([3, 29].map((y) => ({ x: 9, y, building: true, deploying: false, stunned: false })));
  expect(rooksOf(laid)).toMatchObject(Array(3).fill({ flying: true, deploying: true, radius: 0.45, health }));
  expect(handSlots(laid.view, laid.rules).map(({ cost }) => cost)).toEqual([2, 2, 3, 1]);

  expect(rooksOf(await advance(19))[0].deploying).toBe(true);
  expect(rooksOf(await advance(1))[0]).toMatchObject({ deploying: false, stunned: false });
  await lay(north, 1, 9, 10);
  expect(rooksOf(await advance(1))[0]).toMatchObject({ stunned: true, deploying: false, health: health - attack });
  const { shots } = await lay(north, 2, 2, 2);
  expect(shots).toMatchObject([{ card: "hail", seat: 1, spell: true, toX: 2.5, toY: 2.5, splash: 3, firedTick: 21 }]);

  const { lastEvent } = await api.read(south, "{ lastEvent }");
  const events = await api.collect("events", { match: south.id, token: south.token, after: 0 }, EVENT, lastEvent);
  expect(events[0]).toMatchObject({ type: "laid", text: "Fox laid Rook Flight", x: 9.5, y: 10.5, cost: 3, tick: 0 });
  expect(events[1]).toMatchObject({ type: "drew", card: { id: "stoats" }, slot: 0, text: null });
  expect(events.find(({ type }) => type === "blast")).toMatchObject({ x: 9.5, y: 10.5, radius: 2.2 });
});

test("a level match goes to overtime and a draw, and its replay verifies", async () => {
  const api = await startApi();
  const [{ token }] = await api.pair({ settings: { matchSeconds: 2, overtimeSeconds: 1 } });
  const advance = (ticks) => api.call("advance", { token, ticks }, MATCH);
  expect(await advance(39)).toMatchObject({ secondsLeft: 0.05, overtime: false, winners: null, replay: null });
  expect(await advance(1)).toMatchObject({ secondsLeft: 1, overtime: true });
  const end = await advance(500);
  expect(end).toMatchObject({ status: "FINISHED", tick: 60, winners: [0, 1], closure: "PLAYED", ending: "level" });
  expect(verifyReplay(clash, parseReplay(end.replay)).result().winners).toEqual([0, 1]);
});

test("a bot beats a person who lays nothing, and every event on the way can be read", async () => {
  const api = await startApi();
  const { id, token } = await api.create({ bots: [null, "greedy"], clock: "MANUAL", seed: "1", ...STACKED });
  const end = await api.call("advance", { token, ticks: 2400 }, MATCH);
  expect(end).toMatchObject({ winners: [1], crowns: [0, 3], ending: "king" });
  const events = await api.collect("events", { match: id, token, after: 0 }, EVENT);
  expect(events.map(({ number }) => number)).toEqual(Array.from({ length: end.lastEvent }, (_, i) => i + 1));
  expect(events.at(-1)).toMatchObject({ type: "ended", winners: [1], text: "greedy won" });
  expect(untypedIn(events)).toEqual([]);
});

test("frames come every two ticks, or every N", async () => {
  const api = await startApi();
  const { id, code } = await api.create({});
  await api.call("joinMatch", { code });
  const follow = (args) => api.follow("match", { id, ...args }, "{ ... on ClashMatch { tick } }");
  const [usual, slow] = [follow({}), follow({ everyTicks: 4 })];
  const tickOf = async (stream) => (await stream.take()).data.match.tick;
  expect([await tickOf(usual), await tickOf(slow)]).toEqual([0, 0]);
  const { state } = api.rooms.live.get(id);
  for (const tick of [2, 4]) {
    while (state.table.tick < tick) await api.clock.advance(50);
    expect(await tickOf(usual)).toBe(tick);
  }
  expect(await tickOf(slow)).toBe(4);
});
