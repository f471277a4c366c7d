// The unit of every baseline. It shares no code with the product, and any change to it needs `pnpm bench --update`.
import type { Benchmark, Trial } from "./measure.ts";

interface Dot {
  x: number;
  y: number;
  heat: number;
}

const DOTS = 48;
const STEPS = 400;

function nearest(dots: readonly Dot[], from: Dot): Dot {
  let best = from;
  let bestSquare = 1 << 29;
  for (let i = 0; i < dots.length; i++) {
    const dot = dots[i];
    const square = (dot.x - from.x) * (dot.x - from.x) + (dot.y - from.y) * (dot.y - from.y);
    if (dot !== from && square < bestSquare) {
      best = dot;
      bestSquare = square;
    }
  }
  return best;
}

function step(dots: readonly Dot[]): Dot[] {
  const next: Dot[] = [];
  for (let i = 0; i < dots.length; i++) {
    const dot = dots[i];
    const other = nearest(dots, dot);
    const heat = (Math.imul(dot.heat ^ other.x, 0x2c1b3c6d) + i) >>> 8;
    const stride = Math.sqrt(heat) >> 4;
    next.push({ x: (dot.x + stride) & 4095, y: (heat & 1 ? dot.y + stride : dot.y - stride) & 4095, heat });
  }
  return next;
}

/** Small objects, integer sums, branches and a little garbage, so that a machine treats it much as it does the engine. */
export const reference: Benchmark = {
  name: "reference loop",
  unit: "step",
  operations: STEPS,
  prepare(): Trial {
    let dots: Dot[] = [];
    for (let i = 0; i < DOTS; i++) dots.push({ x: (i * 997) & 4095, y: (i * i * 61) & 4095, heat: i });
    return {
      run(): void {
        for (let i = 0; i < STEPS; i++) dots = step(dots);
      },
      checksum: () => dots.reduce((sum, { heat }) => sum ^ heat, 0),
    };
  },
};
