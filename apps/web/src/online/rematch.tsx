import { messageOf } from "@deckwright/engine";
import { Swords } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { useLocation } from "wouter";
import { Button } from "../ui/button.tsx";
import { Alert } from "../ui/notice.tsx";
import { ask } from "./api.ts";
import styles from "./online.module.css";
import { OFFER, REMATCH } from "./operations.ts";
import { holdSeat } from "./tickets.ts";
import { useAnswer } from "./use-answer.ts";

const POLL_MS = 2000;

/** Whose offer of a rematch stands, if anyone's. */
export type Offer = "own" | "theirs" | null;

const WORDS = {
  own: ["Your offer of a rematch stands.", "Back to your rematch"],
  theirs: ["A rematch is on offer!", "Accept rematch"],
};

/** A finished match's subscriptions have ended, so an offer has to be asked after. */
export function useRematchOffer(id: string, seat: number | null, isWanted: boolean): Offer {
  const request = useCallback(
    async () => (isWanted ? (await ask(OFFER, { id })).match?.rematchSeats : []),
    [id, isWanted],
  );
  const { data: seats = [] } = useAnswer(request, isWanted ? POLL_MS : undefined);
  if (seats.length === 0) return null;
  return seat !== null && seats.includes(seat) ? "own" : "theirs";
}

export function Rematch({ token, offer }: { readonly token: string; readonly offer: Offer }): ReactNode {
  const [news, label] = offer === null ? ["", "Rematch"] : WORDS[offer];
  const [, navigate] = useLocation();
  const [problem, setProblem] = useState<string | null>(null);
  const rematch = (): Promise<void> =>
    ask(REMATCH, { token }).then(
      (answer) => navigate(holdSeat(answer.rematch)),
      (error: unknown) => setProblem(messageOf(error)),
    );
  return (
    <div className={styles.rematch}>
      <p role="status">{news}</p>
      <Alert>{problem}</Alert>
      <Button look="primary" onClick={rematch}>
        <Swords size={18} /> {label}
      </Button>
    </div>
  );
}
