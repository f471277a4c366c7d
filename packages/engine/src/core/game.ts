import type { Refusal } from "./act.ts";
import type { Bot } from "./bot.ts";
import type { Card, CardRules, Deck } from "./cards.ts";
import type { Encoding } from "./encoding.ts";
import type { Events, GameEvent } from "./events.ts";
import type { Random, Seed } from "./random.ts";
import type { Setting, SettingSpecs, Settings } from "./settings.ts";
import type { ViewFields } from "./view-parts.ts";
import { quote } from "./wording.ts";

/** A move, as a whole number from 0 that the game gives a meaning. Numbers store, compare and travel for free. */
export type Action = number;

/** A seat, or null for a spectator. */
export type Viewer = number | null;

/** What every player knows before a match. Plain data, checked by `createRules`. */
export interface Rules<S extends Settings = Settings, C extends Card = Card> {
  readonly players: number;
  readonly settings: S;
  readonly cards: readonly C[];
  /** The positions of cards that random decks leave out, though a chosen deck may hold them. */
  readonly undealt?: readonly number[];
}

/** All that a match starts from, secrets included. */
export interface Setup<S extends Settings = Settings, C extends Card = Card> {
  readonly rules: Rules<S, C>;
  /** One for each seat; none in a game without a card set. */
  readonly decks: readonly Deck[];
  readonly seed: Seed;
  /** Where to start, as the game's `checkPosition` gave it. */
  readonly position?: unknown;
}

export interface Result {
  /** Every tied seat in a draw. */
  readonly winners: readonly number[];
  /** In the game's `lengthUnit`. */
  readonly length: number;
  /** A key of the game's `endings`. */
  readonly ending?: string;
  /** A whole number for each of the game's `measures`. */
  readonly measures?: readonly number[];
}

export interface Match<V = unknown, E extends GameEvent = GameEvent> {
  readonly events?: Events<E>;
  /** Games of turns: the seat that must act. */
  turn?(): number;
  /** Real-time games: one fixed step. */
  tick?(): void;
  /** What the seat may do now. */
  actions(seat: number): readonly Action[];
  /** Why the action would be refused, or null. Without it, whatever `actions` lacks is refused. */
  check?(seat: number, action: Action): Refusal | null;
  /** A legal action in words, before it is applied. */
  label(seat: number, action: Action): string;
  /** Trusts that the action is legal: `act` checks first. */
  apply(seat: number, action: Action): void;
  /** Takes a seat out of the match. Without it, a resignation ends the match and the other seats share the win. */
  resign?(seat: number): void;
  /** Whether a seat has left a match that may still go on. */
  isOut?(seat: number): boolean;
  /** Turns one of the game's `dials` to a value that it has accepted. */
  setDial?(name: string, value: number): void;
  /** What the viewer may know. It may be a live window: `snapshot` makes it plain data. */
  view(viewer: Viewer): V;
  /**
   * For a dealer with a `pool`: what is left of the seat's deck that no rule and no bot has looked at. The order of its draws
   * must follow from the setup alone.
   */
  undrawn?(seat: number): Deck;
  /** How long the match has lasted so far, in `lengthUnit`. With it, `explain` tells when a card is played. */
  elapsed?(): number;
  /** An independent match in the same state, with no observers. */
  copy(): Match<V, E>;
  /** 32 bits that cover the whole state. */
  hash(): number;
  /** Null until the match is over. */
  result(): Result | null;
}

export interface Game<
  S extends Settings = Settings,
  C extends Card = Card,
  V = unknown,
  E extends GameEvent = GameEvent,
