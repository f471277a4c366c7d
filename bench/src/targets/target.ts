/** A figure that the project holds itself to, or one that is shown beside such a figure. */
export interface Target {
  readonly name: string;
  readonly measured: number;
  readonly target?: string;
  readonly met?: boolean;
}

export function atLeast(name: string, measured: number, floor: number): Target {
  return { name, measured, target: `at least ${floor}`, met: measured >= floor };
}

export function atMost(name: string, measured: number, ceiling: number): Target {
  return { name, measured, target: `at most ${ceiling}`, met: measured <= ceiling };
}
