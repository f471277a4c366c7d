import { printable } from "@deckwright/engine";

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
