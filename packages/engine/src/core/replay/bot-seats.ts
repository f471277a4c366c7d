import type { Bot, Decision } from "../bot.ts";
import type { Result } from "../game.ts";
import { askBot, decisionsFor, requireSeat } from "../play-out.ts";
import type { Move } from "./move.ts";
import type { Table } from "./table.ts";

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
      if (step >= maxSteps) throw new Error(`${table.game.name} did not end within its bound of ${maxSteps} steps.`);
      this.step();
    }
  }
}
