import { FISH_RANKS, type FishView } from "@deckwright/engine";
import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import type { Frame } from "../../session/session.ts";
import { Emblem, TargetMark } from "../shared/badges.tsx";
import { counted } from "../shared/seating.ts";
import stage from "../shared/stage.module.css";
import styles from "./angler.module.css";
import { speechOf } from "./wording.ts";

const MAX_BACKS = 8;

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
              <i key={place} className={stage.back} style={{ "--lean": place - (backs - 1) / 2 } as CSSProperties} />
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
