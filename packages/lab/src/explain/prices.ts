// The set's cost curve: what a point of each number and each keyword is worth, in win rate and in cost.
import { type CardInput, type CardRules, type Random, type Rules, Seed, Stream } from "@deckwright/engine";
import { abilitiesOf, EFFECTS, knobsOf, readingWith, roundStep, usualColumns } from "../card-parts.ts";
import { baseAmong, dealtCards } from "../plan.ts";
import { mean, round, sum } from "../statistics/arithmetic.ts";
import { Z_95 } from "../statistics/distributions.ts";
import { boundsOf, type Points } from "../statistics/slope.ts";
import { MIN_WEIGHING, type Shift, shiftRound, weigh } from "../trials/edit-trial.ts";
import { type Study, studyOf } from "../trials/study.ts";
import { type Trials, unlessInterrupted } from "../trials/trials.ts";
import type { CardExplanation, Part } from "./card.ts";
import type { FairCost } from "./fair-cost.ts";

export interface Price extends Part {
  /** How many cards were edited to weigh it. */
  readonly cards: number;
  /** The cost that is worth as much. Null for the cost itself, and if a dearer card is not surely a weaker one. */
  readonly price: FairCost | null;
}

export interface SetExplanation extends Study, Pick<CardExplanation, "unweighed"> {
  readonly prices: readonly Price[];
}

interface Edit extends Pick<Part, "part" | "kind" | "step"> {
  readonly shifts: ReadonlyMap<number, Shift>;
}

const MAX_PRICES = 32;
/** Every price is divided by the cost's figure, and a number's is used most, so these get more matches than a keyword. */
const WEIGHTS = { cost: 4, number: 2, ability: 1 };
/** A keyword on every card is another game, so it is given to no more than this share of those that lack it. */
const GIVEN_SHARE = 1 / 4;

const reversed = ({ from, to, amount }: Shift): Shift => ({ from: to, to: from, amount: -amount });

/** Half of the cards go up where the others go down, so that each version is much like the set itself. */
function balanced(shifts: [number, Shift][], random: Random): Map<number, Shift> {
  return new Map(random.shuffle(shifts).map(([card, shift], i) => [card, i % 2 === 0 ? shift : reversed(shift)]));
}

function numberEdits(cardRules: CardRules, rules: Rules, cards: readonly number[], random: Random): Edit[] {
  const columns = usualColumns(cardRules).filter((column) => column !== EFFECTS);
  return columns.map((part): Edit => {
    // A number that is 0 is a design, such as a wall's attack, and no point on the curve.
    const knobs = cards.flatMap((card) =>
      knobsOf(cardRules, rules, card, [part]).flatMap((knob) => (knob.value > 0 ? { card, knob } : [])),
    );
    const shifts = knobs.flatMap(({ card, knob }): [number, Shift][] => {
      const shift = shiftRound(knob);
      return shift === null ? [] : [[card, shift]];
    });
    const step = roundStep(
      { isWhole: knobs.every(({ knob }) => knob.isWhole) },
      mean(knobs.map(({ knob }) => knob.value)) / 5,
    );
    return { part, kind: "number", step, shifts: balanced(shifts, random) };
  });
}

/** A word of a fixed list is given to fighting cards that lack it, if the set uses it. */
function wordEdits(cardRules: CardRules, rules: Rules, cards: readonly number[], random: Random): Edit[] {
  const readings = cardRules.readings?.(rules.cards);
  const spaced = (text = ""): string =>
    ` ${text
      .toLowerCase()
      .split(/[^\p{L}']+/u)
      .join(" ")} `;
  const said = new Map(cards.map((card) => [card, spaced(readings?.[card].reading)]));
  const fighters = cards.filter((card) => rules.cards[card].attack !== null);
  return cardRules.columns.flatMap((column) => {
    const wordsOf = (card: number): string[] => Reflect.get(rules.cards[card], column.key) ?? [];
    return Object.keys(column.kind === "words" ? column.vocabulary : {}).flatMap((word): Edit[] => {
      const has = (card: number): boolean =>
        wordsOf(card).includes(word) || said.get(card)?.includes(spaced(word)) === true;
      if (!cards.some(has)) return [];
      const withWord = (card: number): CardInput => ({ [column.key]: [...wordsOf(card), word] });
      const lacking = (fighters.length > 0 ? fighters : cards).filter((card) => !has(card));
      // Whether a card can take the word goes by its type, and one of each is quicker to read than all.
      const samples = new Map(lacking.map((card) => [rules.cards[card].type, card]));
      const types = [...samples].filter(([, card]) => readingWith(cardRules, rules, card, withWord(card)) !== null);
      const able = lacking.filter((card) => types.some(([type]) => type === rules.cards[card].type));
      const given = random.shuffle(able).slice(0, Math.ceil(2 * GIVEN_SHARE * able.length));
      const shifts = given.map((card): [number, Shift] => [card, { from: {}, to: withWord(card), amount: 1 }]);
      return [{ part: word, kind: "ability", step: 1, shifts: balanced(shifts, random) }];
    });
  });
}

