import {
  type Deck,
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
import { timedOutBy } from "@deckwright/host";
import { stoppableGame } from "@deckwright/runners";
import type { Closure, Entry, Head, Player } from "../store/records.ts";
import type { EventLog } from "./event-log.ts";

export const profileOf = (id: string): Profile | undefined => PROFILES.find((profile) => profile.id === id);

function nameOf(player: Player | null): string {
  if (player === null) return "Nobody";
  return player.kind === "bot" ? player.name : (profileOf(player.profile)?.name ?? player.profile);
}

export const deckOf = (player: Player | null): Deck | undefined =>
  player?.kind === "person" ? player.deck : undefined;

/** From the heap's growth in Clash. A step has its move, and often a key. */
const BYTES = { match: 20_000, step: 250, event: 130 };

/** With splash, a tick can have 100,000 hits, and telling them all would take ten times as long as the tick. */
const DETAILED_EVENTS = 1000;

/** All of a match that follows from its stored entries. In live play the host makes the moves and ticks. */
export class MatchState {
  readonly game: Game;
  onOverrun = (_overrun: Error): void => {};
  /** Another takes its place when a deck is brought or taken away, and if the match is dealt again as it starts. */
  table: Table;
  /** By seat, with null for an open one. */
  readonly players: (Player | null)[];
  /** By seat, and all different. */
  names: readonly string[];
  readonly keyHashes = new Set<string>();
  /** The hashed tokens of those who left before the start, once for each time. */
  readonly departed: string[] = [];
  /** The seats that ran out of time once too often. */
  readonly forfeited: number[] = [];
  started = false;
  end: { readonly closure: Closure; readonly winners: readonly number[] } | null = null;
  private eventsInStep = 0;
  private writtenReplay: string | undefined;
  /** A module's match before its latest step. Its view has no known shape, so a result cannot be blanked in it. */
  private previous: Match | null = null;
  readonly isModule: boolean;

  /** `callMs` is the longest that one call into a module's game may take. */
  constructor(
    game: Game,
    readonly head: Head,
    readonly events: EventLog,
    callMs: number,
  ) {
    this.game = stoppableGame(game, callMs, (overrun) => this.onOverrun(overrun));
    this.players = Array.from({ length: head.rules.players }, () => null);
    this.table = this.tableFor(head);
    this.isModule = !games.some(({ name }) => name === game.name);
    this.names = distinctNames(this.players.map(nameOf));
  }

  /** About what it takes of the heap, beside its rules. */
  get bytes(): number {
    return BYTES.match + BYTES.step * this.table.steps.length + BYTES.event * this.events.size;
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
    // Or a creator could read a guest's deck by calling the match off.
    if (!this.started && this.players.some(deckOf)) return null;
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
    const { events } = this.table.match;
    if (this.eventsInStep >= DETAILED_EVENTS && events) events.wantsDetail = true;
    this.eventsInStep = 0;
    const timedOut = move && timedOutBy(move);
    if (timedOut) this.events.add(timedOut);
    if (timedOut?.isForfeit) this.forfeited.push(timedOut.seat);
    if (this.isModule) this.previous = this.table.match.copy();
  }

  /** The table must have reached the entry's tick. */
  apply(entry: Entry): void {
    if (entry.keyHash !== undefined) this.keyHashes.add(entry.keyHash);
    if (entry.kind === "seated" || entry.kind === "left") {
      const before = this.players[entry.seat];
      if (before?.kind === "person") this.departed.push(before.tokenHash);
      this.players[entry.seat] = entry.kind === "seated" ? entry.player : null;
      this.names = distinctNames(this.players.map(nameOf));
      if (deckOf(before) ?? deckOf(this.players[entry.seat])) this.table = this.tableFor(this.head);
    } else if (entry.kind === "started") {
      this.started = true;
      if (entry.deal !== undefined) this.table = this.tableFor(entry.deal);
    } else if (entry.kind === "ended") {
      this.end = { closure: entry.closure, winners: entry.winners };
    } else if (entry.kind === "moved") {
      this.beforeStep(entry.move);
      const refusal = this.table.play(entry.move);
      if (refusal !== null) throw new Error(`A stored move was refused. ${refusal.message}`);
    }
  }

  private tableFor({ seed, decks: dealt }: Pick<Head, "seed" | "decks">): Table {
    const decks = dealt.map((deck, seat) => deckOf(this.players[seat]) ?? deck);
    const table = new Table(this.game, { rules: this.head.rules, seed, decks });
    const { events } = table.match;
    const log = (event: GameEvent): void => {
      this.events.add(event);
      if (++this.eventsInStep === DETAILED_EVENTS && events) events.wantsDetail = false;
    };
    events?.watch(log, { viewer: "all" });
    return table;
  }
}
