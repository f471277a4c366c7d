import { snapshot } from "../core/act.ts";
import { type Encoding, encodingOf, observationSize } from "../core/encoding.ts";
import type { Match } from "../core/game.ts";
import { type Check, difference, Fault, requireSame } from "./check.ts";
import type { Trial } from "./trial.ts";

const STOPS = { turns: 40, realTime: 8 };

function checkIndexes(encoding: Encoding, match: Match, seat: number): void {
  const { actions } = encoding;
  const taken = new Map<number, number>();
  for (const action of match.actions(seat)) {
    const index = encoding.indexOf(action, seat);
    if (!Number.isInteger(index) || index < 0 || index >= actions) {
      throw new Fault(`The action ${action} has the index ${index}, but indexes run from 0 to ${actions - 1}.`);
    }
    if (taken.has(index)) throw new Fault(`The actions ${taken.get(index)} and ${action} share the index ${index}.`);
    taken.set(index, action);
  }
}

function observed(encoding: Encoding, view: unknown, seat: number): Float32Array {
  const size = observationSize(encoding);
  // A typed array drops a write past its end without a word, so this one has room to show it.
  const numbers = new Float32Array(2 * size);
  encoding.observe(view, numbers, seat);
  if (numbers.subarray(size).some((number) => number !== 0))
    throw new Fault(`An observation is longer than its fields' ${size} numbers.`);
  if (!numbers.every(Number.isFinite)) throw new Fault("An observation holds something that is not a finite number.");
  return numbers;
}

export const encoding: Check = {
  name: "encoding",
  claim: "A learner's mask is the legal actions, and its observation holds no secret",
  needs: ["repeats", "actions", "guesses"],
  whenIdle: "The game has no encoding method.",
  run(trial: Trial): number {
    const { game, rules } = trial;
    const coding = encodingOf(game, rules);
    if (coding === undefined) return 0;
    const random = trial.random();
    return trial.replay(
      "Observing changed the match",
      game.clock === undefined ? STOPS.turns : STOPS.realTime,
      (match) => {
        for (const seat of trial.actors(match)) {
          checkIndexes(coding, match, seat);
          const real = observed(coding, match.view(seat), seat);
          const shown = snapshot(match.view(seat));
          // Without a guess, the view as plain data at least has none of the match behind it.
          const other = observed(coding, game.guess?.(shown, rules, random).view(seat) ?? shown, seat);
          requireSame(difference("observation", real, other), `Seat ${seat} observes more than its view shows`);
        }
        return trial.actors(match).length;
      },
    );
  },
};
