// Checks that secrets stay secret. Guesses from one view are matches that differ only in what that view hides.
import { snapshot } from "../core/act.ts";
import { type Bot, type Decision, LiveDecision } from "../core/bot.ts";
import type { Action, Match } from "../core/game.ts";
import { messageOf } from "../core/input.ts";
import { askBot, playOut } from "../core/play-out.ts";
import type { Random } from "../core/random.ts";
import { quote } from "../core/wording.ts";
import { type Check, difference, Fault, requireSame } from "./check.ts";
import { MAX_TRIAL_STEPS, randomPlay, type Trial } from "./trial.ts";

const TURN_STOPS = 24;
const REAL_TIME_STOPS = 8;
const BOT_STOPS = 6;
const MAX_LABELS = 32;
const NO_GUESS = "The game has no guess method";

/** Calls `inspect` for each seat still in the match, with a maker of guesses from that seat's view. */
function withGuesses(
  trial: Trial,
  inspect: (match: Match, seat: number, guess: () => Match, random: Random) => number,
  stops = trial.game.clock === undefined ? TURN_STOPS : REAL_TIME_STOPS,
): number {
  const { game, rules, seats } = trial;
  const guess = game.guess?.bind(game);
  if (guess === undefined) return 0;
  const random = trial.random();
  return trial.replay("Working from a view changed the match", stops, (match) => {
    let cases = 0;
    for (const seat of match.result() === null ? seats : []) {
      if (match.isOut?.(seat)) continue;
      cases += inspect(match, seat, () => guess(snapshot(match.view(seat)), rules, random), random);
    }
    return cases;
  });
}

/** All that a seat is told beside its view. */
function offerTo(trial: Trial, match: Match, seat: number): unknown {
  const actions = trial.actors(match).includes(seat) ? match.actions(seat) : [];
  const labels = actions.slice(0, MAX_LABELS).map((action) => match.label(seat, action));
  return { turn: match.turn?.(), actions: actions.join(" "), labels };
}

export const hidden: Check = {
  name: "hidden",
  claim: "A view is the same whatever the hidden cards are",
  needs: ["repeats"],
  whenIdle: `${NO_GUESS}, or its guesses never differ. If it has hidden cards, its views give them all away.`,
  run: (trial: Trial): number =>
    withGuesses(trial, (_, seat, guess) => {
      const [one, other] = [guess(), guess()];
      const problem = `Two matches that differ only in what seat ${seat} cannot know`;
      // The live views, as a bot gets them: a snapshot would miss what toJSON leaves out.
      requireSame(difference("view", one.view(seat), other.view(seat)), `${problem} look different to it`);
      requireSame(difference("view", one.view(null), other.view(null)), `${problem} look different to a spectator`);
      const offers = difference("match", offerTo(trial, one, seat), offerTo(trial, other, seat));
      requireSame(offers, `${problem} offer it different actions`);
      return one.hash() === other.hash() ? 0 : 1;
    }),
};

function playOutGuess({ game, setup, seats }: Trial, guessed: Match): void {
  const maxSteps = Math.min(game.maxSteps(setup.rules), MAX_TRIAL_STEPS);
  const bounded = Object.assign(Object.create(game), { maxSteps: (): number => maxSteps });
  try {
    playOut(bounded, setup, guessed, Array(seats.length).fill(randomPlay));
  } catch (error) {
    throw new Fault(`A guessed match could not be played out. ${messageOf(error)}`);
  }
}

export const guesses: Check = {
  name: "guesses",
  claim: "A guessed match gives back the view it came from",
  needs: ["repeats", "actions", "ends", "hidden"],
  whenIdle: `${NO_GUESS}.`,
  run(trial: Trial): number {
    let playedOut = false;
    return withGuesses(trial, (match, seat, guess) => {
      const guessed = guess();
      const problem = `A match and a guess from seat ${seat}'s view of it`;
      const views = difference("view", snapshot(match.view(seat)), snapshot(guessed.view(seat)));
      requireSame(views, `${problem} look different`);
      // A secret that every guess leaves blank, such as a discount on a card in hand, shows only against the real match.
      const watched = difference("view", snapshot(match.view(null)), snapshot(guessed.view(null)));
      requireSame(watched, `${problem} look different to a spectator`);
      const offers = difference("match", offerTo(trial, match, seat), offerTo(trial, guessed, seat));
      requireSame(offers, `${problem} offer different actions`);
      if (!playedOut && trial.position >= trial.steps.length / 2) {
        playedOut = true;
        playOutGuess(trial, guessed);
      }
      return 1;
    });
  },
};

function choiceOf(bot: Bot, decision: Decision, match: Match): Action | null {
  try {
    return askBot(bot, decision, match);
  } catch (error) {
    throw new Fault(messageOf(error));
  }
}

export const bots: Check = {
  name: "bots",
  claim: "No bot's choice changes when only hidden cards change",
  needs: ["repeats", "guesses"],
  whenIdle: `${NO_GUESS}.`,
  run(trial: Trial, players: readonly Bot[]): number {
    const { game, rules } = trial;
    const compare = (match: Match, seat: number, guess: () => Match, random: Random): number => {
      if (!trial.actors(match).includes(seat)) return 0;
      const luck = random.fork();
      const guessed = guess();
      for (const bot of players) {
        const [real, other] = [match, guessed].map((world) =>
          choiceOf(bot, new LiveDecision(game, rules, world, seat, luck.copy()), world),
        );
        const problem = `The bot ${quote(bot.name)} chose differently for seat ${seat} from the same view and luck`;
        requireSame(difference("its action", real, other), problem);
      }
      return players.length;
    };
    return withGuesses(trial, compare, BOT_STOPS);
  },
};
