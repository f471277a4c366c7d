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

const TUNING_KEYS = ["effectBefore", "edits"] as const;
const CONFIRM_KEYS = ["confirmEffect", "confirmVerdict", "dependsOnBot"];
/** Each is a column only if some card has it. They come last, so that the others keep their places. */
const OPTIONAL_KEYS = ["faction", "rarity", "seldomAffordable"] as const;
const PARTIAL_KEY = "partial";

type Cell = CsvRow[number] | boolean;

const cell = (value: Cell | undefined): CsvRow[number] =>
  typeof value === "boolean" ? String(value) : (value ?? null);

function cardRows<K extends string>(
  keys: readonly K[],
  cards: readonly (Record<K, Cell> & Partial<Record<(typeof OPTIONAL_KEYS)[number], Cell>> & { id: string })[],
  confirm?: Confirmation | null,
): CsvRow[] {
  const seconds = new Map(confirm?.cards.map((card) => [card.id, card]));
  const optional = OPTIONAL_KEYS.filter((key) => cards.some((card) => card[key] !== undefined));
  const rows = cards.map((card) => {
    const second = seconds.get(card.id);
    const confirmed = confirm ? [second?.effect, second?.verdict, second?.dependsOnBot] : [];
    return [...keys.map((key) => card[key]), ...confirmed, ...optional.map((key) => card[key])].map(cell);
  });
  return [[...keys, ...(confirm ? CONFIRM_KEYS : []), ...optional], ...rows];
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
  return cardRows([...CARD_KEYS, ...TUNING_KEYS], cards, confirm);
}

/** Every row says so, as rows get sorted and copied. */
export function markedPartial([header, ...rows]: readonly CsvRow[]): CsvRow[] {
  return [[...header, PARTIAL_KEY], ...rows.map((row) => [...row, "true"])];
}

const KNOWN_KEYS: readonly string[] = [
  ...CARD_KEYS,
  ...CHANGE_KEYS,
  ...TUNING_KEYS,
  ...CONFIRM_KEYS,
  ...OPTIONAL_KEYS,
  PARTIAL_KEY,
];
const FIGURE_KEY = /^(effect|before|after|change|low|high|winRate.*|playRate|gamesToSettle)$/;

/** False once a person has added a column, a card or a note, or a spreadsheet has saved it with its own line ends. */
export function isCardTable(text: string): boolean {
  const lines = text.replace(/"[^"]*"/g, "text").split("\n");
  if (lines.pop() !== "" || lines.length === 0) return false;
  const [header, ...rows] = lines.map((line) => line.split(","));
  const isWhole = (row: readonly string[]): boolean =>
    row.length === header.length &&
    header.some((key, i) => key.startsWith("verdict") && row[i] !== "") &&
    header.every((key, i) => !FIGURE_KEY.test(key) || !Number.isNaN(Number(row[i])));
  return (
    header.every((key) => KNOWN_KEYS.includes(key)) &&
    ["id", "name", "low", "high"].every((key) => header.includes(key)) &&
    rows.every(isWhole)
  );
}
