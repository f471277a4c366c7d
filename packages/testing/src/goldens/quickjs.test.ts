import { fileURLToPath } from "node:url";
import { games } from "@deckwright/engine";
import { build } from "esbuild";
import { getQuickJS } from "quickjs-emscripten";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { frozenCards } from "./goldens.ts";
import { playthrough } from "./playthrough.ts";

/** Short matches, as QuickJS has no compiler. */
const SHORT = { clash: { matchSeconds: 25, overtimeSeconds: 0 }, duel: { health: 8, startMana: 3 } };

const context = (await getQuickJS()).newContext();

function evaluate(code) {
  return context.unwrapResult(context.evalCode(code)).consume(context.dump);
}

beforeAll(async () => {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("playthrough.ts", import.meta.url))],
    bundle: true,
    globalName: "goldens",
    loader: { ".csv": "text" },
    write: false,
  });
  evaluate(outputFiles[0].text);
});

afterAll(() => context.dispose());

describe.each(games)("$name in QuickJS", (game) => {
  it.each([
    ["random", game.players.max],
    ["greedy", game.players.max],
    ["search:4,greedy", game.players.min],
  ])("gives Node's moves and hashes with %s", (bots, players) => {
    const scenario = { game: game.name, seed: `é${bots}`, players, bots: bots.split(","), settings: SHORT[game.name] };
    const cards = frozenCards(game.name);
    const inNode = playthrough(scenario, cards);
    expect(inNode.match(/[0-9a-f]{8} {2}Seat/g).length).toBeGreaterThan(3);
    expect(evaluate(`goldens.playthrough(${JSON.stringify(scenario)}, ${JSON.stringify(cards)})`)).toBe(inNode);
  });
});
