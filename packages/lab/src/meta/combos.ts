// Confirms that two cards are worth more together than their sum, by playing one deck with neither, each and both.
import { type Deck, type Random, Seed, Stream } from "@deckwright/engine";
import { round } from "../statistics/arithmetic.ts";
import type { PairLead } from "../statistics/pairs.ts";
import { boundsOf, type Points, Slope, surelyAbove } from "../statistics/slope.ts";
import type { DeckBuilder } from "../trials/deck-builder.ts";
import { type Example, MIN_DEALS, type Trials, withDeck } from "../trials/trials.ts";

/** Figures are in points of win rate, for a random deck that is given `copies` of the cards. */
export interface Combo {
  readonly cards: readonly [string, string];
  readonly names: readonly [string, string];
  readonly copies: readonly [number, number];
  /** What the two gain beyond the sum of what each gains alone. */
  readonly effect: number;
  readonly low: number;
  readonly high: number;
  readonly alone: readonly [number, number];
  readonly together: number;
  /** A match that is won with both, and lost with either alone or neither. */
  readonly example: Example | null;
}

export interface ComboFindings {
  /** The surest first. */
  readonly combos: readonly Combo[];
  /** How many pairs were looked at, and how many of them were then tried directly. */
  readonly pairs: { readonly screened: number; readonly tried: number };
}

type Pair = PairLead["cards"];

interface Measurement extends Points {
  readonly combo: Combo;
  /** Both cards surely do better than either alone, and no worse than neither. */
  readonly isWanted: boolean;
}

/** Neither, the first, the second and both. */
const ARMS = 4;
const MAX_CANDIDATES = 12;
const FINALISTS = { least: 3, most: 8 };
/** In standard errors: a pair below the first is not tried, and one above the second has a place in the final. */
const PROMISE = { least: 2, clear: 5 };
const PILOT_SHARE = 0.35;
const MAX_BUILDS = 10;
/** Each card of a pair takes at most this share of a deck, so that the rest of it still counts. */
const MAX_DECK_SHARE = 1 / 4;

/** The four decks, in which each card always takes the same places. Null if no legal ones were found. */
function decksOf(builders: readonly DeckBuilder[], pair: Pair, random: Random): Deck[] | null {
  for (let builds = 0; builds < MAX_BUILDS; builds++) {
    const builder = random.pick(builders);
    const neither = builder.without(random.shuffle([...builder.source.dealer(random)]), pair, random);
    if (neither === null) continue;
    const most = Math.max(1, Math.floor(neither.length * MAX_DECK_SHARE));
    const [first, second] = pair.map((card) => Math.min(most, builder.limits[card]));
    const withFirst = [...neither].fill(pair[0], 0, first);
    const decks = [
      neither,
      withFirst,
      ...[neither, withFirst].map((deck) => [...deck].fill(pair[1], first, first + second)),
    ];
    if (neither.length >= 2 && decks.every((deck) => builder.isLegal(deck))) return decks;
  }
  return null;
}

/** Null if no legal deck holds the pair. */
async function measure(
  trials: Trials,
  all: readonly DeckBuilder[],
  pair: Pair,
  purpose: string,
  games: number,
): Promise<Measurement | null> {
  const builders = all.filter(({ limits }) => pair.every((card) => limits[card] > 0));
  const random = Seed.from(trials.seedFor(purpose)).stream(Stream.deal);
  const sample = builders.length === 0 ? null : decksOf(builders, pair, random);
  if (sample === null) return null;
  const made = trials.from(purpose, games / ARMS, (dealt) => {
    const decks = decksOf(builders, pair, random);
    return decks && { fixtures: decks.map((deck) => withDeck(dealt, deck)) };
  });
  const [beyond, ...gains] = Array.from({ length: ARMS }, () => new Slope());
  const overEither = [new Slope(), new Slope()];
  let example: Example | null = null;
  let plainest = Infinity;
  await trials.play(purpose, made, ({ fixtures }, outcomes) => {
    const [neither, first, second, both] = outcomes.map(({ score }) => score);
    beyond.add(1, both - first - second + neither);
    for (const [arm, score] of [first, second, both].entries()) gains[arm].add(1, score - neither);
    for (const [i, alone] of [first, second].entries()) overEither[i].add(1, both - alone);
    const { length, played } = outcomes[ARMS - 1];
    const isShown = played.size === 0 || pair.every((card) => played.has(card));
    if (both < 1 || Math.max(neither, first, second) > 0 || !isShown || length >= plainest) return;
    // The quickest such win has least else in it.
    plainest = length;
    example = trials.exampleOf(purpose, fixtures[ARMS - 1]);
  });
  const { points } = beyond;
  if (points === null) return null;
  const [a, b] = pair.map((card) => trials.plan.rules.cards[card]);
  const [first, second, together] = gains.map((gain) => round(gain.points?.value ?? 0));
  const copiesOf = (card: number): number => sample[ARMS - 1].filter((held) => held === card).length;
  const combo: Combo = {
    cards: [a.id, b.id],
    names: [a.name, b.name],
    copies: [copiesOf(pair[0]), copiesOf(pair[1])],
    effect: round(points.value),
    ...boundsOf(points),
    alone: [first, second],
    together,
    example,
  };
  const isWanted = together > 0 && overEither.every((gain) => gain.points !== null && boundsOf(gain.points).low > 0);
  return { ...points, combo, isWanted };
}

/**
 * Tries the best leads briefly, and then the best of those at length on new deals, which alone give the figures. So the
 * correction for the number of pairs is for those few.
 */
export async function findCombos(
  trials: Trials,
  builders: readonly DeckBuilder[],
  leads: readonly PairLead[],
  band: number,
  games: number,
): Promise<ComboFindings> {
  const measureAll = (pairs: readonly PairLead[], step: string, total: number): Promise<(Measurement | null)[]> =>
    Promise.all(
      pairs.map(({ cards }, i) => measure(trials, builders, cards, `meta/${step}${i}`, total / pairs.length)),
    );
  // A trial has a least size, so few matches mean few pairs.
  const affordable = (share: number, most: number): number =>
    Math.max(1, Math.min(most, Math.floor((games * share) / (ARMS * MIN_DEALS))));
  const places = { pilot: affordable(PILOT_SHARE, MAX_CANDIDATES), final: affordable(1 - PILOT_SHARE, FINALISTS.most) };
  const candidates = leads.slice(0, places.pilot).filter(({ z }) => z > PROMISE.least);
  const pilots = await measureAll(candidates, "pilot", (games * PILOT_SHARE * candidates.length) / places.pilot);
  const ranked = candidates
    .flatMap((lead, i) => {
      const pilot = pilots[i];
      // A lead is the best of many, so its own figure flatters it.
      return pilot === null ? [] : { ...lead, z: pilot.value / pilot.error + lead.z / 2 };
    })
    .sort((a, b) => b.z - a.z);
  const finalists = ranked
    .slice(0, places.final)
    .filter(({ z }, rank) => z > (rank < FINALISTS.least ? PROMISE.least : PROMISE.clear));
  const total = games * (1 - PILOT_SHARE) * Math.min(1, finalists.length / FINALISTS.least);
  const measured = (await measureAll(finalists, "pair", total)).filter((each) => each !== null);
  const isSure = surelyAbove(measured, band);
  const combos = measured
    // Two bad cards lose less together than their sum, as there is only so much to lose.
    .filter(({ isWanted }, i) => isSure[i] && isWanted)
    .sort((a, b) => b.value / b.error - a.value / a.error)
    .map(({ combo }) => combo);
  return { combos, pairs: { screened: leads.length, tried: candidates.length } };
}
