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

/** A finished match's subscriptions have ended, so an offer has to be asked after. */
export function useRematchOffer(id: string, isWanted: boolean): boolean {
  const request = useCallback(async () => isWanted && (await ask(OFFER, { id })).match?.rematchOffered, [id, isWanted]);
  return useAnswer(request, isWanted ? POLL_MS : undefined).data === true;
}

export function Rematch({ token, isOffered }: { readonly token: string; readonly isOffered: boolean }): ReactNode {
  const [, navigate] = useLocation();
  const [problem, setProblem] = useState<string | null>(null);
  const rematch = (): Promise<void> =>
    ask(REMATCH, { token }).then(
      (answer) => navigate(holdSeat(answer.rematch)),
      (error: unknown) => setProblem(messageOf(error)),
    );
  return (
    <div className={styles.rematch}>
      <p role="status">{isOffered && "A rematch is on offer!"}</p>
      <Alert>{problem}</Alert>
      <Button look="primary" onClick={rematch}>
        <Swords size={18} /> {isOffered ? "Accept rematch" : "Rematch"}
      </Button>
    </div>
  );
}
