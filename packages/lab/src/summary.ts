import { type Game, InputError, type Settings, toHex } from "@deckwright/engine";
import { type CardFindings, type Coverage, cardFindings } from "./card-rows.ts";
import { type DeckFindings, deckFindings } from "./decks.ts";
import { type Histogram, histogramOf } from "./lengths.ts";
import { distinctBots, type Plan, rotationsOf } from "./plan.ts";
import type { Run } from "./run.ts";
import { type NamedRate, type Rate, rateOf, strataOf } from "./statistics/rates.ts";
import { round } from "./statistics/round.ts";
import { dealCount, type Tally, Total, WIN } from "./tally.ts";

export const MAX_BAND = 100;
const DEFAULT_BAND = 1.5;

/** What a run found. Means are null when no match was played. */
export interface Summary extends CardFindings, DeckFindings {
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
  /** Matches with more than one winner. */
  readonly draws: number;
  readonly length: { readonly unit: string; readonly mean: number | null; readonly histogram: Histogram };
  readonly endings: readonly { readonly key: string; readonly label: string; readonly games: number }[];
  readonly measures: readonly { readonly key: string; readonly label: string; readonly mean: number | null }[];
  readonly warnings: readonly string[];
}

/** The band given, or the game's own. Throws an InputError. */
export function bandOf(game: Game, band: number = game.cards?.band ?? DEFAULT_BAND): number {
  if (Number.isFinite(band) && band >= 0 && band <= MAX_BAND) return band;
  throw new InputError(`band must be a number from 0 to ${MAX_BAND}, not ${String(band)}.`);
}

function winRates(plan: Plan, tally: Tally): Pick<Summary, "seats" | "bots"> {
  const perfect = WIN * rotationsOf(plan);
  const seats = plan.bots.map((_, seat) => rateOf(strataOf(tally, seat), perfect));
  const bots = distinctBots(plan).map((name, i) => {
    const seatsHeld = plan.bots.filter((bot) => bot === name).length;
    return { name, ...rateOf(strataOf(tally, seats.length + i), perfect * seatsHeld) };
  });
  return { seats, bots };
}

export function summarise(
  game: Game,
  plan: Plan,
  { tally, partial }: Run,
  band: number = bandOf(game),
  coverage?: Coverage,
): Summary {
  const deals = dealCount(tally);
  const games = deals * rotationsOf(plan);
  const mean = (sum: number): number | null => (games === 0 ? null : round(sum / games));
  const endings = Object.entries(game.endings ?? {});
  const { cardWarnings, ...cards } = cardFindings(game, plan, tally, band, coverage);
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
    ...deckFindings(plan, tally),
    draws: tally.totals[Total.draws],
    length: { unit: game.lengthUnit, mean: mean(tally.totals[Total.length]), histogram: histogramOf(tally.lengths) },
    endings: endings.map(([key, { label }], i) => ({ key, label, games: tally.endings[i] })),
    measures: (game.measures ?? []).map(({ key, label, scale }, i) => ({
      key,
      label,
      mean: mean(tally.measures[i] / scale),
    })),
    warnings: [
      ...endings.flatMap(([, { warning }], i) => (warning && tally.endings[i] > games / 2 ? [warning] : [])),
      ...(game.measures ?? []).flatMap(({ warning }, i) => (warning && tally.measures[i] > 0 ? [warning] : [])),
      ...cardWarnings,
    ],
    ...cards,
  };
}
