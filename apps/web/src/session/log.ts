import { type GameEvent, type Result, type Rules, YOU } from "@deckwright/engine";
import { isTimedOut, reworded, timedOutText } from "@deckwright/host";
import { type GameInfo, type LogEntry, MAX_LOG, type Outcome, type Seat } from "./session.ts";

/** Turns a viewer's events into the log of their frames. */
export class Log {
  private count = 0;
  private readonly entries: LogEntry[] = [];
  private shown: readonly LogEntry[] | null = null;
  private readonly names: readonly string[];

  /** `you` is the seat to call "You", if any. */
  constructor(
    private readonly game: GameInfo,
    private readonly rules: Rules,
    seats: readonly Seat[],
    you: number | null,
  ) {
    this.names = seats.map(({ name }, seat) => (seat === you ? YOU : name));
  }

  /** The same array until an event is added. */
  get latest(): readonly LogEntry[] {
    this.shown ??= [...this.entries];
    return this.shown;
  }

  add(event: GameEvent): void {
    const text = this.textOf(event);
    if (this.entries.push({ number: ++this.count, event, text }) > MAX_LOG) this.entries.shift();
    this.shown = null;
  }

  /** Puts another past in its place. The numbers do not rise, so a board takes none of it for news. */
  rewrite(events: readonly GameEvent[]): void {
    this.entries.length = 0;
    const kept = events.slice(-MAX_LOG);
    this.count -= kept.length;
    for (const event of kept) this.add(event);
    this.shown = null;
  }

  private textOf(event: GameEvent): string | null {
    if (isTimedOut(event)) return timedOutText(event, this.names[event.seat]);
    return reworded(this.game.narrate?.(event, this.rules, this.names) ?? null, this.entries.at(-1)?.event);
  }
}

export function outcomeOf(game: GameInfo, { winners, ending }: Pick<Result, "winners" | "ending">): Outcome {
  const label = ending === undefined ? undefined : game.endings?.[ending]?.label;
  return { winners, cause: label === undefined ? null : `Decided by ${label}.` };
}
