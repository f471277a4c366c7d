// Whose turn it is: the order of the seats, their marks, and the prompt with its timer.

import { Crosshair, Timer } from "lucide-react";
import type { ReactNode } from "react";
import type { Frame, Session } from "../../session/session.ts";
import { useSecondsLeft } from "../../ui/time.ts";
import styles from "./table.module.css";

/** The other seats, in the order that they play after this one. */
export function seatsAfter(seat: number, count: number): number[] {
  return Array.from({ length: count - 1 }, (_, step) => (seat + 1 + step) % count);
}

export function turnTitle({ canAct, seat }: Session, { outcome, seats }: Frame, turn: number): string {
  if (outcome !== null) return "The match is over";
  return canAct && seat === turn ? "Your turn" : `${seats[turn].name}'s turn`;
}

interface EmblemProps {
  readonly children: ReactNode;
  /** It is at the viewer's side of the table. */
  readonly isNear: boolean;
  readonly hasTurn: boolean;
}

export function Emblem({ children, isNear, hasTurn }: EmblemProps): ReactNode {
  return (
    <span className={styles.emblem} data-near={isNear} data-turn={hasTurn} aria-hidden>
      {children}
    </span>
  );
}

/** Marks a legal target by shape, as well as by colour. */
export function TargetMark(): ReactNode {
  return <Crosshair className={styles.target} size={22} />;
}

const URGENT_SECONDS = 10;

function TurnTimer({ deadline, isYours }: { readonly deadline: number; readonly isYours: boolean }): ReactNode {
  const seconds = useSecondsLeft(deadline);
  const isUrgent = seconds <= URGENT_SECONDS;
  return (
    <>
      <span className={styles.timer} data-urgent={isUrgent} role="timer" aria-label={`${seconds} seconds left`}>
        <Timer size={16} /> {seconds}
      </span>
      <span className="unseen" aria-live="polite">
        {isUrgent && isYours && "Your time is nearly up."}
      </span>
    </>
  );
}

interface PromptProps {
  /** Whose turn it is. */
  readonly title: string;
  /** What to do about it. */
  readonly hint: string;
  readonly isYours: boolean;
  readonly deadline: number | null;
  /** Buttons. */
  readonly children?: ReactNode;
}

export function Prompt({ title, hint, isYours, deadline, children }: PromptProps): ReactNode {
  return (
    <div className={styles.prompt} data-yours={isYours} data-row>
      <p tabIndex={-1} role="status" data-prompt>
        <b>{title}</b> <span>{hint}</span>
      </p>
      {deadline !== null && <TurnTimer deadline={deadline} isYours={isYours} />}
      {children}
    </div>
  );
}
