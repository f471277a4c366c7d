import { counted, type Move, printable, type Viewer, verdictText } from "@deckwright/engine";
import { unlessAborted } from "@deckwright/lab";
import { alignColumns } from "@deckwright/report/text";
import type { Colours } from "../colours.ts";
import { playUntil, type TerminalMatch } from "../match.ts";
import { withEmblem } from "../profiles.ts";
import type { Dialogue } from "./dialogue.ts";
import { TurnNews } from "./news.ts";
import { type HelpRow, hang, type Presenter, type Scene } from "./presenter.ts";

export interface TurnOutput {
  readonly dialogue: Dialogue;
  readonly colours: Colours;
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
  private readonly news: TurnNews;
  /** Whose secrets may be on the screen. */
  private viewer: Viewer;

  constructor(
    private readonly shown: TerminalMatch,
    private readonly presenter: Presenter,
    private readonly output: TurnOutput,
  ) {
    this.news = new TurnNews(shown);
    this.viewer = shown.people.length === 1 ? shown.people[0] : null;
  }

  /** Plays until the match ends or is left, then says how it stands. */
  async run(): Promise<void> {
    const { host, people } = this.shown;
    const { dialogue, colours, signal } = this.output;
    const turn = (): number => host.table.match.turn?.() ?? 0;
    if (people.length === 0) this.watchTurns(turn);
    else dialogue.print([colours.dim('Type "help" at any prompt.')]);
    if (people.length === 1) host.listen({ changed: () => this.showNews() });
    do await playUntil(host, signal, () => people.includes(turn()));
    while (!host.isOver && !signal.aborted && (await this.handOver(turn())) && (await this.askMove(turn())));
    if (people.length > 1) this.hideHands();
    this.showNews();
    if (host.isOver) this.showBoard();
    dialogue.print([colours.bold(outcomeText(this.shown))]);
  }

  /** For someone who only watches: the news of each move, and the table before each turn. */
  private watchTurns(turn: () => number): void {
    const { host } = this.shown;
    let previous = -1;
    const changed = (): void => {
      this.showNews();
      if (host.isOver || turn() === previous) return;
      previous = turn();
      this.showBoard();
    };
    host.botPauseMs = WATCHED_MOVE_MS;
    host.listen({ changed });
    changed();
  }

  /** Shows only what everyone knows, until the next person is alone at the keyboard. False if they leave. */
  private async handOver(seat: number): Promise<boolean> {
    if (this.viewer === seat) return true;
    const { dialogue, colours } = this.output;
    this.hideHands();
    this.showNews();
    dialogue.print(["", colours.bold(`Pass the keyboard to ${withEmblem(this.shown.names[seat])}.`)]);
    const typed = await dialogue.ask("Press Enter when nobody else is looking");
    if (typed === null || typed.toLowerCase() === "quit") return false;
    dialogue.wipe();
    this.viewer = seat;
    return true;
  }

  private hideHands(): void {
    if (this.viewer !== null) this.output.dialogue.wipe();
    this.viewer = null;
  }

  /** Asks until a legal move is made. False if the person leaves instead. */
  private async askMove(seat: number): Promise<boolean> {
    const { dialogue, colours, signal } = this.output;
    const { host, thread } = this.shown;
    const scene = this.scene();
    this.showNews();
    this.showBoard();
    for (;;) {
      dialogue.print([this.presenter.hint(scene)]);
      const typed = (await dialogue.ask(withEmblem(this.shown.names[seat])))?.toLowerCase();
      if (typed === undefined || typed === "quit") return false;
      const page = this.page(typed, scene);
      if (page !== null) {
        dialogue.print(page);
        continue;
      }
      const move = this.read(typed, seat, scene);
      if (typeof move !== "string" && thread !== null) await unlessAborted(thread.rehearse(move), signal);
      if (signal.aborted) return false;
      const why = typeof move === "string" ? move : (await host.play(move))?.message;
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
    const rows = [...this.presenter.help(scene), ...COMMON_HELP];
    const leads = alignColumns(
      rows.map(([keys]) => [scene.colours.bold(keys)]),
      ["left"],
    );
    return rows.flatMap(([, meaning], row) => hang(`  ${leads[row]}  `, meaning.split(" "), scene.width));
  }

  private scene(): Scene {
    const { viewer, output } = this;
    const { names, host } = this.shown;
    const { table } = host;
    const { match, setup } = table;
    const canAct = viewer !== null && table.result() === null;
    const choices = canAct
      ? match.actions(viewer).map((action) => ({ action, label: match.label(viewer, action) }))
      : [];
    const { colours, dialogue } = output;
    const known = { view: match.view(viewer), viewer, rules: setup.rules, names, choices };
    return { ...known, viewFields: table.game.viewFields, colours, width: dialogue.width };
  }

  private showNews(): void {
    const { dialogue } = this.output;
    // What a person has read is no news to the room either.
    if (this.viewer !== null) this.news.take(null);
    dialogue.print(this.news.take(this.viewer).flatMap((line) => hang("  · ", line.split(" "), dialogue.width)));
  }

  private showBoard(): void {
    this.output.dialogue.print(["", ...this.presenter.board(this.scene())]);
  }
}

function outcomeText({ host: { table }, names }: TerminalMatch): string {
  const { game, steps } = table;
  const result = table.result();
  if (result === null) return `Stopped after ${counted(steps.length, "move")}.`;
  const resigned = steps.at(-1)?.move.kind === "resign";
  const cause = resigned ? "resignation" : game.endings?.[result.ending ?? ""]?.label;
  // A concession's length counts moves, whatever the game's own unit is.
  const length = resigned ? "" : ` after ${result.length} ${game.lengthUnit}`;
  return printable(`${verdictText(result.winners, names)}${length}${cause ? `, decided by ${cause}` : ""}.`);
}
