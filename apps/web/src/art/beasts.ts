import {
  COAT,
  DARK,
  dot,
  eyes,
  type Figure,
  face,
  flat,
  GOLD,
  INK,
  limb,
  line,
  oval,
  PALE,
  PINK,
  pair,
  patch,
  place,
  RED,
  STEEL,
  shape,
  TRIM,
  WHITE,
} from "./pen.ts";

const FUR = "#f3dfb8";

export const EARS = {
  pointed: pair(shape("M24 38Q17 18 22 6Q38 10 45 24") + patch("M27 29L26 14L37 23", DARK)),
  tufted: pair(line("M25 12L21 2", INK, 4) + shape("M25 36L24 10L44 24") + patch("M28 28V17L37 24", PINK)),
  round: pair(oval(28, 24, 9) + dot(28, 24, 4.5, PALE)),
  wide: pair(oval(21, 23, 16) + dot(21, 23, 10, PINK)),
  long: pair(shape("M34 30Q20 4 31 0Q45 2 46 26") + line("M33 8L39 22", PINK, 4)),
  floppy: pair(shape("M34 22Q12 18 9 46Q12 60 22 54Q30 44 34 22", DARK)),
  horns: pair(shape("M27 36Q5 32 10 8Q17 23 34 24", FUR) + oval(19, 43, 8, 5)),
  curls: pair(limb("M40 24Q30 6 15 17Q3 30 10 43Q18 50 20 38", 8, "#d99a4e") + line("M27 11l-1 7M12 16l5 5M5 33h7")),
  antlers: pair(limb("M38 24Q22 20 16 4M29 19L31 4M22 14L9 17", 3.5, FUR) + oval(20, 35, 9, 5)),
  feelers: pair(line("M42 24Q40 10 30 8", INK, 3) + oval(28, 8, 5, 5, TRIM)),
  spike: shape("M42 25L50 1L58 25", GOLD) + pair(shape("M26 34L22 17L38 25")),
  mane: pair(shape("M51 8L38 5L32 13L19 14L19 25L9 33L14 43L10 55L22 60L26 70H51", DARK)),
  none: "",
};

export const TAILS = {
  bushy: shape("M62 88Q98 92 95 48Q74 54 74 70L62 76") + patch("M94 50Q83 54 79 60L86 62L87 69L93 66", WHITE),
  thin: limb("M64 86Q92 90 86 72Q82 60 92 56", 2.5, PINK),
  thick: limb("M64 84Q88 88 88 62", 7),
  spiked: limb("M64 85Q88 88 87 66", 6) + shape("M79 67L89 51L96 69", TRIM),
  puff: oval(73, 82, 8, 8, WHITE),
  none: "",
};

const nose = (colour: string): string => flat(oval(50, 50, 4.2, 3, colour)) + line("M44 56q3 3 6-2q3 5 6 2", INK, 1.8);
const snout = (colour: string): string => oval(50, 56, 13, 9, colour) + pair(dot(45, 56, 2.2));
const CHEEKS = pair(patch("M24 46Q40 42 50 51V64Q30 63 24 46"));

export const MUZZLES = {
  soft: flat(oval(50, 54, 11, 9, PALE)) + nose(INK),
  cheeks: CHEEKS + nose(INK),
  whiskers: shape("M47 56h6v6h-6", WHITE) + nose("#e0607c") + pair(line("M35 52L17 49M35 56L19 60", INK, 1.5)),
  snout: snout(PALE),
  tusks: snout(PINK) + pair(shape("M38 63Q24 62 24 45Q30 54 38 55", WHITE)),
  stripes:
    patch("M50 22Q26 23 24 44Q27 64 50 64Q73 64 76 44Q74 23 50 22", WHITE) +
    pair(patch("M34 25L43 22L47 53L32 50", DARK)) +
    nose(INK),
  fangs: pair(shape("M41 55h6l-3 8", WHITE) + dot(47, 50, 1.3)) + line("M38 54q12 4 24 0"),
  digger: pair(shape("M24 66L11 66L17 72L10 77L19 79L16 86L33 78", PINK)) + oval(50, 53, 7, 5.5, PINK),
  trunk: limb("M50 50Q46 76 60 72", 8),
};

export const BAT_WINGS = pair(
  shape("M40 58Q24 30 3 36Q0 56 4 72Q12 62 17 76Q26 66 38 80", DARK) + line("M6 39L17 72", COAT),
);
export const FEATHERS = pair(shape("M38 58Q20 52 4 30Q-1 48 8 55Q3 63 14 67Q14 78 38 76", WHITE));

export function beast(
  ears: keyof typeof EARS,
  tail: keyof typeof TAILS,
  muzzle: keyof typeof MUZZLES,
  girth: number = 18,
  behind: string = "",
): Figure {
  const body = oval(50, 75, girth, 18) + flat(oval(50, 79, girth * 0.55, 12, PALE));
  const paws = pair(oval(55 - girth, 92, 8, 4.5, DARK) + oval(51 - girth, 73, 5, 8));
  const head = oval(50, 43, 27, 22) + line("M35 29q5-4 11-4", "#fff5", 3);
  return (mood) =>
    behind + TAILS[tail] + body + paws + EARS[ears] + head + MUZZLES[muzzle] + eyes(41, mood ?? "glad", 11);
}

export const blob =
  (ears: keyof typeof EARS, outline: string): Figure =>
  (mood) =>
    pair(oval(37, 90, 10, 6, DARK) + limb("M28 60L14 70", 6)) +
    place(EARS[ears], 50, 53) +
    shape(outline) +
    flat(oval(50, 77, 14, 9, PALE)) +
    face(48, mood ?? "glad");

export const HATS = {
  helm:
    shape("M48 16Q46 0 68 4Q58 8 56 18", TRIM) + shape("M26 52V36Q28 14 50 14Q72 14 74 36V52L67 50V34H33V50", STEEL),
  wizard: shape("M30 30L48 2L66 6L60 12L70 30") + oval(50, 30, 33, 5.5) + dot(50, 17, 3, GOLD),
  hood: shape("M24 56Q18 20 50 8Q82 20 76 56Q72 32 50 28Q28 32 24 56"),
  cap: shape("M58 22Q66 2 82 4Q78 20 64 26", TRIM) + shape("M20 35Q40 4 62 18Q72 24 76 35"),
  crown: shape("M29 32L25 9L39 19L50 5L61 19L75 9L71 32", GOLD) + dot(50, 24, 3.5, RED),
  ears: pair(shape("M30 36L5 29Q12 52 30 53")),
};

export const person =
  (hat: keyof typeof HATS, skin: string = "#f0bf94"): Figure =>
  (mood) =>
    pair(oval(40, 92, 8, 4.5, DARK) + oval(27, 74, 5.5, 5.5, skin)) +
    shape("M36 60H64L72 89H28") +
    line("M33 79H67", TRIM, 4) +
    oval(50, 45, 23, 21, skin) +
    face(45, mood ?? "glad") +
    HATS[hat];
