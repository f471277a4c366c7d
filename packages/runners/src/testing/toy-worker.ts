import type { Game } from "@deckwright/engine";
import { toy } from "../../../lab/src/testing/toy-game.ts";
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
