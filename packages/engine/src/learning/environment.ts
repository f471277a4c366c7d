// Many matches at once, for a bot that learns. Results are written into the same arrays at every step.
import type { Bot } from "../core/bot.ts";
import { deal } from "../core/deal.ts";
import { type Encoding, encodingOf, type Field, observationSize } from "../core/encoding.ts";
import { findBot } from "../core/find-bot.ts";
import type { Action, Game, Rules } from "../core/game.ts";
import { InputError, requireWhole } from "../core/input.ts";
import { Seed } from "../core/random.ts";
import { positionOf } from "../core/replay/table.ts";
import { createDeck } from "../core/rules.ts";
import { quote } from "../core/wording.ts";
import { Episode } from "./episode.ts";

export const MAX_ENVIRONMENT_MATCHES = 16_384;
/** Of the observations and masks together. */
const MAX_BYTES = 256 * 1024 * 1024;
/** A match that ends before the learner has chosen is dealt again, at most so often. */
const MAX_REDEALS = 1000;
const MAX_SEED_LENGTH = 1000;
const DEALS = 2 ** 32;

export interface EnvironmentOptions {
  /** How many are played side by side. One if absent. */
  readonly matches?: number;
  /** The bot of every other seat: `random` if absent, and null for self-play. */
  readonly opponent?: string | Bot | null;
  /** The learner's. If absent it moves on with each episode, or with a position is the seat to move. */
  readonly seat?: number;
  readonly seed?: string;
  /** Card IDs, by seat. A seat without one is dealt a random deck. */
  readonly decks?: readonly (readonly string[] | null)[];
  /** Where every episode starts, in a game that takes one. */
  readonly position?: unknown;
}

export class Environment {
  readonly matches: number;
  readonly fields: readonly Field[];
  readonly observationSize: number;
  /** In real time, the last one waits. */
  readonly actionCount: number;
  /** By match, and then as `fields` says. Each is of the seat in `seats`. */
  readonly observations: Float32Array;
  /** By match, then action: 1 if it is legal. All are 0 in a match that is over. */
  readonly masks: Uint8Array;
  /** By match, then seat: 1 for a win alone, -1 / (players - 1) for a loss, and 0 until the end. */
  readonly rewards: Float32Array;
  /** By match: 1 if the last step ended it. Its next step ignores the action, and begins a new episode. */
  readonly done: Uint8Array;
  /** By match: the seat that must choose. */
  readonly seats: Uint8Array;
  private readonly encoding: Encoding;
  /** By the learner's seat: the bot of each seat. */
  private readonly lineups: readonly (readonly (Bot | null)[])[];
  private readonly origin: Pick<EnvironmentOptions, "position"> & {
    readonly decks?: readonly (readonly number[] | null)[];
  };
  private readonly seat: number | undefined;
  private readonly views: readonly Float32Array[];
  private readonly episodes: Episode[] = [];
  private readonly legal: (readonly Action[])[] = [];
  /** By match: how many episodes it has begun. */
  private readonly begun: Float64Array;
  private seedText = "";
  private seed = Seed.from("");

  /** Begins an episode in every match. Throws an InputError. */
  constructor(
    readonly game: Game,
    readonly rules: Rules,
    { matches = 1, opponent = "random", seat, seed = "1", decks, position }: EnvironmentOptions = {},
  ) {
    const encoding = encodingOf(game, rules);
    if (encoding === undefined) throw new InputError(`${game.name} has no encoding, so a learner cannot see it.`);
    if (decks !== undefined && decks.length !== rules.players) {
      throw new InputError(`decks needs one deck, or null, for each of the ${rules.players} seats.`);
    }
    this.matches = requireWhole("matches", matches, 1, MAX_ENVIRONMENT_MATCHES);
    this.encoding = encoding;
    this.fields = this.encoding.fields;
    this.observationSize = observationSize(this.encoding);
    this.actionCount = this.encoding.actions + (game.clock === undefined ? 0 : 1);
    const most = Math.floor(MAX_BYTES / (4 * this.observationSize + this.actionCount));
    if (matches > most)
      throw new InputError(`With these rules an environment holds ${most} matches at most, not ${matches}.`);
    const bot = typeof opponent === "string" ? findBot(game, opponent) : opponent;
    const seats = [...Array(rules.players).keys()];
    this.lineups = seats.map((learner) => seats.map((each) => (each === learner ? null : bot)));
    this.origin = {
      decks: decks?.map((ids) => ids && createDeck(game, rules, ids)),
      position: positionOf(game, rules, position),
    };
    this.seat = seat === undefined ? this.seatToMove() : requireWhole("seat", seat, 0, rules.players - 1);
    const size = this.observationSize;
    this.observations = new Float32Array(matches * size);
    this.masks = new Uint8Array(matches * this.actionCount);
    this.rewards = new Float32Array(matches * rules.players);
    this.done = new Uint8Array(matches);
    this.seats = new Uint8Array(matches);
    this.begun = new Float64Array(matches);
    this.views = Array.from({ length: matches }, (_, i) => this.observations.subarray(i * size, (i + 1) * size));
    this.reset(seed);
  }

