import type { Confirmation } from "@deckwright/lab";
import { capitalised, clipped, grouped, type Interval, withMargin } from "./format.ts";
import { type Content, type Html, html, joined } from "./html.ts";
import { badge, LOOKS, TONES, type Tone } from "./tones.ts";

export interface ReportMeta {
  /** The command that gives the same report. */
  readonly command: string;
  /** Deckwright's version. */
  readonly release: string;
  /** For a game in real time, so that lengths are given in seconds. */
  readonly tickMs?: number;
  readonly confirm?: Confirmation;
}

/** What a report says, without the document around it. */
export interface ReportBody {
  /** Plain text. */
  readonly title: string;
  /** One element, which `REPORT_STYLES` styles. All users' text in it is escaped. */
  readonly markup: string;
}

export interface Page {
  readonly game: string;
  readonly kind: string;
  readonly headline: string;
  readonly facts: readonly string[];
  readonly content: Content;
  /** What else pins the run down, beside its command. */
  readonly provenance: readonly (readonly [term: string, value: string])[];
}

const MAX_NAMED = 6;
/** In a sentence. Tables give names whole. */
const MAX_NAME_LETTERS = 48;
const GAME_NAMES = new Map([["fish", "Go Fish"]]);

export function section(heading: string, lead: Content, ...content: Content[]): Html {
  return html`<section><div class="intro"><h2>${heading}</h2>${lead && html`<p>${lead}</p>`}</div>${content}</section>\n`;
}

export function findings(sentences: readonly Content[]): Html {
  return html`<ul class="findings">${sentences.map((sentence) => sentence && html`<li>${sentence}</li>`)}</ul>`;
}

export function warnings(sentences: readonly Content[]): Content {
  return sentences.map((sentence) => sentence && html`<p class="warning"><strong>Warning.</strong> ${sentence}</p>`);
}

export function tiles(items: readonly { readonly value: string; readonly caption: Content }[]): Html {
  const tile = items.map(({ value, caption }) => html`<li><span class="figure">${value}</span> ${caption}</li>`);
  return html`<ul class="tiles">${tile}</ul>`;
}

export function terms(pairs: readonly (readonly [term: Content, meaning: Content])[]): Html {
  return html`<dl>${pairs.map(([term, meaning]) => html`<dt>${term}</dt><dd>${meaning}</dd>`)}</dl>`;
}

export function named({ name }: { readonly name: string }): Html {
  return html`<b>${clipped(name, MAX_NAME_LETTERS)}</b>`;
}

/** A name, with a figure in points and its margin. */
export function namedWith(row: Interval & { readonly name: string }, points: number | null): Html {
  return html`${named(row)} <span class="amount">(${withMargin(points, row)})</span>`;
}

/** The first few, and how many more there are. */
export function listed<T>(items: readonly T[], show: (item: T) => Content): Content {
  const shown = items.slice(0, MAX_NAMED).map(show);
  if (items.length > MAX_NAMED) shown.push(`${grouped(items.length - MAX_NAMED)} more`);
  return [joined(shown.slice(0, -1), ", "), shown.length > 1 && " and ", shown.at(-1)];
}

export interface Keys {
  readonly words?: Partial<Record<Tone, string>>;
  readonly band?: number;
  /** What the crosses, and the dashed line, stand for. */
  readonly cross?: string;
  readonly dashes?: string;
}

/** Explains only the shapes that `tones` holds. */
export function legend(tones: readonly Tone[], { words = {}, band, cross, dashes }: Keys): Html {
  const items = [
    ...TONES.filter((tone) => tones.includes(tone)).map((tone) => badge(tone, words[tone] ?? LOOKS[tone].word)),
    cross && html`<span aria-hidden="true">✕</span> ${cross}`,
    dashes && html`<span class="key dashes"></span> ${dashes}`,
    band !== undefined && html`<span class="key band"></span> fair band, ±${band}`,
  ];
  return html`<ul class="legend">${items.map((item) => item && html`<li>${item}</li>`)}</ul>`;
}

/** Lines break between the parts, and inside one only if it is too long for a line. */
function unbroken(parts: readonly string[], separator: string): Content {
  return joined(
    parts.map((part) => html`<span class="whole">${part}</span>`),
    separator,
  );
}

export function bodyOf({ game, kind, headline, facts, content, provenance }: Page, meta: ReportMeta): ReportBody {
  const name = `${GAME_NAMES.get(game) ?? capitalised(game)} ${kind}`;
  const reproduce = section(
    "Reproduce it",
    "With the same files and release, this command gives the same figures on any machine.",
    html`<pre><code>${unbroken(meta.command.split(" "), " ")}</code></pre>`,
    terms([["Release", `Deckwright ${meta.release}`], ...provenance.filter(([, value]) => value !== "")]),
  );
  const { markup } = html`<article class="deckwright-report">
    <div class="masthead"><p class="kicker">${name}</p><h1>${headline}</h1><p>${unbroken(facts, " · ")}</p></div>
    ${content}${reproduce}</article>`;
  return { title: `${name}: ${headline}`, markup };
}