/** A keyword that takes figures has no usual form to give, so it is taken from the cards that have it. */
function keywordEdits(cardRules: CardRules, rules: Rules, cards: readonly number[]): Edit[] {
  if (!cardRules.columns.some(({ key, kind }) => key === "keywords" && kind === "text")) return [];
  const byWord = new Map<string, Map<number, Shift>>();
  for (const card of cards) {
    for (const { label, without } of abilitiesOf(cardRules, rules, card).filter((each) => "keywords" in each.without)) {
      const word = label.split(" ")[0].toLowerCase();
      byWord.set(word, (byWord.get(word) ?? new Map<number, Shift>()).set(card, { from: without, to: {}, amount: 1 }));
    }
  }
  return [...byWord].map(([part, shifts]) => ({ part, kind: "ability", step: 1, shifts }));
}

/** Fieller's interval for a ratio of independent figures, which allows for doubt in the divisor. */
function priceOf(worth: Points, cost: Points): FairCost | null {
  const [a, b] = [worth.value, -cost.value];
  const [va, vb] = [worth.error, cost.error].map((error) => Z_95 * Z_95 * error * error);
  const divisor = b * b - vb;
  if (b <= 0 || divisor <= 0) return null;
  const reach = Math.sqrt(a * a * vb + va * divisor);
  return { value: round(a / b), low: round((a * b - reach) / divisor), high: round((a * b + reach) / divisor) };
}

export async function explainSet(
  trials: Trials,
  cardRules: CardRules,
  band: number,
  games: number,
): Promise<SetExplanation> {
  const { game, plan } = trials;
  const cards = baseAmong(plan, dealtCards(game, plan.rules));
  const random = Seed.from(trials.seedFor("explain/set")).stream(Stream.deal);
  const wanted = [numberEdits, wordEdits, keywordEdits]
    .flatMap((editsOf) => editsOf(cardRules, plan.rules, cards, random))
    .filter(({ shifts }) => shifts.size > 0)
    .slice(0, MAX_PRICES);
  const isCost = ({ part, kind }: Edit): boolean => kind === "number" && part === "cost";
  const weightOf = (edit: Edit): number => (isCost(edit) ? WEIGHTS.cost : WEIGHTS[edit.kind]);
  const edits = wanted.slice(0, Math.floor(games / MIN_WEIGHING));
  const unweighed = wanted.length - edits.length;
  const spare = (games - edits.length * MIN_WEIGHING) / sum(edits.map(weightOf));
  const worths = new Map<Edit, Points>();
  trials.stage = "Weighing numbers and keywords";
  const isWhole = await unlessInterrupted(async () => {
    for (const [i, edit] of edits.entries()) {
      const points = await weigh(trials, `explain/price${i}`, edit.shifts, MIN_WEIGHING + spare * weightOf(edit));
      if (points !== null) worths.set(edit, points);
    }
  });
  const cost = [...worths].find(([edit]) => isCost(edit))?.[1];
  const prices = [...worths].map(([edit, points]): Price => {
    const { shifts, ...part } = edit;
    const price = cost === undefined || isCost(edit) ? null : priceOf(points, cost);
    return { ...part, change: round(points.value), ...boundsOf(points), cards: shifts.size, price };
  });
  return { ...studyOf(trials, band, isWhole), prices, ...(unweighed > 0 && { unweighed }) };
}
