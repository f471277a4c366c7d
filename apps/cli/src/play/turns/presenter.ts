import type { Action, Rules, Viewer, ViewFields } from "@deckwright/engine";
import { wrap } from "@deckwright/report/text";
import stringWidth from "string-width";
import type { Colours } from "../colours.ts";

export interface Choice {
  readonly action: Action;
  readonly label: string;
}

/** All that a screen is drawn from. It holds one viewer's knowledge and no match, so it cannot show a secret. */
export interface Scene<V = unknown, R extends Rules = Rules> {
  readonly view: V;
  readonly viewer: Viewer;
  readonly rules: R;
  readonly names: readonly string[];
  readonly viewFields?: ViewFields;
  /** What the viewer may do now. */
  readonly choices: readonly Choice[];
  readonly colours: Colours;
  readonly width: number;
}

/** Something to type, and what it does. */
export type HelpRow = readonly [string, string];

/** How one game of turns looks in the terminal, and how its moves are typed. */
export interface Presenter<V = unknown, R extends Rules = Rules> {
  help(scene: Scene<V, R>): readonly HelpRow[];
  board(scene: Scene<V, R>): string[];
  /** A line above the prompt, which says what can be typed now. */
  hint(scene: Scene<V, R>): string;
  /** The action that some words in lower case stand for, legal or not, or else why they stand for none. */
  read(words: readonly string[], scene: Scene<V, R>): Action | string;
  /** The lines to show if the word asks for something other than a move. */
  page?(word: string, scene: Scene<V, R>): string[] | null;
}

/** A heading with a rule to the right-hand edge. */
export function heading(text: string, { colours, width }: Scene): string {
  return `${colours.dim("──")} ${text} ${colours.dim("─".repeat(Math.max(0, width - stringWidth(text) - 4)))}`;
}

/** The parts after a lead, with any further lines indented to match. */
export function hang(lead: string, parts: readonly string[], width: number): string[] {
  const indent = stringWidth(lead);
  const lines = wrap(parts, width - indent);
  if (lines.length === 0) return [lead.trimEnd()];
  return lines.map((line, index) => ((index === 0 ? lead : " ".repeat(indent)) + line).trimEnd());
}

/** Seats go by letters, which leaves the digits for cards. */
export function seatLetter(seat: number): string {
  return String.fromCharCode("a".charCodeAt(0) + seat);
}

/** The seat of that letter or name, or -1. */
export function findSeat(word: string, names: readonly string[]): number {
  return names.findIndex((name, seat) => word === seatLetter(seat) || word === name.toLowerCase());
}
