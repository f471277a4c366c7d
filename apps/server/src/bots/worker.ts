import { type Action, answerQuestion, type Game, gameAtVersion, type Question, type Rules } from "@deckwright/engine";
import { gameOnThread, prepareThread } from "@deckwright/runners";
import { LRUCache } from "lru-cache";

export interface BotTask extends Question {
  readonly game: string;
  readonly rulesVersion: number;
  readonly modules: readonly string[];
  /** As JSON, which is its own key in the thread's cache. */
  readonly rules: string;
}

prepareThread();

const ruleSets = new LRUCache<string, Rules>({ max: 16, memoMethod: (text: string) => JSON.parse(text) as Rules });

export default async function answer(task: BotTask): Promise<Action | null> {
  const game = await gameOnThread(task);
  return answerQuestion(gameAtVersion(game, task.rulesVersion) as Game, ruleSets.memo(task.rules), task);
}
