// Asking a bot that thinks elsewhere, such as on another thread.
import { snapshot } from "./act.ts";
import { consult } from "./bot.ts";
import { findBot } from "./find-bot.ts";
import type { Action, Game, Match, Rules, Setup } from "./game.ts";
import { type Random, Seed, Stream } from "./random.ts";

/** A bot's decision as plain data. It holds nothing that the seat may not know. */
export interface Question {
  readonly bot: string;
  readonly seat: number;
  readonly view: unknown;
  readonly actions: readonly Action[];
  readonly seed: readonly [number, number, number, number];
}

/** A bot's chance at one step or tick. It follows from that number alone, so a match that is resumed plays the same. */
export function botStream({ seed }: Setup, step: number, seat: number): Random {
  return seed.child(step).stream(Stream.bot, seat);
}

export function questionFor(match: Match, seat: number, bot: string, random: Random): Question {
  const seed = [random.word(), random.word(), random.word(), random.word()] as const;
  return { bot, seat, view: snapshot(match.view(seat)), actions: [...match.actions(seat)], seed };
}

export function answerQuestion(game: Game, rules: Rules, { bot, seat, view, actions, seed }: Question): Action | null {
  const random = new Seed(...seed).stream(Stream.bot);
  return consult(findBot(game, bot), { game, rules, seat, view, actions, random });
}
