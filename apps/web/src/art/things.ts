import {
  COAT,
  DARK,
  dot,
  type Figure,
  face,
  flat,
  GOLD,
  ICE,
  INK,
  LEAF,
  limb,
  line,
  oval,
  PALE,
  pair,
  patch,
  place,
  RED,
  shape,
  TRIM,
  WHITE,
  WOOD,
} from "./pen.ts";

/** A thing comes alive with a face at height y. */
export const alive =
  (art: string, y: number, size: number = 1): Figure =>
  (mood) =>
    art + (mood ? place(face(50, mood), 50, y, size) : "");
export const still =
  (art: string): Figure =>
  () =>
    art;
export const FEET = pair(limb("M42 78L39 92h-6", 4, WOOD));
const BUSH = "M22 52Q4 46 14 30Q12 12 32 13Q48-4 66 12Q88 10 87 30Q98 48 78 53Q50 62 22 52";
const CLOUD = "M22 56Q2 52 8 36Q12 26 24 28Q28 6 50 9Q66 10 70 24Q94 20 94 42Q92 56 78 56";
const leaves = pair(shape("M48 80Q18 84 8 56Q36 54 48 80", LEAF));

export const FLAME =
  shape("M52 3Q76 26 72 42L82 32Q98 90 50 95Q8 92 17 46L28 54Q26 26 52 3") +
  patch("M50 38Q78 64 68 82Q50 96 32 82Q24 64 50 38", PALE);
export const BOLT = shape("M44 4H76L59 37H84L30 97L42 56H18", GOLD) + line("M49 12L32 48", WHITE, 3);
export const STAR = shape("M50 4L62 36L96 50L62 63L50 96L38 63L4 50L38 36", TRIM);
export const FLAKE = limb("M50 10V90M15 30L85 70M15 70L85 30", 9, ICE);

