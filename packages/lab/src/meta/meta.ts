// What players will find: the combos, the best decks, and how often each is worth bringing.
import { type Deck, factionsOf, type Game, InputError, type Rules, requireWhole } from "@deckwright/engine";
import { type DeckVerdict, deckFindings } from "../decks.ts";
import { baseAmong, dealtCards, MAX_GAMES, type Plan, seatingsOf } from "../plan.ts";
import type { Run, Runner } from "../run.ts";
import { mean, round, sum } from "../statistics/arithmetic.ts";
import { pairLeads } from "../statistics/pairs.ts";
import type { Rate } from "../statistics/rates.ts";
import { boundsOf } from "../statistics/slope.ts";
import { riskAt } from "../statistics/verdicts.ts";
import { summarise } from "../summary.ts";
import { MAX_PAIRED_CARDS } from "../tally.ts";
import { buildersOf, copiesIn, type DeckBuilder } from "../trials/deck-builder.ts";
import { type Study, studyOf } from "../trials/study.ts";
import { requireTrialPlan, type StageOptions, Trials, unlessInterrupted } from "../trials/trials.ts";
import { type Combo, type ComboFindings, findCombos } from "./combos.ts";
import { deckNames, factionsIn } from "./deck-names.ts";
import { ReplySearch } from "./reply.ts";
import { type Entrant, FieldSearch, MAX_FINALISTS, winsAgainst } from "./search.ts";

/** A match in real time takes several times as long to play. */
export const META_GAMES = { least: 1000, turns: 150_000, realTime: 100_000 };
/** A deck or a faction with this share of the mix dominates it. */
export const DOMINANT_SHARE = 0.75;
/** A last reply that surely gains more than this many points shows that the search was cut short. */
const MUCH_GAIN = 2;
/** How the matches are shared out. The search for decks gets what the others leave. */
const SHARES = { survey: 0.16, combos: 0.16, matchups: 0.12, random: 0.045, lastReply: 0.015 };
/** The most mixes of factions, and the most combos, that get a search of their own. */
const MAX_SEARCHES = { factions: 12, combos: 2 };

export interface MetaDeck {
  readonly name: string;
  /** IDs, once for each copy, the cheapest first. */
  readonly cards: readonly string[];
  readonly factions: readonly string[];
  /** How many of its cards have each cost. */
  readonly curve: readonly { readonly cost: number; readonly cards: number }[];
  /** Of the mix that no deck beats. `low` and `high` bound it, and are null if the matchups were not played. */
  readonly share: number;
  readonly low: number | null;
  readonly high: number | null;
  readonly winRateAgainstMix: number | null;
  readonly verdict: DeckVerdict;
  readonly againstRandom: Rate;
}

export interface MetaCard {
  readonly id: string;
  readonly name: string;
  /** How much of the mix plays it, and its mean copies over the mix. */
  readonly share: number;
  readonly copies: number;
}

export interface Meta extends Study, ComboFindings {
  readonly rounds: number;
  /** Those with the largest share first. */
  readonly decks: readonly MetaDeck[];
  /** The row's deck against the column's, in the order of `decks`. Null against itself. */
  readonly matchups: readonly (readonly (Rate | null)[])[];
  /** The points above even that the last round's best reply wins against the mix that it answered. */
  readonly lastReply: { readonly gain: number; readonly low: number; readonly high: number } | null;
  /** Those that are played in full, in the order of the set. */
  readonly cards: readonly MetaCard[];
  /** How much of the mix holds cards of each. */
  readonly factions: readonly { readonly name: string; readonly share: number }[];
  /** The IDs of the cards that are in no deck but the dead ones. */
  readonly unwanted: readonly string[];
  readonly warnings: readonly string[];
}

export const isUnsettled = ({ lastReply }: Pick<Meta, "lastReply">): boolean =>
  lastReply !== null && lastReply.low > MUCH_GAIN;

/** While each round's reply beats the last, the newest deck leads only because none has been built against it yet. */
const unchallenged = (deck: MetaDeck): MetaDeck =>
  deck.verdict === "dominant" ? { ...deck, verdict: "viable" } : deck;

/** Why the plan's decks cannot be searched, or null. */
export function metaProblem({ rules }: Plan): string | null {
  if (rules.players !== 2) return `meta plays decks against each other, so it is for 2 players, not ${rules.players}.`;
  const { length } = rules.cards;
  return length > MAX_PAIRED_CARDS ? `meta takes at most ${MAX_PAIRED_CARDS} cards and tokens, not ${length}.` : null;
}

export const usualMetaGames = ({ clock }: Game): number =>
  clock === undefined ? META_GAMES.turns : META_GAMES.realTime;

