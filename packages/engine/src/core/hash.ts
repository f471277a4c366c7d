/** Spreads every input bit over the whole word. One to one. */
export function mix(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  x = Math.imul(x ^ (x >>> 15), 0x846ca68b);
  return x ^ (x >>> 16);
}

function absorb(state: number, value: number): number {
  const x = Math.imul(state ^ value, 0x9e3779b1);
  return ((x << 15) | (x >>> 17)) ^ 0x5bd1e995;
}

/** Hashes named values in a fixed order, so a change of memory layout cannot change a checksum. */
export class Hasher {
  private state = 0x6465636b;

  /** Takes the low 32 bits. */
  int(value: number): this {
    this.state = absorb(this.state, value);
    return this;
  }

  flag(value: boolean): this {
    return this.int(value ? 1 : 0);
  }

  ints(values: ArrayLike<number>): this {
    let state = absorb(this.state, values.length);
    for (let i = 0; i < values.length; i++) state = absorb(state, values[i]);
    this.state = state;
    return this;
  }

  text(value: string): this {
    this.int(value.length);
    for (let i = 0; i < value.length; i++) this.int(value.charCodeAt(i));
    return this;
  }

  finish(): number {
    return mix(this.state) >>> 0;
  }
}

/** Hashes anything that JSON can hold: the short way for a small game to hash its state. */
export function hashOf(...values: unknown[]): number {
  return new Hasher().text(JSON.stringify(values)).finish();
}

export function toHex(word: number): string {
  return (word >>> 0).toString(16).padStart(8, "0");
}
