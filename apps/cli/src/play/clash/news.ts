import { type ClashEvent, type ClashRules, clash } from "@deckwright/engine";
import { elapsedText } from "./wording.ts";

export type Flash = Extract<ClashEvent, { type: "blast" | "effect" | "chained" }>;

export const LOG_LINES = 4;
const FLASH_TICKS = 5;
const MAX_FLASHES = 100;

/** An observer that keeps what a view has no room for: the latest news, and blasts and chains long enough to be seen. */
export class ClashNews {
  log: readonly string[] = [];
  private flashes: readonly Flash[] = [];

  constructor(
    private readonly rules: ClashRules,
    private readonly names: readonly string[],
  ) {}

  readonly observe = (event: ClashEvent): void => {
    if (event.type === "blast" || event.type === "effect" || event.type === "chained") {
      this.flashes = [...this.flashesAt(event.tick), event].slice(-MAX_FLASHES);
    }
    const text = clash.narrate?.(event, this.rules, this.names) ?? null;
    if (text !== null) this.log = [...this.log, `${elapsedText(event.tick)} ${text}`].slice(-LOG_LINES);
  };

  flashesAt(tick: number): Flash[] {
    return this.flashes.filter((flash) => tick - flash.tick < FLASH_TICKS);
  }
}
