import { GOLD, limb, line, oval, place, STEEL, shape, TRIM, WHITE, WOOD } from "./pen.ts";

const HAFT = limb("M50 96V14", 7, WOOD);
const slanted = (art: string): string => place(art, 50, 50, 0.95, 35);

/** Each goes with the words that name it. */
export const WEAPONS: readonly (readonly [words: RegExp, art: string])[] = [
  [
    /sword|blade|knife|dagger|sabre|fang/,
    slanted(shape("M41 68V16L50 2L59 16V68", STEEL) + limb("M50 72V94", 7) + limb("M33 70H67", 6, GOLD)),
  ],
  [/axe|hatchet|cleaver|sickle|scythe/, slanted(HAFT + shape("M46 20H58L80 6Q92 32 80 56L58 42H46", STEEL))],
  [/hammer|mace|maul|club|mallet/, slanted(HAFT + shape("M24 10H76V42H24", STEEL) + shape("M43 8H57V44H43"))],
  [/spear|lance|pike|harpoon|trident/, slanted(HAFT + shape("M38 28L50 0L62 28L50 38", STEEL) + limb("M43 43H57", 4))],
  [/staff|wand|rod\b|stick/, slanted(HAFT + oval(50, 18, 15, 15, TRIM))],
  [/bow\b|sling/, slanted(line("M62 6V94", WHITE, 2) + limb("M62 6Q4 50 62 94", 6, WOOD) + limb("M16 50H80", 3, GOLD))],
];
