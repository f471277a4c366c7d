// Wraps a user's game for a thread that must go on whatever the game does: a call that overruns is stopped, and throws.
import {
  type Action,
  type Game,
  games,
  type Match,
  type Refusal,
  type Result,
  snapshot,
  type Viewer,
} from "@deckwright/engine";
import { stopAfter } from "./calls.ts";
import { cardsThrough } from "./guard.ts";
import { modulesOf, remember } from "./load.ts";

/** A call that was stopped. */
export class Overrun extends Error {}

/** So that wrapping a wrapped game does not time each call twice. */
const unwrapped = new WeakMap<Game, Game>();

type Run = <T>(call: string, work: () => T) => T;

/** Being able to stop a call costs about 0.1 ms, so what is asked at every tick is read along with each change. */
class StoppableMatch implements Match {
  private known: { result: Result | null; turn: number | undefined; out: boolean[] };

  constructor(
    private readonly match: Required<Match>,
    private readonly run: Run,
    private readonly players: number,
  ) {
    this.known = this.read();
    for (const optional of ["turn", "tick", "check", "resign", "isOut", "setDial"] as const) {
      if (match[optional] === undefined) (this as Match)[optional] = undefined;
    }
  }

  get events(): Match["events"] {
    return this.match.events;
  }
  result(): Result | null {
    return this.known.result;
  }
  turn(): number {
    return this.known.turn as number;
  }
  isOut(seat: number): boolean {
    return this.known.out[seat];
  }
  tick(): void {
    this.change("tick", () => this.match.tick());
  }
  apply(seat: number, action: Action): void {
    this.change("apply", () => this.match.apply(seat, action));
  }
  resign(seat: number): void {
    this.change("resign", () => this.match.resign(seat));
  }
  setDial(name: string, value: number): void {
    this.change("setDial", () => this.match.setDial(name, value));
  }
  actions(seat: number): readonly Action[] {
    return this.run("actions", () => this.match.actions(seat));
  }
  check(seat: number, action: Action): Refusal | null {
    return this.run("check", () => this.match.check(seat, action));
  }
  label(seat: number, action: Action): string {
    return this.run("label", () => this.match.label(seat, action));
  }
  /** A snapshot, as a view's getters are the game's code too. */
  view(viewer: Viewer): unknown {
    return this.run("view", () => snapshot(this.match.view(viewer) ?? {}));
  }
  hash(): number {
    return this.run("hash", () => this.match.hash());
  }
  copy(): Match {
    return this.run("copy", () => new StoppableMatch(this.match.copy() as Required<Match>, this.run, this.players));
  }

  private change(call: string, work: () => void): void {
    this.known = this.run(call, () => {
      work();
      return this.read();
    });
  }

  private read(): StoppableMatch["known"] {
    const match: Match = this.match;
    const result = match.result();
    const out = Array.from({ length: this.players }, (_, seat) => match.isOut?.(seat) ?? false);
    return { result, turn: result === null ? match.turn?.() : this.known?.turn, out };
  }
}

/**
 * No call into the game, but for its bots, may take more than `ms`. One that does throws an Overrun. With `onOverrun`
 * the wrapper is for one match: it says so, and from then on refuses that call at once. A built-in game is left as it is.
 */
export function stoppableGame(game: Game, ms: number, onOverrun?: (overrun: Overrun) => void): Game {
  if (games.includes(game)) return game;
  const modules = modulesOf(game);
  const plain = unwrapped.get(game) ?? game;
  const overruns = new Map<string, Overrun>();

  const run: Run = (call, work) => {
    const earlier = overruns.get(call);
    if (earlier !== undefined) throw earlier;
    return stopAfter(ms, work, () => {
      const overrun = new Overrun(
        `The game "${modules?.[0].path ?? game.name}" was stopped: ${call} took more than ${ms} ms.`,
      );
      if (onOverrun !== undefined) overruns.set(call, overrun);
      onOverrun?.(overrun);
      return overrun;
    });
  };

  function wrap(version: Game): Game {
    const { cards, checkSettings, maxSteps, start, narrate, earlierVersions } = version;
    const wrapped = remember(
      {
        ...version,
        cards: cards && cardsThrough(cards, run),
        earlierVersions: earlierVersions?.map(wrap),
        checkSettings: checkSettings && ((settings) => run("checkSettings", () => checkSettings(settings))),
        maxSteps: (rules) => run("maxSteps", () => maxSteps(rules)),
        start: (setup) =>
          run("start", () => new StoppableMatch(start(setup) as Required<Match>, run, setup.rules.players)),
        narrate: narrate && ((event, rules, names) => run("narrate", () => narrate(event, rules, names))),
      },
      modules,
    );
    unwrapped.set(wrapped, version);
    return wrapped;
  }

  return wrap(plain);
}
