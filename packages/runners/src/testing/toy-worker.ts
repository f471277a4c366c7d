import type { Game } from "@deckwright/engine";
import { toy } from "@deckwright/testing/games/toy";
import { taskHandler } from "../chunks.ts";

const games: Record<string, Game> = {
  toy,
  endless: {
    ...toy,
    start() {
      for (;;);
    },
  },
};

export default taskHandler(async (plan) => games[plan.game]);
