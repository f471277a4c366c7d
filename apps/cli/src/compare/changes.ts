import {
  type Card,
  type CardInput,
  columnsOf,
  deckLimit,
  type Game,
  InputError,
  quote,
  readCards,
  suggest,
} from "@deckwright/engine";
import { headerMatcher, type Sheet } from "@deckwright/sheets";

/** A new value for one cell. A blank takes the column's default. */
export interface CellChange {
  readonly id: string;
  /** By any of its spellings. */
  readonly column: string;
  readonly value: string | number | boolean | null;
}

/** The value starts at the first `=` after a dot, and the column at the last dot before it, so IDs may hold dots. */
export function changeFlag(text: string, earlier: readonly CellChange[] = []): CellChange[] {
  const [, id, column, value] = /^(.+?)\.([^.=]+)=(.*)$/s.exec(text) ?? [];
  if (id === undefined)
    throw new InputError(`--change takes ID.COLUMN=VALUE, such as wolf.cost=4, not ${quote(text)}.`);
  return [...earlier, { id: id.trim(), column: column.trim(), value }];
}

/** A sheet's cards with their blanks blank again, so that a default which follows from a changed cell follows it. */
export function rowsOf({ cards, origins }: Sheet): CardInput[] {
  return cards.map((card, i) =>
    Object.fromEntries(Object.entries(card).filter(([key]) => !origins[i].defaulted.includes(key))),
  );
}

/** The cards with the changes made. A card that the game supplies joins them if it is changed. Throws an InputError. */
export function applyChanges(
  game: Game,
  cards: readonly CardInput[],
  changes: readonly CellChange[],
): readonly CardInput[] {
  if (changes.length === 0) return cards;
  if (game.cards === undefined) throw new InputError(`${game.name} has no cards to change.`);
  const columns = columnsOf(game.cards);
  const columnOf = headerMatcher(columns);
  const given = readCards(game.cards, cards).cards;
  const known: Card[] = [...given, ...(game.cards.supply?.(given) ?? [])];
  const rows = new Map<number, CardInput>(cards.entries());
  const problems: string[] = [];
  const made = changes.flatMap(({ id, column, value }) => {
    const index = known.findIndex((card) => card.id === id);
    const key = columnOf(column)?.key;
    if (index < 0)
      problems.push(
        `There is no card ${quote(id)} to change. ${suggest(
          id,
          known.map((card) => card.id),
        )}`,
      );
    if (key === undefined)
      problems.push(
        `${game.name} has no column ${quote(column)}. ${suggest(
          column,
          columns.map((each) => each.key),
        )}`,
      );
    if (index < 0 || key === undefined) return [];
    rows.set(index, { ...(rows.get(index) ?? known[index]), [key]: value });
    return [{ index, key }];
  });
  const changed = [...rows.values()];
  const { unused, cards: built } = readCards(game.cards, changed);
  for (const { index, key } of made) {
    const at = [...rows.keys()].indexOf(index);
    if (unused[at].includes(key)) problems.push(`${quote(built[at].id)} is a ${built[at].type}, which has no ${key}.`);
    // A sheet's cut cards are not checked for unread rules, so one could come back half read.
    if (deckLimit(game.cards, known[index]) === 0 && deckLimit(game.cards, built[at]) > 0 && key === "copies") {
      problems.push(`${quote(built[at].id)} is cut. To bring it back, give it copies in a new version of the sheet.`);
    }
  }
  if (problems.length > 0) throw new InputError(problems.join("\n"));
  return changed;
}