  /** Begins a new episode in every match: the first of the seed, or without one the next. */
  reset(seed?: string): void {
    if (seed !== undefined) {
      if (typeof seed !== "string" || seed.length > MAX_SEED_LENGTH) {
        throw new InputError(`A seed must be text of at most ${MAX_SEED_LENGTH} characters.`);
      }
      this.seedText = seed;
      this.seed = Seed.from(seed);
      this.begun.fill(0);
    }
    this.clear();
    for (let i = 0; i < this.matches; i++) {
      this.begin(i);
      this.show(i);
    }
  }

  /** Takes an action's index for each match. Throws an InputError, and changes nothing, unless all are legal. */
  step(actions: ArrayLike<number>): void {
    const { matches, actionCount, masks, done, encoding } = this;
    if (actions?.length !== matches)
      throw new InputError(`step takes ${matches} actions, one for each match, not ${quote(actions?.length)}.`);
    for (let i = 0; i < matches; i++) {
      const index = actions[i];
      if (
        done[i] === 1 ||
        (Number.isInteger(index) && index >= 0 && index < actionCount && masks[i * actionCount + index] === 1)
      )
        continue;
      throw new InputError(
        `The action ${quote(index)} is masked in match ${i}. Choose one whose place in the mask is 1.`,
      );
    }
    this.clear();
    for (let i = 0; i < matches; i++) {
      const episode = this.episodes[i];
      if (episode.result !== null) this.begin(i);
      else {
        const legal = this.legal[i];
        let at = 0;
        while (at < legal.length && encoding.indexOf(legal[at], episode.seat) !== actions[i]) at++;
        episode.choose(at < legal.length ? legal[at] : null);
      }
      this.show(i);
    }
  }

  /** A legal action of a match in words. Throws an InputError. */
  label(match: number, index: number): string {
    const { match: played, seat } = this.episodes[requireWhole("match", match, 0, this.matches - 1)];
    const action = this.legal[match].find((each) => this.encoding.indexOf(each, seat) === index);
    if (action !== undefined) return played.label(seat, action);
    if (this.game.clock !== undefined && index === this.encoding.actions && this.done[match] === 0) return "Wait";
    throw new InputError(`The action ${quote(index)} is masked in match ${match}.`);
  }

  /** The text of a replay file, for a match's episode as far as it has gone. */
  replay(match = 0): string {
    return this.episodes[requireWhole("match", match, 0, this.matches - 1)].replay();
  }

  private seatToMove(): number | undefined {
    const { decks, position } = this.origin;
    return position === undefined
      ? undefined
      : this.game.start({ ...deal(this.game, this.rules, this.seed, decks), position }).turn?.();
  }

  private clear(): void {
    this.masks.fill(0);
    this.rewards.fill(0);
  }

  /** A match's deals depend on its own episodes alone, and not on how far the others have come. */
  private begin(i: number): void {
    const { rules } = this;
    const { decks, position } = this.origin;
    for (let deals = 0; deals < MAX_REDEALS; deals++) {
      const turn = this.begun[i]++;
      const learner = this.seat ?? (turn + i) % rules.players;
      const origin = { rules, decks, position, seed: this.seedText, deal: (turn * this.matches + i) % DEALS };
      this.episodes[i] = new Episode(this.game, origin, this.seed, this.lineups[learner]);
      if (this.episodes[i].result === null) return;
    }
    throw new InputError(`${MAX_REDEALS} matches running ended before the learner had a choice to make.`);
  }

  private show(i: number): void {
    const { encoding, masks, actionCount } = this;
    const { match, seat, result } = this.episodes[i];
    const legal = result === null ? match.actions(seat) : [];
    this.legal[i] = legal;
    this.seats[i] = seat;
    this.done[i] = result === null ? 0 : 1;
    // Cleared only now, so that it is in the processor's cache when it is written.
    encoding.observe(match.view(seat), this.views[i].fill(0), seat);
    for (let at = 0; at < legal.length; at++) {
      const index = encoding.indexOf(legal[at], seat);
      if (!(index >= 0 && index < encoding.actions) || masks[i * actionCount + index] !== 0) {
        throw new Error(
          `The encoding gives the action ${legal[at]} the index ${index}, which is taken or out of range.`,
        );
      }
      masks[i * actionCount + index] = 1;
    }
    if (result === null) {
      if (actionCount > encoding.actions) masks[(i + 1) * actionCount - 1] = 1;
      return;
    }
    const { players } = this.rules;
    this.rewards.fill(-1 / (players - 1), i * players, (i + 1) * players);
    for (const winner of result.winners)
      this.rewards[i * players + winner] = (players / result.winners.length - 1) / (players - 1);
  }
}
