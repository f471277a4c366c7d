// The only reader of a card's `keywords` and `effects`.
import { InputError, isInputError } from "../../core/input.ts";
import { memo } from "../../core/memo.ts";
import { quote, suggest } from "../../core/wording.ts";
import type { ClashCard, ClashCardType } from "../cards.ts";
import { KEYWORDS } from "./keywords.ts";
import {
  type Abilities,
  type Effect,
  type Figures,
  type Form,
  type Keyword,
  type Slot,
  seconds,
  tiles,
} from "./tree.ts";
import { VERBS } from "./verbs.ts";

const MAX_EFFECTS = 12;
const MAX_KEYWORDS = 20;

const PERIOD = seconds(0.05, 3600);
const FIRST_TIME = seconds(0, 3600);
const DELAY = seconds(0, 60);
const RADIUS = tiles(0, 20);

function refuse(message: string): never {
  throw new InputError(message);
}

/** The words of one keyword or effect, read from the left. */
class Words {
  private readonly rest: string[];
  /** How what is being read should look. */
  example = "";

  constructor(text: string) {
    this.rest = text.split(/\s+/).filter(Boolean);
  }

  get next(): string | undefined {
    return this.rest[0]?.toLowerCase();
  }

  /** Takes the next word if it is this one. */
  skip(word: string): boolean {
    return this.next === word && this.rest.shift() !== undefined;
  }

  oneOf<T extends string>(names: readonly T[], what: string): T {
    const word = this.rest.shift() ?? refuse(`It needs ${what}. ${suggest("", names)}`);
    return (
      names.find((name) => name === word.toLowerCase()) ??
      refuse(`${quote(word)} is not ${what}. ${suggest(word, names)}`)
    );
  }

  figure({ expects, min, max, isWhole, units }: Slot): number {
    const word = this.rest.shift() ?? refuse(`It needs ${expects}, as in "${this.example}".`);
    // A comma is a decimal mark, but not before three digits, where it may as well mark thousands.
    const [, digits, unit] = /^\+?(\d+(?:\.\d+|,\d\d?)?|\.\d+)([a-z%]*)$/.exec(word.toLowerCase()) ?? [];
    const value = Number(digits?.replace(",", "."));
    const fits = value >= min && value <= max && (!isWhole || (Number.isInteger(value) && !/\.\d{3}/.test(digits)));
    if (!fits || (unit !== "" && !units.includes(unit))) refuse(`${quote(word)} must be ${expects}.`);
    if (unit === "") units.some((each) => this.skip(each));
    return value;
  }

  figures(form: Form): Figures {
    const figures = { amount: 0, seconds: 0, tiles: 0, toTiles: 0 };
    for (const part of form) {
      if (typeof part !== "string") figures[part.key] = this.figure(part);
      else if (!this.skip(part)) {
        const found = this.rest.length === 0 ? "" : ` in place of ${quote(this.rest[0])}`;
        refuse(`It needs "${part}"${found}, as in "${this.example}".`);
      }
    }
    return figures;
  }

  /** An ID may have spaces, so it runs up to a "within" or "after" that has a figure behind it. */
  id(): string {
    const isTail = (word: string, i: number): boolean =>
      i > 0 && /^(within|after)$/i.test(word) && /^[-+.\d]/.test(this.rest[i + 1] ?? "");
    const tail = this.rest.findIndex(isTail);
    const id = this.rest.splice(0, tail < 0 ? this.rest.length : tail).join(" ");
    return id || refuse(`It needs a card's ID, as in "${this.example}".`);
  }

  end(): void {
    if (this.rest.length > 0) refuse(`${quote(this.rest[0])} does not belong there. Write it as "${this.example}".`);
  }
}

const namesOf = <T extends string>(table: Readonly<Record<T, unknown>>): T[] => Object.keys(table) as T[];

function readKeyword(text: string, type: ClashCardType): Keyword {
  const words = new Words(text);
  const name = words.oneOf(namesOf(KEYWORDS), "a keyword");
  const { form, example, types } = KEYWORDS[name];
  words.example = example;
  const figures = words.figures(form);
  words.end();
  if (!types.includes(type)) refuse(`A ${type} cannot have "${name}". It is for: ${types.join(", ")}.`);
  if (name === "dash" && figures.tiles > figures.toTiles) refuse(`The nearer distance comes first: "${example}".`);
  return { name, ...figures };
}

