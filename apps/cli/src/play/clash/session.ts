// The two ways to show Clash: on a full screen, or as plain lines.
import { type ClashMatch, type ClashRules, printable, TICKS_PER_SECOND } from "@deckwright/engine";
import { startPulses } from "@deckwright/host";
import type { Colours } from "../colours.ts";
import { playUntil, type TerminalMatch } from "../match.ts";
import type { Screen } from "../screen.ts";
import { Controls } from "./controls.ts";
import { fitsFrame, frameLines, tooSmallLines } from "./frame.ts";
import { ClashNews } from "./news.ts";
import type { Scene } from "./scene.ts";
import { gaugeText, outcomeText } from "./wording.ts";

export interface ScreenOutput {
  readonly screen: Screen;
  readonly colours: Colours;
  readonly signal: AbortSignal;
}

/** The result stays up for two seconds, so that keys pressed in the last moments do not reach the shell. */
const CLOSING_FRAMES = 2 * TICKS_PER_SECOND;

/** Plays until the match ends or is left, and closes the screen. Returns a finished match's last picture, to keep. */
export async function playOnScreen(shown: TerminalMatch, { screen, colours, signal }: ScreenOutput): Promise<string[]> {
  const { host, names, people } = shown;
  const [match, rules] = [host.table.match as ClashMatch, host.table.setup.rules as ClashRules];
  const viewer = people[0] ?? null;
  const controls = new Controls(host, viewer);
  const news = new ClashNews(rules, names);
  let hasLeft = false;
  let closingFrames = 0;
  let stopPulses = (): void => {};

  function scene(): Scene {
    const { aim, help } = controls;
    const view = match.view(viewer);
    const status = host.isOver ? outcomeText(shown) : controls.status;
    return { view, rules, names, log: news.log, flashes: news.flashesAt(view.tick), aim, status, help, colours };
  }

  function draw(): void {
    screen.draw(fitsFrame(screen.size) ? frameLines(scene()) : tooSmallLines(screen.size));
  }

  /** Says whether another frame is wanted. */
  function playFrame(now: number): boolean {
    if (hasLeft || signal.aborted) return false;
    if (host.isOver) closingFrames++;
    else if (fitsFrame(screen.size)) host.pulse(now);
    else host.standStill();
    if (host.fault !== null) throw host.fault.error;
    draw();
    return closingFrames < CLOSING_FRAMES;
  }

  try {
    match.events.watch(news.observe, { viewer });
    screen.onKey((key) => {
      if (key === "q") hasLeft = true;
      else if (fitsFrame(screen.size)) controls.press(key);
    });
    host.setPaused(false);
    draw();
    await new Promise<void>((resolve, reject) => {
      stopPulses = startPulses(host.options.clock, (now) => {
        try {
          if (!playFrame(now)) resolve();
        } catch (error) {
          reject(error);
        }
      });
    });
    if (match.result() === null || !fitsFrame(screen.size)) return [];
    return frameLines({ ...scene(), status: "", help: "" }).slice(0, -2);
  } finally {
    stopPulses();
    screen.close();
  }
}

/** Plays the match, with a line at the start and whenever a gauge's elixir or speed changes. */
export function printGauges(
  { host, names }: TerminalMatch,
  print: (line: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const rules = host.table.setup.rules as ClashRules;
  const view = (host.table.match as ClashMatch).view(null);
  let printed = "";
  const printChange = (): void => {
    const reading = view.sides.map(({ elixir, speed }) => `${elixir}x${speed}`).join();
    if (reading === printed) return;
    printed = reading;
    const gauges = names.map((name, seat) => `${printable(name)} ${gaugeText(view, rules, seat)}`);
    print([`${(view.tick / TICKS_PER_SECOND).toFixed(2).padStart(6)}s`, ...gauges].join("  "));
  };
  printChange();
  host.listen({ changed: (cause) => (cause === "tick" || host.isOver) && printChange() });
  return playUntil(host, signal);
}
