import {
  COAT,
  DARK,
  dot,
  eye,
  eyes,
  type Figure,
  face,
  flat,
  GOLD,
  ICE,
  INK,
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
} from "./pen.ts";

const BEAKS = {
  short: shape("M74 30L91 37L74 43", GOLD),
  long: shape("M74 29L99 38L74 42", GOLD),
  hooked: shape("M73 29Q94 28 89 49Q84 41 73 43", GOLD),
};
const BIRD_TAILS = {
  cocked: shape("M30 68L6 40L18 33L38 56", DARK),
  long: shape("M32 62L1 78L5 88L38 78", TRIM),
  spread: shape("M44 56Q20 44 16 4Q38 10 52 40", DARK),
};
export const CREST = shape("M44 24L34 8L50 12L52 2L70 20", RED);

export const bird =
  (beak: keyof typeof BEAKS, tail: keyof typeof BIRD_TAILS, breast: string = PALE, behind: string = ""): Figure =>
  (mood) =>
    limb("M46 80V93h6M60 80V93h7", 2, GOLD) +
    behind +
    BIRD_TAILS[tail] +
    BEAKS[beak] +
    shape("M38 36Q38 15 59 15Q79 16 78 42Q86 82 52 84Q24 84 20 60Q38 56 38 36") +
    patch("M76 46Q84 81 52 82Q62 68 59 52Q66 44 76 46", breast) +
    (tail === "spread"
      ? shape("M54 56Q26 50 3 26Q0 46 10 52Q7 61 19 64Q22 76 46 72", DARK) + line("M13 48L34 60", PALE)
      : shape("M54 54Q58 78 20 70Q34 50 54 54", DARK)) +
    eye(64, 32, 4.2) +
    (mood === "fierce" ? line("M58 24l13 4", INK, 3) : "");

const wadingHead = (bill: string): string => shape(bill, "#ffa53d") + oval(61, 17, 11, 10) + eye(63, 15, 3);
export const wader: Figure = () =>
  limb("M42 68V95h8M52 68L60 80L46 83", 1.8, GOLD) +
  line("M54 11Q44 6 37 13", INK, 4) +
  limb("M58 56Q72 46 60 36Q52 28 60 20", 8) +
  shape("M10 70Q26 42 52 46Q70 50 64 62Q52 78 10 70") +
  shape("M50 54Q46 70 18 66Q32 50 50 54", DARK) +
  wadingHead("M69 12L97 21L69 23");
export const swan: Figure = () =>
  limb("M68 72Q84 58 64 42Q50 28 60 20", 10) +
  shape("M6 54Q30 70 62 62Q86 62 82 78Q76 92 44 92Q12 90 6 54") +
  shape("M60 74Q50 44 18 38Q16 50 24 54Q18 62 30 68Q34 84 60 74", WHITE) +
  wadingHead("M69 13L86 24L68 24");
export const owl: Figure = () =>
  pair(oval(40, 91, 7, 4, GOLD)) +
  shape("M22 8L38 18H62L78 8Q86 50 78 74Q70 90 50 90Q30 90 22 74Q14 50 22 8") +
  flat(oval(50, 72, 17, 15, PALE)) +
  pair(
    shape("M20 48Q4 68 22 84Q34 66 20 48", DARK) +
      oval(36, 38, 14, 14, PALE) +
      dot(37, 38, 9, GOLD) +
      eye(37, 38, 5) +
      line("M40 68l3 3l3-3", DARK),
  ) +
  shape("M45 47H55L50 59", GOLD);

const LEGS = pair(limb("M38 58L22 54L15 62M38 68L20 70L16 80M40 78L28 84L27 93", 2, DARK));
const bugHead = (fill: string): string =>
  pair(line("M44 20Q42 8 31 7", INK, 3) + dot(30, 7, 2, TRIM)) +
  oval(50, 34, 19, 16, fill) +
  eyes(33, "glad", 8) +
  line("M46 42q4 3 8 0");
const CLEAR_WINGS = pair(shape("M42 54Q22 20 6 32Q-2 52 42 60", ICE) + shape("M42 60Q10 58 14 74Q26 82 42 62", ICE));
export const ant: Figure = () => LEGS + oval(50, 79, 14, 16, DARK) + oval(50, 57, 9) + bugHead(COAT);
export const fly =
  (belly: string): Figure =>
  () =>
    CLEAR_WINGS +
    shape("M45 84L50 98L55 84", INK) +
    oval(50, 68, 15, 20, belly) +
    line("M37 62H63M37 73H63", DARK, 4.5) +
    bugHead(COAT);
export const firefly: Figure = () =>
  line("M22 88l-7 4M78 88l7 4", GOLD, 4) +
  CLEAR_WINGS +
  oval(50, 76, 20, 20, "#fff06a") +
  dot(50, 79, 10, WHITE) +
  oval(50, 55, 13, 10) +
  bugHead(COAT);
