// Everything that an effect can do: how it is written, what it does, and how it is put in words.
import { counted } from "../../core/wording.ts";
import type { Arena } from "../arena/arena.ts";
import { damageTo, heal, hurt, shove } from "../arena/harm.ts";
import type { Unit } from "../arena/unit.ts";
import type { Deed } from "./compile.ts";
import { DURATION, type Effect, type Form, POINTS, percent, tiles, type Verb, whole } from "./tree.ts";

/** A deed as it takes place. Pushes lead away from x and y, and pulls towards them. */
export interface Occasion {
  readonly deed: Deed;
  readonly seat: number;
  readonly x: number;
  readonly y: number;
}

type VerbRule = {
  readonly form: Form;
  readonly example: string;
  /** `whom` is those that it reaches, or for a summons the name of the card. */
  describe(effect: Effect, whom: string): string;
} & (
  | { readonly reaches: "enemies" | "friends"; apply(arena: Arena, occasion: Occasion, unit: Unit): void }
  | { readonly reaches: "nobody"; apply(arena: Arena, occasion: Occasion): void }
);

const MAX_SUMMONS = 30;
const MAX_ELIXIR_GAIN = 20;
const DISTANCE = tiles(0.01, 20);

export const VERBS: Readonly<Record<Verb, VerbRule>> = {
  damage: {
    form: [POINTS],
    example: "damage 100",
    reaches: "enemies",
    describe: ({ amount }, whom) => `deal ${amount} damage to ${whom}`,
    apply: (arena, { deed }, unit) => hurt(arena, deed.kind, unit, damageTo(unit, deed.kind, deed.amount), 0),
  },
  heal: {
    form: [POINTS],
    example: "heal 100",
    reaches: "friends",
    describe: ({ amount }, whom) => `heal ${whom} by ${amount}`,
    apply: (arena, { deed }, unit) => heal(arena, deed.kind, unit, deed.amount),
  },
  stun: {
    form: [DURATION],
    example: "stun 1s",
    reaches: "enemies",
    describe: ({ seconds }, whom) => `stun ${whom} for ${seconds} s`,
    apply: (arena, { deed }, unit) => hurt(arena, deed.kind, unit, 0, deed.ticks),
  },
  slow: {
    form: [percent(100), DURATION],
    example: "slow 30% 2s",
    reaches: "enemies",
    describe: ({ amount, seconds }, whom) => `slow ${whom} by ${amount}% for ${seconds} s`,
    apply: (arena, { deed }, unit) => arena.statusOf(unit).addSlow(deed.amount, arena.tick + deed.ticks),
  },
  haste: {
    form: [percent(200), DURATION],
    example: "haste 30% 2s",
    reaches: "friends",
    describe: ({ amount, seconds }, whom) => `speed up ${whom} by ${amount}% for ${seconds} s`,
    apply: (arena, { deed }, unit) => arena.statusOf(unit).addHaste(deed.amount, arena.tick + deed.ticks),
  },
  push: {
    form: [DISTANCE],
    example: "push 1",
    reaches: "enemies",
    describe: ({ tiles }, whom) => `push ${whom} back ${counted(tiles, "tile")}`,
    apply: (arena, { deed, x, y }, unit) => shove(arena, unit, x, y, deed.distance),
  },
  pull: {
    form: [DISTANCE],
    example: "pull 1",
    reaches: "enemies",
    describe: ({ tiles }, whom) => `pull ${whom} in by ${counted(tiles, "tile")}`,
    apply: (arena, { deed, x, y }, unit) => shove(arena, unit, x, y, -deed.distance),
  },
  summon: {
    form: [whole(1, MAX_SUMMONS)],
    example: "summon 2 ID",
    reaches: "nobody",
    describe: ({ amount }, name) => `summon ${amount === 1 ? "" : `${amount} × `}${name}`,
    apply: (arena: Arena, { deed, seat, x, y }: Occasion) => arena.summon(deed, seat, x, y),
  },
  elixir: {
    form: [whole(1, MAX_ELIXIR_GAIN)],
    example: "elixir 1 me",
    reaches: "nobody",
    describe: ({ amount, subject }) => `${subject === "me" ? "gain" : "give the opponent"} ${amount} elixir`,
    apply: (arena: Arena, { deed, seat }: Occasion) =>
      arena.giveElixir(deed.effect.subject === "me" ? seat : 1 - seat, deed),
  },
};
