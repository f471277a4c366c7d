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
  STEEL,
  shape,
  TRIM,
  WHITE,
  WOOD,
} from "./pen.ts";

/** A thing comes alive with a face at height y. */
const alive =
  (art: string, y: number, size: number = 1): Figure =>
  (mood) =>
    art + (mood ? place(face(50, mood), 50, y, size) : "");
const still =
  (art: string): Figure =>
  () =>
    art;
const FEET = pair(limb("M42 78L39 92h-6", 4, WOOD));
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
    pair(shape("M24 36L8 20L34 24L38 2L50 20M22 44L2 56L22 64L18 88L38 76L50 96V76", PALE)) +
      limb("M50 22a28 28 0 1 0 .1 0", 10),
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
  mirror: still(
    limb("M50 72V93", 8, GOLD) +
      oval(50, 40, 30, 35, GOLD) +
      oval(50, 40, 22, 27) +
      line("M38 40L54 22M42 52L62 30", WHITE, 4),
  ),
  kite: alive(
    limb("M50 76Q40 94 62 92Q74 88 84 94", 2, RED) +
      shape("M50 2L90 36L50 82L10 36") +
      patch("M50 5L87 36H50V79L13 36H50", GOLD),
    36,
  ),
  robot: alive(
    pair(limb("M30 68L14 62V50M40 82V92", 6, DARK)) +
      limb("M50 20V8", 2, STEEL) +
      oval(50, 7, 5, 5, RED) +
      shape("M30 58H70V85H30") +
      shape("M22 20H78V60H22") +
      shape("M29 27H71V54H29", PALE) +
      oval(50, 72, 6, 6, TRIM),
    38,
    0.85,
  ),
  kiln: alive(
    FEET +
      place(FLAME.replace(COAT, GOLD), 50, 14, 0.3) +
      shape("M39 22H61V32Q84 42 82 86H18Q16 42 39 32") +
      shape("M36 86Q36 66 50 66Q64 66 64 86", GOLD) +
      line("M20 66h9M71 66h9M24 76h6M70 76h6", DARK),
    48,
  ),
  scarecrow: alive(
    limb("M50 70V95", 5, WOOD) +
      limb("M7 60H93", 5, GOLD) +
      shape("M18 53H82V68H66L68 84L50 79L32 84L34 68H18") +
      oval(50, 38, 19, 18, "#f3dfb8") +
      shape("M20 28L36 20L44 3L62 7L65 20L80 28", WOOD),
    38,
    0.75,
  ),
  hive: still(
    limb("M32 82H68", 18) +
      limb("M24 63H76", 18) +
      limb("M28 44H72", 17) +
      limb("M40 26H60", 15) +
      oval(50, 68, 9, 10, INK) +
      oval(82, 9, 5, 6, ICE) +
      oval(84, 17, 9, 6, GOLD) +
      line("M82 12v10M88 13v8"),
  ),
  ballista: still(
    limb("M28 92L50 60L72 92", 7, WOOD) +
      line("M8 50L50 74L92 50", WHITE) +
      limb("M8 50Q50 10 92 50", 7) +
      limb("M50 76V20", 5, WOOD) +
      shape("M39 24L50 2L61 24", STEEL),
  ),
  catapult: still(
    limb("M24 84L48 40L72 84M12 84H88", 6) +
      limb("M16 20L80 54", 5, DARK) +
      shape("M70 50H92V70H70", DARK) +
      oval(19, 18, 14, 14, STEEL) +
      dot(19, 18, 4) +
      pair(oval(26, 87, 9, 9, PALE) + dot(26, 87, 3)),
  ),
  cannon: still(
    limb("M28 62L72 34", 26) +
      place(oval(50, 50, 7, 17, INK), 80, 29, 1, -32) +
      oval(42, 74, 20, 20, WOOD) +
      line("M42 55V93M23 74H61") +
      oval(42, 74, 5, 5, GOLD),
  ),
  hut: still(
    shape("M66 14H78V40H66", DARK) +
      shape("M20 48H80V92H20", PALE) +
      shape("M5 54L50 10L95 54") +
      shape("M40 92V72Q50 58 60 72V92", WOOD) +
      oval(50, 38, 7, 7, GOLD),
  ),
  tent: still(
    limb("M50 24V5", 2, WOOD) +
      shape("M51 4L72 10L51 17", TRIM) +
      shape("M50 20Q66 54 94 90H6Q34 54 50 20") +
      shape("M50 48L68 90H32", PALE) +
      shape("M50 62L59 90H41", INK),
  ),
  tower: still(
    shape("M28 34H72L78 94H22", STEEL) +
      shape("M20 10H33V20H43V10H57V20H67V10H80V38H20") +
      shape("M40 94V76Q50 62 60 76V94", WOOD) +
      limb("M50 49V56", 3, GOLD) +
      line("M28 58h9M63 66h10M27 78h6", "#8793ab"),
  ),
  castle: still(
    pair(shape("M7 48H30V94H7", STEEL) + shape("M3 50L18 24L33 50")) +
      shape("M28 34H72V94H28", STEEL) +
      shape("M29 36L25 9L39 20L50 4L61 20L75 9L71 36", GOLD) +
      dot(50, 27, 4, RED) +
      shape("M38 94V70Q50 52 62 70V94", DARK) +
      pair(line("M18 62v9", INK, 4)),
  ),
} satisfies Record<string, Figure>;
