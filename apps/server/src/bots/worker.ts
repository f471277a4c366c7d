import { type Action, findBot, type Game, type Rules, Seed, Stream } from "@deckwright/engine";
import { gameOfPlan, refuseExit, type UserModule } from "@deckwright/runners";
import { LRUCache } from "lru-cache";
import { Tinypool } from "tinypool";
import type { Question } from "./question.ts";

process.exit = refuseExit;

const games = new Map<string, Game>();
const ruleSets = new LRUCache<string, Rules>({ max: 16, memoMethod: (text: string) => JSON.parse(text) as Rules });

export default async function answer(question: Question): Promise<Action | null> {
  const game = games.get(question.game) ?? (await gameOfPlan(question, Tinypool.workerData as UserModule[]));
  games.set(question.game, game);
  const { seat, actions } = question;
  const view: unknown = JSON.parse(question.view);
  const random = new Seed(...question.seed).stream(Stream.bot);
  return findBot(game, question.bot).choose({
    game,
    rules: ruleSets.memo(question.rules),
    seat,
    view,
    actions,
    random,
  });
}
