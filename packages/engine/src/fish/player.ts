import type { Hasher } from "../core/hash.ts";
import { noCounts } from "./cards.ts";
import type { FishPlayerView } from "./view.ts";

/** The public side of a player. It is told only what the whole table sees, so views can share it. */
export class Player implements FishPlayerView {
  constructor(
    public handSize = 0,
    readonly books: number[] = [],
    readonly known: number[] = noCounts(),
    readonly unknown: number[] = [],
    public resigned = false,
  ) {}

  static like({ handSize, books, known, unknown, resigned }: FishPlayerView): Player {
    return new Player(handSize, books.slice(), known.slice(), unknown.slice(), resigned);
  }

  /** Gains a card face down, which is one of `ranks`. */
  gainUnknown(ranks: number): void {
    this.handSize++;
    this.unknown.push(ranks);
  }

  gainKnown(rank: number, count: number): void {
    this.handSize += count;
    this.known[rank] += count;
  }

  /** Turns out to hold at least `count` of a rank. */
  show(rank: number, count: number): void {
    const { known, unknown } = this;
    const bit = 1 << rank;
    for (; known[rank] < count; known[rank]++) {
      let i = 0;
      while (i < unknown.length && (unknown[i] & bit) === 0) i++;
      // Nobody saw which card it was. The oldest that fits goes, and any other that fits may now be that one.
      const oldest = unknown[i];
      for (i++; i < unknown.length; i++) unknown[i - 1] = unknown[i] & bit ? unknown[i] | oldest : unknown[i];
      unknown.pop();
    }
  }

  /** Parts with all `count` cards of a rank, which may be none. */
  lose(rank: number, count: number): void {
    const { unknown } = this;
    this.show(rank, count);
    this.handSize -= count;
    this.known[rank] = 0;
    for (let i = 0; i < unknown.length; i++) unknown[i] &= ~(1 << rank);
  }

  resign(): void {
    this.resigned = true;
    this.handSize = 0;
    this.known.fill(0);
    this.unknown.length = 0;
  }

  hashInto(hasher: Hasher): void {
    hasher.ints(this.books).ints(this.known).ints(this.unknown).flag(this.resigned);
  }
}
