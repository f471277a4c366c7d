import type { MixRow, Rate, Summary } from "@deckwright/lab";
import { type Align, clip, GAP } from "@deckwright/report/text";
import { NAME_WIDTH } from "./findings.ts";
import { listed, percent } from "./format.ts";
import { type Page, paragraph, table } from "./page.ts";

const ROW_NAME_WIDTH = 16;
/** That of `100 (100-100)`. */
const CELL_WIDTH = 13;

const whole = (rate: number | null): number => Math.round(100 * (rate ?? 0));

function matchupCell(rate: Rate | null, { colours }: Page): string {
  if (rate === null || rate.winRate === null) return "-";
  const text = `${whole(rate.winRate)} (${whole(rate.low)}-${whole(rate.high)})`;
  if ((rate.low ?? 0) > 0.5) return colours.red(text);
  return (rate.high ?? 1) < 0.5 ? colours.blue(text) : text;
}

/** In blocks of as many columns as fit the page. */
function matrix({ decks = [], matchups = [] }: Summary, page: Page): string[][] {
  const perBlock = Math.floor((page.width - ROW_NAME_WIDTH) / (CELL_WIDTH + GAP.length));
  return Array.from({ length: Math.ceil(decks.length / perBlock) }, (_, block) => {
    const part = <T>(cells: readonly T[]): T[] => cells.slice(block * perBlock, (block + 1) * perBlock);
    const heading = ["Against", ...part(decks).map(({ name }) => clip(name, CELL_WIDTH))];
    const rows = matchups.map((row, deck) => [
      clip(decks[deck].name, ROW_NAME_WIDTH),
      ...part(row).map((rate) => matchupCell(rate, page)),
    ]);
    return table(
      [heading, ...rows],
      heading.map((_, i): Align => (i === 0 ? "left" : "right")),
      page,
    );
  });
}

/** Which decks are dominant or dead. */
export function mixFindings(mix: readonly MixRow[]): string {
  const named = (verdict: MixRow["verdict"]): string[] =>
    mix.filter((row) => row.verdict === verdict).map(({ name }) => name);
  const [dominant, dead] = [named("dominant"), named("dead")];
  return [
    dominant.length === 0 ? "No deck is surely dominant." : `${dominant[0]} is dominant: it beats every other deck.`,
    dead.length === 0
      ? "No deck is surely dead."
      : `${listed(dead)} ${dead.length === 1 ? "is" : "are"} dead, with no place in the mix.`,
  ].join(" ");
}

/** A round robin's sections, or none. */
export function roundRobinSections(summary: Summary, page: Page): string[][] {
  const { decks, equilibrium } = summary;
  if (decks === undefined || equilibrium === undefined) return [];
  const rows = equilibrium.map(({ name, share, low, high, verdict }, deck) => [
    clip(name, NAME_WIDTH),
    percent(decks[deck].winRate),
    `${percent(decks[deck].low)} to ${percent(decks[deck].high)}`,
    `${whole(share)}% (${whole(low)}-${whole(high)})`,
    verdict,
  ]);
  const [first, ...blocks] = matrix(summary, page);
  return [
    [...paragraph("How often the row's deck beats the column's, in per cent, with 95% intervals:", page), ...first],
    ...blocks,
    table(
      [["Deck", "Win rate", "95% interval", "Share of mix", "Verdict"], ...rows],
      ["left", "right", "right", "right", "left"],
      page,
    ),
    paragraph(`The mix is the equilibrium: the blend of decks that no deck beats. ${mixFindings(equilibrium)}`, page),
  ];
}
