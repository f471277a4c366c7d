import { illegal, MATCH_OVER, type Refusal, refusalOf } from "../act.ts";
import type { Bot, Decision } from "../bot.ts";
import type { Card, Deck } from "../cards.ts";
import { deal } from "../deal.ts";
import type { GameEvent } from "../events.ts";
import { type Action, checkResult, type Game, type Match, type Result, type Rules, type Setup } from "../game.ts";
import { InputError } from "../input.ts";
import { askBot, decisionsFor, overrunError, requireSeat } from "../play-out.ts";
import { Seed } from "../random.ts";
import type { Settings } from "../settings.ts";
import { quote } from "../wording.ts";

/** Anything that changes a match, other than a tick. A timeout is the action taken for a seat that was too slow. */
export type Move =
  | { readonly kind: "act" | "timeout"; readonly seat: number; readonly action: Action }
  /** `isForfeit` marks one that the turn timer forced. It plays like any other, and a replay leaves it out. */
  | { readonly kind: "resign"; readonly seat: number; readonly isForfeit?: true }
  | { readonly kind: "dial"; readonly name: string; readonly value: number };

/** A move as it was made. */
export interface Step {
  /** The ticks that came before it: always 0 in a game of turns. */
  readonly tick: number;
  readonly move: Move;
  /** Of the match just after it. */
  readonly hash: number;
}

/** Where a match starts from, as plain data. */
export interface Origin<S extends Settings = Settings, C extends Card = Card> {
  readonly rules: Rules<S, C>;
  readonly seed: string;
  /** Which of the seed's deals; the first if absent. */
  readonly deal?: number;
  /** By seat. A seat without one is dealt a random deck. */
  readonly decks?: readonly (Deck | null)[];
  /** Where to start, in a game that takes one. */
  readonly position?: unknown;
}

/** A position that a user gave, checked. Throws an InputError. */
export function positionOf<S extends Settings, C extends Card>(
  game: Pick<Game<S, C>, "name" | "checkPosition">,
  rules: Rules<S, C>,
  given: unknown,
): unknown {
  if (given === undefined) return undefined;
  if (game.checkPosition === undefined) throw new InputError(`${game.name} cannot start from a position.`);
  return game.checkPosition(given, rules);
}

/** A match with its record. Whatever people play goes through a table, so that it can be stored and replayed. */
export class Table<S extends Settings = Settings, C extends Card = Card, V = unknown, E extends GameEvent = GameEvent> {
  readonly setup: Setup<S, C>;
  readonly match: Match<V, E>;
  readonly startHash: number;
  private readonly record: Step[] = [];
  private ticks = 0;
  /** Set by a resignation in a game that has no rule for one. */
  private conceded: Result | null = null;

  constructor(
    readonly game: Game<S, C, V, E>,
    readonly origin: Origin<S, C>,
  ) {
    const position = positionOf(game, origin.rules, origin.position);
    const dealt = deal(game, origin.rules, Seed.from(origin.seed).child(origin.deal ?? 0), origin.decks);
    this.setup = position === undefined ? dealt : { ...dealt, position };
    this.match = game.start(this.setup);
    this.startHash = this.match.hash() >>> 0;
  }

  get tick(): number {
    return this.ticks;
  }

  get steps(): readonly Step[] {
    return this.record;
  }

  result(): Result | null {
    if (this.conceded !== null) return this.conceded;
    const result = this.match.result();
    if (result !== null) checkResult(this.game, this.setup.rules.players, result);
    return result;
  }

  /** Why the move would be refused, or null. */
  check(move: Move): Refusal | null {
    if (this.result() !== null) return MATCH_OVER;
    if (move.kind === "dial") return this.checkDial(move.name, move.value);
    const { players } = this.setup.rules;
    if (!Number.isInteger(move.seat) || move.seat < 0 || move.seat >= players) {
      return illegal(`The seats run from 0 to ${players - 1}.`);
    }
    if (this.match.isOut?.(move.seat)) return illegal("That seat is out of the match.");
    return move.kind === "resign" ? null : refusalOf(this.match, move.seat, move.action);
  }

  /** Makes the move and records it, unless it is refused. */
  play(move: Move): Refusal | null {
    const refusal = this.check(move);
    if (refusal !== null) return refusal;
    if (move.kind === "dial") this.match.setDial?.(move.name, move.value);
    else if (move.kind === "resign") this.resign(move.seat);
    else this.match.apply(move.seat, move.action);
    this.record.push({ tick: this.ticks, move, hash: this.match.hash() >>> 0 });
    return null;
  }

  /** One fixed step of a real-time match. It does nothing once the match is over, or in a game of turns. */
  advance(): void {
    if (this.match.tick === undefined || this.result() !== null) return;
    this.match.tick();
    this.ticks++;
  }

  /** A legal move in words, before it is made. */
  label(move: Move): string {
    if (move.kind === "dial") return `Set ${move.name} to ${move.value}`;
    if (move.kind === "resign") return "Resign";
    return `${this.match.label(move.seat, move.action)}${move.kind === "timeout" ? " (out of time)" : ""}`;
  }

  private checkDial(name: string, value: number): Refusal | null {
    const { dials = {} } = this.game;
    if (!Object.hasOwn(dials, name)) return illegal(`${this.game.name} has no ${quote(name)} to set.`);
    return dials[name].parse(value) === value ? null : illegal(`${name} must be ${dials[name].expects}.`);
  }

  private resign(seat: number): void {
    if (this.match.resign !== undefined) {
      this.match.resign(seat);
      return;
    }
    const seats = Array.from({ length: this.setup.rules.players }, (_, other) => other);
    const winners = seats.filter((other) => other !== seat && !this.match.isOut?.(other));
    this.conceded = { winners, length: this.game.clock === undefined ? this.record.length : this.ticks };
  }
}

/** The bots at a table. With one in every seat, they play exactly as `playOut` would. */
export class BotSeats {
  private readonly decisions: readonly Decision[];

  /** `bots` is by seat, with null for a person. */
  constructor(
    private readonly table: Table,
    private readonly bots: readonly (Bot | null)[],
  ) {
    this.decisions = decisionsFor(table.game, table.setup, table.match);
  }

  /** What the bots that are due to act now choose. All choose before any lands, so none answers another in a tick. */
  choose(): Move[] {
    const { table } = this;
    const { match, game } = table;
    if (table.result() !== null || table.tick % (game.clock?.botTicks ?? 1) !== 0) return [];
    const turn = match.turn === undefined ? null : requireSeat(match.turn(), this.decisions.length);
    return this.bots.flatMap((bot, seat): Move[] => {
      if (bot === null || (turn !== null && turn !== seat)) return [];
      const action = askBot(bot, this.decisions[seat], match);
      return action === null ? [] : [{ kind: "act", seat, action }];
    });
  }

  /** Plays one tick, or in a game of turns one action if it is a bot's turn. */
  step(): void {
    for (const move of this.choose()) this.table.play(move);
    this.table.advance();
  }

  /** Plays to the end. Every seat must have a bot. */
  playOut(): Result {
    const { table } = this;
    const maxSteps = table.game.maxSteps(table.setup.rules);
    for (let step = 0; ; step++) {
      const result = table.result();
      if (result !== null) return result;
      if (step >= maxSteps) throw overrunError(table.game, table.setup.rules);
      this.step();
    }
  }
}
