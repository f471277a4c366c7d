import { type ClashEvent, type ClashSettings, type ClashView, TICKS_PER_SECOND } from "@deckwright/engine";
import { Crown } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { Frame } from "../../session/session.ts";
import { clockText } from "../../ui/time.ts";
import styles from "./score.module.css";

const NEWS_TICKS = 2.5 * TICKS_PER_SECOND;
const SPEED_NAMES: Readonly<Record<number, string>> = { 2: "Double elixir!", 3: "Triple elixir!" };

interface PlayerProps {
  readonly name: string;
  readonly emblem: string;
  readonly crowns: number;
  readonly isHome: boolean;
}

export const Player = memo(function Player({ name, emblem, crowns, isHome }: PlayerProps): ReactNode {
  return (
    <div className={styles.player} data-home={isHome}>
      <span className={styles.emblem} aria-hidden>
        {emblem}
      </span>
      <b>{name}</b>
      <span className={styles.crowns} role="img" aria-label={`Crowns: ${crowns} of 3`}>
        {[1, 2, 3].map((nth) => (
          <Crown key={nth} data-won={nth <= crowns} />
        ))}
      </span>
    </div>
  );
});

export function Clock({ view, settings }: { readonly view: ClashView; readonly settings: ClashSettings }): ReactNode {
  const played = view.tick / TICKS_PER_SECOND;
  const isOvertime = played > settings.matchSeconds;
  const left = Math.ceil(settings.matchSeconds + (isOvertime ? settings.overtimeSeconds : 0) - played);
  return (
    <p className={styles.clock} role="timer" data-urgent={isOvertime || left <= 10}>
      <small>{isOvertime ? "Overtime" : "Time left"}</small>
      {clockText(left)}
    </p>
  );
}

const isNews = ({ type }: ClashEvent): boolean => type === "speed" || type === "overtime" || type === "crown";

/** Announces the latest turning point. It goes by the match's clock, so it suits a replay too. */
export function News({ frame: { log, view, outcome } }: { readonly frame: Frame<ClashView, ClashEvent> }): ReactNode {
  const entry = log.findLast(({ event }) => isNews(event) && event.tick <= view.tick);
  const isFresh = entry !== undefined && outcome === null && view.tick - entry.event.tick < NEWS_TICKS;
  return (
    <div className={styles.news} role="status">
      {isFresh && (
        <p key={entry.number} data-type={entry.event.type}>
          {(entry.event.type === "speed" && SPEED_NAMES[entry.event.speed]) || entry.text}
        </p>
      )}
    </div>
  );
}
