import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Log, Monitor } from "../monitor.ts";

export type Transport = "http" | "ws";

/** What /metrics shows. */
export class Metrics implements Monitor {
  readonly registry = new Registry();
  private readonly operations = new Counter({
    ...this.named("operations_total", "Operations, by the code of their first error, or OK."),
    labelNames: ["transport", "code"],
  });
  private readonly lateness = new Histogram({
    ...this.named("tick_lateness_seconds", "How long after it was due a real-time tick ran."),
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1],
  });
  private readonly skips = new Counter(this.named("skipped_ticks_total", "Ticks given up by matches far behind."));

  constructor(readonly log: Log) {
    this.watch("resident_memory_bytes", "Memory of the process.", () => process.memoryUsage.rss());
  }

  /** Adds a gauge that is read at each scrape. */
  watch(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ ...this.named(name, help), collect: (): void => gauge.set(read()) });
  }

  answered(transport: Transport, code: unknown = "OK"): void {
    this.operations.inc({ transport, code: String(code) });
  }

  ticked(lateMs: number): void {
    this.lateness.observe(lateMs / 1000);
  }

  skipped(ticks: number): void {
    this.skips.inc(ticks);
  }

  private named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `deckwright_${name}`, help, registers: [this.registry] };
  }
}
