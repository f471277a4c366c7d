import type { Card } from "@deckwright/engine";
import { type Look, lookOf } from "./look.ts";
import { picture, pictureUrl } from "./pen.ts";

/** Each is `#rrggbb`. */
export interface Palette {
  /** The figure's own colour: for projectiles and spell areas. */
  readonly main: string;
  readonly light: string;
  /** For a backdrop. */
  readonly dark: string;
  readonly accent: string;
}

function hex(hue: number, saturation: number, lightness: number): string {
  const reach = (saturation / 100) * Math.min(lightness, 100 - lightness);
  const channel = (offset: number): string => {
    const sector = (offset + 12 + hue / 30) % 12;
    const percent = lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1));
    return Math.round(percent * 2.55)
      .toString(16)
      .padStart(2, "0");
  };
  return `#${channel(0)}${channel(8)}${channel(4)}`;
}

function colours({ coat: [hue, saturation, lightness], accentHue }: Look): Palette {
  return {
    main: hex(hue, saturation, lightness),
    light: hex(hue + 10, Math.min(95, saturation + 15), Math.min(96, 62 + lightness * 0.42)),
    dark: hex(hue - 8, saturation * 0.85, lightness * 0.6),
    accent: hex(accentHue, 88, 64),
  };
}

interface Portrait {
  readonly url: string;
  readonly palette: Palette;
}

const portraits = new WeakMap<Card, Portrait>();

function portraitOf(card: Card): Portrait {
  const known = portraits.get(card);
  if (known) return known;
  const look = lookOf(card);
  const palette = colours(look);
  const svg = picture(look.art, [palette.main, palette.light, palette.dark, palette.accent]);
  const portrait = { url: pictureUrl(svg), palette };
  portraits.set(card, portrait);
  return portrait;
}

/** One figure on a transparent square, for an `<img>` or a canvas. A figure seen from the side faces right. */
export const portraitUrl = (card: Card): string => portraitOf(card).url;

export const paletteOf = (card: Card): Palette => portraitOf(card).palette;
