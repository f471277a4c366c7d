import { Minus } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Peek } from "../games/shared/peek.tsx";
import { Button } from "../ui/button.tsx";
import { cardLooksOf } from "./card-looks.tsx";
import { countsOf } from "./deck.ts";
import styles from "./decks.module.css";
import type { Workbench } from "./workbench.ts";

/** So that a set of a thousand cards stays quick. */
const PAGE = 100;

export interface DeckEditor {
  add(card: number): void;
  remove(id: string): void;
}

interface GridProps {
  readonly bench: Workbench;
  readonly ids: readonly string[];
  /** Without one, only the deck's own cards are shown. */
  readonly editor?: DeckEditor;
}

export function CardGrid({ bench, ids, editor }: GridProps): ReactNode {
  const { cards } = bench.rules;
  const looks = useMemo(() => cardLooksOf(bench.game.name, bench.rules), [bench]);
  const words = useMemo(() => new Map(bench.offered.map((card) => [card, looks.words(card)])), [bench, looks]);
  const [typed, setTyped] = useState("");
  const [isDeckOnly, setDeckOnly] = useState(editor === undefined);
  const [pages, setPages] = useState(1);
  const counts = countsOf(ids);
  const wanted = typed.toLowerCase().split(/\s+/);
  const found = bench.offered.filter((card) => {
    const text = `${cards[card].id} ${words.get(card)}`.toLowerCase();
    return (!isDeckOnly || counts.has(cards[card].id)) && wanted.every((word) => text.includes(word));
  });
  return (
    <section className={styles.set} aria-label="Cards">
      {editor && (
        <div className={styles.filters}>
          <input
            type="search"
            aria-label="Find cards"
            placeholder="Find by any word on a card"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button
            look={isDeckOnly ? "primary" : "plain"}
            aria-pressed={isDeckOnly}
            onClick={() => setDeckOnly(!isDeckOnly)}
          >
            In deck
          </Button>
        </div>
      )}
      {found.length === 0 && <p className={styles.hint}>No cards to show.</p>}
      <ul className={styles.grid}>
        {found.slice(0, pages * PAGE).map((card) => {
          const { id, name } = cards[card];
          const count = counts.get(id) ?? 0;
          const isBarred = editor !== undefined && bench.isOfOtherFaction(ids, card);
          return (
            <li key={id} data-held={count > 0}>
              <button type="button" data-peek={card} data-barred={isBarred} onClick={() => editor?.add(card)}>
                <span className="unseen">{`${editor ? "Add " : ""}${words.get(card)}`}</span>
                {looks.face(card)}
              </button>
              <p>
                {count > 0 && <b>×{count}</b>}
                {count > 0 && editor && (
                  <Button look="icon" aria-label={`Remove ${name}`} onClick={() => editor.remove(id)}>
                    <Minus />
                  </Button>
                )}
              </p>
            </li>
          );
        })}
      </ul>
      {found.length > pages * PAGE && (
        <Button onClick={() => setPages(pages + 1)}>Show more of the {found.length}</Button>
      )}
      <Peek>{(key) => looks.details(Number(key))}</Peek>
    </section>
  );
}
