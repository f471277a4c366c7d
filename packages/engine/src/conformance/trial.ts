import { refusalOf, snapshot } from "../core/act.ts";
import type { Bot, Decision } from "../core/bot.ts";
import type { Action, Game, Match, Rules, Setup, Viewer } from "../core/game.ts";
import { messageOf } from "../core/input.ts";
import { decisionsFor } from "../core/play-out.ts";
import { type Random, Stream } from "../core/random.ts";
import { difference, Fault, requireSame } from "./check.ts";

/** In real time a seat acts at one chance in this many, so that it can save up for costly actions too. */
const PATIENCE = 4;

/** Picks evenly among the listed actions. It knows no game, so improving a game's own bots never changes its play. */
export const randomPlay: Bot = {
  name: "random play",
  choose(decision: Decision): Action | null {
    if (decision.game.clock !== undefined && decision.random.below(PATIENCE) !== 0) return null;
    const { actions } = decision;
    return actions.length === 0 ? null : decision.random.pick(actions);
  },
};

/** A match is given up here, whatever bound its game declares. */
export const MAX_TRIAL_STEPS = 100_000;

/** An action in a game of turns. In real time, the actions before a tick, and the tick. */
type Step = readonly { readonly seat: number; readonly action: Action }[];

/** One match of random play, recorded once and then replayed by each check. */
export class Trial {
  readonly rules: Rules;
  readonly seats: readonly number[];
  readonly viewers: readonly Viewer[];
  readonly steps: Step[] = [];
  /** Why the recording stopped short of a result, and whether an action was to blame. */
  mishap: { readonly inAction: boolean; readonly message: string } | null = null;
  /** The number of steps made in the match that is being looked at: where a failure is reported. */
  position = 0;
  /** Before each step, and after the last. */
  private readonly hashes: number[] = [];
  private outcome: unknown = null;

  constructor(
    readonly game: Game,
    readonly setup: Setup,
  ) {
    this.rules = setup.rules;
    this.seats = Array.from({ length: setup.rules.players }, (_, seat) => seat);
    this.viewers = [...this.seats, null];
    try {
      this.record();
    } catch (error) {
      this.mishap ??= { inAction: false, message: describe(error) };
    }
  }

  get started(): boolean {
    return this.hashes.length > 0;
  }

  /** A stream for a check's own choices, the same on every run. */
  random(): Random {
    return this.setup.seed.stream(Stream.bot, this.rules.players);
  }

  /** The seats that may be asked for an action now. */
  actors(match: Match): readonly number[] {
    if (match.result() !== null) return [];
    return match.turn === undefined ? this.seats.filter((seat) => !match.isOut?.(seat)) : [match.turn()];
  }

  /**
   * Replays the match, and calls `inspect` at up to `stops` evenly spread positions and at the end. Gives the sum of
   * what it returns. Any departure from the record is a Fault that starts with `blame`.
   */
  replay(blame: string, stops: number, inspect: (match: Match) => number, match = this.game.start(this.setup)): number {
    const last = this.steps.length;
    const gap = Math.max(1, Math.ceil(last / stops));
    let cases = 0;
    this.position = 0;
    this.verify(match, blame);
    for (let step = 0; step <= last; step++) {
      if (step % gap === 0 || step === last) {
        cases += inspect(match);
        this.position = step;
        this.verify(match, blame);
      }
      if (step < last) this.advance(match, blame);
    }
    return cases;
  }

  /** Makes the recorded step that follows `position`. */
  advance(match: Match, blame: string): void {
    for (const { seat, action } of this.steps[this.position]) match.apply(seat, action);
    if (match.result() === null) match.tick?.();
    this.position++;
    this.verify(match, blame);
  }

  /** Throws a Fault unless the match stands as the record did at `position`. */
  verify(match: Match, blame: string): void {
    requireSame(difference("the hash", this.hashes[this.position], match.hash()), blame);
    if (this.position < this.steps.length || this.mishap !== null) return;
    requireSame(difference("result", this.outcome, snapshot(match.result())), blame);
  }

  private record(): void {
    const { game, setup } = this;
    const match = game.start(setup);
    const decisions = decisionsFor(game, setup, match);
    const bound = game.maxSteps(this.rules);
    this.hashes.push(match.hash());
    while (match.result() === null) {
      const made = this.steps.length;
      if (made >= bound)
        throw new Fault(`The match is not over after ${bound} steps, which maxSteps gives as the most.`);
      if (made >= MAX_TRIAL_STEPS)
        throw new Fault(`The match is not over after ${made} steps, the most that are tried.`);
      const step: Step[number][] = [];
      for (const seat of made % (game.clock?.botTicks ?? 1) === 0 ? this.actors(match) : []) {
        if (!this.seats.includes(seat)) throw new Fault(`turn() gives ${seat}, which is not a seat.`);
        if (match.result() !== null) break;
        const action = randomPlay.choose(decisions[seat]);
        if (action === null && match.tick === undefined) throw new Fault(`Seat ${seat} must act, but has no action.`);
        if (action === null) continue;
        this.recordAction(match, seat, action);
        step.push({ seat, action });
      }
      if (match.result() === null) match.tick?.();
      this.hashes.push(match.hash());
      this.steps.push(step);
    }
    this.outcome = snapshot(match.result());
  }

  private recordAction(match: Match, seat: number, action: Action): void {
    try {
      applyListed(match, seat, action);
    } catch (error) {
      this.mishap = { inAction: true, message: describe(error) };
      throw error;
    }
  }
}

/** Applies an action that the match lists. Throws a Fault if it is refused or throws. */
export function applyListed(match: Match, seat: number, action: Action): void {
  const refusal = refusalOf(match, seat, action);
  if (refusal !== null) throw new Fault(`Seat ${seat}'s action ${action} is listed, but refused: ${refusal.message}`);
  try {
    match.apply(seat, action);
  } catch (error) {
    throw new Fault(`Seat ${seat}'s action ${action} is listed, but applying it threw: ${messageOf(error)}`);
  }
}

export function describe(error: unknown): string {
  return error instanceof Fault ? error.message : `The game threw: ${messageOf(error)}`;
}
