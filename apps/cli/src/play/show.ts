// Puts a sitting on the screen that suits its game.
import { clash, duel, fish, type Game, InputError, versionsOf } from "@deckwright/engine";
import { type Stop, tell } from "../terminal.ts";
import { printGauges } from "./clash/plain.ts";
import { playOnScreen } from "./clash/session.ts";
import { atClash } from "./clash/sitting.ts";
import { outcomeText } from "./clash/wording.ts";
import { fastClock, realClock } from "./clock.ts";
import { outputColours } from "./colours.ts";
import { hasTerminal, TerminalScreen } from "./screen.ts";
import type { Sitting } from "./sitting.ts";
import { type Dialogue, print } from "./turns/dialogue.ts";
import { duelPresenter } from "./turns/duel.ts";
import { fishPresenter } from "./turns/fish.ts";
import { genericPresenter } from "./turns/generic.ts";
import { turnsOutcome } from "./turns/outcome.ts";
import type { Presenter } from "./turns/presenter.ts";
import { TurnSession } from "./turns/session.ts";

export interface ShowOptions {
  readonly stop: Stop;
  readonly dialogue: Dialogue;
  /** Never wait for the watcher. */
  readonly fast: boolean;
}

/** By its matches and not its name, which a user's game may share. */
const playsAs = (game: Game, builtIn: Game): boolean => versionsOf(builtIn).some(({ start }) => start === game.start);

/** Throws an InputError for a game that cannot be shown. */
export function checkShowable(game: Game): void {
  if (game.clock === undefined || playsAs(game, clash)) return;
  throw new InputError(`${game.name} runs in real time, and of such games only Clash has a screen. Use sim instead.`);
}

function presenterOf(game: Game): Presenter {
  if (playsAs(game, duel)) return duelPresenter;
  return playsAs(game, fish) ? fishPresenter : genericPresenter;
}

async function showClash(anySitting: Sitting, { stop, fast }: ShowOptions): Promise<void> {
  const sitting = atClash(anySitting);
  const { signal, interrupt } = stop;
  if (hasTerminal() && !fast) {
    const screen = new TerminalScreen(process.stdin, process.stdout, interrupt);
    print(await playOnScreen(sitting, { screen, colours: outputColours(), clock: realClock, signal }));
  } else {
    if (sitting.viewer !== null)
      tell("note: No keys are read here, so your seat lays no cards. Add --watch for two bots.");
    await printGauges(sitting, { print: (line) => print([line]), clock: fast ? fastClock() : realClock, signal });
  }
  print([outcomeText(sitting)]);
}

async function showTurns(sitting: Sitting, { stop, dialogue, fast }: ShowOptions): Promise<void> {
  const clock = dialogue.isTerminal && !fast ? realClock : fastClock();
  const stage = { dialogue, colours: outputColours(), clock, signal: stop.signal };
  await new TurnSession(sitting, presenterOf(sitting.table.game), stage).run();
  print([stage.colours.bold(turnsOutcome(sitting))]);
}

/** Shows the match until it is done or left, then says how it stands. */
export function show(sitting: Sitting, options: ShowOptions): Promise<void> {
  return (sitting.table.game.clock === undefined ? showTurns : showClash)(sitting, options);
}
