// What can be changed on a card of any game, from its columns alone: its numbers, the numbers in its words, and its abilities.
import {
  type Card,
  type CardInput,
  type CardRules,
  type Column,
  createRules,
  type Game,
  memo,
  type Rules,
  readCards,
} from "@deckwright/engine";

/** Stands for the numbers in a card's abilities, in whichever columns they are. */
export const EFFECTS = "effects";

/** One number of a card. */
export interface Knob {
  /** A column's key, or `EFFECTS`. */
  readonly column: string;
  /** The column's key, or the words round the number. */
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly isWhole: boolean;
  /** The cells that give it this value. Null if the card would not then be played in full. */
  changesFor(value: number): CardInput | null;
}

export interface Ability {
  readonly label: string;
  /** The cells of the card without it. */
  readonly without: CardInput;
}

const cellOf = (card: Card, key: string): unknown => Reflect.get(card, key);
const textOf = (card: Card, key: string): string => String(cellOf(card, key) ?? "");
const withoutMarkup = (text: string): string => text.replace(/<\/?\w+>/g, "");
const listsAbilities = (column: Column): boolean => column.kind === "text" && column.abilities === true;
const isProse = (column: Column): boolean => column.kind === "text" && column.prose === true;

/** All that may be named as a column to edit. */
export function editableColumns({ columns }: CardRules): string[] {
  const numbers = columns.filter(({ kind }) => kind === "number").map(({ key }) => key);
  return [
    ...new Set([...numbers, ...(columns.some((each) => listsAbilities(each) || isProse(each)) ? [EFFECTS] : [])]),
  ];
}

export function usualColumns(cardRules: CardRules): readonly string[] {
  return cardRules.balancedBy ?? editableColumns(cardRules);
}

/** The rules with some cards' cells changed, by position. Throws an InputError. */
export function editedRules(game: Game, rules: Rules, changes: ReadonlyMap<number, CardInput>): Rules {
  const cards = rules.cards.map((card, position) => ({ ...card, ...changes.get(position) }));
  return { ...rules, ...createRules(game, { ...rules, cards }) };
}

const readingsOf = memo((cardRules: CardRules) => memo((cards: readonly Card[]) => cardRules.readings?.(cards) ?? []));

/** How the changed card reads, or null if it would not be played in full. It is read among only the cards that it needs. */
export function readingWith(
  cardRules: CardRules,
  { cards }: Rules,
  position: number,
  changes: CardInput,
): string | null {
  const card = cards[position];
  const named = [...(readingsOf(cardRules)(cards)[position]?.names ?? []), ...(cardRules.summons?.(card) ?? [])];
  const others = cards.filter((other) => other !== card && (!cardRules.isDealt(other) || named.includes(other.id)));
  const read = readCards(cardRules, [{ ...card, ...changes }, ...others.map((other) => ({ ...other }))]);
  if (read.problems.some(({ index }) => index === 0) || read.unused[0].some((key) => Reflect.get(changes, key)))
    return null;
  const { reading = "", unread = [] } = cardRules.readings?.(read.cards)[0] ?? {};
  return unread.length === 0 ? reading : null;
}

const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/** A whole number that is not part of an ID or a fraction. */
const FIGURE = new RegExp(
  String.raw`(?<![\p{L}\d_.]|\w-)\d+(?![\d_]|\.\d|\p{L}{2})|\b(?:${NUMBER_WORDS.slice(1).join("|")})\b`,
  "giu",
);
/** What may follow a number whatever its size. Before any other word, 1 would need a singular that we cannot spell. */
const TAKES_ANY_NUMBER = /^(?:\P{L}*$|[^\p{L} ]| (?:damage|health|attack|mana|armou?r|life|less|more|or|to|spell)\b)/iu;
const MAX_FIGURE = 100_000;
const LABEL_REACH = { before: /(?:[^\s.,;:]+ ?){0,1}$/, after: /^[^\s.,;]*(?: [^\s.,;]+)?/ };

interface Figure {
  readonly value: number;
  readonly before: string;
  readonly word: string;
  readonly after: string;
}

function figuresIn(text: string): Figure[] {
  return [...text.matchAll(FIGURE)].map(({ 0: word, index }) => ({
    value: NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || Number(word),
    before: text.slice(0, index),
    word,
    after: text.slice(index + word.length),
  }));
}

/** The sentence with another number, in words if it was. Null if its grammar would go wrong. */
function inProse({ value: old, before, word, after }: Figure, value: number): string | null {
  const spelled = /\d/.test(word) ? undefined : NUMBER_WORDS[value - 1];
  const isCapital = word[0] !== word[0].toLowerCase();
  const figure = spelled === undefined ? `${value}` : isCapital ? spelled[0].toUpperCase() + spelled.slice(1) : spelled;
  if ((old === 1) === (value === 1) || TAKES_ANY_NUMBER.test(after)) return before + figure + after;
  return /^ cards?\b/.test(after)
    ? before + figure + after.replace(/^ cards?/, value === 1 ? " card" : " cards")
    : null;
}

