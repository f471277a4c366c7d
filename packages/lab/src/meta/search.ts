// Grows a field of decks: the best replies to its equilibrium join it, and it is solved again.
import { type Deck, Seed, Stream } from "@deckwright/engine";
import { sourcesOf } from "../plan.ts";
import { sum } from "../statistics/arithmetic.ts";
import { equilibriumOf } from "../statistics/equilibrium.ts";
import { type Points, Slope } from "../statistics/slope.ts";
import { copiesIn } from "../trials/deck-builder.ts";
import type { Trials } from "../trials/trials.ts";
import { against, type Field, type ReplySearch } from "./reply.ts";

export interface Entrant {
  readonly deck: Deck;
  readonly search: ReplySearch;
  share: number;
  /** The last round in which it was new or had a share. */
  lastWanted: number;
  /** Its matches against others, and its score in them. */
  readonly record: Map<Entrant, { readonly games: number; readonly score: number }>;
}

/** The first round, against random decks, takes this share of the matches. */
const OPENING_SHARE = 0.2;
/**
 * A later round takes at most this share. While replies win by more than `clearGain` they are easy to find and many more
 * are needed, so rounds shrink, down to the least.
 */
const ROUND = { most: 0.16, least: 0.035, clearGain: 0.08 };
const STEPS_A_ROUND = 4;
/** The searches that go on in a round, and that each offer a deck. */
const ACTIVE = 3;
/** The part of a round's matches that goes on the matchups. */
const MATCHUP_SHARE = 0.3;
/** Replies also meet the decks outside the mix this often, or each would only prey on the one before. */
const HEDGE = 0.25;
const RANDOM_RIVALS = 512;
/** The search ends once this many rounds running have found no reply that gains more than this. */
const QUIET = { rounds: 2, gain: 0.02 };
/** The most decks among which the mix is solved, and the most that are shown. */
const MAX_TABLE = 20;
export const MAX_FINALISTS = 12;
/** A mix must meet its rivals again on fresh deals, as it may have won its place by luck. */
const MIN_FINALISTS = 6;
/** Enough for every search to play both seats in each step. */
const MIN_ROUND_GAMES = 200;
/** A matchup starts as so many even matches, so that a short lucky run does not make a deck. */
const EVEN_START = 6;
/** Decks that differ in no more than this share of their cards are one to a reader. */
const ALIKE = 0.12;

function rateOf(entrant: Entrant, rival: Entrant): number {
  const { games = 0, score = 0 } = entrant.record.get(rival) ?? {};
  return (score + EVEN_START / 2) / (games + EVEN_START);
}

function difference(a: Deck, b: Deck): number {
  return sum([...new Set(a)].map((card) => Math.max(0, copiesIn(a, card) - copiesIn(b, card)))) / a.length;
}

/** What the deck wins against the field. */
export async function winsAgainst(
  trials: Trials,
  purpose: string,
  deck: Deck,
  field: Field,
  games: number,
): Promise<Points> {
  const wins = new Slope();
  const fixtures = against(field, 2 * Math.floor(games / 2), () => deck);
  await trials.play(purpose, fixtures, (_, [{ score }]) => wins.add(1, score));
  return wins.points as Points;
}

export class FieldSearch {
  rounds = 0;
  /** The best reply of the last round, with the mix that it answered. */
  lastReply: { readonly deck: Deck; readonly field: Field } | null = null;
  /** The oldest first. */
  private readonly entrants: Entrant[] = [];
  /** Those that were made for random decks. */
  private openers: readonly Entrant[] = [];
  private matchups = 0;

  constructor(
    private readonly trials: Trials,
    private readonly searches: readonly ReplySearch[],
  ) {}

  /** The decks worth showing: the best opener, those of the mix, the latest of each search, and then the mix's closest rivals. */
  get finalists(): Entrant[] {
    const { mix } = this;
    const latest = this.entrants.toReversed();
    const heads = latest.filter((entrant) => entrant === latest.find(({ search }) => search === entrant.search));
    const wanted = [...this.openers.slice(0, 1), ...mix.sort((a, b) => b.share - a.share), ...heads];
    const threat = (entrant: Entrant): number => sum(mix.map((rival) => rival.share * rateOf(entrant, rival)));
    const chosen: Entrant[] = [];
    for (const entrant of [...wanted, ...this.table.sort((a, b) => threat(b) - threat(a))]) {
      const isNew = chosen.every(({ deck }) => difference(entrant.deck, deck) > ALIKE);
      if (isNew && chosen.length < (wanted.includes(entrant) ? MAX_FINALISTS : MIN_FINALISTS)) chosen.push(entrant);
    }
    return chosen;
  }

  private get mix(): Entrant[] {
    return this.entrants.filter(({ share }) => share > 0);
  }

  /** Those that have dropped out of the mix stay for a while, or decks that beat each other in a ring would take turns for ever. */
  private get table(): Entrant[] {
    return this.entrants.toSorted((a, b) => b.lastWanted - a.lastWanted || b.share - a.share).slice(0, MAX_TABLE);
  }

