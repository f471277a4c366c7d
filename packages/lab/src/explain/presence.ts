// What having a card does: decks that were dealt it play again with random cards in its places.
import { Seed, Stream } from "@deckwright/engine";
import { subjectOf } from "../fixtures.ts";
import { baseAmong, membersOf, sourcesOf } from "../plan.ts";
import { mean, round } from "../statistics/arithmetic.ts";
import { added, boundsOf, type Points, Slope, surelyAbove } from "../statistics/slope.ts";
import { buildersOf, copiesIn } from "../trials/deck-builder.ts";
import { type Example, type Trials, withDeck } from "../trials/trials.ts";

/** How much the card's effect changes when this other card is in a deck. */
export interface Company {
  readonly id: string;
  readonly name: string;
  readonly change: number;
  readonly low: number;
  readonly high: number;
  /** Not zero, after correcting for the number of cards. */
  readonly significant: boolean;
}

/** When a card is first played, in the game's unit of length. */
export interface Timing {
  readonly unit: string;
  /** The share of matches in which it is played, of those in which it could be seen. */
  readonly playRate: number;
  /** The quartiles. Null if the game does not tell the time. */
  readonly early: number | null;
  readonly median: number | null;
  readonly late: number | null;
}

export interface Presence {
  /** For one copy, on the scale of a run's effects. Null if no deck could do without it. */
  readonly effect: Points | null;
  /** The cards beside which it does best, and the opponents' against which it does worst. */
  readonly partners: readonly Company[];
  readonly enemies: readonly Company[];
  /** Null if it was never played, or the game does not report plays. */
  readonly timing: Timing | null;
  /** A match that it turns: to a win if the card is above even, and else to a loss. */
  readonly example: Example | null;
}

const MAX_COMPANY = 5;
/** Another card must be there, and not be, in at least so many deals. */
const MIN_DEALS = 50;

/** The card's effect with and without each other card in some decks. */
class Split {
  private readonly sides: readonly (readonly [Slope, Slope])[];

  constructor(private readonly cards: readonly number[]) {
    this.sides = cards.map(() => [new Slope(), new Slope()]);
  }

  add(held: ReadonlySet<number>, copies: number, gain: number): void {
    for (const [i, card] of this.cards.entries()) this.sides[i][Number(held.has(card))].add(copies, gain);
  }

  /** Those that most surely move it in the direction of the sign. */
  leaders({ plan }: Trials, sign: 1 | -1): Company[] {
    const rows = this.sides.flatMap(([absent, present], i) => {
      const [without, beside] = [absent.points, present.points];
      const isEnough = Math.min(absent.count, present.count) >= MIN_DEALS;
      return without && beside && isEnough ? { card: this.cards[i], change: added(beside, without, -1) } : [];
    });
    const isSure = surelyAbove(
      rows.map(({ change }) => ({ ...change, value: sign * change.value })),
      0,
    );
    return rows
      .map(({ card, change }, i) => ({ card, change, significant: isSure[i], z: (sign * change.value) / change.error }))
      .filter(({ z }) => z > 0)
      .sort((a, b) => b.z - a.z)
      .slice(0, MAX_COMPANY)
      .map(({ card, change, significant }) => {
        const { id, name } = plan.rules.cards[card];
        return { id, name, change: round(change.value), ...boundsOf(change), significant };
      });
  }
}

function timingOf(unit: string, times: ReadonlyMap<number, number>, chances: number): Timing | null {
  const sorted = [...times].sort(([a], [b]) => a - b);
  const plays = sorted.reduce((total, [, count]) => total + count, 0);
  if (plays === 0) return null;
  const [early, median, late] = [1, 2, 3].map((quarter) => {
    let passed = 0;
    const at = sorted.find(([, count]) => {
      passed += count;
      return 4 * passed >= quarter * plays;
    });
    return sorted.at(-1)?.[0] === 0 ? null : (at?.[0] ?? null);
  });
  return { unit, playRate: round(plays / chances), early, median, late };
}

/** From a card's lead over the others to its effect: a run measures it against all that could take its place, itself included. */
export function asEffect({ game, plan }: Trials, card: number, { value, error }: Points): Points {
  const sources = sourcesOf(game, plan).filter(({ limits }) => limits[card] > 0);
  const scale = 1 - 1 / mean(sources.map(({ limits }) => baseAmong(plan, membersOf(limits)).length));
  return { value: value * scale, error: error * scale };
}

export async function measurePresence(trials: Trials, card: number, games: number): Promise<Presence> {
  const purpose = "explain/presence";
  const all = buildersOf(trials.game, trials.plan);
  const builders = all.filter(({ limits }) => limits[card] > 0);
  const others = [...new Set(all.flatMap(({ cards }) => cards))].filter((other) => other !== card);
  const random = Seed.from(trials.seedFor(purpose)).stream(Stream.deal);
  const holding = trials.from(purpose, games / 2, (dealt) => {
    const deck = dealt.decks[subjectOf(dealt)];
    if (!deck.includes(card)) return null;
    const fitting = builders.filter(({ limits }) => deck.every((held) => limits[held] > 0));
    const without = random.pick(fitting).without(deck, [card], random);
    return without && { fixtures: [dealt, withDeck(dealt, without)] };
  });
  const effect = new Slope();
  const [beside, against] = [new Split(others), new Split(others)];
  const times = new Map<number, number>();
  let chances = 0;
  /** The quickest match that it lost, and that it won. */
  const turned: ({ readonly length: number; readonly example: Example } | undefined)[] = [];
  await trials.play(purpose, holding, ({ fixtures: [fixture] }, [held, lacking]) => {
    const seat = subjectOf(fixture);
    const copies = copiesIn(fixture.decks[seat], card);
    const gain = held.score - lacking.score;
    effect.add(copies, gain);
    beside.add(new Set(fixture.decks[seat]), copies, gain);
    against.add(new Set(fixture.decks.toSpliced(seat, 1).flat()), copies, gain);
    const time = held.played.get(card);
    if (time !== undefined) times.set(time, (times.get(time) ?? 0) + 1);
    if (time !== undefined || held.seen.includes(card)) chances++;
    const side = Number(gain > 0);
    const isTelling = Math.abs(gain) === 1 && (time !== undefined || held.played.size === 0 || gain < 0);
    if (isTelling && held.length < (turned[side]?.length ?? Infinity)) {
      turned[side] = { length: held.length, example: trials.exampleOf(purpose, fixture) };
    }
  });
  const { points } = effect;
  return {
    effect: points && asEffect(trials, card, points),
    partners: beside.leaders(trials, 1),
    enemies: against.leaders(trials, -1),
    timing: timingOf(trials.game.lengthUnit, times, chances),
    example: turned[Number((points?.value ?? 0) > 0)]?.example ?? null,
  };
}
