import { expect, test } from "vitest";
import { MATCH, startApi } from "../testing/api.ts";

const IDS = [..."abcdefghijkl"];
const RULES = {
  game: "duel",
  cards: ["ID,M,A,H", ...IDS.map((id) => `${id},1,1,1`)].join("\n"),
  settings: { deckSize: 4, openingHand: 4, copies: 2 },
};
const [FIRST, SECOND, THIRD] = ["aabb", "ccdd", "eeff"].map((ids) => [...ids]);
const TICKET = "{ token match { id } }";

async function start(options?) {
  const api = await startApi(options);
  const join = async (id, deck) => (await api.call("joinOpenMatch", { id, deck }, TICKET)).token;
  const refusal = async (...request) => (await api.send(...request)).errors[0].message;
  /** The whole deck is the opening hand. */
  async function handOf(id, token) {
    const { hand } = await api.call("match", { id, token }, "{ ... on DuelMatch { hand { card { id } } } }");
    return hand.map(({ card }) => card.id).sort();
  }
  return { ...api, join, refusal, handOf };
}

test("each player brings a deck to a listed match, and has it after a restart and in the rematch", async () => {
  const first = await start();
  const { id, token } = await first.create({ ...RULES, listed: true, deck: FIRST });
  expect(await first.call("openMatches", {}, "{ matches { id custom } }")).toEqual({
    matches: [{ id, custom: ["CARDS", "SETTINGS"] }],
  });
  const guest = await first.join(id, SECOND);
  await first.close();

  const api = await start({ db: first.db });
  expect([await api.handOf(id, token), await api.handOf(id, guest)]).toEqual([FIRST, SECOND]);
  const { replay } = await api.call("resign", { token }, "{ replay }");
  expect(JSON.parse(replay).decks).toEqual([FIRST, SECOND]);
  const again = [await api.call("rematch", { token: guest }, TICKET), await api.call("rematch", { token }, TICKET)];
  expect(await Promise.all(again.map((ticket) => api.handOf(ticket.match.id, ticket.token)))).toEqual([SECOND, FIRST]);
});

test("nothing that the creator can read depends on a guest's deck, even if the match is called off", async () => {
  const api = await start();
  async function seenAgainst(deck) {
    const { id, token, code } = await api.create({ ...RULES, paused: true, seed: "same", deck: FIRST });
    await api.call("joinMatch", { code, deck });
    const seen = [await api.call("match", { id, token }, MATCH), await api.call("resign", { token }, MATCH)];
    return JSON.stringify(seen).replaceAll(id, "").replaceAll(code, "");
  }
  expect(await seenAgainst(SECOND)).toBe(await seenAgainst(THIRD));
});

test("a deck leaves with its player, and the fresh deal keeps those that stay", async () => {
  const api = await start();
  const { id, token } = await api.create({ ...RULES, listed: true, paused: true, deck: FIRST });
  await api.call("resign", { token: await api.join(id, SECOND) });
  const guest = await api.join(id, THIRD);
  await api.call("startMatch", { token });
  expect([await api.handOf(id, token), await api.handOf(id, guest)]).toEqual([FIRST, THIRD]);
});

test("an illegal deck is refused, and takes no seat", async () => {
  const api = await start();
  const { id } = await api.create({ ...RULES, listed: true });
  const joining = (ids) => api.refusal("joinOpenMatch", { id, deck: [...ids] });
  expect(await joining("aaab")).toBe('A deck may hold 2 copies of "a", not 3.');
  expect(await joining("ab")).toMatch("A deck is 4 cards, not 2.");
  expect(await joining("abcz")).toMatch('no card with the ID "z"');
  expect(await api.call("match", { id }, "{ status }")).toEqual({ status: "WAITING" });

  const creating = (input) => api.refusal("createMatch", { input: { ...RULES, deck: FIRST, ...input } });
  expect(await creating({ decks: [FIRST, SECOND] })).toMatch("whose creator chose them all");
  expect(await creating({ bots: ["idle", "idle"] })).toMatch("bots have them all");
  expect(await creating({ game: "fish", cards: null, settings: null })).toMatch("no decks to choose");
});
