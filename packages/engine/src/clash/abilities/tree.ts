// What a card's keywords and effects parse to. Figures are in the units of the sheet: tiles and seconds.

export type KeywordName =
  | "jump"
  | "anywhere"
  | "heavy"
  | "kamikaze"
  | "spin"
  | "decay"
  | "stealth"
  | "charge"
  | "dash"
  | "ramp"
  | "multi"
  | "chain"
  | "pierce"
  | "biggest"
  | "boost";

export type Verb = "damage" | "heal" | "stun" | "slow" | "haste" | "push" | "pull" | "summon" | "elixir";
export type Trigger = "landing" | "hit" | "death" | "every";

/** The numbers of a keyword or an action. One that its form lacks is 0. */
export interface Figures {
  /** Damage, health, a count or a percentage. */
  readonly amount: number;
  readonly seconds: number;
  readonly tiles: number;
  /** The far end of a range of distances. */
  readonly toTiles: number;
}

export interface Keyword extends Figures {
  readonly name: KeywordName;
}

export interface Effect extends Figures {
  readonly trigger: Trigger;
  /** For `every`: the period, and the first time. */
  readonly everySeconds: number;
  readonly fromSeconds: number;
  readonly verb: Verb;
  /** The ID that `summon` names, or `me` or `opponent` for `elixir`. */
  readonly subject: string;
  readonly within: number | null;
  readonly afterSeconds: number;
}

export interface Abilities {
  readonly keywords: readonly Keyword[];
  readonly effects: readonly Effect[];
}

/** A place for a figure in a keyword or an action. */
export interface Slot {
  readonly key: keyof Figures;
  /** Completes "must be …". */
  readonly expects: string;
  readonly min: number;
  readonly max: number;
  readonly isWhole: boolean;
  /** What may follow the number. */
  readonly units: readonly string[];
}

/** What follows a keyword's or an action's name: fixed words and figures. */
export type Form = readonly (string | Slot)[];

export function whole(min: number, max: number): Slot {
  return { key: "amount", expects: `a whole number from ${min} to ${max}`, min, max, isWhole: true, units: [] };
}

export function percent(max: number): Slot {
  return { ...whole(1, max), expects: `a whole percentage from 1% to ${max}%`, units: ["%", "percent"] };
}

export function seconds(min: number, max: number): Slot {
  const units = ["s", "sec", "secs", "second", "seconds"];
  return { key: "seconds", expects: `a time from ${min}s to ${max}s`, min, max, isWhole: false, units };
}

export function tiles(min: number, max: number, key: "tiles" | "toTiles" = "tiles"): Slot {
  return { key, expects: `a distance from ${min} to ${max} tiles`, min, max, isWhole: false, units: ["tile", "tiles"] };
}

export const MAX_POINTS = 1_000_000;
/** Damage or health. */
export const POINTS: Slot = whole(1, MAX_POINTS);
export const DURATION: Slot = seconds(0.05, 60);
