import type { CardRow } from "../card-rows.ts";
import type { Comparison } from "../compare.ts";
import { isOff, type Judgement } from "../statistics/verdicts.ts";
import type { Summary } from "../summary.ts";
import { FREE_RISE } from "../tune/harm.ts";
import type { TuneEdit, Tuning, Unfixed } from "../tune/tune.ts";
import { effectChart, effectRow, everyCardSection, unmeasuredConclusion, verdictCounts } from "./cards.ts";
import { editInWords } from "./comparison.ts";
import { comboConclusions } from "./meta.ts";
import type { Findings, GameFacts, Section } from "./model.ts";
import { seatConclusion, seatName } from "./play.ts";
import {
  coverageSentences,
  guideSection,
  lineupOf,
  NO_FIGURES,
  provenanceOf,
  runWarnings,
  titleOf,
  usageTerm,
} from "./run.ts";
import { secondOpinion } from "./second-bot.ts";
import {
  CARD_FIELD,
  descending,
  type Field,
  numberField,
  pointsCell,
  tableOf,
  textField,
  verdictField,
} from "./tables.ts";
import {
  counted,
  grouped,
  listed,
  margin,
  matches,
  named,
  percent,
  present,
  say,
  signed,
  type Text,
  withMargin,
} from "./wording.ts";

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

function excess(card: Omit<Judgement, "verdict">): Text {
  const effect = card.effect ?? 0;
  return say`${{ amount: Math.abs(effect).toFixed(1) + margin(card) }} points too ${effect > 0 ? "strong" : "weak"}`;
}

function standing(card: Judgement): Text {
  if (isOff(card.verdict)) return excess(card);
  return say`${card.verdict === "fair" ? "even" : "not shown to be off"} (${{ amount: withMargin(card.effect, card) }})`;
}

const shown = (value: number | string): string => (typeof value === "string" ? `“${value}”` : `${value}`);

/** One card's edits, with how it stood before and after them if that was measured. */
function editSentence(edits: readonly TuneEdit[], before?: Judgement, after?: Judgement): Text {
  const values = listed(edits, (edit) => `${edit.column} ${shown(edit.after)} (from ${shown(edit.before)})`);
  if (before?.effect == null || after?.effect == null) return say`${named(edits[0])}: ${values}.`;
  const anyway = before.verdict === "fair" ? ", but was edited with the rest" : "";
  return say`${named(edits[0])} is ${standing(before)}${anyway}; at ${values} it is ${standing(after)}.`;
}

/** The cards that were furthest off come first. */
function editSection({ edits, comparison }: Tuning): Section | null {
  if (edits.length === 0) return null;
  const [before, after] = [comparison?.before, comparison?.after].map(
    (run) => new Map(run?.cards.map((card) => [card.id, card])),
  );
  const sorted = descending(edits, ({ id }) => Math.abs(before.get(id)?.effect ?? 0));
  const ids = [...new Set(sorted.map(({ id }) => id))];
  const checked = comparison !== null;
  const table = tableOf<TuneEdit>(
    "The edits",
    [
      CARD_FIELD,
      textField("Edit", (edit) => `${edit.column} ${shown(edit.before)} → ${shown(edit.after)}`),
      checked && numberField("Effect before", "Before", ({ id }) => before.get(id)?.effect ?? null, signed),
      checked && numberField("Effect after", "After", ({ id }) => after.get(id)?.effect ?? null, signed),
      checked && verdictField("Verdict after", "Is", ({ id }) => after.get(id)?.verdict ?? null),
    ],
    sorted,
  );
  const caption = `${counted(edits.length, "edit")} to ${counted(ids.length, "card")}:`;
  const sentences = ids.map((id) =>
    editSentence(
      edits.filter((edit) => edit.id === id),
      before.get(id),
      after.get(id),
    ),
  );
  const lead = checked ? "A card's effect after is with all of the edits made." : undefined;
  return { heading: table.title, lead, table: { ...table, caption, sentences } };
}

function unfixedSection({ unfixed }: Tuning): Section | null {
  if (unfixed.length === 0) return null;
  const fields: Field<Unfixed>[] = [
    CARD_FIELD,
    { heading: "Effect", numeric: true, cell: (card) => pointsCell(card.effect, card) },
    textField("Why", ({ reason }) => reason),
  ];
  const table = tableOf("What was not fixed", fields, unfixed);
  const sentences = unfixed.map((card) => say`${named(card)} is ${excess(card)}. ${card.reason}`);
  return {
    heading: table.title,
    table: { ...table, caption: `Could not fix ${counted(unfixed.length, "card")}:`, sentences },
  };
}

