import { MAX_TIMEOUTS } from "@deckwright/host";
import { type ReactNode, useEffect, useState } from "react";
import { MatchScreen } from "../match/match-screen.tsx";
import { shelveReplay } from "../replay/finished.ts";
import type { GameInfo } from "../session/session.ts";
import { Alert } from "../ui/notice.tsx";
import { ask, command } from "./api.ts";
import type { Link, SeatView } from "./link.ts";
import styles from "./online.module.css";
import { OnlineSession } from "./online-session.ts";
import { type MatchState, REPLAY, RESIGN } from "./operations.ts";
import { Pause } from "./pause.tsx";
import { Rematch, useRematchOffer } from "./rematch.tsx";

const DEMO_ID = "demo";

const replayOf = async (id: string): Promise<string | null> => (await ask(REPLAY, { id })).match?.replay ?? null;

/** For a player who has let their latest turn run out. */
function TimeoutWarning({ match: { seat, players } }: { readonly match: MatchState }): ReactNode {
  const timeouts = seat === null ? 0 : players[seat].timeouts;
  const left = MAX_TIMEOUTS - timeouts;
  if (timeouts === 0 || left <= 0) return null;
  return (
    <p className={styles.warning} role="alert">
      You ran out of time. {left === 1 ? "Once more" : `${left} more times`} in a row, and you forfeit the match.
    </p>
  );
}

interface OnlineMatchProps {
  readonly game: GameInfo;
  readonly link: Link;
  readonly seatView: SeatView;
  readonly isConnected: boolean;
  readonly connection: ReactNode;
}

export function OnlineMatch({ game, link, seatView, isConnected, connection }: OnlineMatchProps): ReactNode {
  const { match } = seatView;
  const { id, token } = link;
  const [session] = useState(() => new OnlineSession(game, link));
  const [problem, setProblem] = useState<string | null>(null);
  const isOver = match.status === "FINISHED";
  const { seat } = match;
  // What went wrong is old news once the connection is back.
  useEffect(() => {
    if (isConnected) setProblem(null);
  }, [isConnected]);
  useEffect(() => {
    if (!isOver || seat === null) return;
    // If it cannot be fetched now, the next visit to the result tries again.
    replayOf(id)
      .then((text) => text !== null && shelveReplay(id, text, seat))
      .catch(() => {});
  }, [id, seat, isOver]);
  const offer = useRematchOffer(id, match.seat, isOver && token !== null);
  const rematch = isOver && token !== null && <Rematch token={token} offer={offer} />;
  const pause = match.status === "PAUSED" && <Pause {...{ seatView, token }} isRealTime={game.clock !== undefined} />;
  const notice = problem === null ? <TimeoutWarning match={match} /> : <Alert>{problem}</Alert>;
  return (
    <MatchScreen
      session={session}
      tools={connection}
      overlay={pause}
      footer={isOver ? offer && <div className={styles.offer}>{rematch}</div> : notice}
      again={rematch}
      // The demo starts again by itself, so it has no result to stop at.
      replay={id === DEMO_ID ? undefined : () => replayOf(id)}
      onResign={token === null || !match.started ? undefined : () => void command(RESIGN, { token }).then(setProblem)}
    />
  );
}
