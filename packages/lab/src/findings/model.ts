// What a result says, as data. The report package draws it as text and as HTML, and adds nothing to it.
import type { Game } from "@deckwright/engine";
import type { Histogram } from "../lengths.ts";
import type { Verdict } from "../statistics/verdicts.ts";
import type { Interval, Text } from "./wording.ts";

/** What findings need to know of the game. */
export type GameFacts = Pick<Game, "name" | "title" | "clock" | "measures"> & {
  /** For a screen that does not count seats from 0, as commands do. */
  readonly seatName?: (seat: number) => string;
};

/** Seats, decks and changes borrow the looks of cards' verdicts. */
export type Tone = Verdict;

export type Term = readonly [term: string, meaning: Text];

export interface Findings {
  readonly game: string;
  /** Such as "Go Fish balance report". */
  readonly title: string;
  /** What was played: how much of the sheet, and in which decks. */
  readonly coverage: readonly string[];
  /** Such as the number of matches, the bots and the seed. */
  readonly facts: readonly string[];
  /** `key=value` for each, or blank. */
  readonly settings: string;
  /** Present if the run was interrupted: when. It follows the word "Partial:". */
  readonly partial?: string;
  readonly warnings: readonly string[];
  readonly headline: string;
  readonly totals: readonly { readonly value: string; readonly caption: string; readonly tone?: Tone }[];
  /** A sentence or two each, the weightiest first. */
  readonly conclusions: readonly Text[];
  /** Those in one list belong side by side. */
  readonly sections: readonly (Section | readonly Section[])[];
  /** What pins the run down, beside its command and settings. */
  readonly provenance: readonly Term[];
}

/** Its heading and lead are for a page. A terminal has only the table and the terms, which stand by themselves. */
export interface Section {
  readonly heading?: string;
  readonly lead?: Text;
  readonly chart?: Chart;
  readonly note?: string;
  readonly table?: Table;
  readonly terms?: readonly Term[];
  /** Commands to copy, each after a sentence that says what for. */
  readonly commands?: readonly { readonly purpose: Text; readonly line: string }[];
  /** Background, for which only a page has room. */
  readonly pageOnly?: true;
}

export interface Table {
  readonly title: string;
  /** What it needs said when it stands without its section. */
  readonly caption?: string;
  readonly columns: readonly Column[];
  /** The first cell heads its row. */
  readonly rows: readonly (readonly Cell[])[];
  /** The rows in words, for a table whose cells are too long for one line. */
  readonly sentences?: readonly Text[];
  /** A bar for each row, from -1 to 1, in place of a chart. */
  readonly bars?: readonly ({ readonly share: number; readonly tone: Tone } | null)[];
  /** It holds the figures of its section's chart, and can be folded away beside it. */
  readonly repeatsChart?: true;
}

export interface Column {
  readonly heading: string;
  /** For where there is little room. */
  readonly brief?: string;
  /** What its cells' details are, if they may stand as a column of their own. */
  readonly detailHeading?: string;
  readonly numeric?: true;
  /** The rows come in descending order of this column. */
  readonly sorted?: true;
  /** It can be left out where the table does not fit. */
  readonly minor?: true;
}

export interface Cell {
  readonly text: string;
  /** Such as an interval or an ID. */
  readonly detail?: string;
  /** The text and its detail on one short line. */
  readonly brief?: string;
  /** What it sorts by. Without one, it sorts by its text. */
  readonly key?: number | null;
  readonly tone?: Tone;
}

export type Chart = IntervalChart | CostChart | MatchupChart | LengthChart;

/** A row for each value, with its interval. */
export interface IntervalChart {
  readonly kind: "intervals";
  /** For those who cannot see it. */
  readonly title: string;
  readonly axis: string;
  /** Rates run from 0 to 1, and are shown in per cent. */
  readonly unit: "points" | "rate";
  /** The value that is even. */
  readonly centre: number;
  /** How far from the centre is fair. */
  readonly band?: number;
  /** The least that the axis reaches from the centre, so that a trifle does not look large. */
  readonly reach: readonly [below: number, above: number];
  readonly rows: readonly IntervalRow[];
  /** What the tones mean, if not cards' verdicts. */
  readonly words?: Partial<Record<Tone, string>>;
  /** What the rows' other values are. */
  readonly other?: string;
}

export interface IntervalRow extends Interval {
  readonly name: string;
  readonly value: number | null;
  readonly tone: Tone;
  /** Where the value stood before, or under another bot. */
  readonly other?: number | null;
}

export interface CostChart {
  readonly kind: "cost";
  readonly band: number;
  readonly cards: readonly {
    readonly name: string;
    readonly cost: number;
    readonly effect: number;
    readonly tone: Tone;
  }[];
  /** The mean effect at each cost, from the lowest. */
  readonly means: readonly { readonly cost: number; readonly effect: number }[];
}

export interface MatchupChart {
  readonly kind: "matchups";
  readonly names: readonly string[];
  /** The row's deck against the column's. The value is null where they have not met. */
  readonly rates: readonly (readonly Pick<IntervalRow, "value" | "low" | "high" | "tone">[])[];
  readonly words: Partial<Record<Tone, string>>;
}

export interface LengthChart {
  readonly kind: "lengths";
  readonly histogram: Histogram;
  readonly mean: number;
  /** What lengths are shown in, and how much of it one of the game's own units is. */
  readonly unit: { readonly name: string; readonly size: number };
  /** The axes leave room for this one too, so that two charts can be compared. */
  readonly beside: Histogram;
}
