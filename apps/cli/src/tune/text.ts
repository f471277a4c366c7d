import { printable } from "@deckwright/engine";
import { type CardRow, isOff, type Summary, type TuneEdit, type Tuning, type Unfixed } from "@deckwright/lab";
import { confirmationLines, coverageLine, verdictCounts, warningLines } from "../lab/findings.ts";
import { counted, listed, margin, matches, withMargin } from "../lab/format.ts";
import { item, joinSections, type Page, paragraph } from "../lab/page.ts";

type Effect = Pick<CardRow, "effect" | "low" | "high">;

type Judged = Effect & Pick<CardRow, "verdict">;

function tooMuch(row: Effect): string {
  const effect = row.effect ?? 0;
  return `${Math.abs(effect).toFixed(1)}${margin(row)} points too ${effect > 0 ? "strong" : "weak"}`;
}

function standing(row: Judged): string {
  return `${row.verdict === "fair" ? "even" : "not shown to be off"} (${withMargin(row)})`;
}

/** One card's edits, with how it stood before and after them if that was measured. */
export function editSentence(edits: readonly TuneEdit[], before?: Judged, after?: Judged): string {
  const { name } = edits[0];
  const values = listed(edits.map((edit) => `${edit.column} ${edit.after} (from ${edit.before})`));
  if (before?.effect == null || after?.effect == null) return `${name}: ${values}.`;
  const was = isOff(before.verdict)
    ? tooMuch(before)
    : `${standing(before)}${before.verdict === "fair" ? ", but was edited with the rest" : ""}`;
  return `${name} is ${was}; at ${values} it is ${isOff(after.verdict) ? tooMuch(after) : standing(after)}.`;
}

function editLines({ edits, comparison, partial }: Tuning, page: Page): string[] {
  if (edits.length === 0) return [partial && comparison === null ? "No edit had been tried." : "No edits were made."];
  const rowOf = (summary: Summary | undefined, id: string): CardRow | undefined =>
    summary?.cards.find((card) => card.id === id);
  const size = (id: string): number => Math.abs(rowOf(comparison?.before, id)?.effect ?? 0);
  const ids = [...new Set(edits.map(({ id }) => id))].sort((a, b) => size(b) - size(a));
  const sentences = ids.map((id) =>
    editSentence(
      edits.filter((edit) => edit.id === id),
      rowOf(comparison?.before, id),
      rowOf(comparison?.after, id),
    ),
  );
  const head = `${counted(edits.length, "edit")} to ${counted(ids.length, "card")}:`;
  return [page.colours.bold(head), ...sentences.flatMap((sentence) => item(sentence, page))];
}

function outcomeLines(after: Summary, unfixed: readonly Unfixed[], page: Page): string[] {
  const { band, cards, games } = after;
  const counts = paragraph(`On ${matches(games)} that the search never saw: ${verdictCounts(cards)}.`, page);
  if (unfixed.length > 0) {
    const lines = unfixed.flatMap((card) => item(`${card.name} is ${tooMuch(card)}. ${card.reason}`, page));
    return [page.colours.yellow(`Could not fix ${counted(unfixed.length, "card")}:`), ...lines, ...counts];
  }
  const unmeasured = cards.filter(({ effect, verdict }) => effect === null && verdict === "unsure").length;
  const finding =
    unmeasured === 0
      ? `No card is shown to be more than ${band} points from even.`
      : `${counted(unmeasured, "card")} could not be measured: too few matches, or decks or results that never differ.`;
  return [...paragraph(finding, page), ...counts];
}

function opening({ game, seed, band, rounds, games, locked, partial, comparison }: Tuning, page: Page): string[] {
  const stage = comparison === null ? "its edits were checked on fresh deals" : "the second bot had played";
  return [
    ...paragraph(
      `${game}: a search for a band of ${band} points, in ${counted(rounds, "round")} and ${matches(games)}, seed ${seed}`,
      page,
    ).map(page.colours.bold),
    ...(partial ? paragraph(`Partial: the run was interrupted before ${stage}.`, page).map(page.colours.yellow) : []),
    ...(locked.length === 0 ? [] : paragraph(`Locked: ${locked.join(", ")}`, page)),
  ];
}

/** What tuning did, for people. `sheetPath` is null if no sheet was written. */
export function tuningText(
  tuning: Tuning,
  coverage: Summary["coverage"],
  sheetPath: string | null,
  page: Page,
): string {
  const { comparison, unfixed, confirm } = tuning;
  const after = comparison?.after;
  return joinSections([
    [...(coverage === null ? [] : paragraph(coverageLine({ coverage }), page)), ...opening(tuning, page)],
    warningLines(after?.warnings ?? [], page),
    editLines(tuning, page),
    after === undefined ? [] : outcomeLines(after, unfixed, page),
    after === undefined || confirm === null ? [] : confirmationLines(after, confirm, page),
    [sheetPath === null ? "No sheet was written." : printable(`The new sheet is ${sheetPath}`)],
  ]);
}
