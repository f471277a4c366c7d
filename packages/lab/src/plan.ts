import {
  type Bot,
  createDeck,
  type Deck,
  type DeckPool,
  type DeckSource,
  deal,
  dealingOf,
  deckLimit,
  defaultBotName,
  factionsOf,
  findBot,
  type Game,
  InputError,
  isInputError,
  mixesOf,
  quote,
  type Rules,
  requireWhole,
  Seed,
} from "@deckwright/engine";
import type { Fixture } from "./fixtures.ts";

export const MAX_GAMES = 1_000_000_000;
export const MAX_DECKS = 32;
const MAX_SEED_LENGTH = 1000;
/** Sixtieths of a win split evenly among this many seats, and no more. */
const MAX_SEATS = 6;

/** With fewer cards than this played in full, decks of them alone would be too much alike. */
const MIN_CARDS_IN_FULL = 20;

/** How much of a designer's sheet was read. */
export interface Coverage {
  /** Cards in the sheet, with any that were left out. */
  readonly inSheet: number;
  readonly played: number;
  /** The IDs of the cards with rules that were not read. */
  readonly unmodelled: readonly string[];
}

export interface NamedDeck {
  readonly name: string;
  readonly cards: Deck;
}

/** All that decides a run's matches. Plain data, so it can cross to a thread or another machine. */
export interface Plan {
  readonly game: string;
  readonly rules: Rules;
  readonly seed: string;
  /** One for each seat, before any shift. */
  readonly bots: readonly string[];
  /** None; one that meets random decks; or several that meet each other. */
  readonly decks: readonly NamedDeck[];
  /** Of the sheet that the cards came from. Without one, every card counts as played in full. */
  readonly coverage?: Coverage;
  /** The hashes of the users' modules that the game and bots come from. A runner is given their code apart. */
  readonly modules?: readonly string[];
  /** Present in a trial: the matches to play in place of the seed's deals, which a range then counts. */
  readonly fixtures?: readonly Fixture[];
}

/** A game that may come from a user's module, or have bots that do. */
export interface ModularGame extends Game {
  readonly moduleHashes?: readonly string[];
}

export interface PlanInput {
  readonly seed?: string;
  /** Repeated to fill the seats. */
  readonly bots?: readonly string[];
  /** Card IDs: one deck to try against random ones. */
  readonly deck?: readonly string[];
  /** Several play a round robin. One alone meets random decks. */
  readonly decks?: readonly DeckList[];
  readonly coverage?: Coverage;
}

export interface DeckList {
  readonly name: string;
  /** Card IDs, once for each copy. */
  readonly cards: readonly string[];
}

/** A bot for each seat, with the names repeated as needed. Throws an InputError. */
export function seatBots(game: Game, { players }: Rules, names: readonly string[]): Bot[] {
  const bots = names.map((name) => findBot(game, name));
  if (bots.length === 0 || bots.length > players) {
    throw new InputError(`There are ${players} seats, so name 1 to ${players} bots, not ${bots.length}.`);
  }
  return Array.from({ length: players }, (_, seat) => bots[seat % bots.length]);
}

function checkDecks(game: Game, rules: Rules, { deck, decks }: PlanInput): NamedDeck[] {
  if (deck !== undefined && decks !== undefined) throw new InputError("Give one deck or a list of decks, not both.");
  if (deck !== undefined) return [{ name: deck.join(","), cards: createDeck(game, rules, deck) }];
  if (decks === undefined) return [];
  if (decks.length === 0 || decks.length > MAX_DECKS) {
    throw new InputError(`A run takes 1 to ${MAX_DECKS} decks, not ${decks.length}.`);
  }
  if (decks.length > 1 && rules.players !== 2) {
    throw new InputError(`A round robin of decks is for 2 players, not ${rules.players}.`);
  }
  const problems: string[] = [];
  const checked = decks.flatMap(({ name, cards }, i) => {
    if (decks.findIndex((other) => other.name === name) < i) problems.push(`Two decks are called ${quote(name)}.`);
    try {
      return [{ name, cards: createDeck(game, rules, cards) }];
    } catch (error) {
      if (!isInputError(error)) throw error;
      problems.push(`The deck ${quote(name)}: ${error.message}`);
      return [];
    }
  });
  if (problems.length > 0) throw new InputError(problems.join("\n"));
  return checked;
}

/** Keeps unmodelled cards out of random decks, where enough others remain. As blanks they would flatter the rest. */
function withoutUnmodelled(game: Game, rules: Rules, coverage: Coverage | undefined): Rules {
  const unmodelled = new Set(coverage?.unmodelled);
  const dealt = dealtCards(game, rules);
  const undealt = dealt.filter((card) => unmodelled.has(rules.cards[card].id));
  if (undealt.length === 0 || dealt.length - undealt.length < MIN_CARDS_IN_FULL) return rules;
  const narrowed = { ...rules, undealt };
  try {
    deal(game, narrowed, Seed.from("1"));
    // So must every faction that could before.
    const unfilled = (each: Rules): number => (game.cards ? dealingOf(game.cards, each).unfilled.length : 0);
    return unfilled(narrowed) > unfilled(rules) ? rules : narrowed;
  } catch (error) {
    // The others have too few copies to fill a deck.
    if (isInputError(error)) return rules;
    throw error;
  }
}

