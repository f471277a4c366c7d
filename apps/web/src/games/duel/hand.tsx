import type { DuelCard } from "@deckwright/engine";
import type { ReactNode } from "react";
import styles from "./board.module.css";
import { CardFace } from "./card-face.tsx";
import type { Controls } from "./controls.ts";
import { cardLabel } from "./wording.ts";

interface HandProps {
  readonly hand: readonly number[];
  readonly cards: readonly DuelCard[];
  readonly controls: Controls;
  /** Out of turn, the prompt says why nothing can be played, so each card need not. */
  readonly hasTurn: boolean;
}

export function Hand({ hand, cards, controls, hasTurn }: HandProps): ReactNode {
  return (
    <section className={styles.hand} aria-label="Hand" data-row>
      {hand.length === 0 && <p>No cards in hand</p>}
      {hand.map((card, slot) => {
        const obstacle = controls.obstacle(slot);
        const copy = hand.slice(0, slot).filter((other) => other === card).length;
        const isPlayable = controls.canMove && obstacle === null;
        return (
          <button
            key={`${card}.${copy}`}
            type="button"
            data-spot={`hand${slot}`}
            aria-pressed={isPlayable ? controls.picked === slot : undefined}
            onClick={() => controls.tapHand(slot)}
            onContextMenu={(event) => {
              event.preventDefault();
              controls.open({ card, note: obstacle });
            }}
          >
            <span className="unseen">{`${cardLabel(cards[card], cards)}${obstacle ? ` (${obstacle})` : ""}`}</span>
            <CardFace card={cards[card]} cards={cards} />
            {obstacle && hasTurn && (
              <span className={styles.obstacle} aria-hidden>
                {obstacle}
              </span>
            )}
          </button>
        );
      })}
    </section>
  );
}
