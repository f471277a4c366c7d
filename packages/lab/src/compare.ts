// Two versions on the same deals: what differs between them, and what that changed.
import { type Card, type Game, labelKey, type Rules, type SettingValue } from "@deckwright/engine";
import { measuredFaction } from "./factions.ts";
import { type Plan, ratedFactions, rotationsOf, seatingsOf } from "./plan.ts";
import type { Run } from "./run.ts";
import { sum } from "./statistics/arithmetic.ts";
import { type Change, changesOf, type Measured, type Pair, pairingGain } from "./statistics/paired.ts";
import { riskAt, type Verdict } from "./statistics/verdicts.ts";
import { bandOf, type Summary, summarise } from "./summary.ts";
import { dealCount, GROUPS, WIN } from "./tally.ts";

/** One cell of a sheet. A blank is null, and a list of words is joined by commas. */
export interface Edit {
  readonly id: string;
  readonly name: string;
  readonly column: string;
  readonly before: SettingValue | null;
  readonly after: SettingValue | null;
}

/** What differs between two versions of the rules. Cards are matched by ID. */
export interface Differences {
  readonly settings: readonly { readonly key: string; readonly before: SettingValue; readonly after: SettingValue }[];
  readonly edits: readonly Edit[];
  /** Card IDs. */
  readonly added: readonly string[];
  readonly removed: readonly string[];
}

function cellOf(card: Card, column: string): SettingValue | null {
  const value = (card as unknown as Record<string, SettingValue | readonly string[] | null | undefined>)[column];
  return typeof value !== "object" || value === null
    ? (value ?? null)
    : Array.isArray(value)
      ? value.join(", ")
      : JSON.stringify(value);
}

function editsOf(old: Card, card: Card): Edit[] {
  const { id, name } = card;
  return Object.keys({ ...old, ...card })
    .map((column) => ({ id, name, column, before: cellOf(old, column), after: cellOf(card, column) }))
    .filter(({ before, after }) => before !== after);
}

export function differencesOf(before: Rules, after: Rules): Differences {
  const [olds, news] = [before, after].map(({ cards }) => new Map(cards.map((card) => [card.id, card])));
  return {
    settings: Object.keys(after.settings)
      .map((key) => ({ key, before: before.settings[key], after: after.settings[key] }))
      .filter((setting) => setting.before !== setting.after),
    edits: after.cards.flatMap((card) => editsOf(olds.get(card.id) ?? card, card)),
    added: [...news.keys()].filter((id) => !olds.has(id)),
    removed: [...olds.keys()].filter((id) => !news.has(id)),
  };
}

/** One side of a comparison. */
export interface Version {
  readonly plan: Plan;
  readonly run: Run;
}

export interface CardChange extends Change {
  readonly id: string;
  readonly name: string;
  readonly verdictBefore: Verdict | null;
  readonly verdictAfter: Verdict | null;
}

/** Seats and decks are in win rates from 0 to 1, and cards in points of effect. */
export interface Comparison extends Pick<Summary, "game" | "games" | "partial" | "seed" | "band"> {
  readonly differences: Differences;
  readonly seats: readonly Change[];
  readonly decks: readonly (Change & { readonly name: string })[];
  /** Present if either version rates factions. */
  readonly factions?: readonly (Change & { readonly name: string })[];
  /** In the order of the new set, and then those that it lacks. */
  readonly cards: readonly CardChange[];
  /** How many times the variance fell because both versions played the same deals. */
  readonly pairing: { readonly seats: number | null; readonly cards: number | null };
  readonly before: Summary;
  readonly after: Summary;
}

/** `column` is of the tally's `groupScores`, and `presence` the share of deals that it plays in. */
function measuredRate({ plan, run: { tally } }: Version, column: number, presence: number): Measured | null {
  const deals = dealCount(tally);
  if (deals === 0) return null;
  const perfect = deals * presence * WIN * rotationsOf(plan);
  const parts = Array.from(
    tally.groupDeals,
    (_, g) => tally.groupScores[(g * tally.groupScores.length) / GROUPS + column] / perfect,
  );
  const value = sum(parts);
  return { value, deviations: parts.map((part, group) => part - (value * tally.groupDeals[group]) / deals) };
}

/** By card ID. */
function measuredEffects({ plan, run }: Version): Map<string, Measured> {
  return new Map(
    [...run.effects].map(([card, { effect, deviations }]) => [
      plan.rules.cards[card].id,
      { value: effect, deviations },
    ]),
  );
}

/** Those of the new version, and then those that it lacks. */
function factionChanges(game: Game, from: Version, to: Version, groups: number): Pick<Comparison, "factions"> {
  const [olds, news] = [from, to].map(({ plan, run }) => {
    const rated = ratedFactions(game, plan).map((name, at) => ({ name, rate: measuredFaction(plan, run.tally, at) }));
    return new Map(rated.map((faction) => [labelKey(faction.name), faction]));
  });
  const all = [...news, ...[...olds].filter(([key]) => !news.has(key))];
  if (all.length === 0) return {};
  const pairs = all.map(([key]): Pair => [olds.get(key)?.rate ?? null, news.get(key)?.rate ?? null]);
  const changes = changesOf(pairs, groups, riskAt(to.run.looks));
  return { factions: all.map(([, { name }], at) => ({ name, ...changes[at] })) };
}

/** The two runs must come from one call of `runPlans`. */
export function compareRuns(game: Game, from: Version, to: Version, band: number = bandOf(game)): Comparison {
  const [before, after] = [from, to].map(({ plan, run }) => summarise(game, plan, run, band));
  const risk = riskAt(to.run.looks);
  const groups = to.run.tally.groupDeals.filter((deals) => deals > 0).length;
  const ratePair = (column: number, presence: number): Pair => [
    measuredRate(from, column, presence),
    measuredRate(to, column, presence),
  ];
  const seatPairs = after.seats.map((_, seat) => ratePair(seat, 1));
  const seatings = seatingsOf(to.plan);
  const deckPairs = to.plan.decks.map((_, deck) =>
    ratePair(seatPairs.length + deck, seatings.filter((seated) => seated.includes(deck)).length / seatings.length),
  );
  const [oldRows, newRows] = [before, after].map(({ cards }) => new Map(cards.map((card) => [card.id, card])));
  const cards = [...after.cards, ...before.cards.filter(({ id }) => !newRows.has(id))];
  const [oldEffects, newEffects] = [from, to].map(measuredEffects);
  const cardPairs = cards.map(({ id }): Pair => [oldEffects.get(id) ?? null, newEffects.get(id) ?? null]);
  return {
    game: after.game,
    games: after.games,
    ...(after.partial ? { partial: true } : {}),
    seed: after.seed,
    band,
    differences: differencesOf(from.plan.rules, to.plan.rules),
    seats: changesOf(seatPairs, groups, risk),
    decks: changesOf(deckPairs, groups, risk).map((change, deck) => ({ name: to.plan.decks[deck].name, ...change })),
    ...factionChanges(game, from, to, groups),
    cards: changesOf(cardPairs, groups, risk).map((change, i) => {
      const { id, name } = cards[i];
      const [verdictBefore, verdictAfter] = [oldRows, newRows].map((rows) => rows.get(id)?.verdict ?? null);
      return { id, name, ...change, verdictBefore, verdictAfter };
    }),
    pairing: { seats: pairingGain(seatPairs), cards: pairingGain(cardPairs) },
    before,
    after,
  };
}
