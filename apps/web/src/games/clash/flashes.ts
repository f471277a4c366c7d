import type { ClashEvent, ClashView, UnitView, Verb } from "@deckwright/engine";
import type { LogEntry } from "../../session/session.ts";
import { unitsOf } from "./view-buffer.ts";

const LIFE_MS = { hit: 160, blast: 520, effect: 520, chained: 380, healed: 600, fell: 650 };
const MAX_FLASHES = 400;

/** Something brief that an event shows. Distances are the engine's. */
export interface Flash {
  readonly type: keyof typeof LIFE_MS;
  readonly tick: number;
  readonly card: number;
  readonly seat: number;
  readonly unit: number | null;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** What an effect did. */
  readonly verb?: Verb;
  /** Where a chain jumped from. */
  readonly from?: { readonly x: number; readonly y: number };
  startedAt: number | null;
  /** From 0 to 1. */
  age: number;
}

function flashOf(event: ClashEvent, units: ReadonlyMap<number, UnitView>): Omit<Flash, "startedAt" | "age"> | null {
  if (event.type === "blast" || event.type === "effect") return { ...event, unit: null };
  if (event.type !== "hit" && event.type !== "fell" && event.type !== "healed" && event.type !== "chained") return null;
  const place = units.get(event.unit);
  if (place === undefined) return null;
  const { x, y, radius } = place;
  return { ...event, x, y, radius, from: event.type === "chained" ? event : undefined };
}

/** Holds each event back until the picture reaches its tick. */
export class Flashes {
  private all: Flash[] = [];
  private seen = 0;

  get isBusy(): boolean {
    return this.all.length > 0;
  }

  /** For a jump: what the log holds so far is not shown. */
  skip(log: readonly LogEntry[]): void {
    this.all = [];
    this.seen = log.at(-1)?.number ?? 0;
  }

  /** `before` is the last view before the new events, which still holds the units that fell in them. */
  read(log: readonly LogEntry<ClashEvent>[], before: ClashView): void {
    const fresh = log.filter(({ number }) => number > this.seen);
    this.seen = log.at(-1)?.number ?? 0;
    if (fresh.length === 0) return;
    const units = new Map(unitsOf(before).map((unit) => [unit.id, unit]));
    for (const { event } of fresh) {
      const flash = flashOf(event, units);
      if (flash !== null) this.all.push({ ...flash, startedAt: null, age: 0 });
    }
    this.all = this.all.slice(-MAX_FLASHES);
  }

  at(tick: number, now: number): Flash[] {
    for (const flash of this.all) {
      if (flash.tick > tick) continue;
      flash.startedAt ??= now;
      flash.age = (now - flash.startedAt) / LIFE_MS[flash.type];
    }
    this.all = this.all.filter(({ age }) => age < 1);
    return this.all.filter(({ startedAt }) => startedAt !== null);
  }
}
