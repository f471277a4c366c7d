import { toNumber } from "../core/input.ts";
import { choiceSetting, flagSetting, type Setting, type SettingSpecs, wholeSetting } from "../core/settings.ts";
import { MAX_ELIXIR, MAX_ELIXIR_MS, MAX_SPEED, speedInHundredths, TICK_MS } from "./elixir/gauge.ts";
import type { DrawMode } from "./elixir/hand.ts";

export const TICKS_PER_SECOND = 1000 / TICK_MS;
export const toTicks = (seconds = 0): number => Math.round(seconds * TICKS_PER_SECOND) | 0;
const MAX_PERIOD_SECONDS = 1800;
const MAX_SPEED_UPS = 100;

export type ClashSettings = {
  readonly maxElixir: number;
  readonly startElixir: number;
  readonly elixirMs: number;
  readonly speedUps: string;
  readonly draw: DrawMode;
  readonly shuffle: boolean;
  readonly matchSeconds: number;
  readonly overtimeSeconds: number;
};

export interface SpeedUp {
  readonly second: number;
  readonly speed: number;
}

export const elixirSpeed: Setting<number> = {
  default: 1,
  about: "How fast both gauges fill",
  expects: `a number from 0 to ${MAX_SPEED} in hundredths`,
  parse(value: unknown): number | undefined {
    const hundredths = speedInHundredths(toNumber(value) ?? Number.NaN);
    return hundredths === undefined ? undefined : hundredths / 100;
  },
};

/** Reads `60:2,90:3` or `none`. Gives undefined for anything else, and for seconds out of order. */
export function parseSpeedUps(text: string): SpeedUp[] | undefined {
  if (text.trim().toLowerCase() === "none") return [];
  const speedUps: SpeedUp[] = [];
  for (const pair of text.split(",")) {
    const parts = /^(\d{1,4}) *:(.+)$/.exec(pair.trim());
    const second = Number(parts?.[1]);
    const speed = elixirSpeed.parse(parts?.[2]);
    const inOrder = second > (speedUps.at(-1)?.second ?? -1) && second <= 2 * MAX_PERIOD_SECONDS;
    if (speed === undefined || !inOrder || speedUps.length === MAX_SPEED_UPS) return undefined;
    speedUps.push({ second, speed });
  }
  return speedUps;
}

const speedUps: Setting<string> = {
  default: "60:2",
  about: "When the elixir speed changes, as second:speed pairs",
  expects: `none, or up to ${MAX_SPEED_UPS} second:speed pairs in order of time, such as 60:2,90:3 (seconds to ${2 * MAX_PERIOD_SECONDS}, speeds from 0 to ${MAX_SPEED} in hundredths)`,
  parse(value: unknown): string | undefined {
    const list = typeof value === "string" ? parseSpeedUps(value) : undefined;
    return list && (list.map(({ second, speed }) => `${second}:${speed}`).join(",") || "none");
  },
};

export const clashSettings: SettingSpecs<ClashSettings> = {
  maxElixir: wholeSetting(10, 1, MAX_ELIXIR, "The most elixir that a player can hold"),
  startElixir: wholeSetting(5, 0, MAX_ELIXIR, "Elixir at the start"),
  elixirMs: wholeSetting(1000, 1, MAX_ELIXIR_MS, "Milliseconds for one elixir at speed 1"),
  speedUps,
  draw: choiceSetting<DrawMode>(["cycle", "random"], "Whether the deck loops in order, or draws are random"),
  shuffle: flagSetting(true, "Whether decks are shuffled at the start"),
  matchSeconds: wholeSetting(90, 1, MAX_PERIOD_SECONDS, "Regular time"),
  overtimeSeconds: wholeSetting(30, 0, MAX_PERIOD_SECONDS, "Extra time when the crowns are level"),
};

export const clashPresets: Record<string, Partial<ClashSettings>> = {
  classic: { elixirMs: 2800, matchSeconds: 180, overtimeSeconds: 120, speedUps: "120:2,240:3" },
};

export function checkClashSettings({ startElixir, maxElixir }: ClashSettings): string | null {
  if (startElixir <= maxElixir) return null;
  return `startElixir (${startElixir}) cannot be above maxElixir (${maxElixir}). Set it to ${maxElixir} or less.`;
}
