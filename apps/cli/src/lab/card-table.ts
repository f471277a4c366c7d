import type { CardRow, Verdict } from "@deckwright/lab";
import { type Align, alignColumns, clip, GAP } from "@deckwright/report/text";
import stringWidth from "string-width";
import { percent, withMargin } from "./format.ts";
import type { Page } from "./page.ts";

const HEADINGS = ["Card", "ID", "M", "A", "H", "Effect", "Verdict", "Deck", "Drawn", "Played", "Rate"];
const NUMBERS = { cost: "M", attack: "A", health: "H" } as const;
const LEFT = ["Card", "ID", "Verdict"];
/** A narrow page loses these, in turn, before names are cut any shorter. */
const DISPENSABLE = [[], ["ID"], ["ID", "M", "A", "H"]];
const NAME_WIDTH = 20;
const MIN_NAME_WIDTH = 14;
const ID_WIDTH = 14;
const MIN_BAR_CELLS = 2;
const MAX_BAR_CELLS = 12;

/** Red and blue stay apart for most people who lack full colour vision. */
export const TINTS = {
  strong: "red",
  weak: "blue",
  fair: "green",
  unsure: "dim",
  unmodelled: "yellow",
} as const satisfies Record<Verdict, string>;

/** What is left and right of the axis, in half cells. `share` runs from -1 to 1. */
function bar(share: number, cells: number): [string, string] {
  const halves = Math.round(Math.abs(share) * cells * 2);
  const whole = "█".repeat(halves >> 1);
  const odd = halves % 2 === 1;
  return share < 0 ? [((odd ? "▐" : "") + whole).padStart(cells), ""] : [" ".repeat(cells), whole + (odd ? "▌" : "")];
}

function cellsOf(card: CardRow, nameWidth: number, { colours }: Page): string[] {
  const { name, id, cost, attack, health, verdict, playRate } = card;
  return [
    clip(name, nameWidth),
    clip(id, ID_WIDTH),
    ...[cost, attack, health].map((value) => String(value ?? "")),
    withMargin(card),
    colours[TINTS[verdict]](verdict),
    ...[card.winRateInDeck, card.winRateWhenDrawn, card.winRateWhenPlayed].map(percent),
    playRate === null ? "-" : `${Math.round(100 * playRate)}%`,
  ];
}

/** A game of one's own may have no costs, say, or report no draws and plays. */
function unusedColumns(cards: readonly CardRow[]): string[] {
  const numbers = (Object.keys(NUMBERS) as (keyof typeof NUMBERS)[])
    .filter((key) => cards.every((card) => card[key] === null))
    .map((key) => NUMBERS[key]);
  return hasUsage(cards) ? numbers : [...numbers, "Drawn", "Played", "Rate"];
}

export function hasUsage(cards: readonly CardRow[]): boolean {
  return cards.some(({ winRateWhenDrawn, winRateWhenPlayed }) => (winRateWhenDrawn ?? winRateWhenPlayed) !== null);
}

/** The fullest table that fits the page, in lines of one width. */
function fitted(cards: readonly CardRow[], page: Page): string[] {
  const unused = unusedColumns(cards);
  let lines: string[] = [];
  for (const dispensable of DISPENSABLE) {
    const dropped = [...unused, ...dispensable];
    const keep = (cells: readonly string[]): string[] => cells.filter((_, i) => !dropped.includes(HEADINGS[i]));
    const aligns = keep(HEADINGS).map((heading): Align => (LEFT.includes(heading) ? "left" : "right"));
    for (const nameWidth of [NAME_WIDTH, MIN_NAME_WIDTH]) {
      lines = alignColumns([HEADINGS, ...cards.map((card) => cellsOf(card, nameWidth, page))].map(keep), aligns);
      if (stringWidth(lines[0]) <= page.width) return lines;
    }
  }
  return lines;
}

/** Strongest first, with a bar for each effect if there is room. */
export function cardTable(cards: readonly CardRow[], band: number, page: Page): string[] {
  const { colours, width } = page;
  const ranked = cards.toSorted((a, b) => (b.effect ?? -Number.MAX_VALUE) - (a.effect ?? -Number.MAX_VALUE));
  const [heading, ...lines] = fitted(ranked, page);
  const cells = Math.min(MAX_BAR_CELLS, Math.floor((width - stringWidth(heading) - GAP.length - 1) / 2));
  // Never less than the band, so that a well-balanced set looks it.
  const fullScale = Math.max(band, ...cards.map(({ effect }) => Math.abs(effect ?? 0))) || 1;
  return [
    colours.bold(heading),
    ...ranked.map(({ effect, verdict }, i) => {
      if (effect === null || cells < MIN_BAR_CELLS) return lines[i];
      const [left, right] = bar(effect / fullScale, cells).map(colours[TINTS[verdict]]);
      return `${lines[i]}${GAP}${left}│${right}`;
    }),
  ];
}
