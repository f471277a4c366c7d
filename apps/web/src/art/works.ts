import {
  COAT,
  DARK,
  dot,
  type Figure,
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
  STEEL,
  shape,
  TRIM,
  WHITE,
  WOOD,
} from "./pen.ts";
import { alive, FEET, FLAME, still } from "./things.ts";

/** Buildings and machines. */
export const WORKS = {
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
