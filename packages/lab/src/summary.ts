import { type Card, type Game, InputError, type Settings, toHex } from "@deckwright/engine";
import { dealtCards, distinctBots, type Plan, rotationsOf } from "./plan.ts";
import type { Run } from "./run.ts";
import { estimateEffects } from "./statistics/effects.ts";
import { type Rate, rateOf } from "./statistics/rates.ts";
import { round } from "./statistics/round.ts";
import { CANNOT_TELL, type Judgement, judgeAll } from "./statistics/verdicts.ts";
import { dealCount, type Tally, Total, WIN } from "./tally.ts";

export const MAX_BAND = 100;
const DEFAULT_BAND = 1.5;

export interface NamedRate extends Rate {
  readonly name: string;
}

export interface CardRow extends Pick<Card, "id" | "name" | "cost" | "attack" | "health">, Judgement {}

/** What a run found. Means are null when no match was played. */
export interface Summary {
  readonly game: string;
  readonly rulesVersion: number;
  /** Matches played. */
  readonly games: number;
  readonly deals: number;
  /** Present when the run was interrupted. */
  readonly partial?: true;
  readonly seed: string;
  readonly players: number;
  /** The bot of each seat, before any shift. */
  readonly lineup: readonly string[];
  readonly settings: Settings;
  readonly band: number;
  readonly digest: string;
  readonly seats: readonly Rate[];
  readonly bots: readonly NamedRate[];
  /** Present when decks were given. */
  readonly decks?: readonly NamedRate[];
  /** Matches with more than one winner. */
  readonly draws: number;
  readonly length: { readonly unit: string; readonly mean: number | null };
  readonly endings: readonly { readonly key: string; readonly label: string; readonly games: number }[];
  readonly measures: readonly { readonly key: string; readonly label: string; readonly mean: number | null }[];
  readonly warnings: readonly string[];
  /** Those that may be in a deck, in the order of the set. */
  readonly cards: readonly CardRow[];
}

/** The band given, or the game's own. Throws an InputError. */
export function bandOf(game: Game, band: number = game.cards?.band ?? DEFAULT_BAND): number {
  if (Number.isFinite(band) && band >= 0 && band <= MAX_BAND) return band;
  throw new InputError(`band must be a number from 0 to ${MAX_BAND}, not ${String(band)}.`);
}

function winRates(plan: Plan, tally: Tally): Pick<Summary, "seats" | "bots" | "decks"> {
  const perfect = WIN * rotationsOf(plan);
  let side = 0;
  const seats = plan.bots.map(() => rateOf(tally, side++, perfect));
  const bots = distinctBots(plan).map((name) => {
    const seatsHeld = plan.bots.filter((bot) => bot === name).length;
    return { name, ...rateOf(tally, side++, perfect * seatsHeld) };
  });
  const decks = plan.decks.map(({ name }) => ({ name, ...rateOf(tally, side++, perfect) }));
  return decks.length === 0 ? { seats, bots } : { seats, bots, decks };
}

function cardRows(game: Game, plan: Plan, tally: Tally, band: number): CardRow[] {
  const judgements = judgeAll(estimateEffects(plan, tally), band);
  return dealtCards(game, plan.rules).map((card) => {
    const { id, name, cost, attack, health } = plan.rules.cards[card];
    return { id, name, cost, attack, health, ...(judgements.get(card) ?? CANNOT_TELL) };
  });
}

export function summarise(game: Game, plan: Plan, { tally, partial }: Run, band: number = bandOf(game)): Summary {
  const deals = dealCount(tally);
  const games = deals * rotationsOf(plan);
  const mean = (sum: number): number | null => (games === 0 ? null : round(sum / games));
  const endings = Object.entries(game.endings ?? {});
  return {
    game: plan.game,
    rulesVersion: game.rulesVersion,
    games,
    deals,
    ...(partial ? { partial } : {}),
    seed: plan.seed,
    players: plan.rules.players,
    lineup: plan.bots,
    settings: plan.rules.settings,
    band,
    digest: Array.from(tally.digest, toHex).join(""),
    ...winRates(plan, tally),
    draws: tally.totals[Total.draws],
    length: { unit: game.lengthUnit, mean: mean(tally.totals[Total.length]) },
    endings: endings.map(([key, { label }], i) => ({ key, label, games: tally.endings[i] })),
    measures: (game.measures ?? []).map(({ key, label, scale }, i) => ({
      key,
      label,
      mean: mean(tally.measures[i] / scale),
    })),
    warnings: [
      ...endings.flatMap(([, { warning }], i) => (warning && tally.endings[i] > games / 2 ? [warning] : [])),
      ...(game.measures ?? []).flatMap(({ warning }, i) => (warning && tally.measures[i] > 0 ? [warning] : [])),
    ],
    cards: cardRows(game, plan, tally, band),
  };
}
