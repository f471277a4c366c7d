import type { Verdict } from "@deckwright/lab";
import { type Html, html } from "./html.ts";

/** Each has a shape as well as a colour. Seats, decks and changes borrow the tones of cards' verdicts. */
export type Tone = Verdict;

interface Look {
  readonly glyph: string;
  readonly word: string;
  readonly symbol: "triangle" | "circle" | "diamond2" | "square";
  readonly rotate?: number;
  readonly hollow?: true;
}

/** In the order in which verdicts are listed and sorted. */
export const LOOKS: Readonly<Record<Tone, Look>> = {
  strong: { glyph: "▲", word: "too strong", symbol: "triangle" },
  weak: { glyph: "▼", word: "too weak", symbol: "triangle", rotate: 180 },
  unsure: { glyph: "◇", word: "unsure", symbol: "diamond2", hollow: true },
  fair: { glyph: "●", word: "fair", symbol: "circle" },
  unmodelled: { glyph: "□", word: "not modelled", symbol: "square", hollow: true },
};

export const TONES = Object.keys(LOOKS) as Tone[];

export function badge(tone: Tone, word: string = LOOKS[tone].word): Html {
  return html`<span class="badge ${tone}"><span aria-hidden="true">${LOOKS[tone].glyph}</span> ${word}</span>`;
}
