import type { Column, Vocabulary } from "./cards.ts";
import { toFlag, toNumber } from "./input.ts";
import { memo } from "./memo.ts";
import { quote, suggest } from "./wording.ts";

export type CellValue = number | boolean | string | string[];

/** What could be read of a cell, and all that is wrong with it. A blank has neither. */
export interface CellReading {
  readonly value?: CellValue;
  readonly problems: readonly string[];
}

/** Normalising a long run of accents takes quadratic time, and no word is this long. */
const MAX_WORD_LENGTH = 200;
export const MAX_WORDS_IN_CELL = 50;

const valid = (value: CellValue): CellReading => ({ value, problems: [] });
const invalid = (problem: string): CellReading => ({ problems: [problem] });

const squashed = (word: string): string =>
  word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");

const wordsBySpelling = memo((vocabulary: Vocabulary): Map<string, string> => {
  const words = Object.keys(vocabulary).reverse();
  return new Map(words.flatMap((word) => [word, ...vocabulary[word]].map((known) => [squashed(known), word] as const)));
});

/** The vocabulary's own word for any of its spellings. */
export function lookUp(vocabulary: Vocabulary, spelling: string): string | undefined {
  return spelling.length > MAX_WORD_LENGTH ? undefined : wordsBySpelling(vocabulary).get(squashed(spelling));
}

function unknownWord(vocabulary: Vocabulary, spelling: string): string {
  return `${quote(spelling)} is not known. ${suggest(spelling, Object.keys(vocabulary))}`;
}

function readWords(vocabulary: Vocabulary, cell: unknown): CellReading {
  const spellings = (Array.isArray(cell) ? cell : String(cell).split(/[,;]/))
    .map((part: unknown) => (typeof part === "string" ? part.trim() : quote(part)))
    .filter((part) => part !== "");
  const limit = Math.max(MAX_WORDS_IN_CELL, Object.keys(vocabulary).length);
  if (spellings.length > limit) return invalid(`This lists ${spellings.length} words, and the limit is ${limit}.`);
  const words = spellings.map((spelling) => lookUp(vocabulary, spelling));
  return {
    value: Object.keys(vocabulary).filter((word) => words.includes(word)),
    problems: spellings.filter((_, i) => words[i] === undefined).map((word) => unknownWord(vocabulary, word)),
  };
}

export function readCell(column: Column, cell: unknown): CellReading {
  if (cell === undefined || cell === null || (typeof cell === "string" && cell.trim() === "")) return { problems: [] };
  if (typeof cell === "object" && !(column.kind === "words" && Array.isArray(cell))) {
    return invalid("This must be a single value, not a list or an object.");
  }
  switch (column.kind) {
    case "number": {
      const { min, max, whole } = column;
      const number = toNumber(cell);
      if (number !== undefined && number >= min && number <= max && (!whole || Number.isInteger(number))) {
        return valid(number);
      }
      return invalid(`${quote(cell)} must be a ${whole ? "whole " : ""}number from ${min} to ${max}.`);
    }
    case "flag": {
      const flag = toFlag(cell);
      return flag === undefined ? invalid(`${quote(cell)} must be yes or no.`) : valid(flag);
    }
    case "word": {
      const word = lookUp(column.vocabulary, String(cell));
      return word === undefined ? invalid(unknownWord(column.vocabulary, String(cell))) : valid(word);
    }
    case "words":
      return readWords(column.vocabulary, cell);
    case "text": {
      const text = String(cell).trim();
      return text.length > column.maxLength
        ? invalid(`${quote(text)} is too long: the limit is ${column.maxLength} characters.`)
        : valid(text);
    }
  }
}
