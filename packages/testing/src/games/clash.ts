import type { ClashCard, ClashSettings, ClashView, Match, Setup, UnitView } from "@deckwright/engine";
import fc from "fast-check";
import { failed, isWhole } from "../claims.ts";
import { anyAbilities } from "./clash-abilities.ts";

type Row = Record<string, unknown>;

/** `PROPERTY_SCALE=100` makes a long search of the same properties. */
export const runs = (count: number) => ({
  seed: 2,
  endOnFailure: true,
  numRuns: count * Number(process.env.PROPERTY_SCALE ?? 1),
});

/** Mostly an everyday value, and otherwise one of the column's bounds. */
const column = (min: number, low: number, high: number, max: number, per = 100) =>
  fc.oneof(
    { weight: 3, arbitrary: fc.noBias(fc.integer({ min: low * per, max: high * per })).map((n) => n / per) },
    { weight: 1, arbitrary: fc.constantFrom(min, max) },
  );

export const anyRadius = column(0.1, 0.25, 1, 2);

export const anyBody = fc.record({
  count: column(1, 1, 4, 30, 1),
  range: column(0, 0, 6, 40),
  sight: column(0, 3, 8, 40),
  speed: column(0.1, 0.5, 3, 10),
  targets: fc.constantFrom("ground", "all", "buildings"),
  radius: anyRadius,
  mass: column(0.1, 1, 20, 1000),
});

const anyArms = fc.record({
  cost: column(0, 0, 4, 100, 1),
  attack: column(0, 10, 300, 1_000_000, 1),
  health: column(1, 50, 3000, 1_000_000, 1),
  hitSeconds: column(0.05, 0.5, 2, 60),
  firstHitSeconds: column(0, 0, 1, 60),
  flying: fc.constantFrom(false, false, true),
  splash: fc.oneof(fc.constant(0), column(0, 0, 3, 20)),
  projectileSpeed: column(0, 0, 20, 100),
  lifetimeSeconds: column(0, 5, 30, 3600),
  towerPercent: column(0, 0, 100, 100, 1),
  stunSeconds: fc.oneof(fc.constant(0), column(0, 0, 1, 60)),
});

const anyCard = (...types: string[]) =>
  fc.tuple(fc.constantFrom(...types), anyBody, anyArms).map(([type, body, arms]): Row => ({ type, ...body, ...arms }));

const anyDealt = anyCard("troop", "troop", "troop", "building", "spell");
const seven = (card: fc.Arbitrary<Row>) => fc.array(card, { minLength: 7, maxLength: 7 });
const numbered = (rows: Row[]): Row[] => rows.map((row, i): Row => ({ id: `c${i}`, ...row }));
const able = (card: fc.Arbitrary<Row>) => card.chain(anyAbilities);

const anyPlainSet = seven(anyDealt).map((rows) => numbered([...rows, { type: "mirror" }]));

/** Eight cards to deal, and the tokens `c8` and `c9` that they summon. */
export const anySetWithAbilities = fc
  .tuple(seven(able(anyDealt)), able(fc.constant({ type: "mirror" })), able(anyCard("token")), able(anyCard("token")))
  .map(([rows, ...rest]) => numbered([...rows, ...rest]));

export const anySet = fc.oneof(anyPlainSet, anySetWithAbilities, anySetWithAbilities);

export const anyTowers = fc.oneof(
  fc.constant<Row[]>([]),
  fc.tuple(anyCard("tower"), anyCard("king")).map((rows) => rows.map((row): Row => ({ id: row.type, ...row }))),
);

const whole = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));

/** `row` counts from the seat's own end, and `wait` is the ticks before the next move. */
const anyMove = fc.record({
  seat: whole(0, 1),
  slot: whole(0, 3),
  x: fc.oneof(whole(0, 17), fc.constantFrom(0, 3, 14, 17)),
  row: fc.oneof(whole(0, 31), whole(0, 14), whole(13, 14)),
  wait: fc.oneof(fc.constant(0), whole(0, 60)),
});

export const anyScript = fc.record({
  cards: anySet,
  towers: anyTowers,
  moves: fc.array(anyMove, { minLength: 20, maxLength: 40 }),
});

export type Script = typeof anyScript extends fc.Arbitrary<infer T> ? T : never;
export type Move = Script["moves"][number];

/** Whether a centre is over water: rows 15 and 16, but for x 2.5 to 4.5 and 13.5 to 15.5. */
export function inRiver({ x, y }: { x: number; y: number }): boolean {
  return y > 15_000 && y < 17_000 && Math.abs(x - 3500) > 1000 && Math.abs(x - 14_500) > 1000;
}

const isAllWhole = ({ x, y, health, stepX, stepY, nextHitTick, idleUntil }: UnitView): boolean =>
  [x, y, health, stepX, stepY, nextHitTick, idleUntil].every(isWhole);

const numbersOf = (values: object): number[] => Object.values(values).flat().map(Number);

const mayBeOverWater = ({ status }: UnitView, { flying, keywords = "" }: ClashCard): boolean =>
  flying === true || keywords.includes("jump") || status?.leaping === true;

export function clashFaults(
  match: Match<ClashView>,
  { rules, decks }: Pick<Setup<ClashSettings, ClashCard>, "rules" | "decks">,
): string[] {
  const { sides, shots } = match.view(null);
  return sides.flatMap(({ units, elixir, crowns, pending, zones }, seat) => {
    const { hand, next } = match.view(seat);
    const cards = [...(hand ?? []), ...(next === null ? [] : [next])];
    return failed({
      conserved:
        hand?.length === 4 && cards.every((card, i) => decks[seat].includes(card) && cards.indexOf(card) === i),
      elixir: elixir >= 0 && elixir <= rules.settings.maxElixir,
      crowns: isWhole(crowns) && crowns >= 0 && crowns <= 3,
      whole: units.every(isAllWhole) && shots.every(({ x, y }) => isWhole(x) && isWhole(y)),
      inArena: units.every(({ x, y }) => x > 0 && x < 18_000 && y > 0 && y < 32_000),
      dry: units.every((unit) => !inRiver(unit) || mayBeOverWater(unit, rules.cards[unit.card])),
      status: units.every(({ status }) => status === null || numbersOf(status).every(isWhole)),
      bounded: units.length <= 250 && pending.length <= 1000 && zones.length <= 50,
      health: units.every(({ health, maxHealth }) => health >= 1 && health <= maxHealth),
    });
  });
}
