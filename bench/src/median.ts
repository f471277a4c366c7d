/** The middle item by this value, or the higher of the middle two. */
export function medianBy<T>(items: readonly T[], value: (item: T) => number): T {
  return [...items].sort((a, b) => value(a) - value(b))[items.length >> 1];
}

export const median = (values: readonly number[]): number => medianBy(values, (value) => value);
