import { expect, test } from "vitest";
import { EVENT, MATCH, startApi, untypedIn } from "../testing/api.ts";

const SHEET = `ID,type,M,A,H,range,projectileSpeed,lifetimeSeconds,shield,keywords,effects
mole,troop,0,5,900,30,0,,70,"anywhere, ramp 9 after 0.5s",damage 1 within 2 after 9s
mire,spell,0,0,,,,5,,,every 0.5s: slow 40% 1s
keg,spell,0,5,,,2,,,pierce 8,
well,building,0,0,90,,,,,,elixir 1 me; haste 10% 1s within 1
${[..."abcd"].map((id) => `${id},troop,0,1,1`).join("\n")}`;
const DECK = ["mole", "mire", "keg", "well", ..."abcd"];

async function start() {
  const api = await startApi();
  const [south, north] = await api.pair({ cards: SHEET, decks: [DECK, DECK], settings: { shuffle: false } });
  return { api, south, north };
}

test("a match shows statuses, zones, waiting effects and readings, and every event is typed", async () => {
  const { api, south, north } = await start();
  const lay = ({ token }, slot, x, y) => api.call("layCard", { token, slot, x, y });
  await lay(south, 0, 9, 11);
  await lay(south, 3, 1, 1);
  await lay(north, 1, 9, 11);
  await lay(north, 2, 1, 20);
  const match = await api.call("advance", { token: south.token, ticks: 35 }, MATCH);
  expect(match.units[0].status).toBeNull();
  expect(match.units[3].status).toMatchObject({ shield: 70, slow: 40, haste: 0, hidden: false, ramp: 1 });
  expect(match.zones).toEqual([{ card: "mire", seat: 1, x: 9.5, y: 11.5, radius: 2.5, endTick: 101 }]);
  expect(match.pendingEffects).toMatchObject([{ card: "mole", verb: "damage", radius: 2, target: null, dueTick: 181 }]);
  expect(match.shots).toMatchObject([{ card: "keg", piercing: true }]);
  expect(match.cards[0].reading).toContain("A shield takes the first 70 damage.");

  const events = await api.collect("events", { match: south.id, token: south.token, after: 0 }, EVENT, match.lastEvent);
  expect(events.find(({ type }) => type === "effect")).toMatchObject({ verb: "haste", x: 1.5, radius: 1 });
  expect(events.find(({ type }) => type === "gained")).toMatchObject({ amount: 1 });
  expect(untypedIn(events)).toEqual([]);
});

test("legalTiles follows the card in a slot", async () => {
  const { api, south } = await start();
  const tilesOf = (slot) => `{ ... on ClashMatch { legalTiles(slot: ${slot}) { x y } } }`;
  const count = async (slot) => (await api.read(south, tilesOf(slot))).legalTiles.length;
  const plain = await count(null);
  expect([await count(0), await count(1), await count(2), await count(3)]).toEqual([
    2 * plain,
    18 * 32,
    18 * 15,
    plain,
  ]);
  const { errors } = await api.send("match", { id: south.id, token: south.token }, tilesOf(4));
  expect(errors[0].message).toContain("slot must be");
});
