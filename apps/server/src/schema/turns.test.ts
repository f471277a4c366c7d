import { findGame, parseReplay, verifyReplay } from "@deckwright/engine";
import { expect, test } from "vitest";
import ambush from "../../../../examples/ambush.ts";
import { EVENT, MATCH, startApi, untypedIn } from "./testing/api.ts";

const BRIEF = "{ status winners replay lastEvent actions { id } }";

test.each([
  ["duel", { health: 5 }],
  ["fish", { maxAsks: 30 }],
])("a person plays %s against a bot to a replay that verifies", async (game, settings) => {
  const api = await startApi();
  const ticket = await api.create({ game, settings, bots: [null, "greedy"], clock: "MANUAL", seed: "1" });
  const { id, token } = ticket;
  let match = await api.read(ticket);
  while (match.status !== "FINISHED") {
    match = await api.call("act", { token, action: match.actions.at(-1).id }, MATCH);
  }
  expect(verifyReplay(findGame(game), parseReplay(match.replay)).result().winners).toEqual(match.winners);
  const events = await api.collect("events", { match: id, token, after: 0 }, EVENT);
  expect(events).toHaveLength(match.lastEvent);
  expect(events.at(-1)).toMatchObject({ type: "ended", winners: match.winners, ending: match.ending });
  // It is a list there, and so has the field `scores`.
  expect(untypedIn(events)).toEqual(game === "fish" ? ["ended.books"] : []);
  const got = events.filter(({ type }) => type === "got");
  expect(got.length).toBeGreaterThan(0);
  for (const { card, data, text } of got) {
    expect(card).toEqual(match.cards[data.card]);
    expect(text).toContain(card.name);
  }
});

test("Duel's actions name their card and target, and the board follows them", async () => {
  const api = await startApi();
  const decks = [Array(30).fill("wren"), Array(30).fill("snail")];
  const cards = [
    "ID,name,type,M,A,H,keywords,effects",
    "wren,Darting Wren,creature,1,2,1,charge,",
    "snail,Gate Snail,creature,1,1,2,guard,",
  ].join("\n");
  const [first, second] = await api.pair({ game: "duel", cards, decks });
  const take = async (ticket, kind) => {
    const action = (await api.read(ticket)).actions.find((each) => each.kind === kind);
    return { action, ...(await api.call("act", { token: ticket.token, action: action.id }, MATCH)) };
  };
  expect((await api.read(first)).hand).toMatchObject(Array(5).fill({ card: { id: "wren" }, cost: 1, playable: true }));
  expect((await api.read(second)).hand).toMatchObject(Array(4).fill({ playable: false }));

  const played = await take(first, "PLAY");
  expect(played.action).toMatchObject({ card: { id: "wren" }, slot: 0, target: null });
  expect(played.attacker).toMatchObject({ attack: 2, health: 1, keywords: ["CHARGE"] });
  const attacked = await take(first, "ATTACK");
  expect(attacked.action).toMatchObject({ card: { id: "wren" }, target: { seat: 1, creature: null } });
  expect(attacked.sides).toMatchObject([{ mana: 0, handSize: 4, deckSize: 25 }, { health: 13 }]);
  await take(first, "END");
  const [snail] = (await take(second, "PLAY")).sides[1].board;
  expect(await take(second, "END")).toMatchObject({ turn: 0, turnNumber: 3, round: 2, phase: "ATTACK" });
  const traded = await take(first, "ATTACK");
  expect(traded.action.target).toMatchObject({ seat: 1, creature: snail.id, card: { id: "snail" } });
  expect(traded.sides.map(({ graveyard }) => graveyard[0].id)).toEqual(["wren", "snail"]);
});

