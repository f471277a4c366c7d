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
import { printedFaults } from "../../games/duel-printed.ts";
import { fishClaims } from "../../games/fish.ts";
import { times } from "../../times.ts";
import { type Case, randomOf, type Target } from "../target.ts";
import { type Faults, playClosely, playQuickly } from "./play.ts";
import { printedRules, randomRules } from "./random-rules.ts";

/** Making rules costs more than a match. Matches on extreme settings can be very long, so those get only one. */
const MATCHES_PER_GROUP = 100;
/** Shares no factor with the size of a group, so that both kinds of rules are looked at closely. */
const MATCHES_PER_REPLAY = 199;

interface Variant {
  readonly name: string;
  readonly makeRules: typeof randomRules;
  readonly groupSize: number;
}

function matches<S extends Settings, C extends Card, V>(
  typed: Game<S, C, V>,
  count: number,
  typedFaults: (match: Match<V>, setup: Setup<S, C>) => string[],
  { name, makeRules, groupSize }: Variant = { name: typed.name, makeRules: randomRules, groupSize: MATCHES_PER_GROUP },
): Target {
  const game = typed as Game;
  const faults: Faults = (match, setup) => typedFaults(match as Match<V>, setup as Setup<S, C>);
  const kinds = [findBot(game, "random"), findBot(game, "greedy")];
  function cases(seed: Seed): (index: number) => Case {
    let kept: { key: number; rules: Rules; text: string } | undefined;
    return (index: number): Case => {
      const place = index % groupSize;
      const isExtreme = index % MATCHES_PER_GROUP === MATCHES_PER_GROUP - 1;
      const key = isExtreme ? index : index - place;
      if (kept?.key !== key) {
        const random = randomOf(seed.child(key));
        kept = { key, rules: makeRules(game, random, isExtreme), text: random.word().toString(36) };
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
  return { name, count, cases };
}

export const MATCH_TARGETS: readonly Target[] = [
  matches(duel, 1_000_000, duelFaults),
  // The faults of printed cards lie in the sets more than in the deals, so it tries many.
  matches(duel, 20_000, printedFaults, { name: "printed", makeRules: printedRules, groupSize: 4 }),
  matches(fish, 1_000_000, (match) => failed(fishClaims(match))),
  matches(clash, 100_000, clashFaults),
];
