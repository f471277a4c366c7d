import { type Card, type CardRules, type Deck, deckLimit } from "./cards.ts";
import { factionProblem, mixesOf } from "./factions.ts";
import type { Game, Rules } from "./game.ts";
import { InputError } from "./input.ts";
import { memo } from "./memo.ts";
import { type CardInput, readCards } from "./read-cards.ts";
import type { Setting, Settings, SettingValue } from "./settings.ts";
import { quote, suggest, suggestCard } from "./wording.ts";

const MAX_PROBLEMS_SHOWN = 200;

/** Unchecked choices, as a user gives them. */
export interface RulesInput {
  readonly players?: number;
  readonly preset?: string;
  /** Applied on top of the preset. */
  readonly settings?: Readonly<Record<string, unknown>>;
  readonly cards?: readonly CardInput[];
}

function checkPlayers({ name, players: { min, max } }: Game, players: number = min): number {
  if (Number.isInteger(players) && players >= min && players <= max) return players;
  throw new InputError(`${name} is for ${min === max ? min : `${min} to ${max}`} players, not ${players}.`);
}

function presetOf({ name, presets = {} }: Game, preset: string | undefined): Partial<Settings> {
  if (preset === undefined) return {};
  if (Object.hasOwn(presets, preset)) return presets[preset];
  throw new InputError(`${name} has no preset ${quote(preset)}. ${suggest(preset, Object.keys(presets))}`);
}

function checkSettings(game: Game, input: RulesInput): Settings {
  const specs: Readonly<Record<string, Setting>> = game.settings ?? {};
  const settings: Record<string, SettingValue> = {};
  for (const [key, spec] of Object.entries(specs)) settings[key] = spec.default;
  for (const [key, given] of Object.entries({ ...presetOf(game, input.preset), ...input.settings })) {
    if (!Object.hasOwn(specs, key)) {
      throw new InputError(`${game.name} has no setting ${quote(key)}. ${suggest(key, Object.keys(specs))}`);
    }
    if (given === undefined) continue;
    const value = specs[key].parse(given);
    if (value === undefined)
      throw new InputError(`The setting ${key} must be ${specs[key].expects}, not ${quote(given)}.`);
    settings[key] = value;
  }
  const problem = game.checkSettings?.(settings);
  if (problem) throw new InputError(problem);
  return settings;
}

function checkCards(game: Game, settings: Settings, rows: readonly CardInput[] | undefined): Card[] {
  if (game.cards === undefined) {
    if (rows === undefined || rows.length === 0) return [];
    throw new InputError(`${game.name} has no card set to replace.`);
  }
  if (rows === undefined)
    throw new InputError(`${game.name} needs a set of cards. Give it a sheet, or cards.defaults.`);
  const { cards, problems } = readCards(game.cards, rows);
  if (problems.length > 0) {
    const lines = problems
      .slice(0, MAX_PROBLEMS_SHOWN)
      .map(({ index, column, message }) => `Card ${quote(cards[index].id)}, ${column}: ${message}`);
    if (problems.length > lines.length) lines.push(`And ${problems.length - lines.length} more.`);
    throw new InputError(lines.join("\n"));
  }
  return [...cards, ...(game.cards.supply?.(cards, settings) ?? [])];
}

/** The one gate between what a user gives and what a match trusts. Throws an InputError. */
export function createRules<S extends Settings, C extends Card>(game: Game<S, C>, input: RulesInput = {}): Rules<S, C> {
  const anyGame = game as Game;
  const [players, settings] = [checkPlayers(anyGame, input.players), checkSettings(anyGame, input) as S];
  const rules = { players, settings, cards: checkCards(anyGame, settings, input.cards ?? game.cards?.defaults) as C[] };
  // Too many factions are refused here, and not in the middle of a match.
  if (anyGame.cards !== undefined) mixesOf(anyGame.cards, rules);
  return rules;
}

const positionsOf = memo((cards: readonly Card[]) => new Map(cards.map(({ id }, index) => [id, index])));

function copiesProblem(cardRules: CardRules, deck: Deck, { cards }: Rules): string | null {
  for (const index of new Set(deck)) {
    const [held, limit] = [deck.filter((card) => card === index).length, deckLimit(cardRules, cards[index])];
    if (held <= limit) continue;
    const id = quote(cards[index].id);
    if (limit === 0) return `${id} is cut from the set, as its copies are 0.`;
    return `A deck may hold ${limit} of ${id}, not ${held}. The sheet's column of copies says so.`;
  }
  return null;
}

/** Why the deck is not legal, by the game's own rule, the cards' copies or their factions. Null if it is. */
export function deckProblem(cardRules: CardRules, deck: Deck, rules: Rules): string | null {
  return (
    cardRules.checkDeck(deck, rules) ?? copiesProblem(cardRules, deck, rules) ?? factionProblem(cardRules, deck, rules)
  );
}

/** Turns a list of card IDs into a checked deck. Throws an InputError. */
export function createDeck(game: Game, rules: Rules, ids: readonly string[]): Deck {
  const cardRules = game.cards;
  if (cardRules === undefined) throw new InputError(`${game.name} has no decks to choose.`);
  const deck = ids.map((id) => {
    const index = positionsOf(rules.cards).get(id) ?? -1;
    if (index >= 0 && cardRules.isDealt(rules.cards[index])) return index;
    if (index >= 0) throw new InputError(`${quote(id)} is a ${rules.cards[index].type}, which cannot be in a deck.`);
    const dealt = rules.cards.filter((card) => cardRules.isDealt(card));
    throw new InputError(`The set has no card with the ID ${quote(id)}. ${suggestCard(String(id), dealt)}`);
  });
  const problem = deckProblem(cardRules, deck, rules);
  if (problem !== null) throw new InputError(problem);
  return deck;
}
