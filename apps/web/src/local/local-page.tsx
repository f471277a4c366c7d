import { findGame, messageOf } from "@deckwright/engine";
import { FastForward, Pause, Play } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Redirect, type RouteComponentProps, useLocation } from "wouter";
import { MatchScreen } from "../match/match-screen.tsx";
import { useFrame } from "../session/session.ts";
import { keep, recall } from "../storage/local.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Alert, Problem } from "../ui/notice.tsx";
import { TO_LAB } from "../ui/page.tsx";
import { plainWords } from "../ui/plain-words.ts";
import { isUnfinished } from "./kept.ts";
import { LocalSession } from "./local-session.ts";
import { rulesAgain } from "./playtest.ts";
import { dealMatch, loadMatch } from "./saved.ts";

const BOT_PAUSE_MS = 1200;

interface LocalMatchProps {
  readonly session: LocalSession;
  onAgain(): void;
  onReopen(): void;
}

function LocalMatch({ session, onAgain, onReopen }: LocalMatchProps): ReactNode {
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
    const onStored = (): void => void session.checkOutdated();
    document.addEventListener("visibilitychange", onHide);
    addEventListener("storage", onStored);
    return () => {
      document.removeEventListener("visibilitychange", onHide);
      removeEventListener("storage", onStored);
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
  const outdated = (
    <>
      <Alert>This match has gone on, or been replaced, in another tab.</Alert>
      <Button look="primary" onClick={onReopen}>
        Continue here
      </Button>
    </>
  );
  return (
    <MatchScreen
      session={session}
      tools={outcome === null && pace}
      overlay={outcome === null && (session.isOutdated ? outdated : isPaused && resume)}
      again={
        <>
          <Button look="primary" onClick={onAgain}>
            Play again
          </Button>
          {session.playtest && <LinkButton href={TO_LAB.href}>{TO_LAB.label}</LinkButton>}
        </>
      }
      replay={async () => session.replay}
      onResign={session.isOutdated ? undefined : () => session.resign()}
      onCovered={setCovered}
    />
  );
}

function open(game: string): LocalSession | string | null {
  try {
    const saved = loadMatch(game);
    return saved && new LocalSession(findGame(game), saved);
  } catch (error) {
    return plainWords(messageOf(error));
  }
}

export default function LocalPage({ params: { game } }: RouteComponentProps<{ game: string }>): ReactNode {
  const [, navigate] = useLocation();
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
  const reopen = (): void => setRound({ number: round.number + 1 });
  const { playtest, players } = session;
  const setUp = (): void => navigate(`/new/${game}${playtest ? "/own" : ""}`);
  const dealAgain = async (): Promise<void> => {
    const rules = playtest ? await rulesAgain(game, playtest, players.length) : session.rules;
    // The setup screen shows what has changed in the lab, or asks about the match that another tab has begun since.
    if (rules === null || isUnfinished(game)) return setUp();
    await dealMatch(game, rules, players, { playtest });
    reopen();
  };
  // An edit may have left a deck that no longer fits, which that screen explains too.
  const playAgain = (): void => void dealAgain().catch(setUp);
  return <LocalMatch key={round.number} session={session} onAgain={playAgain} onReopen={reopen} />;
}
