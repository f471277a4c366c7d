import {
  distinctNames,
  type Game,
  type GameEvent,
  games,
  type Match,
  type Move,
  PROFILES,
  type Profile,
  Table,
  writeReplay,
} from "@deckwright/engine";
import type { Closure, Entry, Head, Player } from "../store/records.ts";
import type { EventLog, TimedOut } from "./event-log.ts";

export const profileOf = (id: string): Profile | undefined => PROFILES.find((profile) => profile.id === id);

function nameOf(player: Player | null): string {
  if (player === null) return "Nobody";
  return player.kind === "bot" ? player.name : (profileOf(player.profile)?.name ?? player.profile);
}

/** All of a match that follows from its stored entries. In live play the host makes the moves and ticks. */
export class MatchState {
  readonly table: Table;
  /** By seat, with null for an open one. */
  readonly players: (Player | null)[];
  /** By seat, and all different. */
  names: readonly string[];
  readonly keyHashes = new Set<string>();
  started = false;
  end: { readonly closure: Closure; readonly winners: readonly number[] } | null = null;
  private writtenReplay: string | undefined;
  /** A module's match before its latest step. Its view has no known shape, so a result cannot be blanked in it. */
  private previous: Match | null = null;
  private readonly isModule: boolean;

  constructor(
    readonly game: Game,
    readonly head: Head,
    readonly events: EventLog,
  ) {
    this.table = new Table(game, { rules: head.rules, seed: head.seed, decks: head.decks });
    this.isModule = !games.some(({ name }) => name === game.name);
    this.players = Array.from({ length: head.rules.players }, () => null);
    this.names = distinctNames(this.players.map(nameOf));
    this.table.match.events?.watch((event: GameEvent) => events.add(event), { viewer: "all" });
  }

  get openSeats(): number[] {
    return this.players.flatMap((player, seat) => (player === null ? [seat] : []));
  }

  /** By seat: a bot's name, or null. */
  get bots(): (string | null)[] {
    return this.players.map((player) => (player?.kind === "bot" ? player.name : null));
  }

  /** The seats of the people who are still in play. */
  get people(): number[] {
    const { match } = this.table;
    return this.players.flatMap((player, seat) => (player?.kind === "person" && !match.isOut?.(seat) ? [seat] : []));
  }

  /** Null until the end, as it shows every hidden card, and after a fault, which may have left half a step. */
  get replay(): string | null {
    if (this.end === null || this.end.closure === "FAULT") return null;
    this.writtenReplay ??= writeReplay(this.table, this.names);
    return this.writtenReplay;
  }

  /** The match to take views from: a module's stays a step behind from when it is decided until that is stored. */
  get shown(): Match {
    const { table, previous } = this;
    return previous !== null && this.end === null && table.result() !== null ? previous : table.match;
  }

  /** Comes before every move, and with null before every tick, in live play and in recovery. */
  beforeStep(move: Move | null): void {
    if (move?.kind === "timeout") this.events.add({ type: "timedOut", audience: null, seat: move.seat } as TimedOut);
    if (this.isModule) this.previous = this.table.match.copy();
  }

  /** The table must have reached the entry's tick. */
  apply(entry: Entry): void {
    if (entry.keyHash !== undefined) this.keyHashes.add(entry.keyHash);
    if (entry.kind === "seated") {
      this.players[entry.seat] = entry.player;
      this.names = distinctNames(this.players.map(nameOf));
    } else if (entry.kind === "started") {
      this.started = true;
    } else if (entry.kind === "ended") {
      this.end = { closure: entry.closure, winners: entry.winners };
    } else if (entry.kind === "moved") {
      this.beforeStep(entry.move);
      const refusal = this.table.play(entry.move);
      if (refusal !== null) throw new Error(`A stored move was refused. ${refusal.message}`);
    }
  }
}
