import { type GameEvent, printable, type Viewer } from "@deckwright/engine";
import type { Sitting } from "../sitting.ts";

/** Observers of a match: one for spectators and one for each person, which keep the lines that each has yet to read. */
export class Journal {
  private readonly unread: Map<Viewer, string[]>;

  constructor(private readonly sitting: Sitting) {
    const { table, names, people } = sitting;
    this.unread = new Map([null, ...people].map((viewer) => [viewer, []]));
    for (const [viewer, lines] of this.unread) {
      const observe = (event: GameEvent): void => {
        const line = table.game.narrate?.(event, table.setup.rules, names);
        if (line) lines.push(printable(line));
      };
      const onError = (error: unknown): void => void lines.push(printable(`(This event could not be told: ${error})`));
      table.match.events?.watch(observe, { viewer, onError });
    }
  }

  /** Runs something that may make a move. A game that narrates nothing is told of by its labels. */
  follow<T>(move: () => T): T {
    const { table, names } = this.sitting;
    const isNarrated = table.game.narrate !== undefined && table.match.events !== undefined;
    const before = isNarrated ? null : table.match.copy();
    const made = table.steps.length;
    const outcome = move();
    const last = table.steps[made]?.move;
    if (before !== null && last !== undefined && last.kind !== "dial") {
      const label = last.kind === "resign" ? table.label(last) : before.label(last.seat, last.action);
      for (const lines of this.unread.values()) lines.push(printable(`${names[last.seat]}: ${label}`));
    }
    return outcome;
  }

  take(viewer: Viewer): string[] {
    return this.unread.get(viewer)?.splice(0) ?? [];
  }
}
