import { clash } from "@deckwright/engine";
import { builtInCards } from "@deckwright/sheets";
import { expect, test } from "vitest";
import { everyField, MATCH, STACKED, startApi } from "../testing/api.ts";

test("the catalogue lists games, their cards and the profiles", async () => {
  const api = await startApi();
  const games = await api.call("games", {}, everyField("Game"));
  expect(games).toMatchObject([
    { name: "clash", minPlayers: 2, maxPlayers: 2, tickMs: 50, presets: [{ name: "classic" }], defaultBot: "greedy" },
    { name: "duel", maxPlayers: 6, tickMs: null, takesCards: true, bots: ["idle", "random", "search", "greedy"] },
    { name: "fish", takesCards: false, settings: [{ name: "chances", default: 2 }, { name: "maxAsks" }] },
  ]);
  const card = "{ id cost attack health }";
  const [{ id, cost, attack, health }] = builtInCards(clash);
  expect(await api.call("cards", {}, card)).toContainEqual({ id, cost, attack, health });
  expect(await api.call("cards", { game: "fish" }, card)).toHaveLength(52);
  expect((await api.call("profiles", {}, "{ id name emblem }"))[0]).toEqual({ id: "fox", name: "Fox", emblem: "🦊" });
});

test("a match is looked at by its code, joined, filled with a bot, started, resigned and played again", async () => {
  const api = await startApi();
  const cards = "name,M,A,H\n<b>Imp</b>,1,1,1";
  const host = await api.create({ game: "duel", bots: [null, null, null], paused: true, profile: "whale", cards });
  const { code, token } = host;
  expect(await api.call("invitation", { code }, MATCH)).toMatchObject({
    status: "WAITING",
    custom: ["CARDS"],
    cards: [{ name: "<b>Imp</b>" }],
    code: null,
    hand: null,
    players: [{ name: "Whale", profile: { id: "whale" } }, { open: true, name: null }, { open: true }],
  });
  const guest = await api.ticket("joinMatch", { code: code.toLowerCase(), profile: "owl" });
  expect(await api.read(guest)).toMatchObject({ seat: 1, isCreator: false, code });
  expect(await api.call("fillSeats", { token, bot: "idle" }, MATCH)).toMatchObject({
    status: "PAUSED",
    actions: [],
    players: [{ bot: null }, { name: "Owl" }, { bot: "idle", profile: null }],
  });
  expect(await api.call("startMatch", { token }, MATCH)).toMatchObject({ status: "RUNNING", turn: 0 });
  expect((await api.call("resign", { token }, MATCH)).players.map(({ out }) => out)).toEqual([true, false, false]);
  const end = await api.call("resign", { token: guest.token }, MATCH);
  expect(end).toMatchObject({ winners: [2], ending: "resigned", code: null, rematchOffered: false });

  const again = await api.ticket("rematch", { token: guest.token });
  expect(again).toMatchObject({ seat: 1, status: "WAITING" });
  expect((await api.read(host)).rematchOffered).toBe(true);
  expect(await api.ticket("rematch", { token })).toMatchObject({ id: again.id, seat: 0, status: "RUNNING" });
});

test("open matches are paged, and a page still follows on after its last match fills", async () => {
  const api = await startApi();
  const ids = [];
  for (const game of ["duel", "fish", "duel"]) {
    ids.push((await api.create({ game, listed: true })).id);
    await api.clock.advance(1);
  }
  await api.create({ game: "duel" });
  const page = async (args) => {
    const { matches, ...rest } = await api.call("openMatches", args, "{ total next matches { id code } }");
    expect(matches.filter(({ code }) => code !== null)).toEqual([]);
    return { ...rest, ids: matches.map(({ id }) => id) };
  };
  expect(await page({ game: "duel" })).toEqual({ total: 2, next: null, ids: [ids[0], ids[2]] });
  const first = await page({ first: 2 });
  expect(first).toMatchObject({ total: 3, ids: ids.slice(0, 2) });
  expect(await api.ticket("joinOpenMatch", { id: ids[1] })).toMatchObject({ seat: 1, status: "RUNNING" });
  expect(await page({ first: 2, after: first.next })).toEqual({ total: 2, next: null, ids: [ids[2]] });
});

test("a resent key acts once", async () => {
  const api = await startApi();
  const [{ token }] = await api.pair(STACKED);
  const lay = (key) => api.call("layCard", { token, slot: 0, x: 0, y: 0, key }, "{ gauges { elixir } }");
  const elixirs = [await lay("a"), await lay("a"), await lay("b")].map(({ gauges }) => gauges[0].elixir);
  expect(elixirs).toEqual([4, 4, 2]);
});

