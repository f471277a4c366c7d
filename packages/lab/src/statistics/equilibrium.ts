import { type Random, Seed, Stream } from "@deckwright/engine";
import { solve } from "yalps";
import { sum } from "./arithmetic.ts";
import { nearNormal } from "./distributions.ts";

/** Cell (i, j) is about deck i against deck j. */
export type Matrix = readonly (readonly number[])[];

export interface Share {
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

export interface Standing extends Share {
  /** The deck's win rate against the mix, and its standard error. */
  readonly againstMix: number;
  readonly error: number;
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

function resample(winRates: Matrix, errors: Matrix, random: Random): Matrix {
  const rates = winRates.map((row) => [...row]);
  for (let i = 0; i < rates.length; i++) {
    for (let j = 0; j < i; j++) {
      rates[i][j] = Math.min(1, Math.max(0, rates[i][j] + errors[i][j] * nearNormal(random)));
      rates[j][i] = 1 - rates[i][j];
    }
  }
  return rates;
}

/** The mix, with how far its figures move when the matchups are redrawn within their errors. */
export function standingsOf(winRates: Matrix, errors: Matrix): Standing[] {
  const random = Seed.from("equilibrium").stream(Stream.effects);
  const redrawn = Array.from({ length: RESAMPLES }, () => resample(winRates, errors, random));
  const mixes = redrawn.map(equilibriumOf);
  const shares = equilibriumOf(winRates);
  const against = (mix: readonly number[], row: readonly number[]): number => sum(mix.map((part, j) => part * row[j]));
  const length = (parts: readonly number[]): number => Math.sqrt(sum(parts.map((part) => part * part)));
  return shares.map((share, deck) => {
    const sorted = mixes.map((mix) => mix[deck]).sort((a, b) => a - b);
    const againstMix = against(shares, winRates[deck]);
    const moves = mixes.map((mix, i) => against(mix, redrawn[i][deck]) - againstMix);
    // The mix is uncertain too. But a deck in it is even by definition, however little is known, hence the floor.
    const error = Math.max(
      length(moves) / Math.sqrt(RESAMPLES),
      length(shares.map((other, j) => other * errors[deck][j])),
    );
    const [low, high] = [Math.min(share, sorted[TAIL]), Math.max(share, sorted[RESAMPLES - 1 - TAIL])];
    return { share, low, high, againstMix, error };
  });
}
