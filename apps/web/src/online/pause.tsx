// What holds an online match up: someone who is away, or the countdown.

import { type ReactNode, useState } from "react";
import { Button } from "../ui/button.tsx";
import { Alert } from "../ui/notice.tsx";
import { useSecondsLeft } from "../ui/time.ts";
import { command } from "./api.ts";
import type { SeatView } from "./link.ts";
import styles from "./online.module.css";
import { type MatchState, START } from "./operations.ts";
import { seatsIn } from "./players.ts";
import { WayOut } from "./waiting-room.tsx";

function Countdown({ endsAt }: { readonly endsAt: number }): ReactNode {
  const seconds = useSecondsLeft(endsAt);
  return (
    <div className={styles.pause} role="status">
      Get ready <b className={styles.countdown}>{Math.max(1, seconds)}</b>
    </div>
  );
}

function pauseText(match: MatchState): string {
  const awaited = seatsIn(match).filter((_, seat) => match.players[seat].awaited);
  if (awaited.length === 0) return "Paused until its creator starts it.";
  const names = new Intl.ListFormat("en").format(awaited.map((seat) => seat?.name ?? ""));
  const waiting = `Waiting for ${names} to come back.`;
  return match.started ? `Paused: the server restarted. ${waiting}` : `${waiting} It starts when everyone is here.`;
}

interface PauseProps {
  readonly seatView: SeatView;
  readonly token: string | null;
  readonly isRealTime: boolean;
}

export function Pause({ seatView: { match, receivedAt }, token, isRealTime }: PauseProps): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  if (match.startsIn !== null) return <Countdown endsAt={receivedAt + match.startsIn * 1000} />;
  const isAnyoneAway = match.players.some(({ awaited }) => awaited);
  const canStart = token !== null && match.isCreator && !(isAnyoneAway && isRealTime);
  return (
    <div className={styles.pause}>
      <p role="status">{pauseText(match)}</p>
      <Alert>{problem}</Alert>
      {canStart && (
        <Button look="primary" onClick={() => command(START, { token }).then(setProblem)}>
          {isAnyoneAway ? "Start anyway" : "Start"}
        </Button>
      )}
      {token !== null && !match.started && <WayOut match={match} token={token} onProblem={setProblem} />}
    </div>
  );
}