test("Go Fish's actions name a rank in hand and a player, and the ask is logged", async () => {
  const api = await startApi();
  const [first] = await api.pair({ game: "fish", seed: "1" });
  const { actions, hand, cards, stockSize } = await api.read(first);
  expect([cards.length, hand.length, stockSize]).toEqual([52, 7, 38]);
  const ask = actions.at(-1);
  expect(ask).toMatchObject({ kind: "ASK", target: { seat: 1 }, card: hand[ask.slot].card });
  const { asks } = await api.call("act", { token: first.token, action: ask.id }, MATCH);
  expect(asks).toMatchObject([{ seat: 0, asked: 1, rank: { symbol: hand[6].card.id.slice(0, -1) } }]);
});

test("a hosted module is played through its view and actions", async () => {
  const api = await startApi({ hosted: [ambush] });
  const decks = [
    ["vole", "stoat", "heron", "badger", "snare"],
    ["stoat", "heron", "badger", "lynx", "bear"],
  ];
  const tickets = await api.pair({ game: "ambush", decks });
  expect(await api.call("cards", { game: "ambush" }, "{ id }")).toHaveLength(10);
  const opening = await api.read(tickets[0]);
  expect(opening).toMatchObject({ __typename: "HostedMatch", view: { seat: 0, hand: [0, 1, 2, 3, 8] } });
  expect(opening.actions[1]).toMatchObject({ label: "Lay Stoat", number: 1, kind: "OTHER" });
  for (const seat of [0, 1, 1, 0, 0, 1, 1, 0, 0, 1]) {
    const { actions } = await api.read(tickets[seat], BRIEF);
    await api.call("act", { token: tickets[seat].token, action: actions[0].id });
  }
  expect(await api.read({ id: opening.id })).toMatchObject({ winners: [1], view: { scores: [5, 10], hand: [] } });
  const events = await api.collect("events", { match: opening.id, after: 4 }, EVENT);
  expect(events).toMatchObject([
    { __typename: "HostedEvent", number: 5, text: "Snare meets Bear: Fox scores 5.", data: { points: 5 } },
  ]);
});

test("a client that drops resumes from its last number, or is told to resync", async () => {
  const api = await startApi({ limits: { eventsKept: 8 } });
  const [first] = await api.pair({ game: "duel" });
  const { id, token } = first;
  const { lastEvent, actions } = await api.read(first, BRIEF);
  const now = await api.call("act", { token, action: actions[0].id }, BRIEF);
  const missed = await api.collect("events", { match: id, token, after: lastEvent }, EVENT, now.lastEvent - lastEvent);
  expect(missed[0]).toMatchObject({ number: lastEvent + 1, type: "phase", phase: "MANA", seat: 1 });

  const resumed = api.follow("events", { match: id, token, after: now.lastEvent - 1 }, "{ number type }");
  expect((await resumed.take()).data.events.number).toBe(now.lastEvent);
  await api.call("resign", { token });
  expect((await resumed.take()).data.events).toEqual({ number: now.lastEvent + 1, type: "fell" });

  const tooLate = await api.follow("events", { match: id, token, after: 1000 }, "{ number }").take();
  expect(tooLate.errors[0].extensions.code).toBe("RESYNC_REQUIRED");
});

test("the turn timer counts down, for a late subscriber too, and its end is an event", async () => {
  const api = await startApi();
  const [{ id }] = await api.pair({ game: "duel", clock: "REALTIME", turnSeconds: 10 });
  const follow = () => api.follow("match", { id }, "{ turnSecondsLeft }");
  expect((await follow().take()).data.match.turnSecondsLeft).toBe(10);
  await api.clock.advance(4000);
  expect((await follow().take()).data.match.turnSecondsLeft).toBe(6);
  const { lastEvent } = await api.read({ id }, BRIEF);
  await api.clock.advance(6000);
  expect(await api.collect("events", { match: id, after: lastEvent }, EVENT, 1)).toMatchObject([
    { __typename: "TimedOutEvent", type: "timedOut", seat: 0, text: "Fox ran out of time" },
  ]);
});
