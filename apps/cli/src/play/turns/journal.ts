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

  /**
   * Runs something that may make a move. In a game that narrates nothing, only the mover is told its label, which may
   * name a card that went face down.
   */
  follow<T>(move: () => T): T {
    const { table, names } = this.sitting;
    if (table.game.narrate !== undefined && table.match.events !== undefined) return move();
    const before = table.match.copy();
    const made = table.steps.length;
    const outcome = move();
    const last = table.steps[made]?.move;
    if (last === undefined || last.kind === "dial") return outcome;
    const told = (viewer: Viewer): string => {
      if (last.kind === "resign") return " resigned";
      return viewer === last.seat ? `: ${before.label(last.seat, last.action)}` : " moved";
    };
    for (const [viewer, lines] of this.unread) lines.push(printable(names[last.seat] + told(viewer)));
    return outcome;
  }

  take(viewer: Viewer): string[] {
    return this.unread.get(viewer)?.splice(0) ?? [];
  }
}
