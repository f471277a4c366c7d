import { verdictText } from "@deckwright/engine";
import { Clapperboard, Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { saveReplay } from "../replay/finished.ts";
import { handover } from "../replay/handover.ts";
import type { Outcome, Seat, Session } from "../session/session.ts";
import { Button, ButtonRow, LinkButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Alert } from "../ui/notice.tsx";
import styles from "./match-screen.module.css";

interface ResultProps {
  readonly session: Session;
  readonly seats: readonly Seat[];
  /** Null when the player is out, and the others play on. */
  readonly outcome: Outcome | null;
  /** The score. */
  readonly children: ReactNode;
  readonly again: ReactNode;
  replay(): Promise<string | null>;
  onClose(): void;
}

function headline({ winners }: Outcome, seats: readonly Seat[], you: number | null): string {
  if (winners.length === 0) return "No result";
  if (you !== null && winners.includes(you)) return winners.length === 1 ? "You won!" : "A draw";
  return verdictText(
    winners,
    seats.map(({ name }) => name),
  );
}

export function ResultDialog({ session, seats, outcome, again, replay, children, onClose }: ResultProps): ReactNode {
  const [, navigate] = useLocation();
  const [problem, setProblem] = useState<string | null>(null);
  const withReplay = async (use: (text: string) => void): Promise<void> => {
    const text = await replay().catch(() => null);
    if (text === null) setProblem("The replay of this match is not available.");
    else use(text);
  };
  const save = (text: string): void => saveReplay(session.game.name, text);
  const watch = (text: string): void => {
    handover.waiting = { text, seat: session.seat };
    navigate("/replay");
  };
  if (outcome === null) {
    return (
      <Dialog title="You lost" onClose={onClose}>
        <p className={styles.cause}>You are out of the match, and the others play on.</p>
        {children}
        <ButtonRow>
          {again}
          <Button onClick={onClose}>Watch the rest</Button>
          <LinkButton href="/">Home</LinkButton>
        </ButtonRow>
      </Dialog>
    );
  }
  return (
    <Dialog title={headline(outcome, seats, session.seat)} onClose={onClose}>
      <p className={styles.winners} aria-hidden>
        {outcome.winners.map((seat) => seats[seat].emblem).join(" ")}
      </p>
      {outcome.cause && <p className={styles.cause}>{outcome.cause}</p>}
      {children}
      <Alert>{problem}</Alert>
      <ButtonRow>
        {again}
        <Button onClick={() => withReplay(watch)}>
          <Clapperboard size={18} /> Watch replay
        </Button>
        <Button onClick={() => withReplay(save)}>
          <Download size={18} /> Save replay
        </Button>
        <LinkButton href="/">Home</LinkButton>
      </ButtonRow>
    </Dialog>
  );
}
