import type { Game } from "@deckwright/engine";
import { MAX_TIMEOUTS } from "@deckwright/host";
import { type ReactNode, useState } from "react";
import { MatchScreen } from "../match/match-screen.tsx";
import { Alert } from "../ui/notice.tsx";
import { ask, command } from "./api.ts";
import type { Link, SeatView } from "./link.ts";
import styles from "./online.module.css";
import { OnlineSession } from "./online-session.ts";
import { type MatchState, REPLAY, RESIGN } from "./operations.ts";
import { Pause } from "./pause.tsx";
import { Rematch, useRematchOffer } from "./rematch.tsx";

const DEMO_ID = "demo";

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
  readonly game: Game;
  readonly link: Link;
  readonly seatView: SeatView;
  readonly connection: ReactNode;
}

export function OnlineMatch({ game, link, seatView, connection }: OnlineMatchProps): ReactNode {
  const { match } = seatView;
  const { id, token } = link;
  const [session] = useState(() => new OnlineSession(game, link));
  const [problem, setProblem] = useState<string | null>(null);
  const isOver = match.status === "FINISHED";
  const offer = useRematchOffer(id, match.seat, isOver && token !== null);
  const rematch = token !== null && <Rematch token={token} offer={offer} />;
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
      replay={id === DEMO_ID ? undefined : async () => (await ask(REPLAY, { id })).match?.replay ?? null}
      onResign={token === null || !match.started ? undefined : () => void command(RESIGN, { token }).then(setProblem)}
    />
  );
}