/** The most matches that it will play. Throws an InputError. */
export function metaGames(game: Game, plan: Plan, games?: number): number {
  requireTrialPlan(game, plan, "meta");
  const problem = metaProblem(plan);
  if (problem !== null) throw new InputError(problem);
  return requireWhole("games", games ?? usualMetaGames(game), META_GAMES.least, MAX_GAMES);
}

function searchesOf(
  trials: Trials,
  builders: readonly DeckBuilder[],
  survey: Run,
  combos: readonly Combo[],
  band: number,
): ReplySearch[] {
  const { pairSources } = survey.tally;
  const winRate = (builder: DeckBuilder): number => {
    const source = builders.indexOf(builder);
    return pairSources[2 * source + 1] / (pairSources[2 * source] || 1);
  };
  const ranked = builders.toSorted((a, b) => winRate(b) - winRate(a));
  const plain = ranked.slice(0, MAX_SEARCHES.factions).map((builder) => ({ builder, pinned: [] }));
  // No card-by-card search would take up a card that is bad without its partner.
  const seeded = combos.slice(0, MAX_SEARCHES.combos).flatMap(({ cards }) => {
    const pinned = cards.map((id) => trials.plan.rules.cards.findIndex((card) => card.id === id));
    const builder = ranked.find(({ limits }) => pinned.every((card) => limits[card] > 0));
    return builder === undefined ? [] : { builder, pinned };
  });
  // Where cards differ widely in random decks, their worth may change as widely with the deck and the field.
  const spread = Math.sqrt(mean([...survey.effects.values()].map(({ effect }) => effect * effect)));
  const scale = Math.max(band, spread) || 1;
  return [...plain, ...seeded].map(
    ({ builder, pinned }, i) => new ReplySearch(trials, builder, pinned, `meta/reply${i}`, survey.effects, scale),
  );
}

function inCostOrder({ cards }: Rules, deck: Deck): Deck {
  return deck.toSorted((a, b) => (cards[a].cost ?? 0) - (cards[b].cost ?? 0) || a - b);
}

const UNMEASURED = {
  low: null,
  high: null,
  winRateAgainstMix: null,
  verdict: "unsure",
  againstRandom: { winRate: null, low: null, high: null },
} as const;

/** With the shares that the search ended on. */
function decksOf(game: Game, rules: Rules, entrants: readonly Entrant[], combos: readonly Combo[]): MetaDeck[] {
  const names = deckNames(game, rules, entrants, combos);
  const total = sum(entrants.map(({ share }) => share));
  return entrants.map((entrant, i) => {
    const cards = inCostOrder(rules, entrant.deck).map((card) => rules.cards[card]);
    const costs = cards.flatMap(({ cost }) => cost ?? []);
    return {
      name: names[i],
      cards: cards.map(({ id }) => id),
      factions: factionsIn(game, rules, entrant),
      curve: [...new Set(costs)].map((cost) => ({ cost, cards: copiesIn(costs, cost) })),
      share: round(total === 0 ? 1 / entrants.length : entrant.share / total),
      ...UNMEASURED,
    };
  });
}

/** Plays the decks on the user's own seed, which the search never saw, so `sim --decks` repeats the matchups. */
async function measureDecks(
  trials: Trials,
  entrants: readonly Entrant[],
  combos: readonly Combo[],
  band: number,
  games: number,
): Promise<Pick<Meta, "decks" | "matchups">> {
  const { game, plan } = trials;
  const found = decksOf(game, plan.rules, entrants, combos);
  const named = entrants.map(({ deck }, i) => ({ name: found[i].name, cards: inCostOrder(plan.rules, deck) }));
  const findingsOf = async (decks: Plan["decks"], share: number): Promise<ReturnType<typeof deckFindings>> => {
    // Only random decks leave cards out, and a round robin has none.
    const { undealt: _, ...whole } = plan.rules;
    const played = { ...plan, rules: decks.length > 1 ? whole : plan.rules, decks };
    // A run would round up to whole rounds of seatings.
    const seatings = seatingsOf(played).length;
    const { tally } = await trials.run(played, seatings * Math.max(1, Math.floor((games * share) / seatings)));
    return deckFindings(played, tally, band, riskAt(1));
  };
  const { matchups = [[null]], equilibrium } = named.length > 1 ? await findingsOf(named, SHARES.matchups) : {};
  const decks: MetaDeck[] = [];
  for (const [i, deck] of found.entries()) {
    const [{ name: _, ...againstRandom }] = (await findingsOf([named[i]], SHARES.random / named.length)).decks ?? [];
    decks.push({ ...deck, ...equilibrium?.[i], againstRandom });
  }
  const merit = ({ share, winRateAgainstMix }: MetaDeck): number => share + (winRateAgainstMix ?? 0);
  const order = [...decks.keys()].sort((a, b) => merit(decks[b]) - merit(decks[a]));
  const names = deckNames(
    game,
    plan.rules,
    order.map((i) => entrants[i]),
    combos,
  );
  return {
    decks: order.map((i, rank) => ({ ...decks[i], name: names[rank] })),
    matchups: order.map((i) => order.map((j) => matchups[i][j])),
  };
}

