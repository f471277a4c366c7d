// Splits delimited text. It keeps each field's place, for edits that touch nothing else, and allows spaces round
// quotation marks, as people type them. CSV libraries do neither.

export interface Field {
  readonly text: string;
  /** The span of the field in the file, with its quotation marks and without its padding. */
  readonly start: number;
  readonly end: number;
  /** Its quotation mark is never closed, or closed in a doubtful place. */
  readonly broken?: boolean;
}

function closingQuote(text: string, open: number): number {
  let at = text.indexOf('"', open + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** Gives each row's fields in turn. A row with more than `maxFields` is cut just past that, and is the last. */
export function* splitFields(text: string, delimiter: string, maxFields: number): Generator<Field[]> {
  const isEnd = (at: number): boolean =>
    at >= text.length || text[at] === delimiter || text[at] === "\n" || text[at] === "\r";
  let at = 0;
  const skipPadding = (): void => {
    while (text[at] === " ") at++;
  };
  const field = (): Field => {
    skipPadding();
    const start = at;
    let broken = false;
    if (text[start] === '"') {
      const close = closingQuote(text, start);
      const inside = text.slice(start + 1, Math.max(close, start));
      at = Math.max(close, start) + 1;
      skipPadding();
      if (close >= 0 && isEnd(at)) return { text: inside.replaceAll('""', '"'), start, end: close + 1 };
      // `"Lucky" Jim` is a name that starts with a quotation. Anything longer may have swallowed other cells.
      broken = close < 0 || inside.includes(delimiter) || /[\r\n]/.test(inside);
      at = start;
    }
    while (!isEnd(at)) at++;
    const bare = text.slice(start, at).trimEnd();
    return { text: bare, start, end: start + bare.length, broken };
  };
  while (at < text.length) {
    const fields = [field()];
    while (text[at] === delimiter && fields.length <= maxFields) {
      at++;
      fields.push(field());
    }
    yield fields;
    if (text[at] === delimiter) return;
    // Text that passed through two conversions ends its lines with CR CR LF.
    at += text.startsWith("\r\r\n", at) ? 3 : text.startsWith("\r\n", at) ? 2 : 1;
  }
}
