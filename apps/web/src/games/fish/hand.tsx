import { FISH_CARDS, FISH_RANKS, FISH_SUITS } from "@deckwright/engine";
import { ChessKing, ChessKnight, ChessQueen } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import styles from "./board.module.css";

/** In the order of FISH_SUITS, each about 20 units wide around the origin. */
const SUIT_PATHS = [
  "M-3.5-1.5a4.9 4.9 0 1 1 7 0A4.8 4.8 0 1 1 1.2 5L3.5 10h-7L-1.2 5A4.8 4.8 0 1 1-3.5-1.5Z",
  "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10Z",
  "M0 10C-3 5-9.5 1-9.5-4.5C-9.5-10-1.5-11 0-4.5C1.5-11 9.5-10 9.5-4.5C9.5 1 3 5 0 10Z",
  "M0-10C3-5 9-2.5 9 2.5C9 7 3 8 1 4L3.5 10h-7L-1 4C-3 8-9 7-9 2.5C-9-2.5-3-5 0-10Z",
];

/** From the ace to the ten: the heights of the pairs of pips, and of those in the middle. */
const PIPS: readonly (readonly [number[], number[]])[] = [
  [[], [0]],
  [[], [-40, 40]],
  [[], [-40, 0, 40]],
  [[-40, 40], []],
  [[-40, 40], [0]],
  [[-40, 0, 40], []],
  [[-40, 0, 40], [-20]],
  [
    [-40, 0, 40],
    [-20, 20],
  ],
  [[-42, -14, 14, 42], [0]],
  [
    [-42, -14, 14, 42],
    [-28, 28],
  ],
];
const COURT = [ChessKnight, ChessQueen, ChessKing];

function PlayingCard({ card }: { readonly card: number }): ReactNode {
  const { id, rank, suit } = FISH_CARDS[card];
  const colour = suit === 1 || suit === 2 ? "#c81e32" : "#1b1d2b";
  const pip = (x: number, y: number, scale: number): ReactNode => (
    <path key={`${x} ${y}`} d={SUIT_PATHS[suit]} transform={`translate(${x} ${y}) scale(${y > 0 ? -scale : scale})`} />
  );
  const [pairs, singles] = PIPS[rank] ?? [[], []];
  const Figure = COURT[rank - PIPS.length];
  return (
    <svg viewBox="-50 -70 100 140" fill={colour} aria-hidden="true">
      <rect x={-49.5} y={-69.5} width={99} height={139} rx={9} fill="#fdfaf0" stroke="#b9b29c" />
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <text x={-36} y={-45} fontSize={rank === 9 ? 22 : 26} fontWeight={600} textAnchor="middle">
            {FISH_RANKS[rank].symbol}
          </text>
          {pip(-36, -31, 0.85)}
        </g>
      ))}
      {/* Along the edge that shows in a fan. */}
      <text transform="translate(-33 62) rotate(-90)" fontSize={12} fill="#6b6552">
        ID:{id}
      </text>
      {pairs.flatMap((y) => [pip(-14, y, 0.88), pip(14, y, 0.88)])}
      {singles.map((y) => pip(0, y, rank === 0 ? 2.3 : 0.88))}
      {Figure && (
        <>
          <rect x={-23} y={-50} width={46} height={100} rx={4} fill="#f8e3a8" stroke={colour} />
          <Figure x={-22} y={-22} size={44} color={colour} fill="#ffc94d" strokeWidth={1.6} />
          {[pip(0, -36, 0.8), pip(0, 36, 0.8)]}
        </>
      )}
    </svg>
  );
}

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