/** Throws an InputError for whatever would stop the first match from starting. */
export function createPlan(game: ModularGame, rules: Rules, input: PlanInput = {}): Plan {
  const { seed = "1", bots = [defaultBotName(game)], coverage } = input;
  if (typeof seed !== "string" || seed.length > MAX_SEED_LENGTH) {
    throw new InputError(`A seed must be text of at most ${MAX_SEED_LENGTH} characters.`);
  }
  if (rules.players < 2 || rules.players > MAX_SEATS) {
    throw new InputError(`A run needs 2 to ${MAX_SEATS} players, not ${rules.players}.`);
  }
  const names = seatBots(game, rules, bots).map((bot) => bot.name);
  const decks = checkDecks(game, rules, input);
  // A set that is too small to deal from is bad input, not a failed match.
  if (decks.length < 2) deal(game, rules, Seed.from(seed));
  return {
    game: game.name,
    rules: decks.length < 2 ? withoutUnmodelled(game, rules, coverage) : rules,
    seed,
    bots: names,
    decks,
    ...(coverage && { coverage }),
    ...(game.moduleHashes && { modules: game.moduleHashes }),
  };
}

/** How many times each deal is played: once per seat when the bots differ, so that none keeps a lucky seat or deck. */
export function rotationsOf({ bots }: Plan): number {
  return bots.every((name) => name === bots[0]) ? 1 : bots.length;
}

/** The bots of the seats, shifted along: the bot of seat 0 moves to seat `shift`. */
export function shifted<T>(bots: readonly T[], shift: number): T[] {
  return bots.map((_, seat) => bots[(seat + bots.length - shift) % bots.length]);
}

export function isRoundRobin({ decks }: Plan): boolean {
  return decks.length > 1;
}

/**
 * The ways to seat the chosen decks: for each seat a position in `decks`, or null for a random deck. Deal d takes
 * seating d modulo their number, and a run holds whole rounds of them, so a deck sits in each seat equally often.
 */
export function seatingsOf(plan: Plan): (number | null)[][] {
  const seats = [...plan.bots.keys()];
  const decks = [...plan.decks.keys()];
  if (isRoundRobin(plan)) return decks.flatMap((a) => decks.filter((b) => b !== a).map((b) => [a, b]));
  if (decks.length === 0) return [seats.map(() => null)];
  return seats.map((chosen) => seats.map((seat) => (seat === chosen ? 0 : null)));
}

/** The deals that it takes to play at least this many matches. Throws an InputError. */
export function dealsFor(plan: Plan, games: number): number {
  const seatings = seatingsOf(plan).length;
  return Math.ceil(requireWhole("games", games, 1, MAX_GAMES) / (rotationsOf(plan) * seatings)) * seatings;
}

export function distinctBots({ bots }: Plan): string[] {
  return [...new Set(bots)];
}

/** The positions of the cards that may be in a deck. */
export function dealtCards(game: Game, { cards }: Rules): number[] {
  return cards.flatMap((card, index) => (game.cards && deckLimit(game.cards, card) > 0 ? [index] : []));
}

/** The kinds of random deck that the plan deals: one, or one for each mix of factions. None without random decks. */
export function sourcesOf(game: Game, plan: Plan): readonly DeckSource[] {
  return isRoundRobin(plan) || game.cards === undefined ? [] : dealingOf(game.cards, plan.rules).sources;
}

/** The pool of each source if effects come from the cards that were drawn, or null for least squares. */
export function countedPools(game: Game, plan: Plan): DeckPool[] | null {
  const pools = sourcesOf(game, plan).map(({ dealer }) => dealer.pool);
  return pools.length > 0 && pools.every((pool) => pool !== undefined) ? pools : null;
}

/** Of these cards, those that the others are measured against: the ones that are played in full. */
export function baseAmong({ rules, coverage }: Plan, cards: readonly number[]): readonly number[] {
  const unmodelled = new Set(coverage?.unmodelled);
  const inFull = cards.filter((card) => !unmodelled.has(rules.cards[card].id));
  // With no card played in full there is no verdict to mislead.
  return inFull.length === 0 ? cards : inFull;
}

/** The positions of the cards with any copies. */
export function membersOf(copies: readonly number[]): number[] {
  return [...copies.keys()].filter((card) => copies[card] > 0);
}

/** The factions that get a win rate. None unless decks are random, and the rules keep some factions apart. */
export function ratedFactions(game: Game, plan: Plan): readonly string[] {
  const isRated = game.cards !== undefined && !isRoundRobin(plan) && mixesOf(game.cards, plan.rules).length > 0;
  return isRated ? factionsOf(game.cards, plan.rules).names : [];
}
