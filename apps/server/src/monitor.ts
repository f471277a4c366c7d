// What the server tells its operator: the log, and /metrics.
import { type DestinationStream, pino } from "pino";
import { Counter, Gauge, type Histogram, Registry } from "prom-client";

type Write = (fields: object, message: string) => void;

export interface Log {
  readonly info: Write;
  readonly warn: Write;
  readonly error: Write;
}

/** What the rooms tell the operator. Never a token, seed, code or address. */
export interface Monitor {
  readonly log: Log;
  /** A real-time tick ran this long after it was due. */
  ticked(lateMs: number): void;
  /** A match was too far behind to catch up, and gave up this many ticks' worth of time. */
  skipped(ticks: number): void;
}

/** Tokens, seeds and addresses, which the message of a fault could quote. */
const SECRETS = /[0-9a-f]{20}\.[\w-]{32}|\b[0-9a-f]{32}\b|\b(\d{1,3}\.){3}\d{1,3}\b/g;
const MAX_CAUSES = 3;

/** Only an error's words are kept: its other properties can hold a whole request. */
function describe(error: unknown, causesLeft = MAX_CAUSES): object {
  if (!(error instanceof Error)) return { message: String(error).replace(SECRETS, "[hidden]") };
  return {
    type: error.name,
    message: error.message.replace(SECRETS, "[hidden]"),
    stack: error.stack?.replace(SECRETS, "[hidden]"),
    cause: error.cause === undefined || causesLeft === 0 ? undefined : describe(error.cause, causesLeft - 1),
  };
}

/** One JSON object a line. */
export function createLog(level: string, destination: DestinationStream = process.stderr): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label: string): object => ({ level: label }) },
      serializers: { err: (error: unknown): object => describe(error) },
    },
    destination,
  );
}

export type Transport = "http" | "ws";

const LATENESS_BOUNDS_MS = [5, 10, 25, 50, 100, 250, 1000, Number.POSITIVE_INFINITY];

/** A histogram as prom-client's registry reads one. The library's own takes a tenth as long as the tick that it counts. */
class Lateness {
  readonly name = "deckwright_tick_lateness_seconds";
  private readonly counts = LATENESS_BOUNDS_MS.map(() => 0);
  private sumMs = 0;

  add(ms: number): void {
    let bucket = 0;
    while (ms > LATENESS_BOUNDS_MS[bucket]) bucket++;
    this.counts[bucket]++;
    this.sumMs += ms;
  }

  get(): object {
    const { name } = this;
    let count = 0;
    const buckets = LATENESS_BOUNDS_MS.map((ms, i) => {
      count += this.counts[i];
      return { metricName: `${name}_bucket`, labels: { le: Number.isFinite(ms) ? ms / 1000 : "+Inf" }, value: count };
    });
    const totals = [
      { metricName: `${name}_sum`, value: this.sumMs / 1000 },
      { metricName: `${name}_count`, value: count },
    ];
    const help = "How long after it was due a real-time tick ran.";
    return { name, help, type: "histogram", values: [...buckets, ...totals] };
  }
}

/** What /metrics shows. */
export class Metrics implements Monitor {
  readonly registry = new Registry();
  private readonly operations = new Counter({
    ...this.named("operations_total", "Operations, by the code of their first error, or OK."),
    labelNames: ["transport", "code"],
  });
  private readonly lateness = new Lateness();
  private readonly skips = new Counter(this.named("skipped_ticks_total", "Ticks given up by matches far behind."));

  constructor(readonly log: Log) {
    this.registry.registerMetric(this.lateness as unknown as Histogram);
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
    this.lateness.add(lateMs);
  }

  skipped(ticks: number): void {
    this.skips.inc(ticks);
  }

  private named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `deckwright_${name}`, help, registers: [this.registry] };
  }
}
