import type { Card, ClashCard, DuelCard } from "@deckwright/engine";
import { BAT_WINGS, beast, blob, EARS, FEATHERS, HATS, MUZZLES, person, TAILS } from "./beasts.ts";
import {
  dot,
  type Figure,
  GOLD,
  limb,
  line,
  MOODS,
  oval,
  PALE,
  patch,
  place,
  RED,
  STEEL,
  shape,
  TRIM,
  WHITE,
  WOOD,
} from "./pen.ts";
import { STAR, THINGS } from "./things.ts";
import { WEAPONS } from "./weapons.ts";
import { bird, CREST } from "./wildlife.ts";
import { BUILDINGS, ELEMENTS, FLIERS, HELD, type Hsl, lookUp, NATURE, PEOPLE, type Subject, WALKERS } from "./words.ts";
import { WORKS } from "./works.ts";

/** Choices that follow from a text alone. */
export interface Dice {
  below(limit: number): number;
  pick<T>(options: readonly T[]): T;
}

function diceOf(text: string): Dice {
  let state = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), 0x01000193);
  const below = (limit: number): number => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) % limit;
  };
  return { below, pick: <T>(options: readonly T[]): T => options[below(options.length)] as T };
}

/** Each is held on the left, where no tail is. */
const GEAR = {
  shield: shape("M4 60L20 55L36 60Q38 86 20 95Q2 86 4 60", STEEL) + patch("M20 60L31 63Q32 82 20 89", "#4d7fd6"),
  bow: line("M20 46V94", WHITE, 1.8) + limb("M20 46Q-6 70 20 94", 3, WOOD) + limb("M5 70H28", 1.5, GOLD),
  sling: limb("M16 92V76L7 60M16 76L26 60", 3.5, WOOD) + line("M7 60Q16 70 26 60", RED) + oval(16, 63, 4.5, 4.5, STEEL),
  lance: limb("M16 95L11 28", 3, WOOD) + shape("M4 32L9 6L18 31L11 37", STEEL),
  scythe: limb("M16 95L8 22", 3, WOOD) + shape("M5 28Q12 0 48 8Q22 12 14 30", STEEL),
  sword: shape("M11 76L6 44L11 34L18 43L20 75", STEEL) + limb("M7 78L25 75M16 78L18 89", 3, GOLD),
  staff: limb("M16 95L12 52", 3, WOOD) + oval(12, 47, 8, 8, TRIM) + dot(10, 45, 2.5, WHITE),
  herb: oval(18, 76, 14, 14, WHITE) + line("M18 68V84M10 76H26", "#2fa35a", 5.5),
  drum:
    shape("M5 72V90Q20 98 35 90V72", RED) + line("M6 76L13 92L20 78L27 92L34 76", GOLD) + oval(20, 72, 15, 6, WHITE),
  book: shape("M3 68L19 72L35 68V88L19 93L3 88", WHITE) + line("M19 72V92M8 77l6 2M24 79l6-2"),
  coin: oval(17, 80, 12, 12, GOLD) + line("M17 74V86", WOOD, 3.5),
  crown: place(shape("M20 70L14 28L34 46L50 22L66 46L86 28L80 70", GOLD), 50, 15, 0.45),
  venom: shape("M15 60Q32 82 24 90Q15 97 6 90Q-2 82 15 60", "#b6f03c") + dot(11, 84, 2.5, WHITE),
};
export type Gear = keyof typeof GEAR;

/** Cost, attack and health are left out, so that tuning a card never changes its look. */
type Traits = Pick<Card, "id" | "name" | "type"> &
  Partial<Pick<ClashCard, "flying" | "range" | "shield">> & { readonly keywords?: DuelCard["keywords"] | string };

const ANIMALS = new Map([...FLIERS, ...WALKERS]);
const KNOWN_MOODS = ["glad", "glad", "eager", "fierce"] as const;
const DRAWN_AS: Readonly<Record<string, string>> = {
  secret: "spell",
  "spell token": "spell",
  "weapon token": "weapon",
};
const SHOOTS_FROM = 3;
const BODIES = [
  "M20 84Q12 22 50 22Q88 22 80 84Q50 96 20 84",
  "M50 22Q84 24 84 56Q82 90 50 90Q18 90 16 56Q16 24 50 22",
  "M24 24H76Q84 56 76 88H24Q16 56 24 24",
  "M50 22Q72 22 74 50Q94 90 50 90Q6 90 26 50Q28 22 50 22",
];

