import { act, createRules, Seed } from "../../core/index.ts";
import { layAction } from "../actions.ts";
import type { ClashEvent } from "../events.ts";
import { clash } from "../game.ts";
import { ClashMatch } from "../match.ts";
import { ClashState } from "../state.ts";

export type Row = Record<string, unknown>;

/** Towers that do not shoot, so that a scene shows one thing. */
export const MEEK_TOWERS: Row[] = [
  { id: "tower", type: "tower", attack: 0, health: 1000 },
  { id: "king", type: "king", attack: 0, health: 2000 },
];

// Unless a test says otherwise a troop walks 50 thousandths of a tile a tick, and hits for 10 once a second.
export const troop = (id: string, more: Row = {}): Row => ({ id, cost: 0, attack: 10, health: 100, speed: 1, ...more });
export const building = (id: string, more: Row = {}): Row => ({
  ...{ id, type: "building", cost: 0, health: 1000, radius: 0.5, lifetimeSeconds: 0 },
  ...more,
});
export const spell = (id: string, more: Row = {}): Row => ({
  ...{ id, type: "spell", cost: 0, attack: 10, splash: 1, towerPercent: 100 },
  ...more,
});
/** A troop that stands where it is put, as the whole arena is in its range, and does no harm. */
export const dummy = (id: string, more: Row = {}): Row => troop(id, { attack: 0, health: 1000, range: 40, ...more });

/** A match in which both seats hold the first four cards, and units can also be put anywhere. */
export function scene(cards: Row[], settings: Row = {}, towers = MEEK_TOWERS) {
  const fillers = Array.from({ length: Math.max(0, 8 - cards.length) }, (_, i) => troop(`filler${i}`));
  const rules = createRules(clash, {
    cards: [...cards, ...fillers, ...towers],
    settings: { shuffle: false, ...settings },
  });
  const deck = [0, 1, 2, 3, 4, 5, 6, 7];
  const state = ClashState.start({ rules, decks: [deck, deck], seed: Seed.from("scene") });
  const match = new ClashMatch(state);
  const { arena } = state;
  const events: ClashEvent[] = [];
  match.events.watch((event) => events.push(event), { viewer: "all" });
  const told = <T extends ClashEvent["type"]>(type: T) =>
    events.filter((event): event is Extract<ClashEvent, { type: T }> => event.type === type);
  return {
    rules,
    match,
    arena,
    told,
    /** Left, right and king. */
    towers: arena.armies.map(({ units }) => [...units]),
    /** Deploys at a place in tiles, free of cost and of the placement rules. Gives the seat's newest unit. */
    put(id: string, seat: number, x: number, y: number) {
      const kind = state.fixtures.kinds[rules.cards.findIndex((card) => card.id === id)];
      arena.deploy(kind, seat, Math.round(x * 1000), Math.round(y * 1000));
      return arena.armies[seat].units[arena.armies[seat].units.length - 1];
    },
    /** The refusal's code, or null. */
    lay: (seat: number, slot: number, x: number, y: number) => act(match, seat, layAction(slot, x, y))?.code ?? null,
    runTo(tick: number) {
      while (arena.tick < tick && match.result() === null) match.tick();
    },
    hitTicks: ({ id }: { id: number }) => told("hit").flatMap((hit) => (hit.unit === id ? [hit.tick] : [])),
  };
}
