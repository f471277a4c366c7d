import { type Move, printable, type Viewer } from "@deckwright/engine";
import { alignColumns } from "@deckwright/report/text";
import type { Clock } from "../clock.ts";
import type { Colours } from "../colours.ts";
import { withEmblem } from "../profiles.ts";
import type { Sitting } from "../sitting.ts";
import type { Dialogue } from "./dialogue.ts";
import { Journal } from "./journal.ts";
import { type HelpRow, hang, type Presenter, type Scene } from "./presenter.ts";

export interface TurnStage {
  readonly dialogue: Dialogue;
  readonly colours: Colours;
  readonly clock: Clock;
  readonly signal: AbortSignal;
}

/** Time to read a move, for someone who only watches. */
const WATCHED_MOVE_MS = 700;

const COMMON_HELP: readonly HelpRow[] = [
  ["Enter", "Make the move, when only one is legal"],
  ["look", "Show the table again"],
  ["resign", "Give the match up"],
  ["quit", "Stop, with no result"],
];

/** A game of turns as a transcript: the news since a person last looked, their view of the table, then a prompt. */
export class TurnSession {
  private readonly journal: Journal;
  /** Whose secrets may be on the screen. */
  private viewer: Viewer;

  constructor(
    private readonly sitting: Sitting,
    private readonly presenter: Presenter,
    private readonly stage: TurnStage,
  ) {
    this.journal = new Journal(sitting);
    this.viewer = sitting.people.length === 1 ? sitting.people[0] : null;
  }

  /** Plays until the match ends or is left. */
  async run(): Promise<void> {
    const { sitting, stage } = this;
    const { game, match, setup } = sitting.table;
    // Resignations come on top of the game's own bound.
    const bound = game.maxSteps(setup.rules);
    const maxSteps = bound + setup.rules.players;
    if (sitting.people.length > 0) stage.dialogue.print([stage.colours.dim('Type "help" at any prompt.')]);
    for (let step = 0, previous = -1; !sitting.isDone() && !stage.signal.aborted; step++) {
      if (step > maxSteps) throw new Error(`${game.name} did not end within its bound of ${bound} steps.`);
      const seat = match.turn?.() ?? 0;
      if (!sitting.people.includes(seat)) await this.watchMove(seat !== previous);
      else if (!(await this.handOver(seat)) || !(await this.askMove(seat))) break;
      previous = seat;
    }
    if (sitting.people.length > 1) this.hideHands();
    this.showNews();
    if (sitting.isDone()) this.showBoard();
  }

  private async watchMove(isNewTurn: boolean): Promise<void> {
    const isWatching = this.sitting.people.length === 0;
    if (isWatching && isNewTurn) this.showBoard();
    await this.stage.clock.sleep(isWatching ? WATCHED_MOVE_MS : 0);
    if (!this.stage.signal.aborted) await this.sitting.think?.(this.stage.signal);
    if (this.stage.signal.aborted) return;
    this.journal.follow(() => this.sitting.step());
    if (this.sitting.people.length <= 1) this.showNews();
  }

  /** Shows only what everyone knows, until the next person is alone at the keyboard. False if they leave. */
  private async handOver(seat: number): Promise<boolean> {
    if (this.viewer === seat) return true;
    const { dialogue, colours } = this.stage;
    this.hideHands();
    this.showNews();
    dialogue.print(["", colours.bold(`Pass the keyboard to ${withEmblem(this.sitting.names[seat])}.`)]);
    const typed = await dialogue.ask("Press Enter when nobody else is looking");
    if (typed === null || typed.toLowerCase() === "quit") return false;
    dialogue.wipe();
    this.viewer = seat;
    return true;
  }

  private hideHands(): void {
    if (this.viewer !== null) this.stage.dialogue.wipe();
    this.viewer = null;
  }

  /** Asks until a legal move is made. False if the person leaves instead. */
  private async askMove(seat: number): Promise<boolean> {
    const { dialogue, colours } = this.stage;
    const scene = this.scene();
    this.showNews();
    this.showBoard();
    for (;;) {
      dialogue.print([this.presenter.hint(scene)]);
      const typed = (await dialogue.ask(withEmblem(this.sitting.names[seat])))?.toLowerCase();
      if (typed === undefined || typed === "quit") return false;
      const page = this.page(typed, scene);
      if (page !== null) {
        dialogue.print(page);
        continue;
      }
      const move = this.read(typed, seat, scene);
      if (typeof move !== "string") await this.sitting.rehearse?.(move, this.stage.signal);
      if (this.stage.signal.aborted) return false;
      const why = typeof move === "string" ? move : this.journal.follow(() => this.sitting.table.play(move))?.message;
      if (why === undefined) return true;
      dialogue.print([colours.red(printable(why))]);
    }
  }

  private read(typed: string, seat: number, scene: Scene): Move | string {
    if (typed === "resign") return { kind: "resign", seat };
    if (typed === "" && scene.choices.length !== 1) return 'Type a move, or "help".';
    const action = typed === "" ? scene.choices[0].action : this.presenter.read(typed.split(/\s+/), scene);
    return typeof action === "string" ? action : { kind: "act", seat, action };
  }

  private page(typed: string, scene: Scene): string[] | null {
    if (typed === "look") return this.presenter.board(scene);
    if (typed !== "help" && typed !== "?") return this.presenter.page?.(typed, scene) ?? null;
    const rows = [...this.presenter.help, ...COMMON_HELP];
    const leads = alignColumns(
      rows.map(([keys]) => [scene.colours.bold(keys)]),
      ["left"],
    );
    return rows.flatMap(([, meaning], row) => hang(`  ${leads[row]}  `, meaning.split(" "), scene.width));
  }

  private scene(): Scene {
    const { viewer, stage } = this;
    const { table, names } = this.sitting;
    const { match, setup } = table;
    const canAct = viewer !== null && table.result() === null;
    const choices = canAct
      ? match.actions(viewer).map((action) => ({ action, label: match.label(viewer, action) }))
      : [];
    const { colours, dialogue } = stage;
    return { view: match.view(viewer), viewer, rules: setup.rules, names, choices, colours, width: dialogue.width };
  }

  private showNews(): void {
    const { dialogue } = this.stage;
    // What a person has read is no news to the room either.
    if (this.viewer !== null) this.journal.take(null);
    dialogue.print(this.journal.take(this.viewer).flatMap((line) => hang("  · ", line.split(" "), dialogue.width)));
  }

  private showBoard(): void {
    this.stage.dialogue.print(["", ...this.presenter.board(this.scene())]);
  }
}
