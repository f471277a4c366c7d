// A symmetric matrix is kept as its lower triangle, row after row: cell (i, j ≤ i) is at rowStart(i) + j.
import type { Work } from "./work.ts";

/** A pivot this small beside its diagonal cell is rounding error: the column repeats earlier ones. */
const SINGULAR = 1e-9;
/** Vectors that share one pass over the triangle, which for a large set is far larger than the processor's cache. */
const BATCH = 4;

export function rowStart(row: number): number {
  return (row * (row + 1)) >>> 1;
}

export function dot(a: Float64Array, b: Float64Array, length: number = a.length): number {
  let sum = 0;
  for (let k = 0; k < length; k++) sum += a[k] * b[k];
  return sum;
}

/** The factor L of a positive definite matrix A = LLᵀ. */
export class Cholesky {
  private readonly rows: Float64Array[];

  private constructor(cells: Float64Array, size: number) {
    this.rows = Array.from({ length: size }, (_, i) => cells.subarray(rowStart(i), rowStart(i + 1)));
  }

  /** Overwrites the triangle. Null if the matrix is singular. */
  static *factor(cells: Float64Array, size: number): Work<Cholesky | null> {
    const factor = new Cholesky(cells, size);
    const { rows } = factor;
    for (let i = 0; i < size; i++) {
      const row = rows[i];
      const first = i - (i % BATCH);
      if (i === first) yield factor.substitute(rows.slice(i, i + BATCH), 0, i);
      for (let j = first; j < i; j++) row[j] = (row[j] - dot(row, rows[j], j)) / rows[j][j];
      const pivot = row[i] - dot(row, row, i);
      if (!(pivot > SINGULAR * row[i])) return null;
      row[i] = Math.sqrt(pivot);
    }
    return factor;
  }

  /** The x for which Ax = b. */
  solve(b: Float64Array): Float64Array {
    const { rows } = this;
    const x = b.slice();
    for (let i = 0; i < rows.length; i++) x[i] = (x[i] - dot(rows[i], x, i)) / rows[i][i];
    for (let i = rows.length - 1; i >= 0; i--) {
      const row = rows[i];
      const solved = x[i] / row[i];
      x[i] = solved;
      for (let j = 0; j < i; j++) x[j] -= row[j] * solved;
    }
    return x;
  }

  /** The diagonal of A⁻¹. */
  *inverseDiagonal(): Work<Float64Array> {
    const size = this.rows.length;
    const diagonal = new Float64Array(size);
    const spare = Array.from({ length: BATCH }, () => new Float64Array(size));
    for (let first = 0; first < size; first += BATCH) {
      const columns = spare.slice(0, size - first);
      for (const [i, column] of columns.entries()) column.fill(0)[first + i] = 1;
      yield this.substitute(columns, first, size);
      for (const [i, column] of columns.entries()) diagonal[first + i] = dot(column, column);
    }
    return diagonal;
  }

  /** Replaces up to four vectors x with L⁻¹x as far as `to`, taking all before `from` as zero. Gives the work done. */
  private substitute(vectors: readonly Float64Array[], from: number, to: number): number {
    const [a, b = a.slice(), c = a.slice(), d = a.slice()] = vectors;
    for (let i = from; i < to; i++) {
      const row = this.rows[i];
      let sumA = 0;
      let sumB = 0;
      let sumC = 0;
      let sumD = 0;
      for (let k = from; k < i; k++) {
        const cell = row[k];
        sumA += cell * a[k];
        sumB += cell * b[k];
        sumC += cell * c[k];
        sumD += cell * d[k];
      }
      a[i] = (a[i] - sumA) / row[i];
      b[i] = (b[i] - sumB) / row[i];
      c[i] = (c[i] - sumC) / row[i];
      d[i] = (d[i] - sumD) / row[i];
    }
    return (BATCH * (to - from) * (to - from)) / 2;
  }
}
