import type { Hasher } from "../../core/hash.ts";
import { InputError, requireWhole } from "../../core/input.ts";

export const TICK_MS = 50;
export const MAX_ELIXIR = 100;
export const MAX_ELIXIR_MS = 60_000;
export const MAX_SPEED = 100;
const MAX_ADVANCE_MS = 1e11;
/** Thirds of a second, in floating point, must still add up to a whole one. */
const ROUNDING_MS = 1e-6;

export interface GaugeOptions {
  readonly maxElixir?: number;
  readonly startElixir?: number;
  readonly elixirMs?: number;
}

/** A speed from 0 to 100 in hundredths, as a whole number of them; undefined for any other. */
export function speedInHundredths(speed: number): number | undefined {
  const hundredths = Math.round(speed * 100);
  const fits = typeof speed === "number" && speed >= 0 && speed <= MAX_SPEED;
  return fits && Math.abs(speed * 100 - hundredths) < 1e-6 ? hundredths : undefined;
}

/**
 * Elixir that fills with time. It counts in whole drops, one for each millisecond and hundredth of speed,
 * so no speed drifts and a change of speed keeps the fraction already earned.
 */
export class ElixirGauge {
  readonly maxElixir: number;
  readonly elixirMs: number;
  private readonly dropsPerElixir: number;
  private whole: number;
  private drops = 0;
  private leakedDrops = 0;
  private dropsPerMs = 100;
  private spareMs = 0;

  constructor({ maxElixir = 10, startElixir = Math.min(5, maxElixir), elixirMs = 1000 }: GaugeOptions = {}) {
    this.maxElixir = requireWhole("maxElixir", maxElixir, 1, MAX_ELIXIR);
    this.elixirMs = requireWhole("elixirMs", elixirMs, 1, MAX_ELIXIR_MS);
    this.dropsPerElixir = elixirMs * 100;
    this.whole = requireWhole("startElixir", startElixir, 0, maxElixir);
  }

  /** A gauge that reads as another did. */
  static showing(options: GaugeOptions, reading: GaugeReading): ElixirGauge {
    const gauge = new ElixirGauge({ ...options, startElixir: reading.elixir });
    gauge.drops = Math.round(reading.progress * gauge.dropsPerElixir);
    gauge.leakedDrops = Math.round(reading.leaked * gauge.dropsPerElixir);
    gauge.setSpeed(reading.speed);
    return gauge;
  }

  get elixir(): number {
    return this.whole;
  }

  /** How much of the next elixir is earned, from 0 to 1. It is 0 on a full gauge. */
  get progress(): number {
    return this.drops / this.dropsPerElixir;
  }

  get speed(): number {
    return this.dropsPerMs / 100;
  }

  /** The elixir, with its fraction, that was lost while the gauge was full. */
  get leaked(): number {
    return this.leakedDrops / this.dropsPerElixir;
  }

  setSpeed(speed: number): void {
    const hundredths = speedInHundredths(speed);
    if (hundredths === undefined) {
      throw new InputError(`The elixir speed must be from 0 to ${MAX_SPEED} in hundredths, not ${String(speed)}.`);
    }
    this.dropsPerMs = hundredths;
  }

  /** One fixed step of 50 ms. */
  tick(): void {
    this.pour(TICK_MS * this.dropsPerMs);
  }

  /** Any stretch of time. A fraction of a millisecond is kept for the next call. */
  advance(ms: number): void {
    if (!(typeof ms === "number" && ms >= 0 && ms <= MAX_ADVANCE_MS)) {
      throw new InputError(`A gauge advances by 0 to ${MAX_ADVANCE_MS} ms at a time, not ${String(ms)}.`);
    }
    const total = this.spareMs + ms;
    const wholeMs = Math.floor(total + ROUNDING_MS);
    this.spareMs = total - wholeMs;
    this.pour(wholeMs * this.dropsPerMs);
  }

  /** Adds whole elixir at once. What does not fit is leaked. */
  gain(amount: number): void {
    this.pour(requireWhole("A gain", amount, 0, MAX_ELIXIR) * this.dropsPerElixir);
  }

  /** Takes the cost at once, or takes nothing and returns false. */
  spend(cost: number): boolean {
    if (requireWhole("A cost", cost, 0, Number.MAX_SAFE_INTEGER) > this.whole) return false;
    this.whole -= cost;
    return true;
  }

  copy(): ElixirGauge {
    const gauge = new ElixirGauge({ maxElixir: this.maxElixir, startElixir: this.whole, elixirMs: this.elixirMs });
    gauge.drops = this.drops;
    gauge.leakedDrops = this.leakedDrops;
    gauge.dropsPerMs = this.dropsPerMs;
    gauge.spareMs = this.spareMs;
    return gauge;
  }

  hashInto(hasher: Hasher): void {
    hasher.int(this.whole).int(this.drops).int(this.leakedDrops).int(this.dropsPerMs);
  }

  private pour(drops: number): void {
    let held = this.drops + drops;
    for (; held >= this.dropsPerElixir && this.whole < this.maxElixir; held -= this.dropsPerElixir) this.whole++;
    if (this.whole === this.maxElixir) {
      this.leakedDrops += held;
      this.drops = 0;
    } else {
      this.drops = held;
    }
  }
}

export interface GaugeReading {
  readonly elixir: number;
  readonly progress: number;
  readonly speed: number;
  readonly leaked: number;
}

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
