import { type Action, answerQuestion, findGame, type Question, type Rules } from "@deckwright/engine";
import { expose } from "comlink";

let rules: Rules;

const bots = {
  /** Sent once, as cards are compiled once for each rules object. */
  learn(given: Rules): void {
    rules = given;
  },
  answer: (game: string, question: Question): Action | null => answerQuestion(findGame(game), rules, question),
};

export type BotWorker = typeof bots;

expose(bots);
