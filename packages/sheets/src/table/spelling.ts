// Matches headers to columns: for certain, or as lookalikes to ask about, so that no value is silently left unread.
import { type Column, closest } from "@deckwright/engine";

/** A header or a word without its case, spacing, punctuation and accents. */
export function plain(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** `hitSpeed_s` gives hit, speed and s. */
export function wordsOf(header: string): string[] {
  return header
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .split(/[^\p{L}\p{M}]+/u)
    .map(plain)
    .filter(Boolean);
}

export const headerOf = (column: Column): string => column.header ?? column.key;

export function spellingsOf(column: Column): string[] {
  return [column.key, headerOf(column), ...(column.aliases ?? [])].map(plain);
}

/** A card may have several of these, spread over numbered columns, and can be played without them. */
export const holdsAbilities = (column: Column): boolean =>
  column.kind === "words" || (column.kind === "text" && column.abilities === true);

/** Such as a card's text or its faction. Sheets have these for their own sake, so none is a reason to refuse one. */
export const isDescriptive = (column: Column): boolean =>
  column.kind === "text" && column.common === true && !column.abilities;

const MAX_HEADER_LENGTH = 100;
const HARMLESS_REMARKS = ["points", "pts", "required", "optional"];

/** Makes the function that finds the column which a header surely names. */
export function headerMatcher(columns: readonly Column[]): (header: string) => Column | undefined {
  const known = new Map(columns.toReversed().flatMap((column) => spellingsOf(column).map((name) => [name, column])));
  // One column's other spelling never takes the place of another's own key.
  for (const column of columns) known.set(plain(column.key), column);
  return (header) => {
    if (header === "" || header.length > MAX_HEADER_LENGTH) return undefined;
    const name = plain(header);
    if (known.has(name)) return known.get(name);
    const numbered = known.get(name.replace(/\d$/, ""));
    if (numbered && holdsAbilities(numbered)) return numbered;
    // "Cost (mana)" is the cost, but "Damage (per second)" is not the attack.
    const [, main = "", remark = ""] = /^([^(/]+)[(/](.+)$/.exec(header)?.map(plain) ?? [];
    return known.get(main) === known.get(remark) || HARMLESS_REMARKS.includes(remark) ? known.get(main) : undefined;
  };
}

/** A user's text as one argument of a command. */
export function shellWord(text: string): string {
  return /^[\p{L}\p{N}_=.-]+$/u.test(text) ? text : `"${text.replace(/["$`\\]/g, "\\$&")}"`;
}

/** Lookalikes of the three numbers that cards have in every game. A game declares those of its other columns. */
const HINTS: Readonly<Record<string, string>> = {
  cost: "price energy gold cmc mv kosten cout coste",
  attack: "dmg att str pow dps angriff attaque ataque",
  health: "life armor armour leben vie vida",
};

/** How much of the header is one of the column's names: 0 for none. */
function likeness(header: string, column: Column): number {
  const hints = column.lookalikes ?? (Object.hasOwn(HINTS, column.key) ? HINTS[column.key].split(" ") : []);
  const names = [...spellingsOf(column), ...hints].filter(({ length }) => length > 1);
  const words = wordsOf(header).slice(0, 8);
  const runs = words.flatMap((_, from) =>
    words.slice(from).map((_word, n) => words.slice(from, from + n + 1).join("")),
  );
  const whole = plain(header);
  const lengths = names.map((name) => {
    if (runs.includes(name)) return name.length;
    if (name.length > 4 && (whole.startsWith(name) || whole.endsWith(name))) return name.length - 1;
    // Of short words, too many are a slip apart: "cost" and "set", or "range" and "image".
    const isSlip = !hints.includes(name) && whole[0] === name[0] && closest(whole, [name]) !== undefined;
    const letters = (word: string): string => [...word].sort().join("");
    return isSlip || (name.length > 3 && letters(whole) === letters(name)) ? name.length - 2 : 0;
  });
  return Math.max(0, ...lengths);
}

/** The columns that a header may stand for, the likeliest first. */
export function resembled(header: string, columns: readonly Column[]): Column[] {
  return columns
    .map((column) => ({ column, merit: likeness(header.slice(0, 100), column) }))
    .filter(({ merit }) => merit > 0)
    .sort((a, b) => b.merit - a.merit)
    .map(({ column }) => column);
}
