import { type ReactNode, useCallback, useEffect, useState, useSyncExternalStore } from "react";
import type { RouteComponentProps } from "wouter";
import { Loading } from "../ui/notice.tsx";
import { Connection } from "./connection.tsx";
import { Link } from "./link.ts";
import { OnlineMatch } from "./online-match.tsx";
import { CalledOff, ServerProblem } from "./problems.tsx";
import { markOver, tokenOf } from "./tickets.ts";
import { useGame } from "./use-game.ts";
import { WaitingRoom } from "./waiting-room.tsx";

function onVisibility(onChange: () => void): () => void {
  document.addEventListener("visibilitychange", onChange);
  return () => document.removeEventListener("visibilitychange", onChange);
}

/** Watches as a spectator, and says in the tab's title when the table is full. Returns a function that stops. */
function callBack(id: string): () => void {
  const { title } = document;
  const link = new Link(id, null);
  link.listeners.add(() => {
    document.title = link.state.seatView?.match.status === "PAUSED" ? "Your match is ready!" : title;
  });
  const close = link.open();
  return () => {
    close();
    document.title = title;
  };
}

/** Plays the seat that this browser holds, or else watches. */
export default function MatchPage({ params: { id } }: RouteComponentProps<{ id: string }>): ReactNode {
  const [link, setLink] = useState(() => new Link(id, tokenOf(id)));
  const subscribe = useCallback((onChange: () => void) => link.listeners.add(onChange), [link]);
  const { seatView, isConnected, fault } = useSyncExternalStore(subscribe, () => link.state);
  const { data: game, error, retry } = useGame(seatView?.match.game);
  const isOver = seatView?.match.status === "FINISHED";
  const isTokenBad = fault?.code === "UNAUTHENTICATED";
  // A page that nobody looks at lets go of its seat's subscription, so that the match does not start unseen.
  const isAway =
    useSyncExternalStore(onVisibility, () => document.hidden) && seatView?.match.started !== true && !isOver;
  useEffect(() => (isAway ? callBack(id) : link.open()), [id, link, isAway]);
  useEffect(() => {
    if (link.token !== null && (isOver || isTokenBad)) markOver(id);
    if (isTokenBad) setLink(new Link(id, null));
  }, [id, link, isOver, isTokenBad]);

  if (fault !== null && !isTokenBad && (seatView === null || !fault.isPassing)) {
    return <ServerProblem error={fault} onRetry={() => link.connect()} />;
  }
  if (error !== undefined) return <ServerProblem error={error} onRetry={retry} />;
  if (seatView === null || game === undefined) return <Loading>Connecting…</Loading>;
  const { match } = seatView;
  if (match.closure === "CANCELLED" || (isOver && !match.started)) {
    return <CalledOff game={match.game} isExpired={match.closure === "ABANDONED"} />;
  }
  const connection = <Connection isConnected={isConnected} isWatching={match.seat === null} />;
  if (match.status === "WAITING") return <WaitingRoom {...{ match, connection }} token={link.token} />;
  return <OnlineMatch {...{ game, link, seatView, isConnected, connection }} />;
}
