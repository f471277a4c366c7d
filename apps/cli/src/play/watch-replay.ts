import { type Game, Playback, type Replay } from "@deckwright/engine";
import { listenForStop } from "../terminal.ts";
import { checkShowable, show } from "./show.ts";
import { Dialogue } from "./turns/dialogue.ts";

export interface WatchReplayOptions {
  /** Do not wait between moves or ticks. */
  readonly fast?: boolean;
}

/** Shows a replay as a spectator would have seen the match. Throws an InputError at a step that is not as recorded. */
export async function watchReplay(
  game: Game,
  replay: Replay,
  { fast = false }: WatchReplayOptions = {},
): Promise<void> {
  checkShowable(game);
  const playback = new Playback(game, replay);
  const { table } = playback;
  const step = (): void => {
    // In real time, moves take no time of their own.
    while (game.clock !== undefined && playback.next !== null) playback.step();
    playback.step();
  };
  const stop = listenForStop("SIGHUP");
  const sitting = { table, names: replay.names, people: [], isReplay: true, isDone: () => playback.done, step };
  await show(sitting, { stop, dialogue: new Dialogue(stop), fast });
}
