import { MAX_HAND, MAX_MANA } from "../settings.ts";

/** By mana spent. They are read before anything else can run. */
const worths = new Float64Array(MAX_MANA + 1);
const bundles = new Int32Array(MAX_MANA + 1);

/** The cards of a hand, each with a price and a worth. */
export class Offers {
  readonly costs = new Int32Array(MAX_HAND);
  readonly worths = new Float64Array(MAX_HAND);
  size = 0;
  /** A bit for each slot of the last bundle. */
  bundle = 0;

  /** The most that the mana buys. */
  bestBundle(mana: number): number {
    const { costs, size } = this;
    let price = 0;
    let total = 0;
    this.bundle = 0;
    for (let slot = 0; slot < size; slot++) {
      if (this.worths[slot] <= 0 || costs[slot] > mana) continue;
      price += costs[slot];
      total += this.worths[slot];
      this.bundle |= 1 << slot;
    }
    if (price <= mana) return total;
    const most = Math.min(mana, MAX_MANA);
    for (let spent = 0; spent <= most; spent++) worths[spent] = bundles[spent] = 0;
    for (let slot = 0; slot < size; slot++) {
      const cost = costs[slot];
      const worth = this.worths[slot];
      for (let spent = most; worth > 0 && spent >= cost; spent--) {
        if (worths[spent - cost] + worth <= worths[spent]) continue;
        worths[spent] = worths[spent - cost] + worth;
        bundles[spent] = bundles[spent - cost] | (1 << slot);
      }
    }
    this.bundle = bundles[most];
    return worths[most];
  }
}
