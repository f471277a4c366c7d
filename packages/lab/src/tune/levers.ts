// Which numbers a tuning may edit, and which way each of them helps.
import { type CardRules, type Game, InputError, quote, suggest, suggestCard } from "@deckwright/engine";
import { headerMatcher } from "@deckwright/sheets";
import { EFFECTS, editableColumns, type Knob, knobsOf, usualColumns } from "../card-parts.ts";
import { dealtCards, type Plan } from "../plan.ts";
import { mean } from "../statistics/arithmetic.ts";
import { bandOf } from "../summary.ts";
import { shiftRound, stepOf, weigh } from "../trials/edit-trial.ts";
import type { Trials } from "../trials/trials.ts";
import { type Lever, ladderOf, shiftOf } from "./variants.ts";

export interface Constraints {
  /** Card IDs. */
  readonly lock?: readonly string[];
  /** The only columns that may be edited, by any of their spellings. `effects` means the numbers in abilities. */
  readonly columns?: readonly string[];
  /** The furthest that any number may move. */
  readonly maxStep?: number;
}

/** Of the numbers in one card's words, only the first few are tried. */
const MAX_FIGURES = 3;
/** Points for each unit of shift, as multiples of the game's usual band. */
const SLOPE_GUESS = { cost: 6, other: 3 };
/** In standard errors. A number that moves the card by less is of no use. */
const MIN_SIGNAL = 2;

function checkColumns(game: Game, cardRules: CardRules, asked: readonly string[]): string[] {
  const known = editableColumns(cardRules);
  const columnOf = headerMatcher(cardRules.columns);
  return [
    ...new Set(
      asked.map((name) => {
        const column = columnOf(name);
        const isWords = column?.kind === "text" && (column.abilities || column.prose);
        const key = isWords ? EFFECTS : (column?.key ?? name);
        if (known.includes(key)) return key;
        throw new InputError(`${game.name} has no column of numbers called ${quote(name)}. ${suggest(name, known)}`);
      }),
    ),
  ];
}

/** What the constraints leave to edit. */
export class Scope {
  readonly maxStep: number;
  /** The cards that are played in full, by position. Only those are edited, or count towards the mean. */
  readonly cards: readonly number[];
  /** Points for each unit of shift, by dimension, until rounds have been played. */
  readonly slopeGuess: number[];
  private readonly columns: readonly string[];
  private readonly dimensions: readonly string[];
  private readonly lock: readonly string[];

  /** Throws an InputError if a constraint makes no sense, or nothing is left. */
  constructor(
    private readonly game: Game,
    private readonly cardRules: CardRules,
    private readonly plan: Plan,
    { lock = [], columns, maxStep = Infinity }: Constraints,
  ) {
    const { rules, coverage } = plan;
    const ids = rules.cards.map(({ id }) => id);
    const unknown = lock.find((id) => !ids.includes(id));
    if (unknown !== undefined)
      throw new InputError(`There is no card ${quote(unknown)} to lock. ${suggestCard(unknown, rules.cards)}`);
    if (!(maxStep > 0)) throw new InputError(`maxStep must be a number above 0, not ${quote(maxStep)}.`);
    this.lock = lock;
    this.maxStep = maxStep;
    this.columns = columns === undefined ? usualColumns(cardRules) : checkColumns(game, cardRules, columns);
    this.dimensions = this.columns.flatMap((column) => (column === EFFECTS ? Array(MAX_FIGURES).fill(column) : column));
    this.slopeGuess = this.dimensions.map((column) => SLOPE_GUESS[column === "cost" ? "cost" : "other"] * bandOf(game));
    this.cards = dealtCards(game, rules).filter((card) => !coverage?.unmodelled.includes(ids[card]));
    if (this.cards.length === 0) throw new InputError("No card is played in full, so there is nothing to tune.");
    if (!this.cards.some((card) => this.knobsOf(card).length > 0))
      throw new InputError(`There is nothing to tune: ${this.whyEmpty()}.`);
  }