export const beetle: Figure = () =>
  LEGS +
  oval(50, 66, 25, 27) +
  line("M50 46V92") +
  pair(dot(38, 62, 4.5, PALE) + dot(40, 77, 3.5, PALE)) +
  bugHead(DARK);
export const moth: Figure = () =>
  pair(
    shape("M46 58Q10 56 16 84Q34 100 47 66", TRIM) +
      shape("M46 48Q26 12 3 18Q-2 62 46 62") +
      oval(19, 38, 8, 8, PALE) +
      dot(19, 38, 3.5),
  ) +
  oval(50, 65, 8, 21, PALE) +
  place(bugHead(PALE), 50, 52, 0.8);
export const spider: Figure = (mood) =>
  pair(limb("M34 48L20 22L9 32M30 56L13 44L4 58M30 64L14 64L7 80M36 72L23 78L21 93", 3, DARK)) +
  oval(50, 38, 22, 24, DARK) +
  patch("M44 20H56L44 36H56", RED) +
  oval(50, 63, 23, 19) +
  face(60, mood ?? "fierce") +
  pair(dot(46, 50, 2));
export const crab: Figure = () =>
  pair(
    limb("M30 70L12 74M32 76L18 88M28 60L16 42M42 52L40 36", 4) +
      shape("M18 46Q-2 40 8 14L17 29L25 12Q38 38 18 46") +
      oval(41, 35, 7, 7, WHITE) +
      eye(41, 35),
  ) +
  oval(50, 66, 29, 19) +
  flat(oval(50, 76, 17, 7, PALE)) +
  line("M42 62q8 8 16 0");
export const snail: Figure = () =>
  limb("M76 50L71 28M84 50L89 28", 2.5, PALE) +
  shape("M3 90Q30 72 66 70Q62 42 80 42Q96 42 92 70Q90 90 70 90", PALE) +
  oval(38, 53, 30) +
  line("M38 53q8-2 6 7q-6 9-16 0q-7-16 10-21q22 0 19 24", DARK, 3.5) +
  eye(71, 26) +
  eye(89, 26) +
  line("M76 58q5 5 10 0");
export const tortoise: Figure = () =>
  limb("M22 70V85M58 70V85", 12, "#c3c872") +
  oval(82, 57, 15, 14, "#c3c872") +
  shape("M5 70Q6 22 41 22Q72 22 74 70") +
  shape("M30 38H50L57 52L49 64H31L23 52", DARK) +
  line("M30 38L24 28M50 38L56 27M57 52H71M23 52H8") +
  limb("M6 71H73", 5, PALE) +
  eye(85, 53) +
  line("M84 64q5 2 9-2");
export const frog: Figure = () =>
  pair(oval(19, 76, 13, 15, DARK) + oval(31, 31, 13)) +
  oval(50, 60, 35, 29) +
  flat(oval(50, 75, 20, 12, PALE)) +
  pair(oval(30, 90, 11, 5) + dot(31, 30, 8, GOLD) + eye(31, 30, 4.5) + dot(23, 60, 3, DARK) + dot(44, 40, 2.4, DARK)) +
  line("M30 51q20 15 40 0");
export const lizard: Figure = () =>
  limb("M48 76Q60 96 80 88Q94 80 86 64", 8) +
  pair(limb("M42 56L24 62M42 74L28 86", 6) + shape("M28 22L12 12L17 26L5 32L17 38L13 50L30 44", TRIM)) +
  oval(50, 66, 14, 20) +
  dot(47, 63, 3.5, TRIM) +
  dot(54, 74, 3.5, TRIM) +
  oval(50, 33, 26, 19) +
  face(31, "glad");
export const serpent =
  (behind: string): Figure =>
  (mood) =>
    behind +
    limb("M90 68Q88 88 50 87Q16 86 22 70Q28 60 52 62Q74 58 54 34", 13) +
    line("M80 83Q40 94 24 78M36 64h2M54 62h2", PALE, 3.5) +
    line("M46 42v9l-4 4m4-4l4 4", RED, 2.6) +
    oval(46, 27, 23, 17) +
    place(eyes(50, mood ?? "fierce") + line("M44 60q6 3 12 0"), 46, 25);
export const fish: Figure = () =>
  shape("M28 50L4 28Q12 50 4 74", DARK) +
  shape("M36 34Q42 10 68 28M42 68L40 84L60 72", TRIM) +
  shape("M20 51Q50 8 84 38L97 52Q64 94 20 51") +
  patch("M32 60Q64 62 92 55Q62 86 32 60") +
  line("M62 36q-7 12 0 24M94 53l-14 3M42 42q-4 5 0 9M51 39q-4 5 0 9") +
  eye(74, 44, 4.5);
export const octopus: Figure = (mood) =>
  pair(limb("M32 58Q22 82 8 68M42 62Q42 94 24 88", 8)) +
  oval(50, 40, 29, 30) +
  dot(38, 22, 4, PALE) +
  face(44, mood ?? "glad");
