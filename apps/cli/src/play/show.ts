// Puts a match on the screen that suits its game.
import { clash, duel, fish, type Game, InputError, versionsOf } from "@deckwright/engine";
import { note, type Stop } from "../terminal.ts";
import { playOnScreen, printGauges } from "./clash/session.ts";
import { outcomeText } from "./clash/wording.ts";
import { outputColours } from "./colours.ts";
import type { TerminalMatch } from "./match.ts";
import { hasTerminal, TerminalScreen } from "./screen.ts";
import { type Dialogue, print } from "./turns/dialogue.ts";
import { duelPresenter } from "./turns/duel.ts";
import { fishPresenter } from "./turns/fish.ts";
import { genericPresenter } from "./turns/generic.ts";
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
  throw new InputError(
    `${game.name} runs in real time, and the terminal shows no such game but Clash. To see it in a browser, give it to serve.`,
  );
}

function presenterOf(game: Game): Presenter {
  if (playsAs(game, duel)) return duelPresenter;
  return playsAs(game, fish) ? fishPresenter : genericPresenter;
}

async function showClash(shown: TerminalMatch, { stop: { signal, interrupt }, fast }: ShowOptions): Promise<void> {
  if (hasTerminal() && !fast) {
    const screen = new TerminalScreen(process.stdin, process.stdout, interrupt);
    print(await playOnScreen(shown, { screen, colours: outputColours(), signal }));
  } else {
    if (shown.people.length > 0) note("No keys are read here, so your seat lays no cards. Add --watch for two bots.");
    await printGauges(shown, (line) => print([line]), signal);
  }
  print([outcomeText(shown)]);
}

/** Shows the match until it is done or left, then says how it stands. */
export function show(shown: TerminalMatch, options: ShowOptions): Promise<void> {
  const { game } = shown.host.table;
  if (game.clock !== undefined) return showClash(shown, options);
  const output = { dialogue: options.dialogue, colours: outputColours(), signal: options.stop.signal };
  return new TurnSession(shown, presenterOf(game), output).run();
}
