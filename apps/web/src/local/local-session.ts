import {
  type Action,
  botStream,
  type Game,
  Playback,
  questionFor,
  type Rules,
  snapshot,
  type Table,
} from "@deckwright/engine";
import { type BotAsker, Host, realClock } from "@deckwright/host";
import { wrap } from "comlink";
import { Listeners } from "../listeners.ts";
import { Log, outcomeOf } from "../session/log.ts";
import { type Player, seatsOf } from "../session/seats.ts";
import type { Frame, Seat, Session } from "../session/session.ts";
import { keep } from "../storage/local.ts";
import type { BotWorker } from "./bot.worker.ts";
import { type KeptMatch, keptMatch, type Playtest } from "./kept.ts";
import { personIn, recordOf, type Saved, shelveKept } from "./saved.ts";

interface WorkerBots {
  readonly worker: Worker;
  readonly ask: BotAsker;
}

/** Bots think in a worker, so that the page never stutters. */
function startBots({ game, setup }: Table): WorkerBots {
  const worker = new Worker(new URL("./bot.worker.ts", import.meta.url), { type: "module" });
  const remote = wrap<BotWorker>(worker);
  void remote.learn(setup.rules);
  const ask: BotAsker = async ({ bot, seat, match, step }) =>
    remote.answer(game.name, questionFor(match, seat, bot, botStream(setup, step, seat)));
  return { worker, ask };
}

/** A match that runs in the page, on a host of its own: one person at most, and bots. */
export class LocalSession implements Session {
  readonly rules: Rules;
  readonly seat: number | null;
  readonly canAct: boolean;
  readonly players: readonly Player[];
  readonly playtest: Playtest | undefined;
  host: Host;
  /** Another tab has moved in this match or replaced it, so this one stands still and stores nothing. */
  isOutdated = false;

  /** As this session last read or wrote it. */
  private kept: KeptMatch;
  private readonly table: Table;
  private readonly seats: readonly Seat[];
  private readonly log: Log;
  private readonly listeners = new Listeners();
  private latest: Frame | null = null;
  /** Outlasts a pause, as a board drops a half-made choice when the view changes. */
  private view: unknown = null;
  private bots: WorkerBots | null = null;

  /** Plays the saved match back to where it was. Throws an InputError. */
  constructor(
    readonly game: Game,
    { kept, replay }: Saved,
  ) {
    const playback = new Playback(game, replay);
    const players = kept.sitters;
    this.kept = kept;
    this.playtest = kept.playtest;
    this.table = playback.table;
    this.rules = this.table.setup.rules;
    this.players = players;
    this.seat = personIn(players);
    this.canAct = this.seat !== null;
    this.seats = seatsOf(players);
    this.log = new Log(game, this.rules, this.seats, this.seat);
    this.table.match.events?.watch((event) => this.log.add(event), { viewer: this.seat });
    while (!playback.done) playback.step();
    this.host = this.newHost();
  }

  get hasBegun(): boolean {
    return this.table.tick > 0;
  }

  get replay(): string {
    return recordOf(this.table, this.players, this.kept).replay;
  }

  frame(): Frame {
    const { table, seat } = this;
    const result = table.result();
    this.view ??= snapshot(table.match.view(seat));
    this.latest ??= {
      view: this.view,
      seats: this.seats,
      actions: result === null && seat !== null && table.match.turn?.() === seat ? [...table.match.actions(seat)] : [],
      isOut: seat !== null && table.match.isOut?.(seat) === true,
      log: this.log.latest,
      speed: this.host.isPlaying ? 1 : 0,
      deadline: null,
      outcome: result && outcomeOf(this.game, result),
    };
    return this.latest;
  }

  subscribe(onFrame: () => void): () => void {
    return this.listeners.add(onFrame);
  }

  async act(action: Action): Promise<string | null> {
    if (this.seat === null) return "You are only watching.";
    if (this.checkOutdated()) return "This match has gone on in another tab.";
    return (await this.host.act(this.seat, action))?.message ?? null;
  }

  resign(): void {
    if (this.seat !== null && !this.checkOutdated()) void this.host.play({ kind: "resign", seat: this.seat });
  }

  /** Looks at what is stored, and stops if another tab has changed it. */
  checkOutdated(): boolean {
    const stored = keptMatch(this.game.name);
    const isOurs = stored === null || (stored.id === this.kept.id && stored.replay === this.kept.replay);
    if (!isOurs && !this.isOutdated) {
      this.isOutdated = true;
      this.host.setPaused(true);
      this.newFrame();
    }
    return this.isOutdated;
  }

  run(): void {
    if (this.checkOutdated()) return;
    this.bots ??= startBots(this.table);
    this.bots.worker.onerror = () => this.host.fail(new Error("The bots could not be loaded."));
    this.host.setPaused(false);
    this.newFrame();
  }

  pause(): void {
    if (this.host.isPaused) return;
    if (this.game.clock !== undefined && !this.host.isOver) this.save();
    this.host.setPaused(true);
    this.newFrame();
  }

  /** `run` opens it again. */
  close(): void {
    this.pause();
    this.bots?.worker.terminate();
    this.bots = null;
    // The old host would wait for ever for the answers that the worker owed it.
    if (this.host.fault === null) this.host = this.newHost(this.host.botPauseMs);
  }

  private save(): void {
    if (this.checkOutdated()) return;
    const wasOver = this.kept.isOver;
    this.kept = recordOf(this.table, this.players, this.kept);
    keep(`match.${this.game.name}`, this.kept);
    // Not after each move of the bots that play on without the person.
    if (this.kept.isOver && (!wasOver || this.host.isOver)) void shelveKept(this.game.name);
  }

  private newHost(botPauseMs = 0): Host {
    const { table, players } = this;
    const bots = players.map((player) => ("bot" in player ? player.bot : null));
    const askBot: BotAsker = (request) => this.bots?.ask(request) ?? null;
    const host = new Host({ table, clock: realClock(window), bots, askBot, botPauseMs });
    host.listen({
      changed: (cause) => {
        if (cause === "change" || host.isOver) this.save();
        this.view = null;
        this.newFrame();
      },
      failed: () => this.newFrame(),
    });
    host.startTimer();
    return host;
  }

  private newFrame(): void {
    this.latest = null;
    this.listeners.tell();
  }
}