> {
  readonly name: string;
  /** What people call it, if that is not its name with a capital letter. */
  readonly title?: string;
  /** Rises whenever the same setup and actions would play differently. */
  readonly rulesVersion: number;
  /** The game as it was at each earlier `rulesVersion`. Only replays and stored matches are played by these. */
  readonly earlierVersions?: readonly Game[];
  readonly players: { readonly min: number; readonly max: number };
  readonly settings?: SettingSpecs<S>;
  readonly presets?: Readonly<Record<string, Partial<S>>>;
  /** Says what is wrong with settings that are each valid alone. */
  checkSettings?(settings: S): string | null;
  /** What the host, and no player or bot, may change in the middle of a match. */
  readonly dials?: Readonly<Record<string, Setting<number>>>;
  readonly cards?: CardRules<S, C>;
  /** Present in a real-time game. Bots are asked every `botTicks` ticks. */
  readonly clock?: { readonly tickMs: number; readonly botTicks: number };
  /** The most ticks, or in a game of turns the most actions, that a match can take. */
  maxSteps(rules: Rules<S, C>): number;
  start(setup: Setup<S, C>): Match<V, E>;
  /** Lets a match start from a position that a user gives. Gives it back as plain data, or throws an InputError. */
  checkPosition?(position: unknown, rules: Rules<S, C>): unknown;
  /** Lets a learner play the game. */
  encoding?(rules: Rules<S, C>): Encoding<V>;
  /** Fills a seat's view out to a match that could lie behind it. */
  guess?(view: V, rules: Rules<S, C>, random: Random): Match<V, E>;
  /** The game's own bots, which add to the generic ones or replace them. */
  readonly bots?: readonly Bot<S, C, V>[];
  /** How `search` plays a guessed match out; at random if absent. A sensible policy makes it far stronger. */
  readonly rollout?: Bot<S, C, V>;
  /** An event as a line of a log, or null to leave it out. `names` has one for each seat. */
  narrate?(event: E, rules: Rules<S, C>, names: readonly string[]): string | null;
  /** What the view's fields hold, by name and at any depth, for a game that has no screen of its own. */
  readonly viewFields?: ViewFields;
  /** What `Result.length` counts, in the plural. */
  readonly lengthUnit: string;
  readonly endings?: Readonly<Record<string, Ending>>;
  readonly measures?: readonly Measure[];
}

export interface Ending {
  /** Completes "decided by …". */
  readonly label: string;
  /** Shown when most matches end this way. */
  readonly warning?: string;
}

/** A figure that a game reports for each match, to be averaged over a run. */
export interface Measure {
  readonly key: string;
  readonly label: string;
  /** Tallies hold whole numbers, so a fractional figure is reported multiplied by this. */
  readonly scale: number;
  /** Makes it a count of problems: it is shown, with this warning, only if any match has some. */
  readonly warning?: string;
}

/** The game, and then its earlier versions. */
export function versionsOf(game: Game): readonly Game[] {
  return [game, ...(game.earlierVersions ?? [])];
}

/** The game as it played at that version of its rules, or undefined if it does not have that one. */
export function gameAtVersion(game: Game, rulesVersion: number): Game | undefined {
  return versionsOf(game).find((version) => version.rulesVersion === rulesVersion);
}

function areSeats(winners: readonly number[], players: number): boolean {
  let seen = 0;
  for (let i = 0; i < winners.length; i++) {
    const seat = winners[i];
    if (!Number.isInteger(seat) || seat < 0 || seat >= players || (seen >> seat) & 1) return false;
    seen |= 1 << seat;
  }
  return seen !== 0;
}

/** Throws for a malformed result, which would otherwise corrupt a tally silently. */
export function checkResult(game: Pick<Game, "endings" | "measures">, players: number, result: Result): void {
  if (!Array.isArray(result?.winners)) {
    throw new Error("result must return null, or { winners, length } with a list of seats as the winners.");
  }
  const { winners, length, ending, measures } = result;
  if (!areSeats(winners, players)) {
    throw new Error(`The winners must be one or more different seats, not [${winners.join(", ")}].`);
  }
  if (!Number.isSafeInteger(length) || length < 0) throw new Error(`The length must be a whole number, not ${length}.`);
  if (ending !== undefined && (game.endings === undefined || !Object.hasOwn(game.endings, ending))) {
    throw new Error(`${quote(ending)} is not one of the game's endings.`);
  }
  for (let i = 0; game.measures !== undefined && i < game.measures.length; i++) {
    if (!Number.isSafeInteger(measures?.[i])) {
      throw new Error(`The measure ${game.measures[i].key} must be a whole number, not ${measures?.[i]}.`);
    }
  }
}
