// Safe markup, and the small parts that pages and charts share.
import { printable } from "@deckwright/engine";
import { type Text, type Tone, VERDICT_WORDS } from "@deckwright/lab";

/** Markup that is safe to put in a page. All plain strings are text. */
export interface Html {
  readonly markup: string;
}

/** `false`, `null` and `undefined` leave nothing, so that a part can be written `condition && part`. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content === false || content === null || content === undefined) return "";
  if (typeof content !== "object")
    return printable(String(content)).replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);
  return "markup" in content ? content.markup : content.map(markupOf).join("");
}

/** A template whose values are escaped, for text and for quoted attributes alike. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return { markup: parts.map((part, i) => part.replace(/\n\s*/g, "\n") + markupOf(values[i])).join("") };
}

export function joined(items: readonly Content[], separator: string): Content {
  return items.map((item, i) => [i > 0 && separator, item]);
}

/** Near enough, in the widths of an ordinary letter: no font can be measured outside a browser. */
function widthOf(character: string): number {
  if (/[\u2014\u1100-\u11ff\u2600-\u27bf\u2e80-\u{10ffff}]|[WM@%]/u.test(character)) return 1.9;
  if (/[\p{Lu}mw&]/u.test(character)) return 1.4;
  return /[ ijlft.,'!]/.test(character) ? 0.6 : 1;
}

export function textWidth(text: string): number {
  return [...text].reduce((width, character) => width + widthOf(character), 0);
}

/** Cuts the middle, as names that begin alike tend to differ at the end. */
export function clipped(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  const fitting = (characters: string[], room: number): string[] => {
    let used = 0;
    return characters.filter((character) => {
      used += widthOf(character);
      return used <= room;
    });
  };
  const tail = fitting([...text].reverse(), width / 4).reverse();
  return `${fitting([...text], 0.75 * width - 2).join("")}…${tail.join("")}`;
}

/** In a sentence. Tables give names whole. */
const MAX_NAME_LETTERS = 48;

export function prose(text: Text): Content {
  if (typeof text === "string") return text;
  if ("name" in text) return html`<b>${clipped(text.name, MAX_NAME_LETTERS)}</b>`;
  if ("amount" in text) return html`<span class="amount">${text.amount}</span>`;
  return "commandHint" in text ? null : text.map(prose);
}

interface Look {
  readonly glyph: string;
  readonly symbol: "triangle" | "circle" | "diamond2" | "square";
  readonly rotate?: number;
  readonly hollow?: true;
}

/** Each tone has a shape as well as a colour. */
export const LOOKS: Readonly<Record<Tone, Look>> = {
  strong: { glyph: "▲", symbol: "triangle" },
  weak: { glyph: "▼", symbol: "triangle", rotate: 180 },
  unsure: { glyph: "◇", symbol: "diamond2", hollow: true },
  fair: { glyph: "●", symbol: "circle" },
  unmodelled: { glyph: "□", symbol: "square", hollow: true },
};

export function badge(tone: Tone, word: string = VERDICT_WORDS[tone]): Html {
  return html`<span class="badge ${tone}"><span aria-hidden="true">${LOOKS[tone].glyph}</span> ${word}</span>`;
}
