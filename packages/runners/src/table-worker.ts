import { BotSeats, findBot, type Move, Table } from "@deckwright/engine";
import { Tinypool } from "tinypool";
import type { Opening, TableNews } from "./bot-thread.ts";
import { type Pulse, reportCallsTo } from "./modules/calls.ts";
import { gameOfPlan } from "./modules/load.ts";
import { refuseExit, type UserModule } from "./modules/user-module.ts";

process.exit = refuseExit;

let table: Table;
let seats: BotSeats;

async function open(opening: Opening): Promise<void> {
  const game = await gameOfPlan(opening, Tinypool.workerData as UserModule[]);
  const bots = opening.bots.map((name) => (name === null ? null : findBot(game, name)));
  table = new Table(game, opening.origin);
  seats = new BotSeats(table, bots);
}

function advanceTo(tick: number): void {
  for (let left = tick - table.tick; left > 0; left--) table.advance();
}

export default async function choose(news: TableNews & { readonly pulse?: Pulse }): Promise<Move[]> {
  if (news.pulse !== undefined) reportCallsTo(news.pulse);
  if (news.opening !== undefined) await open(news.opening);
  for (const { tick, move } of news.steps.slice(table.steps.length - news.first)) {
    advanceTo(tick);
    table.play(move);
  }
  advanceTo(news.tick);
  const moves = news.move === undefined ? seats.choose() : [news.move];
  // In a game of turns nothing can come between, and a move that never ends is better found on this thread.
  if (table.game.clock === undefined) for (const move of moves) table.play(move);
  return moves;
}
