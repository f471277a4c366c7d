import { games } from "@deckwright/engine";
import { useCallback } from "react";
import type { GameInfo } from "../session/session.ts";
import { servedGame } from "./served-games.ts";
import { type Answer, useAnswer } from "./use-answer.ts";

/** A built-in game at once, and any other when the server has told of it. Nothing while `name` is not known. */
export function useGame(name: string | undefined): Answer<GameInfo | undefined> {
  const builtIn = games.find((game) => game.name === name);
  const request = useCallback(
    async () => (name === undefined || builtIn ? undefined : servedGame(name)),
    [name, builtIn],
  );
  const answer = useAnswer(request);
  return { ...answer, data: builtIn ?? answer.data };
}
