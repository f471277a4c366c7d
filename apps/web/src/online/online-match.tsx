import type { Game } from "@deckwright/engine";
import { type ReactNode, useState } from "react";
import { MatchScreen } from "../match/match-screen.tsx";
import { Button } from "../ui/button.tsx";
import { Alert } from "../ui/notice.tsx";
import { ask, command } from "./api.ts";
import type { Link } from "./link.ts";
import styles from "./online.module.css";
import { OnlineSession } from "./online-session.ts";
import { type MatchState, REPLAY, RESIGN, START } from "./operations.ts";
import { seatsIn } from "./players.ts";
import { Rematch, useRematchOffer } from "./rematch.tsx";

const DEMO_ID = "demo";

function pauseText(match: MatchState): string {
  const awaited = seatsIn(match).filter((_, seat) => match.players[seat].awaited);
  if (awaited.length === 0) return "Paused until its creator starts it.";
  const names = new Intl.ListFormat("en").format(awaited.map((seat) => seat?.name ?? ""));
  return `Paused: the server restarted. Waiting for ${names} to come back.`;
}

interface OnlineMatchProps {
  readonly game: Game;
  readonly link: Link;
  readonly match: MatchState;
  readonly connection: ReactNode;
}

export function OnlineMatch({ game, link, match, connection }: OnlineMatchProps): ReactNode {
  const { id, token } = link;
  const [session] = useState(() => new OnlineSession(game, link));
  const [problem, setProblem] = useState<string | null>(null);
  const isOver = match.status === "FINISHED";
  const isOffered = useRematchOffer(id, isOver && token !== null);
  const rematch = token !== null && <Rematch token={token} isOffered={isOffered} />;
  const canStart = token !== null && match.isCreator && !match.players.some(({ awaited }) => awaited);
  const pause = match.status === "PAUSED" && (
    <div className={styles.pause}>
      <p role="status">{pauseText(match)}</p>
      {canStart && (
        <Button look="primary" onClick={() => command(START, { token }).then(setProblem)}>
          Start
        </Button>
      )}
    </div>
  );
  return (
    <MatchScreen
      session={session}
      tools={connection}
      overlay={pause}
      footer={isOver ? isOffered && <div className={styles.offer}>{rematch}</div> : <Alert>{problem}</Alert>}
      again={rematch}
      // The demo starts again by itself, so it has no result to stop at.
      replay={id === DEMO_ID ? undefined : async () => (await ask(REPLAY, { id })).match?.replay ?? null}
      onResign={token === null ? undefined : () => void command(RESIGN, { token }).then(setProblem)}
    />
  );
}
