// The normal equations of least squares, as a tally holds them.
import { GROUPS, type Tally } from "../tally.ts";
import { sum } from "./arithmetic.ts";
import { stratumOf } from "./rates.ts";
import { rowStart } from "./triangle.ts";

/** The rows of one seat in one seating, which share a term. */
interface Block {
  readonly deals: number;
  readonly score: number;
  /** By card. */
  readonly edges: Float64Array;
}

function blocksOf(tally: Tally, seats: number): Block[] {
  const cards = tally.edgeScores.length / GROUPS;
  return [...tally.deals].flatMap((deals, seating) => {
    const copies = Array.from({ length: seats }, (_, seat) => {
      const start = (seating * seats + seat) * cards;
      return tally.copies.subarray(start, start + cards);
    });
    return copies.map((own, seat) => ({
      deals,
      score: stratumOf(tally, seating, seat).score,
      edges: own.map((count, card) => copies.reduce((edge, other) => edge - other[card], seats * count)),
    }));
  });
}

/** Sums of products, measured from each block's mean, which is the same as fitting a term for each block. */
export class EdgeProducts {
  /** The positions of the cards whose edges vary. Every vector here is by place in this list. */
  readonly cards: readonly number[];
  /** Each card's edge with itself. */
  readonly diagonal: Float64Array;
  /** Each card's edge with the score. */
  readonly scores: Float64Array;
  private readonly totals: Float64Array;
  private readonly blocks: readonly Block[];

  constructor(
    private readonly tally: Tally,
    seats: number,
  ) {
    this.blocks = blocksOf(tally, seats);
    this.cards = [...this.blocks[0].edges.keys()].filter((card) => this.ofCards(card, card) > 0);
    this.diagonal = Float64Array.from(this.cards, (card) => this.ofCards(card, card));
    this.totals = Float64Array.from(this.cards, (card) => sum(tally.groupDeals.map((_, g) => this.inGroup(card, g))));
    this.scores = this.totals.map(
      (total, i) => total - sum(this.blocks.map(({ edges, score, deals }) => edges[this.cards[i]] * (score / deals))),
    );
  }

  /** `j` must not be above `i`. */
  at(i: number, j: number): number {
    return this.ofCards(this.cards[i], this.cards[j]);
  }

  /** How far one group's scores lie from its share of them all. */
  luckOf(group: number, share: number): Float64Array {
    return this.totals.map((total, i) => this.inGroup(this.cards[i], group) - share * total);
  }

  /** The whole matrix times a vector, with no copy made of the matrix. */
  times(vector: Float64Array): Float64Array {
    const { edgeProducts } = this.tally;
    const given = new Float64Array(this.blocks[0].edges.length);
    for (const [i, card] of this.cards.entries()) given[card] = vector[i];
    const product = new Float64Array(given.length);
    for (let card = 0, cell = 0; card < given.length; card++) {
      const own = given[card];
      let row = 0;
      for (let earlier = 0; earlier < card; earlier++) {
        const value = edgeProducts[cell++];
        row += value * given[earlier];
        product[earlier] += value * own;
      }
      product[card] += row + edgeProducts[cell++] * own;
    }
    for (const { deals, edges } of this.blocks) {
      const mean = sum(edges.map((edge, card) => edge * given[card])) / deals;
      for (let card = 0; card < given.length; card++) product[card] -= edges[card] * mean;
    }
    return Float64Array.from(this.cards, (card) => product[card]);
  }

  private ofCards(card: number, earlier: number): number {
    const { blocks } = this;
    let product = this.tally.edgeProducts[rowStart(card) + earlier];
    for (let b = 0; b < blocks.length; b++) {
      product -= blocks[b].edges[card] * (blocks[b].edges[earlier] / blocks[b].deals);
    }
    return product;
  }

  private inGroup(card: number, group: number): number {
    const { edgeScores } = this.tally;
    return edgeScores[(group * edgeScores.length) / GROUPS + card];
  }
}
