import { deepStrictEqual } from "node:assert";
import {
  clash,
  createRules,
  deal,
  duel,
  findBot,
  type Game,
  games,
  playOut,
  type Random,
  type RulesInput,
} from "@deckwright/engine";
import { anySetWithAbilities } from "../../games/clash.ts";
import { randomDuelCards, randomEffects, tightDuelSettings } from "../../games/duel.ts";
import { briskSettings } from "../matches/random-rules.ts";
import { type Case, oneIn, sample } from "../target.ts";
import { anyText, mutateText, mutateValue } from "./mutate.ts";
import { goodCards } from "./sheets.ts";
import { outcomeOf, unlessRefused } from "./verdict.ts";

/** Rules that are accepted must be accepted again as they are, since a replay stores them, and must start a match. */
function rulesCase(random: Random, game: Game, input: RulesInput, plays: boolean): Case {
  return {
    input: () => JSON.stringify({ game: game.name, ...input }, null, 2),
    async run(): Promise<string> {
      const setup = await unlessRefused(() => deal(game, createRules(game, input), random.seed()));
      if (setup !== undefined) {
        deepStrictEqual(createRules(game, JSON.parse(JSON.stringify(setup.rules))), setup.rules);
        const match = game.start(setup);
        if (plays) playOut(game, setup, match, [findBot(game, "greedy"), findBot(game, "random")]);
      }
      return outcomeOf(setup);
    },
  };
}

export function effectCase(random: Random): Case {
  const [first, ...others] = randomDuelCards(random);
  const good = randomEffects(random, false, true).replace("t0", random.pick(["t0", "c0", "c9"]));
  const cards = [{ ...first, effects: oneIn(random, 8) ? good : mutateText(random, good) }, ...others];
  return rulesCase(random, duel, { cards, settings: tightDuelSettings(random) }, true);
}

export function abilityCase(random: Random): Case {
  const cards = sample(random, anySetWithAbilities);
  const card = random.pick(cards);
  const column = random.pick(["keywords", "effects"]);
  // Another card's text is well formed, but may not suit this one.
  const good = String((oneIn(random, 4) ? random.pick(cards) : card)[column] ?? "");
  card[column] = oneIn(random, 8) ? good : mutateText(random, good);
  return rulesCase(random, clash, { cards, settings: briskSettings(clash, random) }, true);
}

export function settingCase(random: Random): Case {
  const game = random.pick(games);
  const good = { ...createRules(game, { cards: goodCards(game) }).settings, ...briskSettings(game, random) };
  // Flags give every value as text.
  const given = oneIn(random, 2)
    ? good
    : Object.fromEntries(Object.entries(good).map(([key, value]) => [key, String(value)]));
  const settings = mutateValue(random, given) as RulesInput["settings"];
  const preset = oneIn(random, 8) ? random.pick(["classic", anyText(random)]) : undefined;
  const players = oneIn(random, 8) ? random.pick([-1, 0, 1, 2.5, 3, 6, 7, 1e9]) : undefined;
  const cards = goodCards(game).slice(0, 12);
  return rulesCase(
    random,
    game,
    { settings, preset, players, cards: oneIn(random, 4) ? (mutateValue(random, cards) as typeof cards) : cards },
    false,
  );
}