test("each refusal has its code and a message, and changes nothing", async () => {
  const api = await startApi();
  const [south, north] = await api.pair(STACKED);
  const [first, second] = await api.pair({ game: "duel" });
  const over = await api.create({});
  await api.call("resign", { token: over.token });
  const before = [await api.read(south), await api.read(first)];
  const lay = { token: south.token, slot: 0, x: 0, y: 0 };
  const cases = [
    ["NOT_ENOUGH_ELIXIR", "layCard", { ...lay, slot: 2 }],
    ["NOTHING_TO_MIRROR", "layCard", { ...lay, slot: 3 }],
    ["NOT_YOUR_TURN", "act", { token: second.token, action: "0:0" }],
    ["ILLEGAL_ACTION", "layCard", { ...lay, y: 20 }],
    ["ILLEGAL_ACTION", "layCard", { ...lay, slot: 4 }],
    ["ILLEGAL_ACTION", "act", { token: first.token, action: "7:0" }],
    ["MATCH_OVER", "layCard", { ...lay, token: over.token }],
    ["NOT_FOUND", "joinMatch", { code: "nope" }],
    ["NOT_FOUND", "invitation", { code: south.id }],
    ["NOT_FOUND", "joinOpenMatch", { id: south.id }],
    ["UNAUTHENTICATED", "layCard", { ...lay, token: south.id }],
    ["UNAUTHENTICATED", "match", { id: south.id, token: first.token }],
    ["FORBIDDEN", "advance", { token: north.token, ticks: 1 }],
    ["FORBIDDEN", "setElixirSpeed", { token: north.token, speed: 2 }],
    ["FORBIDDEN", "joinMatch", { code: south.code }],
    ["BAD_USER_INPUT", "layCard", { ...lay, token: first.token }],
    ["BAD_USER_INPUT", "setElixirSpeed", { token: south.token, speed: -1 }],
    ["BAD_USER_INPUT", "cards", { game: "chess" }],
    ["BAD_USER_INPUT", "createMatch", { input: { settings: { startElixir: "lots" } } }],
    ["BAD_USER_INPUT", "createMatch", { input: { listed: true, seed: "1" } }],
    ["BAD_USER_INPUT", "openMatches", { after: "page two" }],
    ["BAD_USER_INPUT", "openMatches", { first: 0 }],
    ["LIMIT_EXCEEDED", "openMatches", { first: 101 }],
    ["LIMIT_EXCEEDED", "advance", { token: south.token, ticks: 1_000_000 }],
    ["NOT_FOUND", "gauge", { match: "nope" }],
    ["BAD_USER_INPUT", "gauge", { match: first.id }],
    ["BAD_USER_INPUT", "gauge", { match: south.id, seat: 2 }],
    ["BAD_USER_INPUT", "gauge", { match: south.id, everyTicks: 0 }],
    ["UNAUTHENTICATED", "events", { match: south.id, token: first.token }],
    ["RESYNC_REQUIRED", "events", { match: south.id, after: 99 }],
  ];
  for (const [code, field, args] of cases) {
    const isStream = field === "gauge" || field === "events";
    const { errors } = await (isStream ? api.follow(field, args, "{ seat }").take() : api.send(field, args));
    expect({ field, args, errors }).toMatchObject({
      errors: [{ extensions: { code }, message: expect.stringMatching(/\w \w/) }],
    });
  }
  expect([await api.read(south), await api.read(first)]).toEqual(before);
  expect(await api.read({ id: "nope" })).toBeNull();
});

test("codes and new matches are rationed", async () => {
  const api = await startApi({ limits: { failedJoinsPerMinute: 2, creationsPerMinute: 1 } });
  const { token } = await api.create({});
  await api.call("resign", { token });
  const code = "nope";
  expect([await api.codeOf("invitation", { code }), await api.codeOf("joinMatch", { code })]).toEqual([
    "NOT_FOUND",
    "NOT_FOUND",
  ]);
  for (const [field, args] of Object.entries({
    invitation: { code },
    joinMatch: { code },
    createMatch: { input: {} },
    rematch: { token },
  })) {
    expect([field, await api.codeOf(field, args)]).toEqual([field, "LIMIT_EXCEEDED"]);
  }
});

test("the creator is told what was made of their sheet", async () => {
  const api = await startApi();
  const rows = Array.from({ length: 20 }, (_, i) => `c${i},1,2,3,a painter`);
  const cards = ["name,M,A,H,Painted by", ...rows].join("\n");
  const create = (input) => api.call("createMatch", { input }, "{ sheet { inSheet played unmodelled notices } }");
  const { sheet } = await create({ game: "duel", cards });
  expect(sheet).toMatchObject({ inSheet: 20, played: 20, unmodelled: [] });
  expect(sheet.notices.join()).toContain("Painted by");
  expect(await create({ game: "duel" })).toEqual({ sheet: null });
});

test("a setting written as a bare word is read, and not dropped", async () => {
  const { query } = await startApi();
  const create = (word) =>
    query(`mutation { createMatch(input: { settings: { draw: ${word} } }) { match { settings } } }`);
  expect((await create("random")).data.createMatch.match.settings.draw).toBe("random");
  expect((await create("sideways")).errors[0].extensions.code).toBe("BAD_USER_INPUT");
});