function figureKnobs(cardRules: CardRules, rules: Rules, position: number): Knob[] {
  const card = rules.cards[position];
  const filled = (isWanted: (column: Column) => boolean): string[] =>
    cardRules.columns.filter((column) => isWanted(column) && textOf(card, column.key) !== "").map(({ key }) => key);
  const [lists, prose] = [filled(listsAbilities), filled(isProse)];
  const all = (keys: readonly string[]): [string, Figure][] =>
    keys.flatMap((key) => figuresIn(textOf(card, key)).map((figure): [string, Figure] => [key, figure]));
  const played = all(lists.length > 0 ? lists : prose);
  const shown = lists.length > 0 ? all(prose) : [];
  return played.flatMap(([key, figure]): Knob[] => {
    const { value, before, word, after } = figure;
    const [twins, echoes] = [played, shown].map((figures) => figures.filter(([, other]) => other.value === value));
    // Text that is only shown must go on telling the truth, so the number has to be found in it beyond doubt.
    const isEchoed = lists.length === 0 || prose.length === 0 || (twins.length === 1 && echoes.length === 1);
    if (value === 0 || !isEchoed) return [];
    const known = new Map<number, CardInput | null>();
    const changesFor = (to: number): CardInput | null => {
      const cells = [[key, figure] as const, ...echoes].map(([column, each]) => [
        column,
        lists.includes(column) ? each.before + to + each.after : inProse(each, to),
      ]);
      const changes = Object.fromEntries(cells);
      const reading = cells.every(([, text]) => text !== null)
        ? readingWith(cardRules, rules, position, changes)
        : null;
      // A number in a reminder changes nothing.
      return reading === null ||
        (to !== value && reading !== "" && reading === readingWith(cardRules, rules, position, {}))
        ? null
        : changes;
    };
    const context = (reach: RegExp, text: string): string => reach.exec(withoutMarkup(text))?.[0] ?? "";
    const label = `${context(LABEL_REACH.before, before.slice(-40))}[${word}]${context(LABEL_REACH.after, after)}`;
    const cached = (to: number): CardInput | null => {
      if (!known.has(to)) known.set(to, changesFor(to));
      return known.get(to) ?? null;
    };
    return [{ column: EFFECTS, label, value, min: 1, max: MAX_FIGURE, isWhole: true, changesFor: cached }];
  });
}

/** The card's numbers in these columns. */
export function knobsOf(cardRules: CardRules, rules: Rules, position: number, columns: readonly string[]): Knob[] {
  const numbers = cardRules.columns.flatMap((column): Knob[] => {
    const { key } = column;
    const value = cellOf(rules.cards[position], key);
    if (column.kind !== "number" || !columns.includes(key) || typeof value !== "number") return [];
    const values = rules.cards.map((card) => Number(cellOf(card, key) ?? 0));
    const dearest = key === "cost" ? (cardRules.maxCost?.(rules) ?? Math.max(...values)) : Infinity;
    return [
      {
        column: key,
        label: key,
        value,
        min: column.min,
        max: Math.max(value, Math.min(column.max, dearest)),
        isWhole: column.whole === true || values.every(Number.isInteger),
        // Only at an end of its range is a number likely to be refused, as a creature's health of 0 is.
        changesFor: (to) =>
          to > 0 || readingWith(cardRules, rules, position, { [key]: to }) !== null ? { [key]: to } : null,
      },
    ];
  });
  return columns.includes(EFFECTS) ? [...numbers, ...figureKnobs(cardRules, rules, position)] : numbers;
}

const ROUND_STEPS = [
  0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000,
];

/** The largest round step that is no more than this, and that the number can take. */
export function roundStep({ isWhole }: Pick<Knob, "isWhole">, most: number): number {
  return Math.max(isWhole ? 1 : 0.05, ROUND_STEPS.findLast((step) => step <= most) ?? 0);
}

/** The keywords, listed effects and sentences that the card can be played without. */
export function abilitiesOf(cardRules: CardRules, rules: Rules, position: number): Ability[] {
  const card = rules.cards[position];
  const prose = cardRules.columns.filter(isProse).map(({ key }) => key);
  const hasLists = cardRules.columns.some((column) => listsAbilities(column) && textOf(card, column.key) !== "");
  const abilities = cardRules.columns.flatMap((column): Ability[] => {
    const { key } = column;
    const each = (parts: readonly string[], join: (rest: string[]) => unknown, more: CardInput = {}): Ability[] =>
      parts.map((part, i) => ({
        label: withoutMarkup(part)
          .replace(/[\s,;]+$/, "")
          .trim(),
        without: { ...more, [key]: join(parts.toSpliced(i, 1)) },
      }));
    const cell = cellOf(card, key);
    const rejoined = (rest: string[]): string =>
      rest
        .join("")
        .replace(/[\s,;]+$/, "")
        .trim();
    if (column.kind === "words") return Array.isArray(cell) ? each(cell, (rest) => rest) : [];
    if (typeof cell !== "string" || cell === "") return [];
    // Text that was only shown would be played once the list is empty.
    if (listsAbilities(column))
      return each(cell.split(/(?<=[;,])/), rejoined, Object.fromEntries(prose.map((shown) => [shown, ""])));
    return isProse(column) && !hasLists ? each(cell.split(/(?<=[.!]\s|\n)/), rejoined) : [];
  });
  const whole = readingWith(cardRules, rules, position, {});
  return abilities.filter(({ label, without }) => {
    const reading = label === "" ? null : readingWith(cardRules, rules, position, without);
    return reading !== null && (reading !== whole || whole === "");
  });
}
