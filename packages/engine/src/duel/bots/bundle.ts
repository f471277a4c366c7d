export interface Priced {
  readonly cost: number;
  readonly worth: number;
}

/** The items that are worth most together within the mana. There are 30 at most, as in a hand. */
export function bestBundle<T extends Priced>(items: readonly T[], mana: number): readonly T[] {
  let total = 0;
  for (const { cost } of items) total += cost;
  if (total <= mana) return items;
  const worth = new Array<number>(mana + 1).fill(0);
  const bundle = new Array<number>(mana + 1).fill(0);
  for (let i = 0; i < items.length; i++) {
    const { cost } = items[i];
    for (let spent = mana; spent >= cost; spent--) {
      if (worth[spent - cost] + items[i].worth <= worth[spent]) continue;
      worth[spent] = worth[spent - cost] + items[i].worth;
      bundle[spent] = bundle[spent - cost] | (1 << i);
    }
  }
  return items.filter((_, i) => ((bundle[mana] >> i) & 1) === 1);
}
