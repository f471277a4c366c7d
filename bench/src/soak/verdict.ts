import { median } from "../figures.ts";

/** In bytes. The heap is taken after a collection, with the buffers that it owns. */
export interface Memory {
  readonly heap: number;
  readonly resident: number;
}

/** How many of each kind of thing the server holds. */
export type Census = Readonly<Record<string, number>>;

/** The most that memory may rise, in bytes. Resident size moves in larger steps, as allocators keep what is freed. */
export const MAX_RISE: Memory = { heap: 1_500_000, resident: 12_000_000 };
/** After this long without a move, a soaked match expires. */
export const IDLE_SECONDS = 10;
const WARM_UP_SHARE = 0.4;

/** The medians of the first and last thirds of the samples that follow the warm-up. */
export function levels(samples: readonly Memory[], kind: keyof Memory): [early: number, late: number] {
  const warm = samples.slice(Math.floor(samples.length * WARM_UP_SHARE)).map((sample) => sample[kind]);
  const third = Math.ceil(warm.length / 3);
  return [median(warm.slice(0, third)), median(warm.slice(-third))];
}

/** The kinds of which the server holds more than before it had a client. */
export const leftOver = (before: Census, after: Census): string[] =>
  Object.keys(after).filter((kind) => after[kind] > before[kind]);
