import { type Bot, consult, type Decision, LiveDecision, readOnly } from "./bot.ts";
import type { Card } from "./cards.ts";
import { detach } from "./detach.ts";
import type { Action, Match } from "./game.ts";
import { overrunError } from "./play-out.ts";
import type { Random } from "./random.ts";
import type { Settings } from "./settings.ts";

const DEFAULT_ITERATIONS = 200;
/** Fewer tries than this tell nothing about an action, so a small budget looks at fewer actions. */
const MIN_TRIES = 4;

interface Candidate {
  readonly action: Action;
  score: number;
}

function policyChoice(decision: Decision): Action {
  const { rollout } = decision.game;
  return (rollout && consult(rollout, decision)) ?? decision.random.pick(decision.actions);
}

/** Plays an action in a guessed match, and the match out. Gives the seat's share of the win. */
function rollOut({ game, rules, seat }: Decision, match: Match, action: Action, random: Random): number {
  const windows: Decision[] = [];
  for (let other = 0; other < rules.players; other++) windows.push(new LiveDecision(game, rules, match, other, random));
  match.apply(seat, action);
  for (let steps = game.maxSteps(rules); steps >= 0; steps--) {
    const result = match.result();
    if (result !== null) return result.winners.includes(seat) ? 1 / result.winners.length : 0;
    if (match.isOut?.(seat)) return 0;
    const window = windows[match.turn?.() ?? 0];
    match.apply(window.seat, policyChoice(window));
  }
  throw overrunError(game, rules, `A guessed match of ${game.name}`);
}

/** The rollout policy's own choice first, so that it wins a tie; then as many others as the budget can try. */
function candidatesOf(decision: Decision, actions: readonly Action[], iterations: number): Candidate[] {
  const favourite = policyChoice(decision);
  const others = decision.random.shuffle(actions.filter((action) => action !== favourite));
  const count = Math.max(2, Math.floor(iterations / (2 * MIN_TRIES)));
  return [favourite, ...others].slice(0, count).map((action) => ({ action, score: 0 }));
}

/**
 * Flat Monte Carlo with sequential halving: each round tries the remaining actions equally and drops the worse half.
 * All actions meet the same guesses and the same luck, so that a few rollouts can tell them apart.
 */
function search(decision: Decision, iterations: number): Action {
  const { game, rules, actions, random } = decision;
  if (actions.length === 1 || game.guess === undefined) return actions[0];
  // A guess may be built from the very lists of the view that it is given.
  const view = detach(decision.view);
  let candidates = candidatesOf(decision, actions, iterations);
  let left = iterations;
  for (let rounds = 32 - Math.clz32(candidates.length - 1); rounds > 0; rounds--) {
    const tries = Math.floor(left / rounds / candidates.length);
    for (let i = 0; i < tries; i++) {
      const guessed = game.guess(view, rules, random);
      const luck = random.fork();
      for (const candidate of candidates) {
        candidate.score += rollOut(decision, guessed.copy(), candidate.action, luck.copy());
      }
    }
    left -= tries * candidates.length;
    candidates = candidates.sort((a, b) => b.score - a.score).slice(0, Math.ceil(candidates.length / 2));
  }
  return candidates[0].action;
}

/** A built-in bot called `search`, which also answers to `search:N`. */
export function budgeted<S extends Settings, C extends Card, V>(
  usual: number,
  choose: (decision: Decision<S, C, V>, iterations: number) => Action | null,
): Bot<S, C, V> {
  const bot = (name: string, iterations: number): Bot<S, C, V> =>
    readOnly({
      name,
      choose: (decision: Decision<S, C, V>): Action | null => choose(decision, iterations),
    });
  return { ...bot("search", usual), withBudget: (iterations: number) => bot(`search:${iterations}`, iterations) };
}

/** Plays any game of turns that can guess, from its own view. An iteration is one rollout. */
export const searchBot: Bot = budgeted(DEFAULT_ITERATIONS, search);