  /** The card's numbers that have room to move. */
  knobsOf(card: number): Knob[] {
    if (this.lock.includes(this.plan.rules.cards[card].id)) return [];
    // Where a game says what a number is for, a 0 is a design, such as a wall's attack, and not a slip in balance.
    const isDesign = ({ column, value }: Knob): boolean => value === 0 && this.cardRules.directions?.[column] === 1;
    const canMove = (knob: Knob): boolean =>
      ([1, -1] as const).some((side) => ladderOf(knob, side, this.maxStep).some((to) => knob.changesFor(to) !== null));
    const knobs = knobsOf(this.cardRules, this.plan.rules, card, this.columns).filter(
      (knob) => !isDesign(knob) && canMove(knob),
    );
    const figures = knobs.filter(({ column }) => column === EFFECTS).slice(0, MAX_FIGURES);
    return knobs.filter((knob) => knob.column !== EFFECTS || figures.includes(knob));
  }

  /** How many numbers of these cards `leversOf` will have to try. */
  unknownsOf(cards: readonly number[]): number {
    return cards.flatMap((card) => this.knobsOf(card)).filter(({ column }) => !this.cardRules.directions?.[column])
      .length;
  }

  /** Tries each number whose direction the game does not declare, in `games` matches. It also sharpens `slopeGuess`. */
  async leversOf(trials: Trials, cards: readonly number[], games: number): Promise<Map<number, Lever[]>> {
    const levers = new Map<number, Lever[]>();
    const slopes = this.dimensions.map((): number[] => []);
    for (const card of cards) {
      const own: Lever[] = [];
      const knobs = this.knobsOf(card);
      for (const [i, knob] of knobs.entries()) {
        const earlier = knobs.slice(0, i).filter(({ column }) => column === knob.column).length;
        const dimension = this.dimensions.indexOf(knob.column) + earlier;
        const declared = this.cardRules.directions?.[knob.column];
        const slope = declared ?? (await this.probe(trials, card, knob, `tune/probe${card}.${i}`, games));
        if (slope !== 0) own.push({ knob, direction: slope > 0 ? 1 : -1, dimension });
        if (slope !== 0 && declared === undefined) slopes[dimension].push(Math.abs(slope));
      }
      levers.set(card, own);
    }
    for (const [dimension, found] of slopes.entries()) if (found.length > 0) this.slopeGuess[dimension] = mean(found);
    return levers;
  }

  /** Points for each unit of shift, or 0 if the number is of no use. One that is already ample shows only in a long step. */
  private async probe(trials: Trials, card: number, knob: Knob, purpose: string, games: number): Promise<number> {
    const [low, high] = ([-1, 1] as const).map(
      (side) => ladderOf(knob, side, this.maxStep).findLast((to) => knob.changesFor(to) !== null) ?? knob.value,
    );
    const [from, to] = [low, high].map((value) => knob.changesFor(value) ?? {});
    for (const [i, shift] of [shiftRound(knob), { from, to, amount: high - low }].entries()) {
      const worth = shift && (await weigh(trials, `${purpose}.${i}`, new Map([[card, shift]]), games));
      if (worth === null || Math.abs(worth.value) < MIN_SIGNAL * worth.error) continue;
      return (worth.value * stepOf(knob)) / shiftOf(knob, knob.value + stepOf(knob));
    }
    return 0;
  }

  private whyEmpty(): string {
    const { cards } = this.plan.rules;
    if (this.cards.every((card) => this.lock.includes(cards[card].id))) return "every card is locked";
    if (editableColumns(this.cardRules).length === 0) return `${this.game.name} has no column of numbers`;
    const unlocked = this.lock.length > 0 ? " that is not locked" : "";
    const within = this.maxStep < Infinity ? ` by ${this.maxStep} or less` : "";
    return `no card${unlocked} has a number that can move${within} in ${this.columns.join(", ") || "no column"}`;
  }
}
