import type { Card, ClashCard, DuelCard } from "@deckwright/engine";
import { BAT_WINGS, beast, blob, EARS, FEATHERS, HATS, MUZZLES, person, TAILS } from "./beasts.ts";
import { type Dice, diceOf } from "./dice.ts";
import { GEAR, type Gear } from "./gear.ts";
import { type Figure, MOODS, PALE, place } from "./pen.ts";
import { STAR, THINGS } from "./things.ts";
import { bird, CREST } from "./wildlife.ts";
import { BUILDINGS, ELEMENTS, FLIERS, HELD, type Hsl, lookUp, NATURE, PEOPLE, type Subject, WALKERS } from "./words.ts";
import { WORKS } from "./works.ts";

/** Cost, attack and health are left out, so that tuning a card never changes its look. */
type Traits = Pick<Card, "id" | "name" | "type"> &
  Partial<Pick<ClashCard, "flying" | "range"> & Pick<DuelCard, "keywords">>;

const ANIMALS = new Map([...FLIERS, ...WALKERS]);
const KNOWN_MOODS = ["glad", "glad", "eager", "fierce"] as const;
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

function gearOf({ keywords = [], range = 0 }: Traits, words: readonly string[], dice: Dice): Gear | undefined {
  const held = lookUp(HELD, words);
  if (held) return held;
  if (keywords.includes("guard")) return "shield";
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
  const { type } = card;
  const dice = diceOf(card.id);
  const words = card.name.toLowerCase().match(/[a-z]+/g) ?? [];
  const ownCoat: Hsl = [dice.below(360), 42 + dice.below(26), 52 + dice.below(14)];
  const [hueShift, lightShift, accentTurn] = [dice.below(9) - 4, dice.below(5) - 2, 120 + dice.below(120)];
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
