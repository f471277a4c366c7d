import { Minus } from "lucide-react";
import { type ReactNode, useDeferredValue, useEffect, useMemo, useRef, useState } from "react";
import { Peek } from "../games/shared/peek.tsx";
import { Button } from "../ui/button.tsx";
import { cardLooksOf } from "./card-looks.tsx";
import { countsOf } from "./deck.ts";
import styles from "./decks.module.css";
import type { Workbench } from "./workbench.ts";

/** About a screenful. Each portrait costs the browser several milliseconds, so more come only as they are scrolled to. */
const PAGE = 24;

function ShowMore({ total, onMore }: { readonly total: number; onMore(): void }): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && onMore(), {
      rootMargin: "100px",
    });
    observer.observe(button.current as Element);
    return () => observer.disconnect();
  }, [onMore]);
  return (
    <Button ref={button} onClick={onMore}>
      Show more of the {total}
    </Button>
  );
}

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
  const wanted = useDeferredValue(typed).toLowerCase().split(/\s+/);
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
            onChange={({ target }) => {
              setTyped(target.value);
              setPages(1);
            }}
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
      {found.length > pages * PAGE && <ShowMore total={found.length} onMore={() => setPages(pages + 1)} />}
      <Peek>{(key) => looks.details(Number(key))}</Peek>
    </section>
  );
}
