import { dot, GOLD, limb, line, oval, patch, place, RED, STEEL, shape, TRIM, WHITE, WOOD } from "./pen.ts";

/** Each is held on the left, where no tail is. */
export const GEAR = {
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
