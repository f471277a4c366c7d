import type { Card } from "@deckwright/engine";
import { diceOf } from "./dice.ts";
import { face, oval, picture } from "./pen.ts";

/** Each is `#rrggbb`. */
export interface Palette {
  readonly main: string;
  readonly light: string;
  readonly dark: string;
  readonly accent: string;
}

export function paletteOf(card: Card): Palette {
  const main = diceOf(card.id).pick(["#ee5145", "#6cc24f", "#5ab4ff", "#ffc94d"]);
  return { main, light: "#fffaf0", dark: "#2c3960", accent: main };
}

export const portraitUrl = (card: Card): string =>
  `data:image/svg+xml,${encodeURIComponent(picture(oval(50, 50, 36) + face(48, "glad"), [paletteOf(card).main]))}`;
