import { type GameEvent, type Move, printable, type Viewer } from "@deckwright/engine";
import type { TerminalMatch } from "../match.ts";

/** Observers of a match: one for spectators and one for each person, which keep the lines that each has yet to read. */
export class TurnNews {
  private readonly unread: Map<Viewer, string[]>;

  constructor({ host, names, people }: TerminalMatch) {
    const { table } = host;
    this.unread = new Map([null, ...people].map((viewer) => [viewer, []]));
    for (const [viewer, lines] of this.unread) {
      const observe = (event: GameEvent): void => {
        const line = table.game.narrate?.(event, table.setup.rules, names);
        if (line) lines.push(printable(line));
      };
      const onError = (error: unknown): void => void lines.push(printable(`(This event could not be told: ${error})`));
      table.match.events?.watch(observe, { viewer, onError });
    }
    if (table.game.narrate !== undefined && table.match.events !== undefined) return;
    // In a game that narrates nothing, only the mover is told a move's label, which may name a face-down card.
    const before = (move: Move | null): void => {
      if (move === null || move.kind === "dial") return;
      const told = (viewer: Viewer): string => {
        if (move.kind === "resign") return " resigned";
        return viewer === move.seat ? `: ${table.match.label(move.seat, move.action)}` : " moved";
      };
      for (const [viewer, lines] of this.unread) lines.push(printable(names[move.seat] + told(viewer)));
    };
    host.listen({ before });
  }

  take(viewer: Viewer): string[] {
    return this.unread.get(viewer)?.splice(0) ?? [];
  }
}
