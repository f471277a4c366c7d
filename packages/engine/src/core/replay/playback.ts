import { type Game, gameAtVersion } from "../game.ts";
import { toHex } from "../hash.ts";
import { InputError, isInputError } from "../input.ts";
import { createDeck, createRules } from "../rules.ts";
import { quote } from "../wording.ts";
import { hashOfHead, type Replay } from "./replay.ts";
import { type Step, Table } from "./table.ts";

function differs(where: string, how: string): InputError {
  return new InputError(`The replay was altered, or does not fit these rules. It first differs at ${where}: ${how}`);
}

function requireHash(where: string, found: number, recorded: number): void {
  if (found >>> 0 !== recorded) throw differs(where, `the checksum is ${toHex(found)}, not ${toHex(recorded)}.`);
}

function recordedVersion(game: Game, replay: Replay): Game {
  const { name, rulesVersion } = game;
  if (replay.game !== name) throw new InputError(`This is a replay of ${quote(replay.game)}, not of ${quote(name)}.`);
  const recorded = gameAtVersion(game, replay.rulesVersion);
  if (recorded !== undefined) return recorded;
  const versions = `version ${replay.rulesVersion} of the ${name} rules, and this is version ${rulesVersion}`;
  throw new InputError(
    replay.rulesVersion > rulesVersion
      ? `The replay comes from a newer rules version: it needs ${versions}. Upgrade to play it.`
      : `The replay needs ${versions}.`,
  );
}

function setTable(game: Game, replay: Replay): Table {
  try {
    const rules = createRules(game, replay);
    const decks = replay.decks.map((ids) => createDeck(game, rules, ids));
    if (replay.names.length !== rules.players) throw new InputError("It needs a name for each seat.");
    return new Table(game, { rules, decks, seed: replay.seed, deal: replay.deal, position: replay.position });
  } catch (error) {
    throw isInputError(error) ? differs("the start", error.message) : error;
  }
}

/** Plays a replay a little at a time, and throws an InputError at the first step that is not as recorded. */
export class Playback {
  readonly table: Table;
  private readonly maxTicks: number;

  constructor(
    game: Game,
    readonly replay: Replay,
  ) {
    const recorded = recordedVersion(game, replay);
    this.table = setTable(recorded, replay);
    this.maxTicks = recorded.clock === undefined ? 0 : recorded.maxSteps(this.table.setup.rules);
    requireHash("the start", this.table.startHash, replay.startHash);
    if (this.done) this.checkEnd();
  }

  get done(): boolean {
    return this.table.steps.length === this.replay.steps.length && this.table.tick === this.replay.end.tick;
  }

  /** What `step` will play, or null if that is a tick. */
  get next(): Step | null {
    const step: Step | undefined = this.replay.steps[this.table.steps.length];
    return step?.tick === this.table.tick ? step : null;
  }

  /** One move, or else one tick. `onMove` sees a move once it is known to be legal, before it is made. */
  step(onMove?: (step: Step) => void): void {
    if (this.done) return;
    const { table, next } = this;
    if (next === null) {
      this.tick();
    } else {
      const where = this.place();
      const refusal = table.check(next.move);
      if (refusal !== null) throw differs(where, `that move is refused. ${refusal.message}`);
      onMove?.(next);
      table.play(next.move);
      requireHash(where, table.steps[table.steps.length - 1].hash, next.hash);
    }
    if (this.done) this.checkEnd();
  }

  private place(): string {
    const { length } = this.table.steps;
    return length === this.replay.steps.length ? "the end" : `step ${length + 1}`;
  }

  private tick(): void {
    const { table, replay } = this;
    const { tick } = replay.steps[table.steps.length] ?? replay.end;
    if (tick < table.tick || tick > this.maxTicks || table.result() !== null) {
      throw differs(this.place(), `the match cannot be at tick ${tick} there.`);
    }
    table.advance();
  }

  private checkEnd(): void {
    const { table, replay } = this;
    requireHash("the end", table.match.hash(), replay.end.hash);
    if (JSON.stringify(table.result()?.winners ?? null) !== JSON.stringify(replay.end.winners)) {
      throw differs("the end", "the match has another result.");
    }
    if (hashOfHead(replay) !== replay.headHash) {
      throw differs("the start", "its names, cards or settings are not those that were recorded.");
    }
  }
}

/** Plays a replay to its end, and gives the table there. Throws an InputError. */
export function verifyReplay(game: Game, replay: Replay): Table {
  const playback = new Playback(game, replay);
  while (!playback.done) playback.step();
  return playback.table;
}

export interface LogLine {
  readonly tick: number;
  /** The number of the move, from 1, or null for what followed from one. */
  readonly step: number | null;
  readonly text: string;
}

/** A replay in words, with nothing hidden. Throws an InputError. */
export function replayLog(game: Game, replay: Replay): LogLine[] {
  const playback = new Playback(game, replay);
  const { table } = playback;
  const lines: LogLine[] = [];
  // A tick's events come before the table has counted it.
  let tick = 0;
  table.match.events?.watch(
    (event) => {
      const text = table.game.narrate?.(event, table.setup.rules, replay.names) ?? null;
      if (text !== null) lines.push({ tick, step: null, text });
    },
    { viewer: "all" },
  );
  const onMove = ({ move }: Step): void => {
    const who = move.kind === "dial" ? "Host" : replay.names[move.seat];
    lines.push({ tick, step: table.steps.length + 1, text: `${who}: ${table.label(move)}` });
  };
  while (!playback.done) {
    tick = playback.next === null ? table.tick + 1 : table.tick;
    playback.step(onMove);
  }
  return lines;
}
