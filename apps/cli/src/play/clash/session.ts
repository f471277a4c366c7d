import { TICK_MS, TICKS_PER_SECOND } from "@deckwright/engine";
import { type Clock, keepTime, type Paced } from "../clock.ts";
import type { Colours } from "../colours.ts";
import type { Screen } from "../screen.ts";
import { Controls } from "./controls.ts";
import { fitsFrame, frameLines, tooSmallLines } from "./frame.ts";
import { Journal } from "./journal.ts";
import type { Scene } from "./scene.ts";
import type { ClashSitting } from "./sitting.ts";
import { outcomeText } from "./wording.ts";

export interface Stage {
  readonly screen: Screen;
  readonly colours: Colours;
  readonly clock: Clock;
  readonly signal: AbortSignal;
}

/** The result stays up this long, so that keys pressed in the last moments do not reach the shell. */
const CLOSING_TICKS = 2 * TICKS_PER_SECOND;

class Session implements Paced {
  private readonly controls: Controls;
  private readonly journal: Journal;
  private closingTicks = 0;
  private readonly left = new AbortController();

  constructor(
    private readonly sitting: ClashSitting,
    private readonly stage: Stage,
  ) {
    this.controls = new Controls(sitting);
    this.journal = new Journal(sitting.rules, sitting.names);
    sitting.match.events.watch(this.journal.observe, { viewer: sitting.viewer });
    stage.signal.addEventListener("abort", () => this.left.abort());
    stage.screen.onKey((key) => {
      if (key === "q") this.left.abort();
      else if (fitsFrame(stage.screen.size)) this.controls.press(key);
    });
  }

  get done(): boolean {
    return this.left.signal.aborted || this.stage.signal.aborted || this.closingTicks >= CLOSING_TICKS;
  }

  get scene(): Scene {
    const { match, rules, names, viewer } = this.sitting;
    const { aim, help } = this.controls;
    const view = match.view(viewer);
    const status = this.sitting.isDone() ? outcomeText(this.sitting) : this.controls.status;
    const blasts = this.journal.blastsAt(view.tick);
    return { view, rules, names, log: this.journal.log, blasts, aim, status, help, colours: this.stage.colours };
  }

  prepare(): Promise<void> | undefined {
    return this.sitting.isDone() ? undefined : this.sitting.think?.(this.left.signal);
  }

  step(): void {
    if (this.sitting.isDone()) this.closingTicks++;
    else if (!this.controls.paused && fitsFrame(this.stage.screen.size)) this.sitting.step();
  }

  show(): void {
    const { screen } = this.stage;
    screen.draw(fitsFrame(screen.size) ? frameLines(this.scene) : tooSmallLines(screen.size));
  }
}

/** Plays until the match ends or is left, and closes the screen. Returns a finished match's last picture, to keep. */
export async function playOnScreen(sitting: ClashSitting, stage: Stage): Promise<string[]> {
  try {
    const session = new Session(sitting, stage);
    session.show();
    await keepTime(stage.clock, TICK_MS, session);
    if (sitting.match.result() === null || !fitsFrame(stage.screen.size)) return [];
    return frameLines({ ...session.scene, status: "", help: "" }).slice(0, -2);
  } finally {
    stage.screen.close();
  }
}
