import { type CardRow, type Gate, judgeGate, type Summary } from "@deckwright/lab";
import { ExitStatus } from "../exit-status.ts";
import { counted, matches, withMargin } from "./format.ts";

const STATUSES = { passed: ExitStatus.done, failed: ExitStatus.unbalanced, undecided: ExitStatus.unjudged } as const;

function cardLine(card: CardRow): string {
  return `  ${card.name} (${card.id}) is ${card.verdict}${card.effect === null ? "" : `: ${withMargin(card)}`}`;
}

function advice({ matchups, lopsided, games }: Summary, { unjudged, parts }: Gate): string[] {
  if (matchups !== undefined) return ["Fixed decks cannot tell a card from its deckmates: gate without --decks."];
  if (lopsided) return ["Something other than the cards decided the matches, as the run's warning says."];
  const unsure = unjudged.filter(({ verdict }) => verdict === "unsure");
  const more = unsure.every(({ effect }) => effect !== null)
    ? `${matches(games)} were too few: raise --games.`
    : `Either ${matches(games)} were too few, or decks or results never differ.`;
  return [
    ...(unsure.length > 0 ? [more] : []),
    ...(unsure.length < unjudged.length + parts.length
      ? [
          "`check` shows what was not read of an unmodelled card. --lenient lets those pass beside cards that are judged.",
        ]
      : []),
  ];
}

function lines(summary: Summary, gate: Gate): string[] {
  const { outcome, off, unjudged, parts, excused } = gate;
  const count = (cards: readonly unknown[]): string => counted(cards.length, "card");
  if (outcome === "failed") {
    return [
      `The gate failed: ${counted(off.length, "card is", "cards are")} more than ${summary.band} points from even.`,
      ...off.map(cardLine),
      ...(unjudged.length > 0 ? [`Also, ${count(unjudged)} could not be judged.`] : []),
    ];
  }
  if (outcome === "undecided") {
    return [
      `The gate did not pass: ${count([...unjudged, ...parts])} could not be judged.`,
      ...unjudged.map(cardLine),
      ...parts.map((id) => `  ${id} is unmodelled, though it is in no deck`),
      ...advice(summary, gate),
    ];
  }
  if (excused.length === 0) return ["The gate passed: every card is fair."];
  return [
    `The gate passed: every card is fair but for ${count(excused)} that it lets through.`,
    ...excused.map(cardLine),
  ];
}

/** The exit status of `--gate`, and why. */
export function gateReport(summary: Summary, lenient: boolean): { status: number; message: string } {
  const gate = judgeGate(summary, lenient);
  return { status: STATUSES[gate.outcome], message: lines(summary, gate).join("\n") };
}
