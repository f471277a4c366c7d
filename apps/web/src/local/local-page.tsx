import { findGame, messageOf } from "@deckwright/engine";
import { FastForward, Pause, Play } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Redirect, type RouteComponentProps } from "wouter";
import { MatchScreen } from "../match/match-screen.tsx";
import { useFrame } from "../session/session.ts";
import { keep, recall } from "../storage.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Problem } from "../ui/notice.tsx";
import { LocalSession } from "./local-session.ts";
import { dealMatch, loadMatch } from "./saved.ts";

const BOT_PAUSE_MS = 1200;

function LocalMatch({ session, onAgain }: { readonly session: LocalSession; onAgain(): void }): ReactNode {
  const isRealTime = session.game.clock !== undefined;
  const { outcome } = useFrame(session);
  const [isPaused, setPaused] = useState(session.hasBegun);
  const [isCovered, setCovered] = useState(true);
  const [isQuick, setQuick] = useState(recall("pace") === "quick");

  useEffect(() => {
    session.host.botPauseMs = isQuick ? 0 : BOT_PAUSE_MS;
    keep("pace", isQuick ? "quick" : null);
  }, [session, isQuick]);
  useEffect(() => (isPaused || isCovered ? session.pause() : session.run()), [session, isPaused, isCovered]);
  useEffect(() => {
    const onHide = (): void => {
      if (!document.hidden || !isRealTime) return;
      session.pause();
      setPaused(true);
    };
    document.addEventListener("visibilitychange", onHide);
    return () => {
      document.removeEventListener("visibilitychange", onHide);
      session.close();
    };
  }, [session, isRealTime]);

  if (session.host.fault !== null) throw session.host.fault.error;
  const pace = isRealTime ? (
    <Button look="icon" aria-label={isPaused ? "Resume" : "Pause"} onClick={() => setPaused(!isPaused)}>
      {isPaused ? <Play /> : <Pause />}
    </Button>
  ) : (
    <Button
      look="icon"
      aria-label="Quick bots"
      title="Quick bots"
      aria-pressed={isQuick}
      onClick={() => setQuick(!isQuick)}
    >
      <FastForward fill={isQuick ? "currentColor" : "none"} />
    </Button>
  );
  const resume = (
    <Button look="primary" onClick={() => setPaused(false)}>
      <Play size={18} /> Paused: play on
    </Button>
  );
  return (
    <MatchScreen
      session={session}
      tools={outcome === null && pace}
      overlay={isPaused && outcome === null && resume}
      again={
        <Button look="primary" onClick={onAgain}>
          Play again
        </Button>
      }
      replay={async () => session.replay}
      onResign={() => session.resign()}
      onCovered={setCovered}
    />
  );
}

function open(game: string): LocalSession | string | null {
  try {
    const saved = loadMatch(game);
    return saved && new LocalSession(findGame(game), saved);
  } catch (error) {
    return messageOf(error);
  }
}

export default function LocalPage({ params: { game } }: RouteComponentProps<{ game: string }>): ReactNode {
  const [round, setRound] = useState({ number: 0 });
  const session = useMemo(() => round && open(game), [game, round]);
  if (session === null) return <Redirect to={`/new/${game}`} replace />;
  if (typeof session === "string") {
    const fresh = (
      <LinkButton look="primary" href={`/new/${game}`}>
        New match
      </LinkButton>
    );
    return (
      <Problem title="The saved match cannot go on" waysOn={fresh}>
        {session}
      </Problem>
    );
  }
  const playAgain = (): void => {
    dealMatch(game, session.rules, session.players);
    setRound({ number: round.number + 1 });
  };
  return <LocalMatch key={round.number} session={session} onAgain={playAgain} />;
}