function readTrigger(text: string | undefined): Pick<Effect, "trigger" | "everySeconds" | "fromSeconds"> {
  if (text === undefined) return { trigger: "landing", everySeconds: 0, fromSeconds: 0 };
  const words = new Words(text);
  const trigger = words.oneOf(["hit", "death", "every"], "a trigger");
  words.example = trigger === "every" ? "every 5s from 1s:" : `${trigger}:`;
  const everySeconds = trigger === "every" ? words.figure(PERIOD) : 0;
  const fromSeconds = trigger === "every" && words.skip("from") ? words.figure(FIRST_TIME) : everySeconds;
  words.end();
  return { trigger, everySeconds, fromSeconds };
}

function readEffect(text: string, type: ClashCardType): Effect {
  // The colon of "summon 1 a:b" is part of an ID.
  const [, prefix, rest] = /^(?:(?!summon\s)([^:]*):)?(.*)$/is.exec(text) as RegExpExecArray;
  const when = readTrigger(prefix);
  const words = new Words(rest);
  if (prefix === undefined && /^(hit|death|every)$/.test(words.next ?? "")) {
    refuse(`${quote(words.next)} needs a colon, as in "death: damage 100" or "every 5s: heal 100".`);
  }
  const verb = words.oneOf(namesOf(VERBS), "an effect");
  words.example = VERBS[verb].example;
  const figures = words.figures(VERBS[verb].form);
  const subject = verb === "summon" ? words.id() : verb === "elixir" ? words.oneOf(["me", "opponent"], "a player") : "";
  const hasArea = verb !== "elixir";
  words.example += `${hasArea ? " within 2" : ""} after 1s`;
  const readRadius = (): number | null => (hasArea && words.skip("within") ? words.figure(RADIUS) : null);
  const early = readRadius();
  const afterSeconds = words.skip("after") ? words.figure(DELAY) : 0;
  const within = early ?? readRadius();
  words.end();
  if (type === "mirror") refuse("A mirror has no effects of its own.");
  return { ...when, verb, ...figures, subject, within, afterSeconds };
}

/** A keyword or effect that could not be read. */
export interface Fault {
  readonly column: "keywords" | "effects";
  readonly text: string;
  readonly message: string;
}

export interface ParsedAbilities extends Abilities {
  /** These parts are left out of the tree. */
  readonly faults: readonly Fault[];
}

/** Reads `heavy, charge 500 after 3` and `hit: slow 30% 2s; death: summon 2 pup`. */
export function parseAbilities(type: ClashCardType, keywords: string, effects: string): ParsedAbilities {
  const faults: Fault[] = [];
  function readAll<T>(column: Fault["column"], parts: string[], max: number, read: (text: string) => T): T[] {
    const texts = parts.map((part) => part.trim().replace(/\.$/, "")).filter(Boolean);
    if (texts.length > max) faults.push({ column, text: texts[max], message: `A card has ${max} ${column} at most.` });
    return texts.slice(0, max).flatMap((text) => {
      try {
        return [read(text)];
      } catch (error) {
        if (!isInputError(error)) throw error;
        faults.push({ column, text, message: error.message });
        return [];
      }
    });
  }
  return {
    keywords: readAll("keywords", keywords.split(/[;\n]|,(?!\d)/), MAX_KEYWORDS, (text) => readKeyword(text, type)),
    effects: readAll("effects", effects.split(/[;\n]/), MAX_EFFECTS, (text) => readEffect(text, type)),
    faults,
  };
}

export const abilitiesOf: (card: ClashCard) => ParsedAbilities = memo((card: ClashCard) =>
  parseAbilities(card.type, card.keywords ?? "", card.effects ?? ""),
);

/** In tiles, how far the card's shot pierces or the spell rolls; 0 if it does neither. */
export function pierceOf(card: ClashCard): number {
  return abilitiesOf(card).keywords.find(({ name }) => name === "pierce")?.tiles ?? 0;
}