function sharesOf(game: Game, plan: Plan, decks: readonly MetaDeck[]): Pick<Meta, "cards" | "factions" | "unwanted"> {
  if (game.cards === undefined || decks.length === 0) return { cards: [], factions: [], unwanted: [] };
  const over = (figure: (deck: MetaDeck) => number): number =>
    round(sum(decks.map((deck) => deck.share * figure(deck))));
  const cards = baseAmong(plan, dealtCards(game, plan.rules)).map((card): MetaCard => {
    const { id, name } = plan.rules.cards[card];
    const copies = (deck: MetaDeck): number => deck.cards.filter((held) => held === id).length;
    return {
      id,
      name,
      share: Math.min(
        1,
        over((deck) => Math.sign(copies(deck))),
      ),
      copies: over(copies),
    };
  });
  const wanted = new Set(decks.flatMap((deck) => (deck.verdict === "dead" ? [] : deck.cards)));
  return {
    cards,
    factions: factionsOf(game.cards, plan.rules).names.map((name) => ({
      name,
      share: Math.min(
        1,
        over(({ factions }) => Number(factions.includes(name))),
      ),
    })),
    unwanted: cards.map(({ id }) => id).filter((id) => !wanted.has(id)),
  };
}

/** The first two stages of a search of `games` matches, which need no deck to meet another. */
export async function surveyCombos(
  trials: Trials,
  band: number,
  games: number,
): Promise<ComboFindings & { readonly survey: Run; readonly builders: readonly DeckBuilder[] }> {
  const { game, plan } = trials;
  trials.stage = "Playing random decks";
  const survey = await trials.run({ ...plan, seed: trials.seedFor("meta/survey") }, Math.ceil(games * SHARES.survey));
  trials.stage = "Trying pairs of cards";
  const builders = buildersOf(game, plan);
  const found = await findCombos(trials, builders, pairLeads(game, plan, survey.tally), band, games * SHARES.combos);
  return { ...found, survey, builders };
}

/** Throws an InputError or a MatchError. */
export async function findMeta(
  game: Game,
  plan: Plan,
  runner: Runner,
  band: number,
  options: StageOptions = {},
): Promise<Meta> {
  const games = metaGames(game, plan, options.games);
  const trials = new Trials(game, plan, runner, games, options);
  let found: ComboFindings = { combos: [], pairs: { screened: 0, tried: 0 } };
  let warnings: readonly string[] = [];
  let field: FieldSearch | undefined;
  let measured: Pick<Meta, "decks" | "matchups"> | undefined;
  let lastReply: Meta["lastReply"] = null;

  const isWhole = await unlessInterrupted(async () => {
    const { survey, builders, ...pairs } = await surveyCombos(trials, band, games);
    found = pairs;
    warnings = summarise(game, plan, survey, band).warnings;

    trials.stage = "Searching for decks";
    field = new FieldSearch(trials, searchesOf(trials, builders, survey, found.combos, band));
    const matchups = Math.max(games * SHARES.matchups, MAX_FINALISTS * (MAX_FINALISTS - 1));
    await field.run(games * (1 - SHARES.random - SHARES.lastReply) - matchups - trials.games);

    trials.stage = "Measuring the decks on fresh deals";
    measured = await measureDecks(trials, field.finalists, found.combos, band, games);
    if (field.lastReply === null) return;
    const { deck, field: answered } = field.lastReply;
    const { value, error } = await winsAgainst(trials, "meta/last", deck, answered, games * SHARES.lastReply);
    lastReply = { gain: round(value - 50), ...boundsOf({ value: value - 50, error }) };
  });

  const { decks, matchups } = measured ?? {
    decks: decksOf(game, plan.rules, field?.finalists ?? [], found.combos),
    matchups: [],
  };
  const rounds = field?.rounds ?? 0;
  return {
    ...studyOf(trials, band, isWhole),
    rounds,
    decks: isUnsettled({ lastReply }) ? decks.map(unchallenged) : decks,
    matchups,
    lastReply,
    ...sharesOf(game, plan, decks),
    ...found,
    warnings,
  };
}
