// Towers and kings wear their side's colour, so they have pictures of their own rather than their cards' portraits.
import { dot, eye, GOLD, INK, line, oval, pair, patch, picture, pictureUrl, shape, WHITE } from "../../../art/pen.ts";
import { sideColour } from "./brush.ts";

const STONE = "#cfcbd6";
const SHADE = "#a39fb3";
const SKIN = "#ffd2a6";

/** The home side's badge is round and the other's pointed, like the rings under their troops. */
const badge = (isHome: boolean, y: number): string =>
  isHome ? dot(50, y, 4.5, WHITE) : patch(`M50 ${y - 6}l6 6-6 6-6-6`, WHITE);

const tower = (isHome: boolean): string =>
  shape("M28 40h44l5 48q-27 10-54 0", STONE) +
  patch("M62 42h9l5 45-11 3", SHADE) +
  pair(line("M28 62h8M26 76h7", SHADE)) +
  shape("M39 48h22v28l-11 8-11-8") +
  badge(isHome, 64) +
  shape("M27 34 50 4l23 30") +
  patch("M50 7l20 26H56", "#0002") +
  shape("M20 27h12v7h11v-7h14v7h11v-7h12v19q-30 7-60 0", STONE);

function king(isHome: boolean, isAsleep: boolean): string {
  const eyes = isAsleep ? line("M39 32q4 4 8 0") : eye(43, 33, 2.4) + line("M38 27l9 3");
  const crown = shape("M35 24 32 6l10 8 8-11 8 11 10-8-3 18", GOLD);
  return (
    shape("M27 58q2-17 23-17t23 17") +
    oval(50, 33, 16, 15, SKIN) +
    shape("M34 37q8 4 16 1 8 3 16-1-2 16-16 18-14-2-16-18", WHITE) +
    pair(eyes) +
    oval(50, 44, isAsleep ? 1.5 : 4, 1.6, INK) +
    (isAsleep
      ? `<g transform="rotate(-12 50 30)">${crown}</g>${line("M72 18h7l-7 8h7M84 4h10l-10 11h10", WHITE, 3)}`
      : crown) +
    shape("M20 54h10v6h12v-5h16v5h12v-6h10v37H20", STONE) +
    pair(shape("M6 48h7v5h6v-5h7v44q-10 4-20 0", SHADE) + shape("M11 61h10v17l-5 4-5-4")) +
    shape("M37 91V78a13 13 0 0 1 26 0v13") +
    badge(isHome, 80)
  );
}

const rubble =
  patch("M8 72q10-20 42-20t42 20q-8 18-42 18T8 72", "#3d332c88") +
  shape("M24 70V46l9 5 5-8 8 13v14", SHADE) +
  shape("M52 68l5-17 17 4 3 16", STONE) +
  shape("M34 82l3-16 19-2 6 17", STONE) +
  shape("M14 78l4-10 11 3-1 10", STONE) +
  shape("M68 83l3-9 12 1v8", SHADE);

const urlOf = (art: string, isHome: boolean): string => pictureUrl(picture(art, [sideColour(isHome)]));
const keepsOf = (isHome: boolean): Record<"tower" | "king" | "sleeper", string> => ({
  tower: urlOf(tower(isHome), isHome),
  king: urlOf(king(isHome, false), isHome),
  sleeper: urlOf(king(isHome, true), isHome),
});

export const KEEPS = { home: keepsOf(true), away: keepsOf(false), rubble: urlOf(rubble, true) };
