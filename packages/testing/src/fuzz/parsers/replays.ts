import { deepStrictEqual } from "node:assert";
import {
  BotSeats,
  findBot,
  findGame,
  type Game,
  games,
  parseReplay,
  type Random,
  Table,
  verifyReplay,
  writeReplay,
} from "@deckwright/engine";
import { times } from "../../times.ts";
import { randomRules } from "../matches/random-rules.ts";
import { type Case, oneIn } from "../target.ts";
import { mutateText, mutateValue } from "./mutate.ts";
import { outcomeOf, unlessRefused } from "./verdict.ts";

/** A match that may be unfinished, with the odd resignation and change of speed. */
export function playedTable(game: Game, random: Random): Table {
  const rules = randomRules(game, random, false);
  const table = new Table(game, { rules, seed: String(random.word()) });
  const seats = new BotSeats(
    table,
    times(rules.players, () => findBot(game, "random")),
  );
  for (let left = random.below(200); left > 0 && table.result() === null; left--) {
    if (oneIn(random, 200)) table.play({ kind: "resign", seat: random.below(rules.players) });
    if (oneIn(random, 50)) table.play({ kind: "dial", name: "elixirSpeed", value: random.below(4) });
    seats.step();
  }
  return table;
}

export function tryReplay(text: string): Promise<Table | undefined> {
  return unlessRefused(() => {
    const replay = parseReplay(text);
    return verifyReplay(findGame(replay.game), replay);
  });
}

export function replayCase(random: Random): Case {
  const table = playedTable(random.pick(games), random);
  const good = writeReplay(table);
  const text = oneIn(random, 3) ? mutateText(random, good) : JSON.stringify(mutateValue(random, JSON.parse(good)));
  return {
    input: () => text,
    async run(): Promise<string> {
      const replayed = await tryReplay(text);
      if (replayed !== undefined)
        deepStrictEqual(replayed.match.hash(), table.match.hash(), "An altered match verifies.");
      return outcomeOf(replayed);
    },
  };
}
