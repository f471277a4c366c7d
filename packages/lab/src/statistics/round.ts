/** To six decimals, which hides the last bits in which JavaScript engines differ. Never -0. */
export function round(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}
