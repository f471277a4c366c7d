import { act, type ClashMatch, clash, createRules, deal, HAND_SIZE, layAction, Seed } from "@deckwright/engine";
import type { Benchmark, Trial } from "../measure.ts";

/** Long enough to deploy and meet. */
const SETTLING_TICKS = 60;
const TOWERS = 6;

// Free, and too sturdy to fall, so that the crowd keeps its size however long it fights.
const STURDY = { cost: 0, attack: 5, health: 1_000_000 };
const CARDS = [
  { id: "melee" },
  { id: "quick", speed: 2.4, hitSeconds: 0.5, radius: 0.3, mass: 1 },
  { id: "heavy", speed: 0.8, radius: 0.75, mass: 18 },
  { id: "sweeper", splash: 1.5 },
  { id: "shooter", range: 5, targets: "all" },
  { id: "bomber", range: 4.5, splash: 1.3 },
  { id: "flyer", flying: true, range: 2, targets: "all" },
  { id: "raider", targets: "buildings" },
  { id: "tower", type: "tower" },
  { id: "king", type: "king" },
].map((card) => ({ ...STURDY, ...card }));

/** A match with this many troops beside its towers, half for each seat, fighting at both bridges. */
export function crowdedMatch(troops: number): ClashMatch {
  const rules = createRules(clash, { cards: CARDS });
  const match = clash.start(deal(clash, rules, Seed.from("crowd")));
  for (let i = 0; i < troops; i++) {
    const seat = i % 2;
    const place = i >> 1;
    const x = (place % 2 === 0 ? 1 : 12) + ((place >> 1) % 5);
    const row = 14 - (Math.floor(place / 10) % 5);
    const refusal = act(match, seat, layAction(place % HAND_SIZE, x, seat === 0 ? row : 31 - row));
    if (refusal !== null) throw new Error(`The crowd could not be laid. ${refusal.message}`);
  }
  for (let tick = 0; tick < SETTLING_TICKS; tick++) match.tick();
  return match;
}

/** The match's hash. Throws unless the match is running with exactly this many troops, a third or more attacking. */
export function crowdChecksum(match: ClashMatch, troops: number): number {
  const units = match.view(null).sides.flatMap((side) => side.units);
  const count = units.length - TOWERS;
  const attacking = units.filter((unit) => !unit.isBuilding && unit.attacking).length;
  if (match.result() === null && count === troops && attacking * 3 >= troops) return match.hash();
  throw new Error(`Expected a running fight of ${troops} troops, but found ${count}, with ${attacking} attacking.`);
}

const TICKS = 400;

export const arenaTicks: Benchmark[] = [10, 30, 100, 300].map((troops) => ({
  name: `arena tick, ${troops} units`,
  unit: "tick",
  operations: TICKS,
  prepare(): Trial {
    const match = crowdedMatch(troops);
    return {
      run(): void {
        for (let tick = 0; tick < TICKS; tick++) match.tick();
      },
      checksum: () => crowdChecksum(match, troops),
    };
  },
}));

const COPIES = 200;
const TROOPS = 30;

/** Each copy is made from the last, so the checksum depends on them all. */
export const matchCopy: Benchmark = {
  name: `copy, ${TROOPS} units`,
  unit: "copy",
  operations: COPIES,
  prepare(): Trial {
    let match = crowdedMatch(TROOPS);
    return {
      run(): void {
        for (let i = 0; i < COPIES; i++) match = match.copy();
      },
      checksum: () => crowdChecksum(match, TROOPS),
    };
  },
};
