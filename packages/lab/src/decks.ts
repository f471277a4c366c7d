import { quote } from "@deckwright/engine";
import { isRoundRobin, type Plan, rotationsOf, seatingsOf } from "./plan.ts";
import { round } from "./statistics/arithmetic.ts";
import { zBeyond } from "./statistics/distributions.ts";
import { type Share, standingsOf } from "./statistics/equilibrium.ts";
import { errorOf, type NamedRate, type Rate, rateOf, type Stratum, stratumOf } from "./statistics/rates.ts";
import { dealCount, type Tally, WIN } from "./tally.ts";

/**
 * By more than the band, `dominant` surely beats every other deck and `dead` surely loses to the mix. `viable` is surely
 * in the mix, or within the band of it.
 */
export type DeckVerdict = "dominant" | "viable" | "dead" | "unsure";

/** A deck's part in the mix of decks that no deck beats. `low` and `high` bound its share. */
export interface MixRow extends Share {
  readonly name: string;
  readonly winRateAgainstMix: number;
  readonly verdict: DeckVerdict;
}

export interface DeckFindings {
  /** Present when decks were given. */
  readonly decks?: readonly NamedRate[];
  /** In a round robin: the row's deck against the column's, in the order of `decks`. Null against itself. */
  readonly matchups?: readonly (readonly (Rate | null)[])[];
  /** In a round robin, once each pair has met. */
  readonly equilibrium?: readonly MixRow[];
}

function mixRows(plan: Plan, matchups: readonly (readonly (Rate | null)[])[], band: number, risk: number): MixRow[] {
  const winRates = matchups.map((row) => row.map((rate) => rate?.winRate ?? 0.5));
  const errors = matchups.map((row) => row.map(errorOf));
  const sure = zBeyond(risk / plan.decks.length);
  const [least, most] = [0.5 - band / 100, 0.5 + band / 100];
  return standingsOf(winRates, errors).map(({ share, low, high, againstMix, error }, deck): MixRow => {
    let verdict: DeckVerdict = round(low) > 0 || againstMix - sure * error >= least ? "viable" : "unsure";
    if (round(high) === 0 && againstMix + sure * error < least) verdict = "dead";
    if (winRates[deck].every((rate, j) => j === deck || rate - sure * errors[deck][j] > most)) verdict = "dominant";
    const { name } = plan.decks[deck];
    return {
      name,
      share: round(share),
      low: round(low),
      high: round(high),
      winRateAgainstMix: round(againstMix),
      verdict,
    };
  });
}

export function deckWarnings({ decks, rules, coverage }: Plan): string[] {
  const unmodelled = new Set(coverage?.unmodelled);
  const affected = decks.filter(({ cards }) => cards.some((card) => unmodelled.has(rules.cards[card].id)));
  const names = affected.map(({ name }) => quote(name)).join(", ");
  return affected.length === 0 ? [] : [`These decks hold unmodelled cards, played on what was read of them: ${names}.`];
}

export function deckFindings(plan: Plan, tally: Tally, band: number, risk: number): DeckFindings {
  if (plan.decks.length === 0) return {};
  const seatings = seatingsOf(plan);
  const rate = (deck: number, against?: number): Rate => {
    const strata = seatings.flatMap((seated, seating): Stratum[] => {
      const meets = seated.includes(deck) && (against === undefined || seated.includes(against));
      return meets ? [stratumOf(tally, seating, seated.indexOf(deck))] : [];
    });
    return rateOf(strata, WIN * rotationsOf(plan));
  };
  const decks = plan.decks.map(({ name }, deck) => ({ name, ...rate(deck) }));
  if (!isRoundRobin(plan)) return { decks };
  const matchups = decks.map((_, deck) => decks.map((_, against) => (deck === against ? null : rate(deck, against))));
  if (dealCount(tally) === 0) return { decks, matchups };
  return { decks, matchups, equilibrium: mixRows(plan, matchups, band, risk) };
}
