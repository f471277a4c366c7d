import { type Card, type Column, columnsOf, type Game, printable } from "@deckwright/engine";
import type { Sheet } from "@deckwright/sheets";
import { type Align, alignColumns, clip } from "../table.ts";

const MAX_CELL_WIDTH = 60;

function valueText(card: Card, { key }: Column): string {
  const value: unknown = card[key as keyof Card];
  if (typeof value === "boolean") return value ? "yes" : "no";
  return clip([value ?? ""].flat().join(", "), MAX_CELL_WIDTH);
}

function cardTable(columns: readonly Column[], { cards, origins }: Sheet): string[] {
  const used = columns.filter((column) => cards.some((card) => valueText(card, column) !== ""));
  const rows = cards.map((card, i) => [
    String(origins[i].row),
    ...used.map((column) => {
      const padding = column.kind === "number" ? " " : "";
      return valueText(card, column) + (origins[i].defaulted.includes(column.key) ? "*" : padding);
    }),
  ]);
  const headers = used.map(({ key, kind }) => (kind === "number" ? `${key} ` : key));
  const aligns = used.map(({ kind }): Align => (kind === "number" ? "right" : "left"));
  return alignColumns([["row", ...headers], ...rows], ["right", ...aligns]).map((line) => line.trimEnd());
}

export function checkText(game: Game, sheet: Sheet, isSound: boolean): string {
  const { cards, origins, coverage } = sheet;
  const inFull = coverage.played - coverage.unmodelled.length;
  const unmodelled = cards.flatMap(({ name }, i) => {
    const { row, unmodelled: reason } = origins[i];
    return reason === null ? [] : [printable(`  Row ${row}, ${name}: ${reason}`)];
  });
  const [some, whole] = isSound ? ["are played", "are played in full"] : ["can be read", "in full"];
  const lines = [
    `${game.name}: ${coverage.played} of ${coverage.inSheet} cards ${some}, and ${inFull} of ${coverage.inSheet} ${whole}.`,
    ...(cards.length > 0 && game.cards ? ["", ...cardTable(columnsOf(game.cards), sheet)] : []),
    ...(origins.some(({ defaulted }) => defaulted.length > 0) ? ["", "* A default: the sheet gives no value."] : []),
    ...(unmodelled.length > 0 ? ["", "These are unmodelled, and get no other verdict:", ...unmodelled] : []),
  ];
  return `${lines.join("\n")}\n`;
}
