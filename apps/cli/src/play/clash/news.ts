import { type ClashEvent, type ClashRules, clash } from "@deckwright/engine";
import { elapsedText } from "./wording.ts";

export type Blast = Extract<ClashEvent, { type: "blast" }>;

export const LOG_LINES = 4;
const BLAST_TICKS = 5;

/** An observer that keeps what a view has no room for: the latest news, and blasts long enough to be seen. */
export class ClashNews {
  log: readonly string[] = [];
  private blasts: readonly Blast[] = [];

  constructor(
    private readonly rules: ClashRules,
    private readonly names: readonly string[],
  ) {}

  readonly observe = (event: ClashEvent): void => {
    if (event.type === "blast") this.blasts = [...this.blastsAt(event.tick), event];
    const text = clash.narrate?.(event, this.rules, this.names) ?? null;
    if (text !== null) this.log = [...this.log, `${elapsedText(event.tick)} ${text}`].slice(-LOG_LINES);
  };

  blastsAt(tick: number): Blast[] {
    return this.blasts.filter((blast) => tick - blast.tick < BLAST_TICKS);
  }
}
