import type { CardRow } from "./card-rows.ts";
import type { DeckVerdict } from "./decks.ts";
import type { Plan } from "./plan.ts";
import { zBeyond } from "./statistics/distributions.ts";
import { errorOf, type NamedRate, type Rate } from "./statistics/rates.ts";
import { type Judgement, riskAt } from "./statistics/verdicts.ts";
import type { Summary } from "./summary.ts";

export interface ConfirmedCard extends Judgement {
  readonly id: string;
  readonly name: string;
  /** The verdict is not the first run's. */
  readonly changed: boolean;
  /** It changed, and the two effects differ by more than chance would make them. */
  readonly dependsOnBot: boolean;
}

export interface ConfirmedDeck extends NamedRate {
  /** Null for a lone deck, which has none. */
  readonly verdict: DeckVerdict | null;
  readonly changed: boolean;
  /** Its win rate or a matchup surely moved by more than the band, or surely moved and changed the verdict. */
  readonly dependsOnBot: boolean;
}

/** How another bot sees the same cards and decks, on the same deals. */
export interface Confirmation {
  readonly bot: string;
  readonly games: number;
  readonly partial?: true;
  readonly digest: string;
  readonly cards: readonly ConfirmedCard[];
  /** Present when decks were given. */
  readonly decks?: readonly ConfirmedDeck[];
}

/** The same plan with one bot, which the game must know, in every seat. */
export function withBot(plan: Plan, bot: string): Plan {
  return { ...plan, bots: plan.bots.map(() => bot) };
}

function effectsDiffer(a: Judgement, b: Judgement): boolean {
  if (a.effect === null || a.high === null || b.effect === null || b.high === null) return false;
  const [gap, first, second] = [a.effect - b.effect, a.high - a.effect, b.high - b.effect];
  return gap * gap > first * first + second * second;
}

type Findings = Pick<Summary, "cards" | "decks" | "matchups" | "equilibrium">;

function confirmedDecks(first: Findings, second: Summary, decks: readonly NamedRate[]): ConfirmedDeck[] {
  const sure = zBeyond(riskAt(second.looks ?? 1) / (decks.length * decks.length));
  const ratesOf = (run: Findings, deck: number): (Rate | null)[] => [
    run.decks?.[deck] ?? null,
    ...(run.matchups?.[deck] ?? []),
  ];
  /** The least that a rate has surely moved by, which is below zero if it may not have. */
  const sureMove = (a: Rate | null, b: Rate | null): number => {
    if (a?.winRate == null || b?.winRate == null) return -1;
    return Math.abs(a.winRate - b.winRate) - sure * Math.sqrt(errorOf(a) * errorOf(a) + errorOf(b) * errorOf(b));
  };
  return decks.map((rate, deck) => {
    const [before, verdict] = [first, second].map(({ equilibrium }) => equilibrium?.[deck].verdict ?? null);
    const [olds, news] = [first, second].map((run) => ratesOf(run, deck));
    const moved = Math.max(...olds.map((old, i) => sureMove(old, news[i])));
    const changed = verdict !== before;
    return { ...rate, verdict, changed, dependsOnBot: moved > (changed ? 0 : second.band / 100) };
  });
}

/** `second` must be a run of `withBot`. */
export function confirmationOf(first: Findings, second: Summary): Confirmation {
  const row = (card: CardRow, i: number): ConfirmedCard => {
    const { id, name, effect, low, high, verdict } = card;
    const changed = verdict !== first.cards[i].verdict;
    return {
      id,
      name,
      effect,
      low,
      high,
      verdict,
      changed,
      dependsOnBot: changed && effectsDiffer(first.cards[i], card),
    };
  };
  const { lineup, games, partial, digest, cards, decks } = second;
  return {
    bot: lineup[0],
    games,
    ...(partial ? { partial } : {}),
    digest,
    cards: cards.map(row),
    ...(decks && { decks: confirmedDecks(first, second, decks) }),
  };
}
