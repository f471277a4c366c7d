import { Timer } from "lucide-react";
import { type ReactNode, useEffect, useReducer } from "react";
import styles from "./table.module.css";

const URGENT_SECONDS = 10;

function TurnTimer({ deadline, isYours }: { readonly deadline: number; readonly isYours: boolean }): ReactNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(redraw, 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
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
