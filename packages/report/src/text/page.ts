// Findings as text for a terminal. The conclusions come last, where they stay in sight after a long table.
import { printable } from "@deckwright/engine";
import type { Findings, Section, Term, Text } from "@deckwright/lab";
import type picocolors from "picocolors";
import stringWidth from "string-width";
import { GAP, unbreakable, withHyphens, wrapText } from "./layout.ts";
import { tableLines } from "./table.ts";

/** Where text is shown. */
export interface Page {
  readonly colours: ReturnType<typeof picocolors.createColors>;
  readonly width: number;
}

/** On one line, and printable. */
export function plainText(text: Text, setAmount = (amount: string): string => amount): string {
  if (typeof text === "string") return printable(text);
  if ("name" in text) return printable(text.name);
  if ("amount" in text) return setAmount(withHyphens(text.amount));
  return "commandHint" in text ? text.commandHint : text.map((part) => plainText(part, setAmount)).join("");
}

/** Wrapped, with `first` before its first line and `rest` before the others. */
function paragraph(text: Text, { width }: Page, first = "", rest = " ".repeat(stringWidth(first))): string[] {
  return wrapText(plainText(text, unbreakable), width - rest.length).map((line, i) => (i === 0 ? first : rest) + line);
}

function termLines(terms: readonly Term[], page: Page): string[] {
  const labels = terms.map(([term]) => printable(term));
  const widest = Math.max(...labels.map((label) => stringWidth(label)));
  return terms.flatMap(([, meaning], i) =>
    paragraph(meaning, page, labels[i] + " ".repeat(widest - stringWidth(labels[i])) + GAP),
  );
}

function sectionLines({ table, terms = [], commands, pageOnly }: Section, page: Page): string[] {
  if (pageOnly) return [];
  // A command is never wrapped, so that it can be copied.
  if (commands) return commands.flatMap(({ purpose, line }) => [...paragraph(purpose, page), `  ${printable(line)}`]);
  if (table === undefined) return termLines(terms, page);
  const { caption, sentences, rows } = table;
  return [
    ...(caption === undefined ? [] : paragraph(caption, page)),
    ...(sentences?.flatMap((text) => paragraph(text, page, "  ", "    ")) ??
      (rows.length > 0 ? tableLines(table, page) : [])),
  ];
}

export function findingsText(findings: Findings, page: Page): string {
  const { game, coverage, facts, settings, partial, warnings, sections, headline, totals, conclusions } = findings;
  const { bold, dim, yellow } = page.colours;
  const lines = (...texts: readonly string[]): string[] => texts.flatMap((text) => paragraph(text, page));
  const passages = [
    [
      ...lines(...coverage),
      ...lines(`${game}: ${facts.join(", ")}`).map(bold),
      ...(partial === undefined ? [] : lines(`Partial: ${partial}`).map(yellow)),
      ...(settings === "" ? [] : lines(`Settings: ${settings}`).map(dim)),
    ],
    lines(...warnings.map((warning) => `Warning: ${warning}`)).map(yellow),
    ...sections.flat().map((section) => sectionLines(section, page)),
    [
      ...lines(`${headline}.`).map(bold),
      ...(totals.length === 0 ? [] : lines(totals.map(({ value, caption }) => `${value} ${caption}`).join(" · "))),
      ...conclusions.flatMap((sentence) => paragraph(sentence, page, "- ")),
    ],
  ];
  return passages
    .filter((passage) => passage.length > 0)
    .map((passage) => passage.join("\n"))
    .join("\n\n");
}
