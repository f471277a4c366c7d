// The second side of a comparison: other cards, other settings or changed cells.
import {
  type Card,
  type CardInput,
  columnsOf,
  createRules,
  deckLimit,
  type Game,
  InputError,
  isInputError,
  quote,
  readCards,
  suggest,
  suggestCard,
} from "@deckwright/engine";
import { headerMatcher, type Sheet } from "@deckwright/sheets";
import type { Experiment } from "./experiment.ts";
import { type Coverage, createPlan, type Plan } from "./plan.ts";

/** A sheet also tells which of its cards were not read in full, so that they get no verdict. */
export type Cards = readonly CardInput[] | Sheet;

/** A new value for one cell. A blank takes the column's default. */
export interface CellChange {
  readonly id: string;
  /** By any of its spellings. */
  readonly column: string;
  readonly value: string | number | boolean | null;
}

export interface NewVersion {
  readonly cards?: Cards;
  /** On top of the first version's. */
  readonly settings?: Readonly<Record<string, unknown>>;
  readonly changes?: readonly CellChange[];
}

/** A sheet's blanks are blank again, so that a default which follows from a changed cell follows it. Throws an InputError. */
export function rowsOf(source: Cards | undefined): { cards?: readonly CardInput[]; coverage?: Coverage } {
  if (source === undefined || Array.isArray(source)) return { cards: source };
  if (!("origins" in Object(source))) {
    throw new InputError("cards must be a list of cards, or the sheet that readSheet resolves to.");
  }
  const { cards, origins, coverage } = source as Sheet;
  const rows = cards.map((card, i) =>
    Object.fromEntries(Object.entries(card).filter(([key]) => !origins[i].defaulted.includes(key))),
  );
  return { cards: rows, coverage };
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
    if (index < 0) problems.push(`There is no card ${quote(id)} to change. ${suggestCard(id, known)}`);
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

/** Its plan has the seed, bots and decks of the first version. Throws an InputError. */
export function newVersion({ game, plan, input }: Experiment, to: NewVersion): Plan {
  const { cards = game.cards?.defaults ?? [], coverage } = rowsOf(to.cards);
  try {
    const rules = createRules(game, {
      players: plan.rules.players,
      settings: { ...plan.rules.settings, ...to.settings },
      cards: applyChanges(game, cards, to.changes ?? []),
    });
    return createPlan(game, rules, { ...input, coverage });
  } catch (error) {
    throw isInputError(error) ? new InputError(`In the new version: ${error.message}`) : error;
  }
}
