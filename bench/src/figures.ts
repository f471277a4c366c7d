/** The middle item by this value, or the higher of the middle two. */
export function medianBy<T>(items: readonly T[], value: (item: T) => number): T {
  return [...items].sort((a, b) => value(a) - value(b))[items.length >> 1];
}

export const median = (values: readonly number[]): number => medianBy(values, (value) => value);

export const figure = (value: number): string => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
export const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

export function print(name: string, value: string, target?: readonly [words: string, isMet: boolean]): void {
  const verdict = target === undefined ? "" : `${target[1] ? "meets" : "MISSES"} ${target[0]}`;
  console.log(`  ${name.padEnd(36)}${value.padEnd(16)}${verdict}`.trimEnd());
}

export function quit(message: string, status: number): never {
  console.error(`error: ${message}`);
  process.exit(status);
}
