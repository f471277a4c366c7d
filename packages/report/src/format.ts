/** What stands where a run cannot tell. */
export const UNKNOWN = "–";

export interface Interval {
  readonly low: number | null;
  readonly high: number | null;
}

export type Format = (value: number | null) => string;

/** Fixed to one locale, so that the same run gives the same bytes everywhere. */
export function grouped(value: number, decimals = 0): string {
  return value.toLocaleString("en-US", { maximumFractionDigits: decimals }).replace("-", "−");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

export function matches(count: number): string {
  return counted(count, "match", "matches");
}

export function percent(rate: number | null): string {
  return rate === null ? UNKNOWN : `${(100 * rate).toFixed(1)}%`;
}

export function signed(points: number | null): string {
  if (points === null) return UNKNOWN;
  const size = Math.abs(points).toFixed(1);
  return size === "0.0" ? size : `${points < 0 ? "−" : "+"}${size}`;
}

export function range({ low, high }: Interval, format: Format = signed): string {
  return low === null || high === null ? UNKNOWN : `${format(low)} to ${format(high)}`;
}

/** Half the width of an interval, to follow a figure. */
export function margin({ low, high }: Interval): string {
  return low === null || high === null ? "" : ` ± ${((high - low) / 2).toFixed(1)}`;
}

/** As in "+3.1 ± 0.7", for an interval with equal arms. */
export function withMargin(value: number | null, interval: Interval, format: Format = signed): string {
  return format(value) + margin(interval);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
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
