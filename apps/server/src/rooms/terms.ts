import {
  createBroughtDeck,
  createDeck,
  type Deck,
  deal,
  type Game,
  InputError,
  requireWhole,
  Seed,
} from "@deckwright/engine";
import type { Sheet } from "@deckwright/sheets";
import { requireWithin } from "../api-error.ts";
import type { Limits } from "../limits.ts";
import type { ClockKind, Custom, EntryBody, Head } from "../store/records.ts";
import type { MatchState } from "./match-state.ts";
import type { RuleBook, RulesRequest } from "./rule-book.ts";
import { checkBot } from "./rule-book.ts";
import { hashToken, newMatchId, newSeed } from "./secrets.ts";

export const DEFAULT_TURN_SECONDS = 120;
export const MAX_TURN_SECONDS = 3600;
export const MAX_COUNTDOWN_SECONDS = 10;
const MAX_SEED_LENGTH = 1000;

/** A match as a client asks for it. */
export interface MatchRequest extends Omit<RulesRequest, "players"> {
  readonly game?: string | null;
  /** By seat, with null for a person. By default, people in as few seats as the game allows. */
  readonly bots?: readonly (string | null)[] | null;
  readonly profile?: string | null;
  readonly clock?: ClockKind | null;
  readonly paused?: boolean | null;
  readonly listed?: boolean | null;
  readonly seed?: string | null;
  readonly decks?: readonly (readonly string[])[] | null;
  /** The creator's own, as card IDs. */
  readonly deck?: readonly string[] | null;
  /** For each decision; 0 for no timer. */
  readonly turnSeconds?: number | null;
  readonly countdownSeconds?: number | null;
}

/** A checked request. */
export interface Terms
  extends Pick<Head, "rules" | "clock" | "paused" | "listed" | "custom" | "turnSeconds" | "countdownSeconds"> {
  readonly game: Game;
  /** What `rules.cards` was just read from, if anything. */
  readonly sheet: Sheet | null;
  readonly bots: readonly (string | null)[];
  readonly seed: string | null;
  readonly decks: readonly Deck[] | null;
}

const given = (value: unknown): boolean => value !== null && value !== undefined;

function customOf({ seed, decks, cards, preset, settings }: MatchRequest): Custom[] {
  const chosen: Record<Custom, boolean> = {
    SEED: given(seed),
    DECKS: given(decks),
    CARDS: given(cards),
    SETTINGS: given(preset) || Object.keys(settings ?? {}).length > 0,
  };
  return (Object.keys(chosen) as Custom[]).filter((choice) => chosen[choice]);
}

function turnSecondsOf(game: Game, { turnSeconds, clock }: MatchRequest, people: number): number | null {
  const seconds = requireWhole("turnSeconds", turnSeconds ?? 0, 0, MAX_TURN_SECONDS);
  const canTime = game.clock === undefined && clock !== "MANUAL";
  if (seconds > 0 && !canTime) throw new InputError("Only a game of turns on the REALTIME clock has a turn timer.");
  if (given(turnSeconds)) return seconds === 0 ? null : seconds;
  // Someone who plays bots alone keeps nobody waiting.
  return canTime && people > 1 ? DEFAULT_TURN_SECONDS : null;
}

function countdownOf(game: Game, { countdownSeconds, clock, paused }: MatchRequest): number {
  const seconds = requireWhole("countdownSeconds", countdownSeconds ?? 0, 0, MAX_COUNTDOWN_SECONDS);
  if (seconds === 0 || (game.clock !== undefined && clock !== "MANUAL" && !paused)) return seconds;
  throw new InputError("Only a real-time game on the REALTIME clock has a countdown, and not if it is made paused.");
}

/** Throws an InputError or an ApiError. */
export async function checkTerms(book: RuleBook, request: MatchRequest, limits: Limits): Promise<Terms> {
  const game = book.game(request.game ?? book.games[0].name);
  const { rules, sheet } = await book.read(game, { ...request, players: request.bots?.length }, limits.cardsPerMatch);
  const bots = Array.from({ length: rules.players }, (_, seat) => {
    const name = request.bots?.[seat] ?? null;
    return name === null ? null : checkBot(book.withBots(game), name, limits);
  });
  const { seed = null, decks = null } = request;
  requireWithin(seed?.length ?? 0, MAX_SEED_LENGTH, "characters in a seed");
  if (decks !== null && decks.length !== rules.players) {
    throw new InputError(`decks needs one deck for each of the ${rules.players} seats, not ${decks.length}.`);
  }
  if (request.listed && (seed !== null || decks !== null)) {
    throw new InputError("A match with a chosen seed or decks cannot be listed: its creator would know hidden cards.");
  }
  return {
    game,
    rules,
    sheet,
    bots,
    seed,
    decks: decks?.map((ids) => createDeck(game, rules, ids)) ?? null,
    clock: request.clock ?? "REALTIME",
    paused: request.paused ?? false,
    listed: request.listed ?? false,
    custom: customOf(request),
    turnSeconds: turnSecondsOf(game, request, bots.filter((bot) => bot === null).length),
    countdownSeconds: countdownOf(game, request),
  };
}

/** Throws an InputError. */
export function checkBroughtDeck(
  game: Game,
  { rules, custom }: Pick<Head, "rules" | "custom">,
  ids?: readonly string[] | null,
): Deck | undefined {
  if (ids === null || ids === undefined) return undefined;
  if (custom.includes("DECKS")) throw new InputError("Nobody brings a deck to a match whose creator chose them all.");
  return createBroughtDeck(game, rules, ids);
}

/** The same seats and rules, with a fresh seed. */
export function rematchTerms({ game, head, bots }: MatchState): Terms {
  return {
    ...head,
    game,
    sheet: null,
    bots,
    seed: null,
    decks: head.custom.includes("DECKS") ? head.decks : null,
    paused: false,
    listed: false,
    custom: head.custom.filter((choice) => choice !== "SEED"),
  };
}

function dealOf({ game, rules, seed: chosen, decks }: Terms): Pick<Head, "seed" | "decks"> {
  const seed = chosen ?? newSeed();
  return { seed, decks: deal(game, rules, Seed.from(seed).child(0), decks ?? undefined).decks };
}

/**
 * Whoever left has seen a hand, so the cards are dealt again, unless the seed was chosen. That waits for the start, or
 * a guest could come and go until they liked their hand.
 */
export function startEntry(state: MatchState): EntryBody {
  const isSpoilt = state.departed.length > 0 && !state.head.custom.includes("SEED");
  return isSpoilt ? { kind: "started", deal: dealOf(rematchTerms(state)) } : { kind: "started" };
}

/** Deals the match. Throws an InputError if the set cannot fill a deck. */
export function headOf(terms: Terms, id: string, code: string, creatorToken: string, createdAt: number): Head {
  const { game, rules, clock, paused, listed, custom, turnSeconds, countdownSeconds } = terms;
  return {
    id,
    game: game.name,
    rulesVersion: game.rulesVersion,
    rules,
    ...dealOf(terms),
    clock,
    paused,
    listed,
    custom,
    turnSeconds,
    countdownSeconds,
    code,
    rematchId: newMatchId(),
    creatorTokenHash: hashToken(creatorToken),
    createdAt,
  };
}
