import { type Card, type Game, quote } from "@deckwright/engine";
import { dealtCards, type Plan, rotationsOf } from "./plan.ts";
import { estimateEffects } from "./statistics/effects.ts";
import { round } from "./statistics/round.ts";
import { gamesToSettle, type Settling, settlingOf } from "./statistics/settle.ts";
import { CANNOT_TELL, type Judgement, judgeAll } from "./statistics/verdicts.ts";
import { dealCount, type Tally, USAGE_CELLS, Usage, WIN } from "./tally.ts";

/** How much of a designer's sheet was read. */
export interface Coverage {
  /** Cards in the sheet, with any that were left out. */
  readonly inSheet: number;
  readonly played: number;
  /** The IDs of the cards that are played on their numbers alone. */
  readonly unmodelled: readonly string[];
}

/** The figures that players know. Each counts a seat's match once, and is null where there is none to count. */
export interface CardUsage {
  readonly winRateInDeck: number | null;
  readonly winRateWhenDrawn: number | null;
  readonly winRateWhenPlayed: number | null;
  /** Of the matches in which it was drawn, the share in which it was played. */
  readonly playRate: number | null;
}

export interface CardRow extends Pick<Card, "id" | "name" | "cost" | "attack" | "health">, Judgement, CardUsage {
  /** For an unsure card: about how many more matches would give a verdict, if its effect is as estimated. */
  readonly gamesToSettle: number | null;
}

export interface CardFindings {
  /** Null in a game without a card set. */
  readonly coverage: { readonly inSheet: number; readonly played: number; readonly inFull: number } | null;
  /** Null unless more matches would settle some unsure card. */
  readonly settle: Settling | null;
  /** Those that may be in a deck, in the order of the set. */
  readonly cards: readonly CardRow[];
}

/** Below this play rate, a card's effect says more about the bot or the pace of the game than about the card. */
export const SELDOM = 0.1;
/** Fewer draws than this prove nothing about a play rate. */
const MIN_DRAWS = 30;
const MAX_NAMED = 8;

/** A cell of `Usage`, with those of the later stages added. */
function usageAt({ usage }: Tally, card: number, cell: number): number {
  let total = 0;
  for (let later = cell; later < USAGE_CELLS; later += 2) total += usage[card * USAGE_CELLS + later];
  return total;
}

function usageOf(tally: Tally, card: number): CardUsage {
  const at = (cell: number): number => usageAt(tally, card, cell);
  const ratio = (part: number, whole: number): number | null => (whole === 0 ? null : round(part / whole));
  const winRate = (cell: number): number | null => ratio(at(cell + 1), WIN * at(cell));
  return {
    winRateInDeck: winRate(Usage.inDeck),
    winRateWhenDrawn: winRate(Usage.drawn),
    winRateWhenPlayed: winRate(Usage.played),
    playRate: ratio(at(Usage.played), at(Usage.drawn)),
  };
}

function playWarning(how: string, cards: readonly CardRow[]): string[] {
  if (cards.length === 0) return [];
  const named = cards.slice(0, MAX_NAMED).map(({ name }) => quote(name));
  const more = cards.length > MAX_NAMED ? ` and ${cards.length - MAX_NAMED} more` : "";
  return [`The bots ${how}: ${named.join(", ")}${more}. Such a card's effect is that of a dead card in the hand.`];
}

/** Without a sheet's own account, every card but those that the game supplies was read in full. */
function coverageOf(game: Game, { rules }: Plan, given?: Coverage): CardFindings["coverage"] {
  if (game.cards === undefined) return null;
  const count = dealtCards(game, rules).length;
  const { inSheet, played, unmodelled } = given ?? { inSheet: count, played: count, unmodelled: [] };
  return { inSheet, played, inFull: played - unmodelled.length };
}

export function cardFindings(
  game: Game,
  plan: Plan,
  tally: Tally,
  band: number,
  coverage?: Coverage,
): CardFindings & { readonly cardWarnings: string[] } {
  const { estimates } = estimateEffects(plan, tally);
  const judgements = judgeAll(estimates, band);
  const moreGames = gamesToSettle(dealCount(tally) * rotationsOf(plan), estimates.size, band);
  const unmodelled = new Set(coverage?.unmodelled);
  const positions = dealtCards(game, plan.rules);
  const cards = positions.map((card): CardRow => {
    const { id, name, cost, attack, health } = plan.rules.cards[card];
    const judgement = judgements.get(card) ?? CANNOT_TELL;
    const verdict = unmodelled.has(id) ? "unmodelled" : judgement.verdict;
    const estimate = estimates.get(card);
    const more = verdict === "unsure" && estimate !== undefined ? moreGames(estimate) : null;
    return { id, name, cost, attack, health, ...judgement, verdict, gamesToSettle: more, ...usageOf(tally, card) };
  });
  const seldom = cards.filter(
    ({ playRate }, i) => (playRate ?? 1) < SELDOM && usageAt(tally, positions[i], Usage.drawn) >= MIN_DRAWS,
  );
  return {
    coverage: coverageOf(game, plan, coverage),
    settle: settlingOf(cards.flatMap((card) => card.gamesToSettle ?? [])),
    cards,
    cardWarnings: [
      ...playWarning(
        "never played",
        seldom.filter(({ playRate }) => playRate === 0),
      ),
      ...playWarning(
        `seldom played (under ${100 * SELDOM}% of the times drawn)`,
        seldom.filter(({ playRate }) => playRate !== 0),
      ),
    ],
  };
}
