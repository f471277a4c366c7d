// The tables of --csv. Their headers are the keys of the JSON.
import type { Comparison, Confirmation, Summary, Tuning } from "@deckwright/lab";

export type CsvRow = (string | number | null)[];

const CARD_KEYS = [
  "id",
  "name",
  "cost",
  "attack",
  "health",
  "effect",
  "low",
  "high",
  "verdict",
  "winRateInDeck",
  "winRateWhenDrawn",
  "winRateWhenPlayed",
  "playRate",
  "gamesToSettle",
] as const;
const CHANGE_KEYS = [
  "id",
  "name",
  "before",
  "after",
  "change",
  "low",
  "high",
  "significant",
  "verdictBefore",
  "verdictAfter",
] as const;

type Cell = CsvRow[number] | boolean;

const cell = (value: Cell | undefined): CsvRow[number] =>
  typeof value === "boolean" ? String(value) : (value ?? null);

function cardRows<K extends string>(
  keys: readonly K[],
  cards: readonly (Record<K, Cell> & { id: string })[],
  confirm?: Confirmation | null,
): CsvRow[] {
  const seconds = new Map(confirm?.cards.map((card) => [card.id, card]));
  const rows = cards.map((card) => {
    const second = seconds.get(card.id);
    const confirmed = confirm ? [second?.effect, second?.verdict, second?.dependsOnBot] : [];
    return [...keys.map((key) => card[key]), ...confirmed].map(cell);
  });
  return [[...keys, ...(confirm ? ["confirmEffect", "confirmVerdict", "dependsOnBot"] : [])], ...rows];
}

export function simulationRows({ cards, confirm }: Summary & { confirm?: Confirmation }): CsvRow[] {
  return cardRows(CARD_KEYS, cards, confirm);
}

export function comparisonRows({ cards, confirm }: Comparison & { confirm?: Confirmation }): CsvRow[] {
  return cardRows(CHANGE_KEYS, cards, confirm);
}

/** The tuned set, with each card's edits and its effect before them. */
export function tuningRows({ comparison, edits, confirm }: Tuning): CsvRow[] {
  const cards = (comparison?.after.cards ?? []).map((card, i) => ({
    ...card,
    effectBefore: comparison?.cards[i].before ?? null,
    edits: edits
      .filter(({ id }) => id === card.id)
      .map(({ column, before, after }) => `${column} ${before} to ${after}`)
      .join(", "),
  }));
  return cardRows([...CARD_KEYS, "effectBefore", "edits"], cards, confirm);
}
