import type { CardRow, Verdict } from "@deckwright/lab";
import stringWidth from "string-width";
import { type Align, alignColumns, clip, GAP } from "../table.ts";
import { type Colours, PAGE_WIDTH, signed } from "./format.ts";

const HEADINGS = ["Card", "ID", "M", "A", "H", "Effect", "95% interval", "Verdict"];
const ALIGNS: Align[] = ["left", "left", "right", "right", "right", "right", "right", "left"];
const NAME_WIDTH = 20;
const ID_WIDTH = 14;
const MIN_BAR_CELLS = 3;
const MAX_BAR_CELLS = 12;

/** Red and blue stay apart for most people who lack full colour vision. */
const TINTS = {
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

/** Strongest first, with a bar for each effect. */
export function cardTable(cards: readonly CardRow[], band: number, colours: Colours): string[] {
  const ranked = cards.toSorted((a, b) => (b.effect ?? -Number.MAX_VALUE) - (a.effect ?? -Number.MAX_VALUE));
  const highWidth = Math.max(...cards.map(({ high }) => signed(high ?? 0).length));
  const rows = ranked.map(({ name, id, cost, attack, health, effect, low, high, verdict }) => [
    clip(name, NAME_WIDTH),
    clip(id, ID_WIDTH),
    ...[cost, attack, health].map((value) => String(value ?? "")),
    effect === null ? "-" : signed(effect),
    low === null || high === null ? "-" : `${signed(low)} to ${signed(high).padStart(highWidth)}`,
    colours[TINTS[verdict]](verdict),
  ]);
  const [heading, ...lines] = alignColumns([HEADINGS, ...rows], ALIGNS);
  const room = Math.floor((PAGE_WIDTH - stringWidth(heading) - GAP.length - 1) / 2);
  const cells = Math.max(MIN_BAR_CELLS, Math.min(MAX_BAR_CELLS, room));
  // Never less than the band, so that a well-balanced set looks it.
  const fullScale = Math.max(band, ...cards.map(({ effect }) => Math.abs(effect ?? 0))) || 1;
  return [
    colours.bold(heading.trimEnd()),
    ...ranked.map(({ effect, verdict }, i) => {
      if (effect === null) return lines[i].trimEnd();
      const [left, right] = bar(effect / fullScale, cells).map(colours[TINTS[verdict]]);
      return `${lines[i]}${GAP}${left}│${right}`;
    }),
  ];
}
