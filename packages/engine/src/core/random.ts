import type { Hasher } from "./hash.ts";

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** A stream of random numbers: the SFC32 generator, non-linear, with 128 bits of state. */
export class Random {
  constructor(
    private a: number,
    private b: number,
    private c: number,
    private counter: number,
  ) {}

  /** 32 random bits, as a signed integer. */
  word(): number {
    const word = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (rotate(this.c, 21) + word) | 0;
    return word;
  }

  /** A whole number from 0 to `bound - 1`, each exactly as likely. `bound` runs from 1 to 2³¹. */
  below(bound: number): number {
    if (!(bound >= 1 && bound <= 0x80000000)) throw new RangeError(`Cannot choose among ${bound} things.`);
    for (;;) {
      const word = this.word() & 0x7fffffff;
      const value = word % bound;
      // The last, incomplete run of values would favour the low ones.
      if (word - value <= 0x7fffffff - (bound - 1)) return value;
    }
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[] {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
    return items;
  }

  /** A seed drawn from this stream. */
  seed(): Seed {
    return new Seed(this.word(), this.word(), this.word(), this.word());
  }

  /** A new stream, drawn from this one. */
  fork(): Random {
    return this.seed().stream(Stream.effects);
  }

  copy(): Random {
    return new Random(this.a, this.b, this.c, this.counter);
  }

  hashInto(hasher: Hasher): void {
    hasher.int(this.a).int(this.b).int(this.c).int(this.counter);
  }
}

/** What a stream is for. Each purpose and seat has its own, so a change to one leaves the other draws alone. */
export const Stream = { deal: 1, draw: 2, effects: 3, bot: 4 } as const;
export type Stream = (typeof Stream)[keyof typeof Stream];

/** A 128-bit key from which independent streams and further seeds are derived. */
export class Seed {
  constructor(
    private readonly a: number,
    private readonly b: number,
    private readonly c: number,
    private readonly d: number,
  ) {}

  static from(text: string): Seed {
    let seed = new Seed(0x6465636b, 0x77726967, 0x68742073, text.length);
    for (let i = 0; i < text.length; i++) seed = seed.derive(-1, text.charCodeAt(i));
    return seed;
  }

  /** The seed of one deal of a run, or of any other numbered part. `index` runs from 0 to 2³² - 1. */
  child(index: number): Seed {
    return this.derive(0, index);
  }

  stream(purpose: Stream, seat = 0): Random {
    const { a, b, c, d } = this.derive(purpose, seat);
    return new Random(a, b, c, d);
  }

  /** Add-rotate-xor rounds, with the key added back so that a derived seed does not give its parent away. */
  private derive(purpose: number, index: number): Seed {
    let a = this.a ^ purpose;
    let b = this.b ^ index;
    let { c, d } = this;
    for (let round = 1; round <= 4; round++) {
      a = (a + b + round) | 0;
      d = rotate(d ^ a, 16);
      c = (c + d) | 0;
      b = rotate(b ^ c, 12);
      a = (a + b) | 0;
      d = rotate(d ^ a, 8);
      c = (c + d) | 0;
      b = rotate(b ^ c, 7);
    }
    return new Seed((a + this.a) | 0, (b + this.b) | 0, (c + this.c) | 0, (d + this.d) | 0);
  }
}
