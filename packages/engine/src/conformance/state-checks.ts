// Checks that a match is a function of its setup and its actions, and of nothing else.
import { snapshot } from "../core/act.ts";
import { checkResult, type Match } from "../core/game.ts";
import { messageOf } from "../core/input.ts";
import { type Check, difference, Fault, requireSame } from "./check.ts";
import type { Trial } from "./trial.ts";

const STOPS = 24;
const COPIES = 8;

const viewsOf = ({ viewers }: Trial, match: Match): unknown[] => viewers.map((viewer) => snapshot(match.view(viewer)));

export const repeats: Check = {
  name: "repeats",
  claim: "The same setup and actions give the same hashes",
  needs: [],
  run(trial: Trial): number {
    const hashes = new Set<number>();
    const views = new Set<string>();
    trial.replay("A second match from the same setup and actions went another way", STOPS, (match) => {
      const hash = match.hash();
      if (hash !== hash >>> 0 && hash !== (hash | 0)) throw new Fault(`hash() gives ${hash}, not a 32-bit integer.`);
      hashes.add(hash);
      views.add(JSON.stringify(viewsOf(trial, match)));
      return 0;
    });
    // Every other check trusts the hash to notice a change.
    if (hashes.size < views.size)
      throw new Fault("Positions that look different share a hash, so it misses some state.");
    return trial.steps.length;
  },
};

export const ends: Check = {
  name: "ends",
  claim: "Every match ends within its bound",
  needs: ["repeats"],
  whenIdle: "A faulty action stopped every match.",
  run(trial: Trial): number {
    trial.position = trial.steps.length;
    if (trial.mishap?.inAction) return 0;
    if (trial.mishap !== null) throw new Fault(trial.mishap.message);
    return trial.replay("Reading the result changed the match", 1, (match) => {
      const result = match.result();
      if (result === null) return 0;
      try {
        checkResult(trial.game, trial.rules.players, result);
      } catch (error) {
        throw new Fault(messageOf(error));
      }
      const { measures = [] } = result;
      const { measures: declared = [] } = trial.game;
      if (measures.length !== declared.length) {
        throw new Fault(`The measures are [${measures}], but the game declares ${declared.length} whole numbers.`);
      }
      return 1;
    });
  },
};

export const copies: Check = {
  name: "copies",
  claim: "A copy evolves like the original, and apart from it",
  needs: ["repeats"],
  run(trial: Trial): number {
    return trial.replay("Playing on a copy changed the original", COPIES, (match) => {
      const copy = match.copy();
      const views = viewsOf(trial, match);
      trial.verify(copy, "A new copy differs from its original");
      requireSame(difference("views", views, viewsOf(trial, copy)), "A new copy looks unlike its original");
      const from = trial.position;
      while (trial.position < trial.steps.length) trial.advance(copy, `A copy made at step ${from} went another way`);
      trial.position = from;
      requireSame(difference("views", views, viewsOf(trial, match)), "Playing on a copy changed the original");
      return 1;
    });
  },
};

/** Overwrites all that an observer can reach, as a careless one might. */
function scribble(value: unknown, met = new Set<unknown>()): void {
  if (typeof value !== "object" || value === null || met.has(value)) return;
  met.add(value);
  for (const [key, inner] of Object.entries(value)) {
    scribble(inner, met);
    if (typeof inner === "number") Reflect.set(value, key, inner + 1);
  }
}

export const observers: Check = {
  name: "observers",
  claim: "Observers change nothing",
  needs: ["repeats"],
  whenIdle: "The game has no events.",
  run(trial: Trial): number {
    const { game, rules, setup, seats, viewers } = trial;
    const match = game.start(setup);
    const { events } = match;
    if (events === undefined) return 0;
    const names = seats.map((seat) => `Seat ${seat}`);
    const errors: unknown[] = [];
    let heard = 0;
    const hear = (): void => void heard++;
    const fail = (): never => {
      throw new Error("An observer's own fault.");
    };
    events.watchCards({ drew: hear, played: hear });
    for (const viewer of viewers) events.watch(hear, { viewer });
    events.watch(fail, { viewer: "all", onError: hear });
    const onError = (error: unknown): void => void errors.push(error);
    events.watch((event) => game.narrate?.(event, rules, names), { viewer: "all", onError });
    events.watch((event) => scribble(event), { viewer: "all", onError });
    const inspect = (): number => {
      if (errors.length > 0) throw errors[0];
      if (match.copy().events?.watched) throw new Fault("A copy took its original's observers along.");
      return 0;
    };
    trial.replay("A watched match went another way than an unwatched one", STOPS, inspect, match);
    return heard;
  },
};
