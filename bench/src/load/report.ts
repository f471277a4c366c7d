export interface Plan {
  readonly matches: number;
  /** Of each measured window. */
  readonly seconds: number;
  readonly everyTicks: number;
}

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