const keysOf = <T extends object>(parts: T): (keyof T)[] => Object.keys(parts) as (keyof T)[];

function invent(type: string, { pick, below }: Dice): Figure {
  const { potion, orb, scroll, star, flame, ice } = THINGS;
  const { hut, tent, tower, cannon } = WORKS;
  if (type === "spell") return pick([potion, orb, scroll, star, flame, ice]);
  if (type === "building") return pick([hut, tent, tower, cannon]);
  const ears = pick(keysOf(EARS));
  const kind = below(10);
  if (kind < 4) return beast(ears, pick(keysOf(TAILS)), pick(keysOf(MUZZLES)), 13 + below(15));
  if (kind < 8) return blob(ears, pick(BODIES));
  if (kind < 9) return person(pick(keysOf(HATS)), PALE);
  return bird(pick(["short", "long", "hooked"]), pick(["cocked", "long", "spread"]), PALE, pick(["", CREST]));
}

function named(type: string, words: readonly string[]): Subject | undefined {
  if (type === "king") return BUILDINGS.get("castle");
  if (type === "tower") return BUILDINGS.get("tower");
  if (type === "mirror") return NATURE.get("mirror");
  const tables =
    type === "building" ? [BUILDINGS] : type === "spell" ? [NATURE, ANIMALS] : [ANIMALS, BUILDINGS, NATURE, PEOPLE];
  // "Oak Warden" is a tree with a shield, but "Fire Wizard" is a wizard.
  if (tables.includes(PEOPLE) && lookUp(ELEMENTS, words)) tables.splice(1, 0, PEOPLE);
  return [false, true].flatMap((inCompounds) => tables.map((known) => lookUp(known, words, inCompounds))).find(Boolean);
}

function gearOf({ keywords = [], range = 0, shield }: Traits, words: readonly string[], dice: Dice): Gear | undefined {
  const held = lookUp(HELD, words);
  if (held) return held;
  if (shield || keywords.includes("guard")) return "shield";
  if (keywords.includes("lethal")) return "venom";
  return range >= SHOOTS_FROM && !lookUp(ELEMENTS, words) ? dice.pick(["bow", "sling", "staff"]) : undefined;
}

export interface Look {
  readonly art: string;
  readonly coat: Hsl;
  readonly accentHue: number;
}

/** A card's text only picks among parts: none of it reaches the drawing. */
export function lookOf(card: Traits): Look {
  const type = DRAWN_AS[card.type] ?? card.type;
  const dice = diceOf(card.id);
  const words = card.name.toLowerCase().match(/[a-z]+/g) ?? [];
  const ownCoat: Hsl = [dice.below(360), 42 + dice.below(26), 52 + dice.below(14)];
  const [hueShift, lightShift, accentTurn] = [dice.below(9) - 4, dice.below(5) - 2, 120 + dice.below(120)];
  if (type === "weapon") {
    const [, art] = WEAPONS.find(([names]) => names.test(words.join(" "))) ?? dice.pick(WEAPONS);
    return { art, coat: ownCoat, accentHue: ownCoat[0] + accentTurn };
  }
  const subject = named(type, words);
  const isAlive = !["spell", "mirror", "building", "tower", "king"].includes(type);
  const [badge, tint] = (isAlive && lookUp(ELEMENTS, words)) || [""];
  const [hue, saturation, lightness] = tint ?? subject?.[1] ?? ownCoat;
  const mood = dice.pick(subject ? KNOWN_MOODS : MOODS);

  let art = (subject?.[0] ?? invent(type, dice))(isAlive || subject?.[0] === WORKS.scarecrow ? mood : null);
  if (isAlive) {
    if (card.flying && !lookUp(FLIERS, words)) art = dice.pick([FEATHERS, BAT_WINGS]) + place(art, 50, 48, 0.85);
    const gear = gearOf(card, words, dice);
    if (gear) art += GEAR[gear];
    if (badge) art += place(badge, 87, 15, 0.28);
    if (type === "token") art = place(art, 50, 56, 0.86);
  } else if (type === "spell") {
    art = place(art, 50, 52, 0.92) + place(STAR, dice.pick([10, 90]), 10, 0.18);
  }
  return {
    art,
    coat: [hue + hueShift, saturation, lightness + lightShift],
    accentHue: subject?.[1] ? 42 + hueShift : hue + accentTurn,
  };
}
