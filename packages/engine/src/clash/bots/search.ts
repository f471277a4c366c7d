import { act, snapshot } from "../../core/act.ts";
import { LiveDecision } from "../../core/bot.ts";
import type { Action } from "../../core/game.ts";
import type { Random } from "../../core/random.ts";
import { budgeted } from "../../core/search.ts";
import { kindsOf } from "../arena/kind.ts";
import type { ClashRules } from "../card-rules.ts";
import { guessClash } from "../guess.ts";
import type { ClashMatch } from "../match.ts";
import type { ClashView } from "../view.ts";
import { greedyBot, Tactician } from "./greedy.ts";
import { profilesOf } from "./profile.ts";
import type { ClashBot, ClashDecision } from "./random.ts";

const DEFAULT_ITERATIONS = 16;
const LOOK_AHEAD_TICKS = 200;
const BOT_TICKS = 10;
/** The elixir that a whole tower is reckoned to be worth. */
const TOWER_WORTH = 12;
/** In elixir, beside the worth of the tower's health. */
const CROWN_WORTH = 8;
const WIN_WORTH = 50;
/** Another play must beat greedy's by this much elixir, or the difference is likely to be luck. */
const DOUBT = 0.5;

/** What a seat has, in elixir. */
function wealth(view: ClashView, seat: number, rules: ClashRules): number {
  const profiles = profilesOf(kindsOf(rules.cards));
  const { elixir, progress, crowns, units } = view.sides[seat];
  let total = elixir + progress + CROWN_WORTH * crowns + (view.winners?.includes(seat) ? WIN_WORTH : 0);
  for (const unit of units) {
    const profile = profiles[unit.card];
    total += profile.kind.isTower ? (TOWER_WORTH * unit.health) / unit.maxHealth : profile.worthOf(unit);
  }
  return total;
}

/** Makes the play, lets both seats go on greedily for a while, and gives the seat's lead. */
function lookAhead(
  { game, rules, seat }: ClashDecision,
  match: ClashMatch,
  play: Action | null,
  random: Random,
): number {
  const windows = [0, 1].map((other) => new LiveDecision(game, rules, match, other, random));
  for (let tick = 0; tick < LOOK_AHEAD_TICKS && match.result() === null; tick++) {
    if (tick % BOT_TICKS === 0) {
      const choices = windows.map((window) => (tick === 0 && window.seat === seat ? play : greedyBot.choose(window)));
      for (const [other, action] of choices.entries()) if (action !== null) act(match, other, action);
    }
    match.tick();
  }
  const view = match.view(null);
  return wealth(view, seat, rules) - wealth(view, 1 - seat, rules);
}

function search(decision: ClashDecision, iterations: number): Action | null {
  const { rules, random } = decision;
  const tactician = new Tactician(decision);
  const favourite = tactician.choose();
  const others = tactician.alternatives(favourite !== null).filter((play) => play !== favourite);
  const plays = [favourite, ...random.shuffle(others)].slice(0, iterations);
  if (plays.length === 1) return favourite;
  // A live view's units carry details that a snapshot lacks, and the choice must be the same from either.
  const view = snapshot(decision.view);
  const rounds = Math.floor(iterations / plays.length);
  const scores = plays.map((_, i): number => (i === 0 ? DOUBT * rounds : 0));
  for (let round = 0; round < rounds; round++) {
    const guessed = guessClash(view, rules, random);
    const luck = random.fork();
    for (const [i, play] of plays.entries()) scores[i] += lookAhead(decision, guessed.copy(), play, luck.copy());
  }
  return plays[scores.indexOf(Math.max(...scores))];
}

/** Tries a few plays ten seconds ahead, in guessed matches. An iteration is one such try. */
export const searchBot: ClashBot = budgeted(DEFAULT_ITERATIONS, search);
