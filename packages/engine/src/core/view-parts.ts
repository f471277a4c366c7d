// Sorts any game's view into cards, names and plain values, so that the terminal and the page can draw it.
import type { Card } from "./cards.ts";

export const VIEW_FIELD_KINDS = ["cards", "cards by seat", "by seat", "seat", "plain"] as const;

export type ViewFieldKind = (typeof VIEW_FIELD_KINDS)[number];
export type ViewFields = Readonly<Record<string, ViewFieldKind>>;

export type ViewPart =
  | { readonly text: string }
  /** Positions in the set, with null for a card that is face down. */
  | { readonly cards: readonly (number | null)[] }
  | { readonly fields: readonly (readonly [label: string, part: ViewPart])[] };

export interface ViewContext {
  readonly cards: readonly Card[];
  /** By seat. */
  readonly names: readonly string[];
  readonly viewFields?: ViewFields;
}

/** Deeper parts are shown as JSON. */
const MAX_DEPTH = 6;

const USUAL_FIELDS: ViewFields = {
  hand: "cards",
  discard: "cards",
  discards: "cards",
  graveyard: "cards",
  hands: "cards by seat",
  players: "by seat",
  scores: "by seat",
  seat: "seat",
};

/** `faceDown` and `face_down` both give "face down". */
export function wordsOfKey(key: string): string {
  return key.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll("_", " ");
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isPlaceIn = (list: readonly unknown[], value: unknown): value is number =>
  typeof value === "number" && value in list;

function textOf(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return isObject(value) ? JSON.stringify(value) : String(value ?? "none");
}

function kindOf(key: string, value: unknown, { viewFields = {} }: ViewContext): ViewFieldKind {
  if (Object.hasOwn(viewFields, key)) return viewFields[key];
  const usual = Object.hasOwn(USUAL_FIELDS, key) ? USUAL_FIELDS[key] : "plain";
  // Unless the game says otherwise, a lone number is a count, as in `hand: 3`, and so is each of `hands: [3, 4]`.
  if (usual === "cards" && !Array.isArray(value)) return "plain";
  return usual === "cards by seat" && !(Array.isArray(value) && value.every(Array.isArray)) ? "by seat" : usual;
}

/** A value that does not fit its kind is shown as it is. */
function partOf(value: unknown, kind: ViewFieldKind, context: ViewContext, depth: number): ViewPart {
  const { cards, names } = context;
  if (kind === "seat" && isPlaceIn(names, value)) return { text: names[value] };
  if (kind === "cards" && cards.length > 0 && value !== null) {
    const held: unknown[] = Array.isArray(value) ? value : [value];
    if (held.every((card): card is number | null => card === null || isPlaceIn(cards, card))) return { cards: held };
  }
  if (!isObject(value) || depth === MAX_DEPTH) return { text: textOf(value) };
  const inner = (item: unknown, itemKind: ViewFieldKind): ViewPart => partOf(item, itemKind, context, depth + 1);
  if (!Array.isArray(value)) {
    return {
      fields: Object.entries(value).map(([key, item]) => [wordsOfKey(key), inner(item, kindOf(key, item, context))]),
    };
  }
  const itemKind = kind === "cards" || kind === "cards by seat" ? "cards" : "plain";
  if (kind.endsWith("by seat") && value.length === names.length) {
    return { fields: value.map((item, seat) => [names[seat], inner(item, itemKind)]) };
  }
  if (!value.some(isObject)) return { text: value.length === 0 ? "none" : value.map(textOf).join(", ") };
  return { fields: value.map((item, place) => [String(place + 1), inner(item, itemKind)]) };
}

/** The labelled parts of a view that is plain data. Its own `seat` is left out, as every screen says whose it is. */
export function viewParts(view: unknown, context: ViewContext): readonly (readonly [string, ViewPart])[] {
  const part = partOf(view, "plain", context, 0);
  return "fields" in part ? part.fields.filter(([label]) => label !== "seat") : [["view", part]];
}
