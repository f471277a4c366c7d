import { act, refusalOf } from "./act.ts";
import { type Bot, consult, type Decision, LiveDecision, type RandomActions, randomAction, randomBot } from "./bot.ts";
import type { Action, Game, Match, Result, Rules, Setup } from "./game.ts";
import { messageOf } from "./input.ts";
import { Stream } from "./random.ts";
import { quote } from "./wording.ts";

type TurnMatch = Match & Required<Pick<Match, "turn">>;

/** Throws unless what `turn()` gave is a seat. */
export function requireSeat(turn: number, players: number): number {
  if (Number.isInteger(turn) && turn >= 0 && turn < players) return turn;
  throw new Error(`turn() gives ${String(turn)}, which is not a seat: they run from 0 to ${players - 1}.`);
}

/** For a match that has outlasted its game's `maxSteps`. */
export function overrunError(game: Game, rules: Rules, subject = game.name): Error {
  return new Error(`${subject} did not end within its bound of ${game.maxSteps(rules)} steps.`);
}

/** A bot that had nothing to choose from is not to blame. */
function botFault(bot: Bot, { seat }: Decision, match: Match, deed: string, cause?: unknown): Error {
  if (match.turn !== undefined && match.actions(seat).length === 0) {
    return new Error(`Seat ${seat} must act, but has no action. The game must offer one, pass the turn or end.`);
  }
  return new Error(`The bot ${quote(bot.name)} ${deed}`, { cause });
}

/** Asks a bot for its choice. Whatever goes wrong is thrown with the bot's name. */
export function askBot(bot: Bot, decision: Decision, match: Match): Action | null {
  let action: Action | null;
  try {
    action = consult(bot, decision);
  } catch (error) {
    throw botFault(bot, decision, match, `threw: ${messageOf(error)}`, error);
  }
  if (action === null) {
    if (match.tick !== undefined) return null;
    throw botFault(bot, decision, match, "chose no action on its turn.");
  }
  const refusal = refusalOf(match, decision.seat, action);
  if (refusal === null) return action;
  throw botFault(bot, decision, match, `chose the illegal action ${quote(action)}. ${refusal.message}`);
}

/** `askBot` on a seat's turn. Where the match can pick a random action itself, `random` is spared the list and the check. */
export function askBotInTurn(bot: Bot, decision: Decision, match: Match & Partial<RandomActions>): Action {
  return bot === randomBot && match[randomAction] !== undefined
    ? match[randomAction](decision.random)
    : (askBot(bot, decision, match) as Action);
}

/** A window for each seat, with that seat's bot stream. */
export function decisionsFor(game: Game, { rules, seed }: Setup, match: Match): Decision[] {
  const decisions: Decision[] = [];
  for (let seat = 0; seat < rules.players; seat++) {
    decisions.push(new LiveDecision(game, rules, match, seat, seed.stream(Stream.bot, seat)));
  }
  return decisions;
}

/** Plays a match that has just been started from `setup` to its end, with a bot in each seat. */
export function playOut(game: Game, setup: Setup, match: Match, bots: readonly Bot[]): Result {
  const decisions = decisionsFor(game, setup, match);
  const maxSteps = game.maxSteps(setup.rules);
  if (match.turn !== undefined) playTurns(match as TurnMatch, bots, decisions, maxSteps);
  else playTicks(match, bots, decisions, maxSteps, game.clock?.botTicks ?? 1);
  const result = match.result();
  if (result === null) throw overrunError(game, setup.rules);
  return result;
}

function playTurns(match: TurnMatch, bots: readonly Bot[], decisions: readonly Decision[], maxSteps: number): void {
  for (let step = 0; step < maxSteps && match.result() === null; step++) {
    const seat = requireSeat(match.turn(), decisions.length);
    match.apply(seat, askBotInTurn(bots[seat], decisions[seat], match));
  }
}

function playTicks(
  match: Match,
  bots: readonly Bot[],
  decisions: readonly Decision[],
  maxSteps: number,
  botTicks: number,
): void {
  const choices = bots.map((): Action | null => null);
  for (let step = 0; step < maxSteps && match.result() === null; ) {
    // Every bot chooses before any choice lands, so that no seat gets to answer another within a tick.
    for (let seat = 0; seat < bots.length; seat++) choices[seat] = askBot(bots[seat], decisions[seat], match);
    for (let seat = 0; seat < bots.length; seat++) {
      const action = choices[seat];
      if (action !== null) act(match, seat, action);
    }
    const until = Math.min(maxSteps, step + Math.max(1, botTicks));
    for (; step < until && match.result() === null; step++) match.tick?.();
  }
}
