import { sum } from "../statistics/arithmetic.ts";
import { isSameVariant, type Variant } from "./variants.ts";

/** A whole set, as one round played it. */
export interface Candidate {
  /** By subject. */
  readonly variants: readonly Variant[];
  /** How far its cards miss their aim, on the scale of an edit's size. */
  readonly misses: number;
  /** It was measured well enough, and no card was worth mending. */
  readonly isSettled: boolean;
}

/** The best of many noisy rounds flatters its set, so misses count for more here than in choosing an edit. */
const MISS_WEIGHT = 2;

function costOf({ variants, misses }: Candidate): number {
  return sum(variants.map(({ size }) => size)) + MISS_WEIGHT * misses;
}

/** Edits disturb each other, so the search may only end on a set that was played whole. This keeps those sets. */
export class Shortlist {
  private candidates: Candidate[] = [];

  /** A later look at the same set replaces the earlier one. */
  add(candidate: Candidate): void {
    const differs = ({ variants }: Candidate): boolean =>
      variants.some((variant, i) => !isSameVariant(variant, candidate.variants[i]));
    this.candidates = [...this.candidates.filter(differs), candidate];
  }

  best(): Candidate | undefined {
    return this.candidates.toSorted((a, b) => costOf(a) - costOf(b))[0];
  }
}
