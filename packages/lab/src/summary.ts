import { dealingWarnings, type Game, InputError, quote, type Settings, toHex } from "@deckwright/engine";
import { type CardFindings, cardFindings } from "./card-rows.ts";
import { type DeckFindings, deckFindings, deckWarnings } from "./decks.ts";
import { type FactionRow, factionRows } from "./factions.ts";
import { type Histogram, histogramOf } from "./lengths.ts";
import { type Unsuited, unsuitedOf, unsuitedWarning } from "./pace.ts";
import { distinctBots, isRoundRobin, type Plan, rotationsOf } from "./plan.ts";
import { type RarityRow, rarityRows } from "./rarities.ts";
import type { Run } from "./run.ts";
import { round } from "./statistics/arithmetic.ts";
import { type SuspectedCombo, suspectedCombos } from "./statistics/pairs.ts";
import { type NamedRate, type Rate, rateOf, spreadOfSeats, strataOf } from "./statistics/rates.ts";
import { riskAt } from "./statistics/verdicts.ts";
import { dealCount, type Tally, Total, WIN } from "./tally.ts";

export const MAX_BAND = 100;
const DEFAULT_BAND = 1.5;
/** A bot that wins less than this much of an even share is outclassed. */
const OUTCLASSED = 0.5;
/** Results that vary less than this much of an even match's are foregone: in a duel, one side wins 98.7%. */
const FOREGONE = 0.05;
/** Fewer deals than this may all go one way by chance. */
const MIN_DEALS_TO_TELL = 100;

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
  /** Present if the run could have stopped early: at how many points. Intervals and verdicts allow for them all. */
  readonly looks?: number;
  /** Present if something other than the cards decided nearly every match, so that none can be shown to be fair. */
  readonly lopsided?: true;
  /** Present if much of the set is seldom affordable. The first warning then says so. */
  readonly unsuited?: Unsuited;
  readonly digest: string;
  readonly seats: readonly Rate[];
  readonly bots: readonly NamedRate[];
  /** Present if the rules keep factions apart in random decks. Each rate is against the other factions, or a chosen deck. */
  readonly factions?: readonly FactionRow[];
  /** Present if the cards that were measured differ in rarity. */
  readonly rarities?: readonly RarityRow[];
  /** Present if some pairs did far better together than apart. Only `meta` can confirm them. */
  readonly suspectedCombos?: readonly SuspectedCombo[];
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

/** Why the run would make any card look even, or null. */
function lopsidedCause(game: Game, plan: Plan, tally: Tally, bots: readonly NamedRate[]): string | null {
  const seats = plan.rules.players;
  if (game.cards === undefined || isRoundRobin(plan) || dealCount(tally) < MIN_DEALS_TO_TELL) return null;
  const weakest = bots.find(({ winRate }) => (winRate ?? 1) < OUTCLASSED / seats);
  if (weakest !== undefined) {
    return `The bot ${quote(weakest.name)} is outclassed, which hides what cards do, so none is called fair. Judge cards with one bot.`;
  }
  const ofEvenMatches = dealCount(tally) * rotationsOf(plan) * WIN * WIN * (1 - 1 / seats);
  if (spreadOfSeats(tally, seats) >= FOREGONE * ofEvenMatches) return null;
  return "Nearly every match ends the same way whatever is dealt, so no card is called fair. Even out the seats or decks first.";
}

export function summarise(game: Game, plan: Plan, run: Run, band: number = bandOf(game)): Summary {
  const { tally, partial, looks } = run;
  const deals = dealCount(tally);
  const games = deals * rotationsOf(plan);
  const mean = (sum: number): number | null => (games === 0 ? null : round(sum / games));
  const endings = Object.entries(game.endings ?? {});
  const rates = winRates(plan, tally);
  const lopsided = lopsidedCause(game, plan, tally, rates.bots);
  const { cardWarnings, ...cards } = cardFindings(game, plan, run, band, lopsided !== null);
  const factions = factionRows(game, plan, tally);
  const rarities = rarityRows(plan, run);
  const suspects = suspectedCombos(game, plan, tally);
  const unsuited = unsuitedOf(cards.cards);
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
    ...(looks > 1 && { looks }),
    ...(lopsided !== null && { lopsided: true }),
    ...(unsuited && { unsuited }),
    digest: Array.from(tally.digest, toHex).join(""),
    ...rates,
    ...(factions.length > 0 && { factions }),
    ...(rarities.length > 0 && { rarities }),
    ...(suspects.length > 0 && { suspectedCombos: suspects }),
    ...deckFindings(plan, tally, band, riskAt(looks)),
    draws: tally.totals[Total.draws],
    length: { unit: game.lengthUnit, mean: mean(tally.totals[Total.length]), histogram: histogramOf(tally.lengths) },
    endings: endings.map(([key, { label }], i) => ({ key, label, games: tally.endings[i] })),
    measures: (game.measures ?? []).map(({ key, label, scale }, i) => ({
      key,
      label,
      mean: mean(tally.measures[i] / scale),
    })),
    warnings: [
      ...(unsuited === null ? [] : [unsuitedWarning(unsuited)]),
      ...(lopsided === null ? [] : [lopsided]),
      ...deckWarnings(plan),
      ...(game.cards && factions.length > 0 ? dealingWarnings(game.cards, plan.rules) : []),
      ...endings.flatMap(([, { warning }], i) => (warning && tally.endings[i] > games / 2 ? [warning] : [])),
      ...(game.measures ?? []).flatMap(({ warning }, i) => (warning && tally.measures[i] > 0 ? [warning] : [])),
      ...cardWarnings,
    ],
    ...cards,
  };
}
