import { setTimeout } from "node:timers/promises";
import type { Audience } from "./audience.ts";
import type { Subject } from "./subject.ts";

/** What a server did in a stretch of time. */
export interface Window {
  readonly seconds: number;
  readonly cpuMicros: number;
  readonly messages: number;
  readonly bytes: number;
}

export async function watch(subject: Subject, audience: Audience, seconds: number): Promise<Window> {
  const before = await subject.usage();
  const { messages, bytes } = audience;
  await setTimeout(seconds * 1000);
  const after = await subject.usage();
  return {
    seconds: (after.ms - before.ms) / 1000,
    cpuMicros: after.cpuMicros - before.cpuMicros,
    messages: audience.messages - messages,
    bytes: audience.bytes - bytes,
  };
}

export const coreShare = ({ cpuMicros, seconds }: Window): number => cpuMicros / seconds / 1e6;

export const total = <T>(items: readonly T[], figureOf: (item: T) => number): number =>
  items.reduce((sum, item) => sum + figureOf(item), 0);

/**
 * The microseconds that a message adds. Each watched window lies between two unwatched ones, whose mean is taken as
 * its cost without messages, as the matches grow busier with time.
 */
export function addedMicros(unwatched: readonly Window[], watched: readonly Window[]): number {
  const added = watched.map((window, i) => {
    const base = (coreShare(unwatched[i]) + coreShare(unwatched[i + 1])) / 2;
    return window.cpuMicros - base * window.seconds * 1e6;
  });
  return total(added, (micros) => micros) / total(watched, ({ messages }) => messages);
}
