import { counted, FISH_RANKS, type FishAsk, type FishView } from "@deckwright/engine";
import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import type { Frame } from "../../session/session.ts";
import shared from "../shared/animator.module.css";
import { Emblem, TargetMark } from "../shared/turns.tsx";
import styles from "./angler.module.css";

const MAX_BACKS = 8;

/** What a seat said in an ask, if it took part. */
function speechOf(seat: number, ask: FishAsk): string | null {
  const { name, plural } = FISH_RANKS[ask.rank];
  if (seat === ask.seat) return `Any ${plural}?`;
  if (seat !== ask.asked) return null;
  return ask.count === 0 ? "Go fish!" : `Yes, ${ask.count} ${ask.count === 1 ? name : plural}.`;
}

interface AnglerProps {
  readonly frame: Frame<FishView>;
  readonly seat: number;
  readonly isNear: boolean;
  readonly isTarget: boolean;
  onAsk(seat: number): void;
}

/** A player, with their cards face down, their books and what they last said. */
export function Angler({ frame: { view, seats, outcome }, seat, isNear, isTarget, onAsk }: AnglerProps): ReactNode {
  const { handSize, books, resigned } = view.players[seat];
  const { name, emblem } = seats[seat];
  const ask = view.asks.at(-1);
  const speech = ask && speechOf(seat, ask);
  const backs = seat === view.seat ? 0 : Math.min(handSize, MAX_BACKS);
  const holding = resigned ? "resigned" : counted(handSize, "card");
  const laid = [counted(books.length, "book"), ...books.map((rank) => FISH_RANKS[rank].plural)].join(", ");
  return (
    <div className={clsx(styles.angler, isNear && styles.near, seats.length > 3 && styles.crowded)}>
      <button
        type="button"
        data-spot={`player${seat}`}
        data-target={isTarget || undefined}
        aria-disabled={!isTarget}
        onClick={() => onAsk(seat)}
      >
        <span className="unseen">{`${isTarget ? "Ask " : ""}${name}, ${holding}, ${laid}`}</span>
        <Emblem isNear={isNear} hasTurn={view.turn === seat && outcome === null}>
          {emblem}
        </Emblem>
        <span className={styles.name} aria-hidden>
          <b>{name}</b> {holding}
        </span>
        {!isNear && (
          <span className={styles.backs}>
            {[...Array(backs).keys()].map((place) => (
              <i key={place} className={shared.back} style={{ "--lean": place - (backs - 1) / 2 } as CSSProperties} />
            ))}
          </span>
        )}
        <span className={styles.books} aria-hidden>
          {counted(books.length, "book")}
          {books.map((rank) => (
            <b key={rank}>{FISH_RANKS[rank].symbol}</b>
          ))}
        </span>
        {isTarget && <TargetMark />}
      </button>
      {speech && (
        <p key={view.asks.length} className={clsx(styles.bubble, seat === ask.asked && styles.answer)} aria-hidden>
          {speech}
        </p>
      )}
    </div>
  );
}
