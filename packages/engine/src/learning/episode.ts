// One match of an environment: bots play until a learner must choose, and every move is kept for a replay.
import { act } from "../core/act.ts";
import type { Bot, Decision } from "../core/bot.ts";
import { deal } from "../core/deal.ts";
import { type Action, checkResult, type Game, type Match, type Result, type Setup } from "../core/game.ts";
import { askBot, askBotInTurn, decisionsFor, overrunError, requireSeat } from "../core/play-out.ts";
import type { Seed } from "../core/random.ts";
import { writeReplay } from "../core/replay/replay.ts";
import { type Origin, Table } from "../core/replay/table.ts";

export class Episode {
  readonly match: Match;
  /** The learner's seat that must choose now, or that chose last. */
  seat: number;
  result: Result | null = null;
  private readonly decisions: readonly Decision[];
  private readonly maxSteps: number;
  /** Each move as its tick, seat and action. */
  private readonly moves: number[] = [];
  /** In real time, by seat: what has been chosen for this tick so far. */
  private readonly choices: (Action | null)[] = [];
  private ticks = 0;

  /** `bots` is by seat, with null for a learner. `seed` is that of `origin`, and its position has been checked. */
  constructor(
    private readonly game: Game,
    private readonly origin: Origin & { readonly deal: number },
    seed: Seed,
    private readonly bots: readonly (Bot | null)[],
  ) {
    const { rules, decks, position } = origin;
    const setup: Setup = { ...deal(game, rules, seed.child(origin.deal), decks), position };
    this.match = game.start(setup);
    this.decisions = decisionsFor(game, setup, this.match);
    this.maxSteps = game.maxSteps(rules);
    this.seat = bots.indexOf(null);
    this.proceed();
  }

  /** Trusts that the action is legal. In real time, null waits. */
  choose(action: Action | null): void {
    if (this.match.turn === undefined) this.choices.push(action);
    else if (action !== null) this.play(this.seat, action);
    this.proceed();
  }

  /** The match so far. */
  replay(): string {
    const { moves } = this;
    const table = new Table(this.game, this.origin);
    const advanceTo = (tick: number): void => {
      while (table.tick < tick && table.result() === null) table.advance();
    };
    for (let i = 0; i < moves.length; i += 3) {
      advanceTo(moves[i]);
      table.play({ kind: "act", seat: moves[i + 1], action: moves[i + 2] });
    }
    advanceTo(this.ticks);
    return writeReplay(
      table,
      this.bots.map((bot, seat) => `${bot?.name ?? "learner"} ${seat}`),
    );
  }

  private play(seat: number, action: Action): void {
    this.match.apply(seat, action);
    this.moves.push(0, seat, action);
  }

  private proceed(): void {
    const { match, bots, decisions, choices } = this;
    for (this.result = match.result(); this.result === null; this.result = match.result()) {
      const steps = match.turn === undefined ? this.ticks : this.moves.length / 3;
      if (steps >= this.maxSteps) throw overrunError(this.game, this.origin.rules);
      if (choices.length === bots.length) {
        this.tick();
        continue;
      }
      const seat = match.turn === undefined ? choices.length : requireSeat(match.turn(), bots.length);
      const bot = bots[seat];
      if (bot === null) {
        this.seat = seat;
        return;
      }
      if (match.turn === undefined) choices.push(askBot(bot, decisions[seat], match));
      else this.play(seat, askBotInTurn(bot, decisions[seat], match));
    }
    checkResult(this.game, bots.length, this.result);
  }

  /** Every seat has chosen before any choice lands, so that none answers another within a tick. */
  private tick(): void {
    const { match } = this;
    for (const [seat, action] of this.choices.splice(0).entries()) {
      if (action !== null && act(match, seat, action) === null) this.moves.push(this.ticks, seat, action);
    }
    for (let left = this.game.clock?.botTicks ?? 1; left > 0 && match.result() === null; left--, this.ticks++)
      match.tick?.();
  }
}
