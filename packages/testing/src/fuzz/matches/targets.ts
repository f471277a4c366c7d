import {
  type Card,
  clash,
  duel,
  findBot,
  fish,
  type Game,
  type Match,
  type Rules,
  type Seed,
  type Settings,
  type Setup,
} from "@deckwright/engine";
import { failed } from "../../claims.ts";
import { clashFaults } from "../../games/clash.ts";
import { duelFaults } from "../../games/duel.ts";
import { fishClaims } from "../../games/fish.ts";
import { times } from "../../times.ts";
import { type Case, randomOf, type Target } from "../target.ts";
import { type Faults, playClosely, playQuickly } from "./play.ts";
import { randomRules } from "./random-rules.ts";

/** Making rules costs more than a match. Matches on extreme settings can be very long, so those get only one. */
const MATCHES_PER_GROUP = 100;
/** Shares no factor with the size of a group, so that both kinds of rules are looked at closely. */
const MATCHES_PER_REPLAY = 199;

function matches<S extends Settings, C extends Card, V>(
  typed: Game<S, C, V>,
  count: number,
  typedFaults: (match: Match<V>, setup: Setup<S, C>) => string[],
): Target {
  const game = typed as Game;
  const faults: Faults = (match, setup) => typedFaults(match as Match<V>, setup as Setup<S, C>);
  const kinds = [findBot(game, "random"), findBot(game, "greedy")];
  function cases(seed: Seed): (index: number) => Case {
    let kept: { key: number; rules: Rules; text: string } | undefined;
    return (index: number): Case => {
      const place = index % MATCHES_PER_GROUP;
      const isExtreme = place === MATCHES_PER_GROUP - 1;
      const key = isExtreme ? index : index - place;
      if (kept?.key !== key) {
        const random = randomOf(seed.child(key));
        kept = { key, rules: randomRules(game, random, isExtreme), text: random.word().toString(36) };
      }
      const origin = { rules: kept.rules, seed: kept.text, deal: index };
      const random = randomOf(seed.child(index).child(0));
      const bots = times(origin.rules.players, () => random.pick(kinds));
      return {
        input: () => JSON.stringify({ bots: bots.map(({ name }) => name), ...origin }, null, 2),
        run(): string {
          const result = playQuickly(game, origin, bots, faults);
          if (index % MATCHES_PER_REPLAY === 0) playClosely(game, origin, bots, faults, result);
          return String(result.ending);
        },
      };
    };
  }
  return { name: game.name, count, cases };
}

export const MATCH_TARGETS: readonly Target[] = [
  matches(duel, 1_000_000, duelFaults),
  matches(fish, 1_000_000, (match) => failed(fishClaims(match))),
  matches(clash, 100_000, clashFaults),
];
