import { distance } from "fastest-levenshtein";

const MAX_QUOTED = 60;
const MAX_LISTED = 12;
const MAX_SUGGESTIONS = 50;
const SHORT_WORD = 5;

/** Control characters, and the marks that reorder or break a line. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text with all that could drive a terminal replaced. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (/\s/.test(character) ? " " : "\ufffd"));
}

/** A user's value as it should stand in a message: quoted, printable and short. */
export function quote(value: unknown): string {
  const text = printable(typeof value === "object" && value !== null ? "(a list or object)" : String(value));
  return `"${text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text}"`;
}

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** Two neighbouring letters in the wrong order are one slip, though they are two edits. */
function isSwap(typed: string, word: string): boolean {
  const at = typed.split("").findIndex((letter, i) => letter !== word[i]);
  return at >= 0 && typed.slice(0, at) + typed.charAt(at + 1) + typed[at] + typed.slice(at + 2) === word;
}

/** The known word that the given one is most likely a slip for, if any. */
export function closest(given: string, known: readonly string[]): string | undefined {
  const typed = given.slice(0, MAX_QUOTED).toLowerCase();
  let best: string | undefined;
  let least = Math.min(3, Math.floor(typed.length / 3)) + 1;
  for (const word of known) {
    // A short word with another first letter is another word: "deal" is no slip for "heal".
    if (typed.length <= SHORT_WORD && typed.length === word.length && !word.toLowerCase().startsWith(typed.charAt(0)))
      continue;
    const edits = isSwap(typed, word.toLowerCase()) ? 1 : distance(typed, word.toLowerCase());
    if (edits < least) [best, least] = [word, edits];
  }
  return best;
}

/** `suggest` for a whole file of slips. Each costs a search of all the words, so only the first few get one. */
export function suggester(known: readonly string[]): (given: string) => string {
  let left = MAX_SUGGESTIONS;
  return (given) => (left-- > 0 ? suggest(given, known) : "");
}

/** `suggest` for a card's ID. Tables show names, so people type those too. */
export function suggestCard(given: string, cards: readonly { readonly id: string; readonly name: string }[]): string {
  const ids = cards.map(({ id }) => id);
  const name =
    closest(given, ids) === undefined &&
    closest(
      given,
      cards.map((card) => card.name),
    );
  const named = cards.find((card) => card.name === name);
  return named === undefined ? suggest(given, ids) : `The ID of ${quote(named.name)} is ${quote(named.id)}.`;
}

/** A sentence that offers the likely spelling, or else the choices. */
export function suggest(given: string, known: readonly string[]): string {
  const likely = closest(given, known);
  if (likely !== undefined) return `Did you mean ${quote(likely)}?`;
  if (known.length === 0) return "There are none to choose from.";
  const listed = known.slice(0, MAX_LISTED).map(printable).join(", ");
  return `Choose from: ${listed}${known.length > MAX_LISTED ? ", …" : "."}`;
}
