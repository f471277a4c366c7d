import { findGame, lastSetRead, parseReplay, verifyReplay } from "@deckwright/engine";
import { expect, onTestFinished, test, vi } from "vitest";
import { TimedPool } from "../../timed-pool.ts";
import { EVENT, MATCH, startApi, untypedIn } from "../testing/api.ts";

const cards = `ID,name,type,M,A,H,tribe,text
cub,Den Cub,creature,0,1,2,Bear,<b>Charge</b>
drum,Moss Drummer,creature,0,1,3,,Adjacent creatures have +1 attack.
fork,Forked Path,spell,0,,,,Choose one: Gain 4 armour; or freeze a creature.
axe,Peat Axe,weapon,0,3,2,,Overload: (1)
pit,Leaf Pit,secret,0,,,,"Secret: When an enemy creature attacks, destroy it."
net,Reed Net,secret,0,,,,"Secret: When your opponent casts a spell, counter it."
giant,Bog Giant,creature,9,8,8,,Costs (1) less for each enemy creature.
odd,Odd Tune,spell,0,,,,Whistle twice.`;

/** Each player holds their whole deck from the start. */
async function start(decks) {
  const api = await startApi();
  const settings = { deckSize: decks[0].length, openingHand: decks[0].length, phases: "free" };
  const tickets = await api.pair({ game: "duel", cards, decks, settings, seed: "1" });
  async function take(seat, fits) {
    const action = (await api.read(tickets[seat])).actions.find(fits);
    return { action, ...(await api.call("act", { token: tickets[seat].token, action: action.id }, MATCH)) };
  }
  const play = (seat, id, fits = (_action) => true) =>
    take(seat, (action) => action.kind === "PLAY" && action.card.id === id && fits(action));
  return { api, tickets, take, play };
}

test("printed cards are described and played, to a replay that verifies", async () => {
  const deck = ["cub", "drum", "fork", "axe", "pit", "giant"];
  const { api, tickets, take, play } = await start([deck, deck]);
  const { cards: set } = await play(0, "cub");
  expect(set[0]).toMatchObject({ text: "Charge", keywords: ["CHARGE"], tribes: ["Bear"], unread: [] });
  expect(set.at(-1).unread).toEqual([expect.stringContaining("Whistle")]);
  expect((await play(0, "drum", ({ place }) => place === 0)).sides[0].board).toMatchObject([
    { card: { id: "drum" } },
    { attack: 2, status: ["+1 attack from auras"] },
  ]);
  expect((await play(0, "fork", ({ modeText }) => modeText === "Gain 4 armour.")).sides[0].armour).toBe(4);
  await play(0, "axe");
  const swung = await take(0, ({ attacker }) => attacker?.creature === null);
  expect(swung.sides[0]).toMatchObject({ attack: 3, overload: 1, weapon: { card: { id: "axe" }, durability: 1 } });
  expect((await play(0, "pit")).secrets).toMatchObject([{ id: "pit" }]);
  await take(0, ({ kind }) => kind === "END");

  const frozen = await play(1, "fork", ({ mode }) => mode === 1);
  expect(frozen.sides[0]).toMatchObject({ secretCount: 1, board: [{ frozen: true }, { frozen: false }] });
  expect(frozen.hand.find(({ card }) => card.id === "giant")).toMatchObject({ cost: 7, card: { cost: 9 } });
  await play(1, "cub");
  expect((await take(1, ({ kind }) => kind === "ATTACK")).sides).toMatchObject([{ secretCount: 0 }, { board: [] }]);

  const { id, token } = tickets[1];
  const { replay } = await api.call("resign", { token }, "{ replay }");
  expect(verifyReplay(findGame("duel"), parseReplay(replay)).result().winners).toEqual([0]);
  const events = await api.collect("events", { match: id, token, after: 0 }, EVENT);
  expect(events.find(({ how }) => how === "revealed").who.card.id).toBe("pit");
  expect(untypedIn(events)).toEqual([]);
});

test("a long set's text is read on the reader's thread, also after a restart, and plays the same", async () => {
  const rows = Array.from({ length: 200 }, (_, i) => `c${i},0,1,1,On play: deal ${i + 1} damage to the enemy player.`);
  const input = {
    game: "duel",
    cards: ["ID,M,A,H,text", ...rows].join("\n"),
    settings: { deckSize: 2, openingHand: 2 },
  };
  const first = await startApi();
  const tasks = vi.spyOn(TimedPool.prototype, "run");
  onTestFinished(() => tasks.mockRestore());
  const isFromThread = () =>
    tasks.mock.settledResults.some(({ value: outcome }) => outcome.value?.readings === lastSetRead.readings);
  const [ticket] = await first.pair({ ...input, decks: [0, 1].map(() => ["c6", "c6"]) });
  const { id } = (await first.read(ticket)).actions.find(({ kind }) => kind === "PLAY");
  await first.call("act", { token: ticket.token, action: id });
  expect(isFromThread()).toBe(true);
  await first.close();
  lastSetRead.json = "";
  const { sides, replay } = await (await startApi({ db: first.db })).call("resign", { token: ticket.token }, MATCH);
  expect(sides[1].maxHealth - sides[1].health).toBe(7);
  expect(isFromThread()).toBe(true);
  lastSetRead.json = "";
  expect(verifyReplay(findGame("duel"), parseReplay(replay)).result().winners).toEqual([1]);
});

/** All that each seat and a spectator are told once seat 0, holding these two cards, has played the secret. */
async function witness(secret, kept) {
  const { api, tickets, take, play } = await start([
    [secret, kept],
    ["cub", "cub"],
  ]);
  await play(0, secret);
  await take(0, ({ kind }) => kind === "END");
  await play(1, "cub");
  const [{ id, code }] = tickets;
  const told = [...tickets, { id }].map(async (viewer) => {
    const match = await api.read(viewer);
    const events = await api.collect("events", { match: id, token: viewer.token, after: 0 }, EVENT, match.lastEvent);
    return JSON.stringify([match, events], null, 1).replaceAll(id, "ID").replaceAll(`"${code}"`, "CODE");
  });
  return Promise.all(told);
}

test("no field or event tells others which secret was played, or what a card in hand costs", async () => {
  const [one, other] = await Promise.all([witness("pit", "giant"), witness("net", "drum")]);
  expect(one[1]).toBe(other[1]);
  expect(one[2]).toBe(other[2]);
  expect(one[0]).toContain("The secret was Leaf Pit");
  expect(one[0]).toMatch(/"costs": \[\s+8\s+\]/);
});
