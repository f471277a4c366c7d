// A deck as the app keeps it, and as a link carries it.
import { createBroughtDeck, type Game, InputError, messageOf, type Rules } from "@deckwright/engine";
import { newId } from "../ids.ts";
import { BUILT_IN_SET } from "../setup/choice.ts";
import type { OwnSet } from "../setup/own-set.ts";
import { Shelf } from "../storage/shelf.ts";
import { plainWords } from "../ui/plain-words.ts";

const MAX_DECKS = 200;
export const MAX_DECK_NAME = 40;
/** The largest deck that any house rule allows. */
const MAX_DECK_CARDS = 200;
const MAX_CODE_LENGTH = 20_000;

/** In place of a set's name: the one that the lab has handed over. No file can have this name. */
export const LAB_SET = "/lab";

export type LabSet = Pick<OwnSet, "id" | "name">;

export const labSetOf = ({ id, name }: OwnSet): LabSet => ({ id, name });

export interface Deck {
  readonly id: string;
  readonly game: string;
  readonly name: string;
  /** IDs, once for each copy. It may be played with any set that has them. */
  readonly cards: readonly string[];
  /** The set that it is built from. */
  readonly set: string;
  /** Which of the lab's sets that was. A link does not carry it. */
  readonly labSet?: LabSet;
  /** Only a ready-made deck has one. */
  readonly about?: string;
}

export const ownDecks = new Shelf<Deck>("deckwright-decks");
/** By game: a deck's id, or null for a random one. */
export const chosenDecks = new Shelf<string | null>("deckwright-chosen-decks");

export const NOT_STORED = "This browser's storage is full or blocked, so it would not take the deck.";

/** Gives the route of the new deck. Throws an InputError. */
export async function keepDeck({ game, name, cards, set, labSet }: Omit<Deck, "id">): Promise<string> {
  if ((await ownDecks.all()).size >= MAX_DECKS)
    throw new InputError(`The limit is ${MAX_DECKS} decks. Delete one first.`);
  const id = newId();
  const deck = { id, game, name: name.slice(0, MAX_DECK_NAME), cards, set, labSet };
  if (!(await ownDecks.change(id, () => deck))) throw new InputError(NOT_STORED);
  return `/deck/${game}/${id}`;
}

/** Why the deck cannot be played under these rules, or null. */
export function misfitOf(game: Game, rules: Rules, { cards }: Pick<Deck, "cards">): string | null {
  try {
    createBroughtDeck(game, rules, cards);
    return null;
  } catch (error) {
    // The first sentence is the cause. The others are advice for whoever writes the rules.
    return plainWords(messageOf(error), game).split(/(?<=\.) (?=[A-Z])/)[0];
  }
}

/** Each different ID with its copies, in the order of their first. */
export function countsOf(cards: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const id of cards) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/** Base64url, which no messenger or router rewrites. It follows the `#`, so no server sees it. */
export function codeOf({ name, set, cards }: Deck): string {
  const bytes = new TextEncoder().encode(JSON.stringify([name, set, ...[...countsOf(cards)].flat()]));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** Null for a code that is damaged. */
export function deckOfCode(game: string, code: string): Deck | null {
  if (code.length > MAX_CODE_LENGTH) return null;
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const [name, set, ...pairs] = JSON.parse(new TextDecoder().decode(bytes)) as unknown[];
    const cards: string[] = [];
    for (let at = 0; at < pairs.length; at += 2) {
      const [id, count] = [pairs[at], pairs[at + 1]];
      if (typeof id !== "string" || typeof count !== "number" || cards.length + count > MAX_DECK_CARDS) return null;
      cards.push(...Array<string>(count).fill(id));
    }
    if (typeof name !== "string") return null;
    return {
      id: "",
      game,
      name: name.slice(0, MAX_DECK_NAME),
      cards,
      set: typeof set === "string" ? set : BUILT_IN_SET,
    };
  } catch {
    return null;
  }
}