/** What the edits made worse. */
function sideEffects(game: GameFacts, { before, after, seats }: Comparison): string[] {
  const [offBefore, offAfter] = [before, after].map(
    ({ cards }) => cards.filter(({ verdict }) => isOff(verdict)).length,
  );
  const [drawsBefore, drawsAfter] = [before, after].map(({ draws, games }) => draws / games);
  const lead = Math.max(...seats.map((seat) => seat.before ?? 0)) + FREE_RISE.seat / 100;
  const seat = seats.findIndex(({ significant, after }) => significant && (after ?? 0) > lead);
  return present([
    offAfter > offBefore &&
      `The edits leave ${counted(offAfter, "card")} outside the band, up from ${offBefore}. ` +
        "Numbers alone may not balance this set, as when a card's worth comes from its rank among the others.",
    seat >= 0 &&
      `The edits favour a seat: ${seatName(game, seat)} goes from ${percent(seats[seat].before)} to ${percent(seats[seat].after)} of the wins.`,
    drawsAfter - drawsBefore > FREE_RISE.draws / 100 &&
      `The edits raise draws from ${percent(drawsBefore)} to ${percent(drawsAfter)} of matches.`,
  ]);
}

function totalsOf({ edits, band }: Tuning, { before, after }: Comparison): Findings["totals"] {
  const both = (show: (rated: CardRow[]) => string): string =>
    [before, after].map(({ cards }) => show(cards.filter(({ verdict }) => verdict !== "unmodelled"))).join(" → ");
  const edited = counted(new Set(edits.map(({ id }) => id)).size, "card");
  return [
    {
      value: both((all) => grouped(all.filter(({ verdict }) => isOff(verdict)).length)),
      caption: `cards outside ±${band} points`,
    },
    {
      value: both((all) => Math.max(0, ...all.map(({ effect }) => Math.abs(effect ?? 0))).toFixed(1)),
      caption: "largest effect, in points",
    },
    { value: grouped(edits.length), caption: `${edits.length === 1 ? "edit" : "edits"}, to ${edited}` },
  ];
}

/** `coverage` is for a search that was interrupted, whose result does not hold it. */
export function tuningFindings(game: GameFacts, tuning: Tuning, coverage: Summary["coverage"] = null): Findings {
  const { edits, unfixed, locked, band, comparison, confirm } = tuning;
  const covered = coverageSentences(comparison?.after.coverage ?? coverage).join(" ");
  const opening = {
    ...titleOf(game, "tuning report"),
    coverage: present([covered !== "" && covered]),
    facts: present([
      `a search for a band of ${band} points`,
      `${matches(tuning.games)} in ${counted(tuning.rounds, "round")}`,
      comparison && lineupOf(comparison.after),
      `seed ${tuning.seed}`,
    ]),
    headline: headlineOf(tuning),
  };
  const oldCards = new Map(comparison?.before.cards.map((card) => [card.id, card]));
  const locks =
    locked.length > 0 &&
    say`Locked, and left alone: ${listed(locked, (id) => named(oldCards.get(id) ?? { name: id }))}.`;
  if (comparison === null) {
    const tried = edits.length === 0 ? "No edit had been tried." : "The edits are the best that it had tried.";
    return {
      ...opening,
      ...NO_FIGURES,
      settings: "",
      provenance: [],
      partial: "the run was interrupted before its edits were checked on fresh deals.",
      conclusions: present([tried, locks]),
      sections: present([editSection(tuning)]),
    };
  }
  const { after } = comparison;
  const edited = new Set(edits.map(({ id }) => id));
  const rows = after.cards.map((card) => effectRow(card, edited.has(card.id) ? oldCards.get(card.id)?.effect : null));
  const second = secondOpinion(after, confirm);
  const background = present([
    everyCardSection(after, confirm),
    guideSection({ ...after, confirm: confirm ?? undefined }, usageTerm(after)),
  ]);
  return {
    ...opening,
    ...provenanceOf(after),
    partial: tuning.partial && "the run was interrupted before the second bot had played.",
    warnings: [...sideEffects(game, comparison), ...runWarnings(after)],
    totals: totalsOf(tuning, comparison),
    conclusions: present([
      edits.length > 0 && say`Change ${listed(edits, editInWords)}.`,
      unfixed.length > 0 && say`Still outside the band: ${listed(unfixed, named)}.`,
      `On ${matches(after.games)} that the search never saw: ${verdictCounts(after.cards)}.`,
      unmeasuredConclusion(after),
      ...comboConclusions(tuning.combos ?? []),
      edits.length > 0 &&
        tuning.combos !== undefined &&
        "The edits were also tried in built decks, and none is seen to help a combo or a dominant deck.",
      ...second.conclusions,
      locks,
      seatConclusion(game, after),
    ]),
    sections: present<Section>([
      editSection(tuning),
      unfixedSection(tuning),
      {
        heading: "Cards after tuning",
        lead: "Each card's effect on the fresh seed. Lines are 95% intervals.",
        ...effectChart(rows, band, edits.length > 0 ? "before its edit" : undefined),
      },
      ...second.sections,
      ...background.map((section): Section => ({ ...section, pageOnly: true })),
    ]),
  };
}
