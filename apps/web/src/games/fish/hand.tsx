import { FISH_CARDS, FISH_RANKS, FISH_SUITS } from "@deckwright/engine";
import type { CSSProperties, ReactNode } from "react";
import styles from "./board.module.css";
import { PlayingCard } from "./playing-card.tsx";

/** More ranks than this make two fans, so that each stays wide enough for a finger. */
const MAX_FAN = 7;

interface HandProps {
  readonly hand: readonly number[];
  readonly picked: number | null;
  readonly canMove: boolean;
  onPick(rank: number): void;
}

export function Hand({ hand, picked, canMove, onPick }: HandProps): ReactNode {
  const ranks = [...new Set(hand.map((card) => FISH_CARDS[card].rank))];
  const split = ranks.length > MAX_FAN ? Math.ceil(ranks.length / 2) : 0;
  const behind = hand.filter((card) => FISH_CARDS[card].rank < ranks[split]).length;
  const longest = Math.max(behind, hand.length - behind);
  const group = (rank: number, place: number, fan: readonly number[]): ReactNode => {
    const cards = hand.filter((card) => FISH_CARDS[card].rank === rank);
    const suits = cards.map((card) => FISH_SUITS[FISH_CARDS[card].suit]).join(", ");
    return (
      <button
        key={rank}
        type="button"
        style={{ "--lean": place - (fan.length - 1) / 2, "--count": cards.length } as CSSProperties}
        data-spot={`rank${rank}`}
        aria-pressed={rank === picked}
        aria-disabled={!canMove}
        onClick={() => onPick(rank)}
      >
        <span className="unseen">{`${cards.length} ${FISH_RANKS[rank][cards.length === 1 ? "name" : "plural"]}: ${suits}`}</span>
        {cards.map((card) => (
          <PlayingCard key={card} card={card} />
        ))}
      </button>
    );
  };
  return (
    <section className={styles.hand} style={{ "--longest": longest } as CSSProperties} aria-label="Hand" data-row>
      {hand.length === 0 && <p>No cards in hand</p>}
      {split > 0 && <div className={styles.fan}>{ranks.slice(0, split).map(group)}</div>}
      <div className={styles.fan}>{ranks.slice(split).map(group)}</div>
    </section>
  );
}
