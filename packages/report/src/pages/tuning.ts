import { type CardRow, type Comparison, isOff, type TuneEdit, type Tuning, type Unfixed } from "@deckwright/lab";
import { counted, grouped, matches, range, signed } from "../format.ts";
import { type Content, html } from "../html.ts";
import {
  bodyOf,
  findings,
  listed,
  named,
  type ReportBody,
  type ReportMeta,
  section,
  tiles,
  warnings,
} from "../layout.ts";
import { botFinding, botSection, cardsSection, effectChart, effectRow } from "../sections/cards.ts";
import { editInWords } from "../sections/differences.ts";
import { seatFinding } from "../sections/play.ts";
import { coverageFinding, guideSection, provenanceOf, runFacts, runWarnings, USAGE_TERM } from "../sections/run.ts";
import { CARD_COLUMN, type Column, numberColumn, table, verdictColumn } from "../table.ts";

function headlineOf({ edits, unfixed, comparison }: Tuning): string {
  if (comparison === null) return "Tuning stopped before its edits were checked";
  const left = counted(unfixed.length, "card");
  const isSure = comparison.after.cards.every(({ verdict }) => verdict !== "unsure");
  if (edits.length === 0) {
    if (unfixed.length > 0) return `No edit was found for ${left} outside the band`;
    return isSure ? "No edit is needed" : "No card is shown to need an edit";
  }
  if (unfixed.length === 0) {
    if (isSure) return `${counted(edits.length, "edit brings", "edits bring")} every card into the band`;
    return `After ${counted(edits.length, "edit")}, no card is shown to be off`;
  }
  return `${counted(edits.length, "edit leaves", "edits leave")} ${left} outside the band`;
}

function editsSection({ edits, comparison }: Tuning): Content {
  const changes = new Map(comparison?.cards.map((card) => [card.id, card]));
  const outcome: Column<TuneEdit>[] = [
    numberColumn("Effect before", ({ id }) => changes.get(id)?.before ?? null, signed),
    numberColumn("Effect after", ({ id }) => changes.get(id)?.after ?? null, signed),
    verdictColumn("Verdict after", ({ id }) => changes.get(id)?.verdictAfter ?? null),
  ];
  const columns: Column<TuneEdit>[] = [
    CARD_COLUMN,
    {
      heading: "Edit",
      cell: ({ column, before, after }) => html`<span class="amount">${column} ${before} → <b>${after}</b></span>`,
    },
    ...(comparison === null ? [] : outcome),
  ];
  const lead = comparison && "A card's effect after is with all of the edits made.";
  return edits.length > 0 && section("The edits", lead, table("The edits", columns, edits));
}

function unfixedSection({ unfixed }: Tuning): Content {
  const columns: Column<Unfixed>[] = [
    CARD_COLUMN,
    {
      ...numberColumn("Effect", ({ effect }: Unfixed) => effect, signed),
      cell: (card) => html`${signed(card.effect)} <small>${range(card)}</small>`,
    },
    { heading: "Why", cell: ({ reason }) => reason },
  ];
  return unfixed.length > 0 && section("What was not fixed", null, table("What was not fixed", columns, unfixed));
}

function results(tuning: Tuning, { before, after, cards, games }: Comparison): Content {
  const { edits, unfixed, locked, confirm, band, partial } = tuning;
  const both = (show: (rated: CardRow[]) => string): string =>
    [before, after].map((summary) => show(summary.cards.filter(({ verdict }) => verdict !== "unmodelled"))).join(" → ");
  const old = new Map(cards.map((card) => [card.id, card]));
  const edited = new Set(edits.map(({ id }) => id));
  const rows = after.cards.map((card) => effectRow(card, edited.has(card.id) ? old.get(card.id)?.before : null));
  const unsure = after.cards.filter(({ verdict }) => verdict === "unsure").length;
  return [
    tiles([
      {
        value: both((all) => grouped(all.filter(({ verdict }) => isOff(verdict)).length)),
        caption: `cards outside ±${band} points`,
      },
      {
        value: both((all) => Math.max(0, ...all.map(({ effect }) => Math.abs(effect ?? 0))).toFixed(1)),
        caption: "largest effect, in points",
      },
      {
        value: grouped(edits.length),
        caption: `${edits.length === 1 ? "edit" : "edits"}, to ${counted(edited.size, "card")}`,
      },
    ]),
    findings([
      edits.length > 0 && html`Change ${listed(edits, editInWords)}.`,
      unfixed.length > 0 && html`Still outside the band: ${listed(unfixed, named)}.`,
      [
        `The result was checked in ${matches(games)} on a seed that the search never saw.`,
        unsure > 0 && ` The verdict on ${counted(unsure, "card")} is unsure, as the interval crosses the band's edge.`,
      ],
      confirm && botFinding(confirm),
      locked.length > 0 && html`Locked, and left alone: ${listed(locked, (id) => named(old.get(id) ?? { name: id }))}.`,
      seatFinding(after),
      coverageFinding(after),
    ]),
    warnings([partial && "Tuning was interrupted before the second bot had played.", ...runWarnings(after)]),
    editsSection(tuning),
    unfixedSection(tuning),
    section(
      "Cards after tuning",
      "Each card's effect on the fresh seed. Lines are 95% intervals.",
      effectChart(rows, band, edits.length > 0 ? "before its edit" : undefined),
    ),
    botSection(after, confirm),
    cardsSection(after, confirm),
    guideSection(after, [USAGE_TERM]),
  ];
}

export function tuningBody(tuning: Tuning, meta: ReportMeta): ReportBody {
  const { game, games, rounds, seed, comparison } = tuning;
  const unchecked =
    "Tuning was interrupted. Any edits here are the best that it had tried, and no fresh seed has checked them.";
  return bodyOf(
    {
      game,
      kind: "tuning report",
      headline: headlineOf(tuning),
      facts: [
        `${matches(games)} in ${counted(rounds, "round")}`,
        ...(comparison ? runFacts(comparison.after) : [`seed ${seed}`]),
      ],
      content: comparison === null ? [warnings([unchecked]), editsSection(tuning)] : results(tuning, comparison),
      provenance: comparison === null ? [] : provenanceOf(comparison.after),
    },
    meta,
  );
}
