const EIGHTHS = " ▏▎▍▌▋▊▉";
const WIDTH = 20;

export interface ShownGauge {
  readonly elixir: number;
  readonly maxElixir: number;
  readonly progress: number;
  readonly speed: number;
}

/** The gauge as one line of plain text: `[███████████         ]  5/10 x1`. */
export function formatGauge({ elixir, maxElixir, progress, speed }: ShownGauge): string {
  const eighths = Math.floor(((elixir + progress) * WIDTH * 8) / maxElixir);
  const bar = "█".repeat(eighths >> 3) + EIGHTHS[eighths & 7].trim();
  return `[${bar.padEnd(WIDTH)}] ${String(elixir).padStart(String(maxElixir).length)}/${maxElixir} x${speed}`;
}
