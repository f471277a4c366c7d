import { isRoundRobin, type Plan, rotationsOf, seatingsOf } from "./plan.ts";
import { Z_95 } from "./statistics/distributions.ts";
import { type Share, sharesOf } from "./statistics/equilibrium.ts";
import { type NamedRate, type Rate, rateOf, type Stratum, stratumOf } from "./statistics/rates.ts";
import { round } from "./statistics/round.ts";
import { sum } from "./statistics/sum.ts";
import { dealCount, type Tally, WIN } from "./tally.ts";

/** `dominant` surely beats every other deck. `dead` surely loses to the mix. `viable` is surely in it. */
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

/** Wilson's interval is lopsided, and this takes its longer arm. */
function errorOf(rate: Rate | null): number {
  if (rate === null || rate.winRate === null) return 0;
  return Math.max(rate.winRate - (rate.low ?? 0), (rate.high ?? 1) - rate.winRate) / Z_95;
}

function mixRows(plan: Plan, matchups: readonly (readonly (Rate | null)[])[]): MixRow[] {
  const winRates = matchups.map((row) => row.map((rate) => rate?.winRate ?? 0.5));
  const errors = matchups.map((row) => row.map(errorOf));
  const shares = sharesOf(winRates, errors);
  return shares.map(({ share, low, high }, deck): MixRow => {
    const againstMix = sum(shares.map((other, j) => other.share * winRates[deck][j]));
    const parts = shares.map((other, j) => other.share * errors[deck][j]);
    const margin = Z_95 * Math.sqrt(sum(parts.map((part) => part * part)));
    let verdict: DeckVerdict = round(low) > 0 ? "viable" : "unsure";
    if (round(high) === 0 && againstMix + margin < 0.5) verdict = "dead";
    if (matchups[deck].every((rate) => rate === null || (rate.low ?? 0) > 0.5)) verdict = "dominant";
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

export function deckFindings(plan: Plan, tally: Tally): DeckFindings {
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
  return dealCount(tally) === 0 ? { decks, matchups } : { decks, matchups, equilibrium: mixRows(plan, matchups) };
}
