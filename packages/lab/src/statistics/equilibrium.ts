import { type Random, Seed, Stream } from "@deckwright/engine";
import { solve } from "yalps";
import { sum } from "./sum.ts";

/** Cell (i, j) is about deck i against deck j. */
export type Matrix = readonly (readonly number[])[];

export interface Share {
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

const RESAMPLES = 200;
const TAIL = 5;

/** The mix of decks that no deck beats more than half of the time: a linear programme. */
export function equilibriumOf(winRates: Matrix): number[] {
  // With every payoff above zero, the least total weight that earns 1 against each deck is the mix, scaled.
  const { variables } = solve({
    direction: "minimize",
    objective: -1,
    constraints: new Map(winRates.map((_, against) => [against, { min: 1 }])),
    variables: winRates.map((row, deck): [number, Map<number, number>] => [
      deck,
      new Map([[-1, 1], ...row.map((rate, against): [number, number] => [against, 1 + rate])]),
    ]),
  });
  const weights = new Map(variables);
  const total = sum(weights.values());
  return winRates.map((_, deck) => (weights.get(deck) ?? 0) / total);
}

/** Near enough to normal, and the same in every JS engine. */
function normal(random: Random): number {
  let total = 0;
  for (let i = 0; i < 12; i++) total += random.word() / 0x100000000;
  return total;
}

function resample(winRates: Matrix, errors: Matrix, random: Random): Matrix {
  const rates = winRates.map((row) => [...row]);
  for (let i = 0; i < rates.length; i++) {
    for (let j = 0; j < i; j++) {
      rates[i][j] = Math.min(1, Math.max(0, rates[i][j] + errors[i][j] * normal(random)));
      rates[j][i] = 1 - rates[i][j];
    }
  }
  return rates;
}

/** The mix, with how far each share moves when the matchups are redrawn within their errors. */
export function sharesOf(winRates: Matrix, errors: Matrix): Share[] {
  const random = Seed.from("equilibrium").stream(Stream.effects);
  const mixes = Array.from({ length: RESAMPLES }, () => equilibriumOf(resample(winRates, errors, random)));
  return equilibriumOf(winRates).map((share, deck) => {
    const sorted = mixes.map((mix) => mix[deck]).sort((a, b) => a - b);
    return { share, low: Math.min(share, sorted[TAIL]), high: Math.max(share, sorted[RESAMPLES - 1 - TAIL]) };
  });
}