  async run(games: number): Promise<void> {
    const end = this.trials.games + games;
    await this.open(Math.max(MIN_ROUND_GAMES, games * OPENING_SHARE));
    const least = Math.max(MIN_ROUND_GAMES, games * ROUND.least);
    let [gain, quiet, earlier]: [number, number, Field] = [ROUND.clearGain, 0, []];
    while (quiet < QUIET.rounds && end - this.trials.games > least) {
      const ease = Math.min(1, ROUND.clearGain / Math.max(gain, QUIET.gain));
      const size = Math.min(end - this.trials.games, Math.max(least, games * ROUND.most * ease * ease));
      const { mix, table } = this;
      const field = mix.map(({ deck, share }) => ({ deck, share }));
      const novelty = (deck: Deck): number => Math.min(1, ...earlier.map((old) => difference(deck, old.deck)));
      const change = sum(field.map(({ deck, share }) => share * novelty(deck)));
      for (const search of this.searches) search.forget(change);
      earlier = field;
      const hedged = table.map(({ deck, share }) => ({ deck, share: (1 - HEDGE) * share + HEDGE / table.length }));
      const replies = await this.admit(await this.improve(hedged, size), size);
      const rates = replies.map((reply) => sum(mix.map((rival, i) => field[i].share * rateOf(reply, rival))));
      gain = Math.max(...rates) - 0.5;
      this.lastReply = { deck: replies[rates.indexOf(Math.max(...rates))].deck, field };
      quiet = gain > QUIET.gain ? 0 : quiet + 1;
    }
  }

  /** Every search offers its best deck against random ones, the most successful first. */
  private async open(games: number): Promise<void> {
    const random = Seed.from(this.trials.seedFor("meta/rivals")).stream(Stream.deal);
    const sources = sourcesOf(this.trials.game, this.trials.plan);
    const rivals = Array.from({ length: RANDOM_RIVALS }, () => random.pick(sources).dealer(random));
    const leaders = await this.improve(
      rivals.map((deck) => ({ deck, share: 1 / RANDOM_RIVALS })),
      games,
    );
    for (const search of this.searches) search.settle();
    this.openers = await this.admit([...new Set([...leaders, ...this.searches])], games);
  }

  /** Every search gets a look at the field, and those that do best go on. Gives those, the best first. */
  private async improve(field: Field, games: number): Promise<ReplySearch[]> {
    let active = [...this.searches];
    for (let step = 0; step < STEPS_A_ROUND; step++) {
      const size = Math.floor((games * (1 - MATCHUP_SHARE)) / STEPS_A_ROUND / active.length);
      await Promise.all(active.map((search) => search.step(field, size)));
      active = active.sort((a, b) => b.winRate - a.winRate).slice(0, ACTIVE);
    }
    return active;
  }

  /** Ends a round: each search's best deck joins the table, and the mix is solved again. */
  private async admit(searches: readonly ReplySearch[], games: number): Promise<Entrant[]> {
    const lastWanted = this.rounds + 1;
    const offered = searches.map((search): Entrant => {
      const deck = search.best();
      const known = this.entrants.find((entrant) => difference(deck, entrant.deck) === 0);
      if (known !== undefined) return Object.assign(known, { lastWanted });
      return this.entrants[this.entrants.push({ deck, search, share: 0, lastWanted, record: new Map() }) - 1];
    });
    const { table } = this;
    await this.meet(table, (entrant) => entrant.share > 0 || offered.includes(entrant), games * MATCHUP_SHARE);
    const shares = equilibriumOf(table.map((entrant) => table.map((rival) => rateOf(entrant, rival))));
    for (const entrant of this.entrants) {
      entrant.share = shares[table.indexOf(entrant)] ?? 0;
      if (entrant.share > 0) entrant.lastWanted = lastWanted;
    }
    this.rounds++;
    return offered;
  }

  /** Shares the matches among the pairs that have met least. A pair of decks that both matter counts for more. */
  private async meet(table: readonly Entrant[], matters: (entrant: Entrant) => boolean, games: number): Promise<void> {
    const pairs = table.flatMap((a, i) =>
      table.slice(0, i).map((b) => ({
        a,
        b,
        had: a.record.get(b)?.games ?? 0,
        more: 0,
        weight: [0, 1, 4][[a, b].filter(matters).length],
      })),
    );
    const wanted = pairs.filter(({ weight }) => weight > 0);
    const lot = 2 * Math.ceil(games / 1000);
    const plenty = ({ had, more, weight }: (typeof pairs)[0]): number => (had + more) / weight;
    for (let given = 0; given + lot <= games && wanted.length > 0; given += lot) {
      wanted.reduce((least, pair) => (plenty(pair) < plenty(least) ? pair : least)).more += lot;
    }
    await Promise.all(
      wanted
        .filter(({ more }) => more > 0)
        .map(async ({ a, b, had, more }) => {
          const wins = await winsAgainst(
            this.trials,
            `meta/matchup${this.matchups++}`,
            a.deck,
            [{ deck: b.deck, share: 1 }],
            more,
          );
          const score = (a.record.get(b)?.score ?? 0) + (wins.value * more) / 100;
          a.record.set(b, { games: had + more, score });
          b.record.set(a, { games: had + more, score: had + more - score });
        }),
    );
  }
}
