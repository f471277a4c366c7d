// Checks that the list of actions is the truth: all on it applies, and all off it is refused.
import { act } from "../core/act.ts";
import type { Action, Match } from "../core/game.ts";
import type { Random } from "../core/random.ts";
import { type Check, Fault } from "./check.ts";
import { applyListed, type Trial } from "./trial.ts";

const TURN_STOPS = 200;
/** Fewer, as a real-time game may list every tile for every card. */
const REAL_TIME_STOPS = 6;
const UNLISTED_TRIES = 8;

const stopsOf = ({ game }: Trial): number => (game.clock === undefined ? TURN_STOPS : REAL_TIME_STOPS);

function applyEach(match: Match, seat: number): number {
  const listed = [...match.actions(seat)];
  if (new Set(listed).size < listed.length) throw new Fault(`Seat ${seat} has an action that is listed twice.`);
  for (const action of listed) {
    const label = match.label(seat, action);
    if (typeof label !== "string" || label === "") throw new Fault(`Seat ${seat}'s action ${action} has no label.`);
    applyListed(match.copy(), seat, action);
  }
  return listed.length;
}

export const actions: Check = {
  name: "actions",
  claim: "Every listed action applies",
  needs: ["repeats", "copies"],
  run(trial: Trial): number {
    trial.position = trial.steps.length;
    if (trial.mishap?.inAction) throw new Fault(trial.mishap.message);
    return trial.replay("Listing or labelling actions changed the match", stopsOf(trial), (match) =>
      trial.actors(match).reduce((cases, seat) => cases + applyEach(match, seat), 0),
    );
  },
};

/** What is no action at all, neighbours of the listed ones, and others from their range. */
function unlisted(listed: readonly Action[], random: Random): Action[] {
  const top = listed.reduce((most, action) => Math.max(most, action), 0);
  const tries = [-1, 0.5, Number.NaN, 0, top + 1, 2 ** 31, 2 ** 32 + top];
  for (let i = 0; i < UNLISTED_TRIES && listed.length > 0; i++) {
    tries.push(random.pick(listed) + random.pick([-1, 1]), random.below(Math.min(2 * top + 2, 2 ** 31)));
  }
  return tries.filter((action) => !listed.includes(action));
}

export const refusals: Check = {
  name: "refusals",
  claim: "Any other action is refused, and changes nothing",
  needs: ["repeats"],
  run(trial: Trial): number {
    const random = trial.random();
    return trial.replay("A refused action changed the match", stopsOf(trial), (match) => {
      const actors = trial.actors(match);
      const othersActions = actors.length === 0 ? [] : match.actions(actors[0]).slice(0, UNLISTED_TRIES);
      let cases = 0;
      for (const seat of trial.seats) {
        for (const action of actors.includes(seat) ? unlisted(match.actions(seat), random) : [0, ...othersActions]) {
          if (act(match, seat, action) === null) {
            throw new Fault(`Seat ${seat}'s action ${action} is not listed, but was accepted.`);
          }
          cases++;
        }
      }
      return cases;
    });
  },
};
