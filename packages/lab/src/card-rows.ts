import { type Card, deckLimit, factionsOf, type Game, labelOf, quote } from "@deckwright/engine";
import { affordRateOf, SELDOM_AFFORDABLE } from "./pace.ts";
import { dealtCards, type Plan, rotationsOf } from "./plan.ts";
import type { Run } from "./run.ts";
import { round } from "./statistics/arithmetic.ts";
import {
  CANNOT_TELL,
  gamesToSettle,
  intervalOf,
  type Judgement,
  judgeAll,
  riskAt,
  type Settling,
  settlingOf,
} from "./statistics/verdicts.ts";
import { dealCount, type Tally, USAGE_CELLS, Usage, WIN } from "./tally.ts";

/** The figures that players know. Each counts a seat's match once, and is null where there is none to count. */
export interface CardUsage {
  readonly winRateInDeck: number | null;
  readonly winRateWhenDrawn: number | null;
  readonly winRateWhenPlayed: number | null;
  /** Of the matches in which it was drawn, the share in which it was played. */
  readonly playRate: number | null;
}

export interface CardRow extends Pick<Card, "id" | "name" | "cost" | "attack" | "health">, Judgement, CardUsage {
  /** Absent for a neutral card. Several are joined by ", ". */
  readonly faction?: string;
  readonly rarity?: string;
  /** Present if matches seldom last long enough to pay for it. Its effect is then mostly that of a dead card. */
  readonly seldomAffordable?: true;
  /** For an unsure card: about how many more matches would give a verdict, if its effect is as estimated. */
  readonly gamesToSettle: number | null;
}

export interface CardFindings {
  /** Null in a game without a card set. */
  readonly coverage: {
    readonly inSheet: number;
    readonly played: number;
    readonly inFull: number;
    /** Present if unmodelled cards were kept out of random decks: how many. */
    readonly undealt?: number;
    /** Present if any card's copies are 0: how many. They count as played in full, since nothing of them is missed. */
    readonly cut?: number;
    /** Present if a tower, a token or the like is unmodelled: their IDs. They have no row to say so. */
    readonly unmodelledParts?: readonly string[];
  } | null;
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
export function coverageOf(game: Game, { rules, coverage }: Plan): CardFindings["coverage"] {
  const cardRules = game.cards;
  if (cardRules === undefined) return null;
  const deckCards = rules.cards.filter((card) => cardRules.isDealt(card));
  const count = deckCards.length;
  const { inSheet, played, unmodelled } = coverage ?? { inSheet: count, played: count, unmodelled: [] };
  const cut = deckCards.filter((card) => deckLimit(cardRules, card) === 0).length;
  const deckIds = new Set(deckCards.map(({ id }) => id));
  const unmodelledParts = unmodelled.filter((id) => !deckIds.has(id));
  return {
    inSheet,
    played,
    inFull: played - unmodelled.length,
    ...(rules.undealt && { undealt: rules.undealt.length }),
    ...(cut > 0 && { cut }),
    ...(unmodelledParts.length > 0 && { unmodelledParts }),
  };
}

/** In a `lopsided` run any card would look even, so none is called fair. */
export function cardFindings(
  game: Game,
  plan: Plan,
  { tally, effects, looks }: Run,
  band: number,
  lopsided: boolean,
): CardFindings & { readonly cardWarnings: string[] } {
  const risk = riskAt(looks);
  const unmodelled = new Set(plan.coverage?.unmodelled);
  const rated = new Map([...effects].filter(([card]) => !unmodelled.has(plan.rules.cards[card].id)));
  const judgements = judgeAll(rated, band, risk);
  const run = { games: dealCount(tally) * rotationsOf(plan), cards: rated.size, band, risk };
  function judge(card: number): Judgement & Pick<CardRow, "gamesToSettle"> {
    const [estimate, judgement = CANNOT_TELL] = [effects.get(card), judgements.get(card)];
    if (unmodelled.has(plan.rules.cards[card].id)) {
      return { ...(estimate ? intervalOf(estimate, risk) : CANNOT_TELL), verdict: "unmodelled", gamesToSettle: null };
    }
    const verdict = lopsided && judgement.verdict === "fair" ? "unsure" : judgement.verdict;
    const canSettle = verdict === "unsure" && estimate !== undefined && !lopsided;
    return { ...judgement, verdict, gamesToSettle: canSettle ? gamesToSettle(estimate, run) : null };
  }
  const positions = dealtCards(game, plan.rules);
  const factions = game.cards && factionsOf(game.cards, plan.rules);
  const affordRate = affordRateOf(game, plan, tally);
  const cards = positions.map((card): CardRow => {
    const { id, name, cost, attack, health } = plan.rules.cards[card];
    const faction = factions?.ofCard[card].map((at) => factions.names[at]).join(", ");
    const rarity = labelOf(plan.rules.cards[card], "rarity");
    const usage = usageOf(tally, card);
    // A card that is often played is affordable in some way that its cost does not show.
    const isDear =
      usage.winRateInDeck !== null && Math.max(affordRate(cost) ?? 1, usage.playRate ?? 0) < SELDOM_AFFORDABLE;
    return {
      ...{ id, name, cost, attack, health, ...(faction && { faction }), ...(rarity && { rarity }) },
      ...judge(card),
      ...(isDear && { seldomAffordable: true }),
      ...usage,
    };
  });
  const seldom = cards.filter(
    ({ playRate }, i) => (playRate ?? 1) < SELDOM && usageAt(tally, positions[i], Usage.drawn) >= MIN_DRAWS,
  );
  return {
    coverage: coverageOf(game, plan),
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
