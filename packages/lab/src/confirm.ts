import type { CardRow } from "./card-rows.ts";
import type { Plan } from "./plan.ts";
import type { Judgement } from "./statistics/verdicts.ts";
import type { Summary } from "./summary.ts";

export interface ConfirmedCard extends Judgement {
  readonly id: string;
  readonly name: string;
  /** The verdict is not the first run's. */
  readonly changed: boolean;
  /** It changed, and the two effects differ by more than chance would make them. */
  readonly dependsOnBot: boolean;
}

/** How another bot sees the same cards, on the same deals. */
export interface Confirmation {
  readonly bot: string;
  readonly games: number;
  readonly partial?: true;
  readonly digest: string;
  readonly cards: readonly ConfirmedCard[];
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

/** `second` must be a run of `withBot`. */
export function confirmationOf(first: Pick<Summary, "cards">, second: Summary): Confirmation {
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
  const { lineup, games, partial, digest, cards } = second;
  return { bot: lineup[0], games, ...(partial ? { partial } : {}), digest, cards: cards.map(row) };
}