export const THINGS = {
  tree: alive(
    pair(limb("M36 66L16 72L10 62", 6, WOOD)) +
      shape("M32 44H68V80L78 95H56L50 88L44 95H22L32 80", WOOD) +
      shape(BUSH) +
      line("M26 30q4-8 12-6M58 22q8-2 12 6M44 42q6 4 12 0", PALE, 3),
    68,
    0.85,
  ),
  hedge: alive(
    FEET +
      place(shape(BUSH), 50, 76, 0.9) +
      place(shape(BUSH), 50, 60, 0.95) +
      pair(dot(24, 38, 3.5, RED) + dot(40, 26, 3.5, RED)),
    46,
  ),
  sprout: alive(
    FEET +
      shape("M50 34Q18 38 12 10Q46 4 50 34") +
      shape("M50 32Q54 4 88 8Q84 38 50 32") +
      limb("M50 30V46", 4) +
      oval(50, 64, 23, 21, "#d9ad72"),
    62,
  ),
  nettle: alive(
    leaves +
      limb("M50 70V94", 4) +
      pair(shape("M51 3L38 16L33 12L29 29L21 27L22 45L14 47L26 66L51 80")) +
      line("M50 14V32M42 22l8 7l8-7", PALE),
    48,
  ),
  thistle: alive(
    FEET + leaves + shape("M34 42L18 14L34 20L36 4L50 16L64 4L66 20L82 14L66 42") + oval(50, 57, 23, 22, LEAF),
    55,
  ),
  flower: alive(
    limb("M50 60V94", 4, LEAF) +
      leaves +
      pair(oval(36, 60, 14) + oval(25, 35, 15)) +
      oval(50, 18, 15) +
      oval(50, 42, 20, 19, GOLD),
    40,
    0.8,
  ),
  reed: alive(
    FEET + pair(shape("M46 86Q14 72 14 26Q30 56 48 66", LEAF)) + limb("M50 16V3", 2, GOLD) + limb("M50 29V62", 28),
    38,
    0.75,
  ),
  acorn: alive(
    FEET +
      limb("M50 20L55 6", 4, DARK) +
      shape("M24 40Q20 80 50 88Q80 80 76 40") +
      shape("M17 44Q18 16 50 16Q82 16 83 44", DARK) +
      line("M30 34l5-7M44 36l5-9M58 36l5-9M70 37l3-5", COAT),
    57,
  ),
  mushroom: alive(
    shape("M32 46H68L74 86Q50 100 26 86", WHITE) +
      shape("M6 48Q12 8 50 8Q88 8 94 48Q50 58 6 48") +
      pair(dot(26, 35, 6, WHITE)) +
      dot(50, 24, 8, WHITE),
    68,
  ),
  thorns: alive(
    pair(shape("M50 22L36 3L33 26L9 22L22 44L2 56L24 64L19 88L39 77L50 97", PALE)) +
      oval(50, 50, 31) +
      oval(50, 50, 19, 19, DARK) +
      dot(29, 38, 4, RED) +
      dot(72, 60, 4, RED),
    48,
    0.8,
  ),
  log: alive(
    shape("M24 20V84Q50 100 76 84V60L92 44L84 36L76 44V20") +
      oval(50, 20, 26, 12, PALE) +
      oval(50, 20, 12, 5, PALE) +
      line("M32 40V66M68 46V80M44 72V86M56 38V54", DARK, 3),
    56,
  ),
  berries: alive(
    shape("M50 34Q44 6 14 10Q18 38 50 34Q58 6 86 12Q80 38 50 34", LEAF) +
      pair(oval(32, 52, 18) + dot(26, 46, 4, PALE)) +
      oval(50, 75, 19) +
      dot(43, 68, 4, PALE),
    74,
    0.7,
  ),
  paw: still(
    pair(oval(17, 46, 10, 13) + oval(38, 24, 11, 15)) +
      shape("M50 46Q66 46 78 74Q80 94 50 86Q20 94 22 74Q34 46 50 46") +
      flat(oval(50, 70, 12, 9, PALE)),
  ),
  flame: alive(FLAME, 64),
  ghost: alive(
    shape("M18 50Q16 14 56 4Q52 16 66 22Q84 32 82 56L86 90L70 82L60 94L48 83L34 94L28 82L13 88") +
      flat(oval(50, 54, 24, 21, PALE)),
    50,
  ),
  bolt: alive(BOLT, 44, 0.7),
  storm: alive(place(BOLT, 50, 70, 0.58) + shape(CLOUD), 35),
  hail: alive(
    shape(CLOUD) +
      [place(FLAKE, 22, 76, 0.3), place(FLAKE, 80, 74, 0.3), shape("M50 62L61 76L50 97L39 76", WHITE)].join("") +
      line("M34 26q4-10 14-9", WHITE, 4),
    35,
  ),
  ice: alive(
    pair(shape("M40 92L8 62L8 36L30 46L50 80", PALE)) +
      shape("M50 3L72 28L66 92H34L28 28") +
      patch("M50 7L32 29L37 89H46", "#fff8"),
    52,
    0.8,
  ),
  rock: alive(
    shape("M8 66L20 28L52 14L84 30L93 70L72 90H26") +
      patch("M22 30L52 17L80 31L50 38") +
      line("M78 50l-6 12l8 8", DARK),
    54,
  ),
  rocks: alive(
    line("M22 6V20M50 4V12M82 26V40", PALE, 4) +
      shape("M6 36L22 28L32 42L16 52", PALE) +
      shape("M72 52L90 48L95 66L78 72", DARK) +
      shape("M22 66L32 40L56 30L74 50L72 82L44 94") +
      patch("M34 42L56 33L69 49L48 54"),
    64,
    0.8,
  ),
  wave: alive(
    shape("M4 88Q8 18 56 12Q86 12 90 40Q70 30 64 48Q66 72 96 70V88") +
      shape("M30 24Q52 2 78 16Q92 26 90 42Q78 32 70 38Q66 26 56 32Q48 20 30 24", WHITE) +
      line("M18 78q8-8 16 0t16 0t16 0", PALE, 3.5),
    54,
    0.7,
  ),
  wind: alive(limb("M8 36H56Q72 34 68 20Q62 10 52 18M14 54H80Q96 50 90 38M8 72H58Q74 74 70 86Q62 94 54 88", 7), 48),
  hole: alive(
    oval(50, 58, 45, 30) +
      oval(50, 60, 34, 20, DARK) +
      oval(50, 65, 23, 12, INK) +
      line("M22 36l8 9M70 32l-4 9M84 76l-8-5") +
      shape("M42 12L56 8L60 22L46 26", PALE),
    58,
  ),
  wilt: alive(
    limb("M30 92Q20 16 54 14Q72 16 70 38", 5, WOOD) +
      shape("M70 34Q94 46 86 76L76 66L68 82L62 64L50 70Q48 44 70 34") +
      shape("M28 62Q6 56 6 82Q22 80 28 62", DARK),
    50,
    0.7,
  ),
  skull: alive(
    shape("M30 70Q8 60 14 36Q22 10 50 10Q78 10 86 36Q92 60 70 70V88H30", WHITE) +
      pair(dot(34, 46, 11) + dot(35, 46, 3.5, TRIM) + line("M43 76V88")) +
      patch("M50 58L56 68H44", INK),
    0,
    0,
  ),
  star: alive(place(STAR, 50, 50, 0.8, 45) + STAR.replace(TRIM, COAT) + dot(50, 50, 12, WHITE), 48, 0.7),
  potion: alive(
    shape("M40 6H60V20H40", WOOD) +
      shape("M38 18H62V36Q86 46 84 68Q80 94 50 94Q20 94 16 68Q14 46 38 36", ICE) +
      patch("M19 60Q34 52 50 60T81 60Q84 92 50 92Q16 92 19 60", COAT) +
      dot(58, 46, 4, COAT) +
      dot(34, 72, 4, PALE),
    68,
  ),
  orb: alive(
    shape("M28 94L36 74H64L72 94", GOLD) +
      oval(50, 44, 36) +
      place(STAR, 54, 46, 0.42) +
      line("M24 40q2-18 20-22", WHITE, 4),
    44,
  ),
  scroll: alive(shape("M22 16H78V84H22", PALE) + limb("M16 15H84M16 85H84", 10) + place(STAR, 50, 50, 0.45), 48),
  heart: alive(
    shape("M50 28Q66 2 88 20Q106 52 50 92Q-6 52 12 20Q34 2 50 28") + line("M18 36q2-12 14-12", WHITE, 4),
    46,
  ),
} satisfies Record<string, Figure>;
