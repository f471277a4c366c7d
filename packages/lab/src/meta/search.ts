// Grows a field of decks: the best replies to its equilibrium join it, and it is solved again.
import type { Deck } from "@deckwright/engine";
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
  /** The last round in which it had a share, or -1. */
  lastMixed: number;
  /** Its win rates against others. */
  readonly record: Map<Entrant, number>;
}

export const MAX_ROUNDS = 6;
const STEPS_A_ROUND = 4;
/** The searches that go on in a round, and that each offer a deck. */
const ACTIVE = 3;
/** The part of a round's matches that goes on the matchups. */
const MATCHUP_SHARE = 0.25;
/** The search ends once this many rounds running have found no reply that wins more than this. */
const QUIET = { rounds: 2, winRate: 0.52 };
const MAX_VETERANS = 3;
const MIN_GAMES = 20;
export const MAX_META_DECKS = 8;
/** Decks that differ in no more than this share of their cards are one to a reader. */
const ALIKE = 0.12;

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
  const fixtures = against(field, 2 * Math.ceil(Math.max(MIN_GAMES, games) / 2), () => deck);
  await trials.play(purpose, fixtures, (_, [{ score }]) => wins.add(1, score));
  return wins.points as Points;
}

export class FieldSearch {
  rounds = 0;
  /** The best reply of the last round, with the field that it answered. */
  lastReply: { readonly deck: Deck; readonly field: Field } | null = null;
  /** The oldest first. */
  private readonly entrants: Entrant[] = [];
  private matchups = 0;

  constructor(
    private readonly trials: Trials,
    private readonly searches: readonly ReplySearch[],
  ) {}

  /** The decks worth showing: those of the mix, the latest of each search, and then the latest others. */
  get finalists(): Entrant[] {
    const latest = this.entrants.toReversed();
    const heads = latest.filter((entrant) => entrant === latest.find(({ search }) => search === entrant.search));
    const wanted = [...latest.filter(({ share }) => share > 0), ...heads];
    const chosen: Entrant[] = [];
    for (const entrant of [...wanted, ...latest]) {
      const room = wanted.includes(entrant) ? MAX_META_DECKS : ACTIVE;
      if (chosen.length < room && chosen.every(({ deck }) => difference(entrant.deck, deck) > ALIKE))
        chosen.push(entrant);
    }
    return chosen;
  }

  private get mix(): Entrant[] {
    return this.entrants.filter(({ share }) => share > 0);
  }

  /** The latest to have dropped out of the mix. */
  private get veterans(): Entrant[] {
    const dropped = this.entrants.filter(({ share, lastMixed }) => share === 0 && lastMixed >= 0);
    return dropped.sort((a, b) => b.lastMixed - a.lastMixed).slice(0, MAX_VETERANS);
  }

  async run(games: number): Promise<void> {
    const each = games / (MAX_ROUNDS + MATCHUP_SHARE);
    await this.admit(this.searches, each * MATCHUP_SHARE);
    for (let quiet = 0; this.rounds < MAX_ROUNDS && quiet < QUIET.rounds; this.rounds++) {
      const { mix } = this;
      const field = mix.map(({ deck, share }) => ({ deck, share }));
      const earlier = this.lastReply?.field ?? field;
      const novelty = (deck: Deck): number => Math.min(...earlier.map((old) => difference(deck, old.deck)));
      const change = sum(field.map(({ deck, share }) => share * novelty(deck)));
      for (const search of this.searches) search.forget(change);
      let active = this.searches;
      for (let step = 0; step < STEPS_A_ROUND; step++) {
        // Every search gets a look at each new field, and those that do best against it go on.
        if (step > 0) active = active.toSorted((a, b) => b.winRate - a.winRate).slice(0, ACTIVE);
        const size = Math.max(MIN_GAMES, (each * (1 - MATCHUP_SHARE)) / STEPS_A_ROUND / active.length);
        await Promise.all(active.map((search) => search.step(field, size)));
      }
      const replies = await this.admit(active, each * MATCHUP_SHARE);
      const rates = replies.map(({ record }) =>
        sum(mix.map((rival, i) => field[i].share * (record.get(rival) ?? 0.5))),
      );
      const best = Math.max(...rates);
      this.lastReply = { deck: replies[rates.indexOf(best)].deck, field };
      quiet = best > QUIET.winRate ? 0 : quiet + 1;
    }
  }

  /** Each search's best deck meets the mix, the veterans and the other newcomers, and the mix is solved again among them all. */
  private async admit(searches: readonly ReplySearch[], games: number): Promise<Entrant[]> {
    const offered = searches.map((search): Entrant => {
      const deck = search.best();
      const known = this.entrants.find((entrant) => difference(deck, entrant.deck) === 0);
      if (known === undefined) this.entrants.push({ deck, search, share: 0, lastMixed: -1, record: new Map() });
      return known ?? this.entrants[this.entrants.length - 1];
    });
    // Without those that have dropped out, decks that beat each other in a ring would take turns for ever.
    const table = [...new Set([...this.mix, ...this.veterans, ...offered])];
    const unmet = table.flatMap((a, i) => table.slice(0, i).flatMap((b) => (a.record.has(b) ? [] : [[a, b]])));
    await Promise.all(
      unmet.map(async ([a, b]) => {
        const purpose = `meta/matchup${this.matchups++}`;
        const { value } = await winsAgainst(
          this.trials,
          purpose,
          a.deck,
          [{ deck: b.deck, share: 1 }],
          games / unmet.length,
        );
        a.record.set(b, value / 100);
        b.record.set(a, 1 - value / 100);
      }),
    );
    const shares = equilibriumOf(table.map(({ record }) => table.map((rival) => record.get(rival) ?? 0.5)));
    for (const [i, entrant] of table.entries()) {
      entrant.share = shares[i];
      if (shares[i] > 0) entrant.lastMixed = this.rounds;
    }
    return offered;
  }
}
