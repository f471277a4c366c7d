import type { Game, Rules } from "@deckwright/engine";
import { type ReactNode, useMemo, useState } from "react";
import styles from "../setup/setup.module.css";
import { useShelf } from "../storage/shelf.ts";
import { Alert } from "../ui/notice.tsx";
import { chosenDecks, type Deck, misfitOf, ownDecks } from "./deck.ts";
import { READY_MADE } from "./ready-made.ts";

export interface DeckChoice {
  /** One's own, and then the ready-made. */
  readonly decks: readonly Deck[];
  /** Undefined for a random one. */
  readonly chosen: Deck | undefined;
  choose(id: string | null): void;
}

/** Null until this browser's own have been read. */
export function useDecks(game: string): readonly Deck[] | null {
  const own = useShelf(ownDecks);
  return useMemo(() => {
    if (own === null) return null;
    const byName = [...own.values()].sort((a, b) => a.name.localeCompare(b.name));
    return [...byName, ...READY_MADE].filter((deck) => deck.game === game);
  }, [own, game]);
}

/** The choice only saves a tap next time, so it is no loss if it cannot be stored. */
export const rememberDeck = (game: string, id: string | null): Promise<unknown> => chosenDecks.change(game, () => id);

/** Starts with the deck that was last chosen in this game. */
export function useChosenDeck(game: string): DeckChoice {
  const decks = useDecks(game) ?? READY_MADE.filter((deck) => deck.game === game);
  const remembered = useShelf(chosenDecks)?.get(game);
  const [picked, setPicked] = useState<string | null>();
  const id = picked === undefined ? remembered : picked;
  const choose = (next: string | null): void => {
    setPicked(next);
    void rememberDeck(game, next);
  };
  return { decks, chosen: decks.find((deck) => deck.id === id), choose };
}

/** What to bring to a match: nothing if the deck does not fit, as the picker has then said. */
export function fittingCards(game: Game, rules: Rules, deck: Deck | undefined): string[] | undefined {
  return deck === undefined || misfitOf(game, rules, deck) !== null ? undefined : [...deck.cards];
}

interface PickerProps extends DeckChoice {
  readonly label: string;
  readonly game: Game;
  /** Null until they are known. */
  readonly rules: Rules | null;
}

export function DeckPicker({ label, game, rules, decks, chosen, choose }: PickerProps): ReactNode {
  const misfits = useMemo(
    () => new Map(decks.map((deck) => [deck.id, rules && misfitOf(game, rules, deck)])),
    [decks, game, rules],
  );
  const misfit = chosen && misfits.get(chosen.id);
  return (
    <>
      <label className={styles.choice}>
        {label}
        <select value={chosen?.id ?? ""} onChange={({ target }) => choose(target.value || null)}>
          <option value="">A random deck</option>
          {decks.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
              {misfits.get(id) && " (does not fit)"}
            </option>
          ))}
        </select>
      </label>
      <Alert>{misfit && `“${chosen.name}” does not fit this match, so the deck will be random. ${misfit}`}</Alert>
    </>
  );
}
