import type { Column } from "@deckwright/engine";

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
export const holdsAbilities = (column: Column): boolean => column.kind === "words" || column.key === "effects";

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
