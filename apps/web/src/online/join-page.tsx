import { type ReactNode, useCallback, useState } from "react";
import { Redirect, type RouteComponentProps, useLocation } from "wouter";
import { newId } from "../ids.ts";
import { Loading } from "../ui/notice.tsx";
import { ask, ServerError } from "./api.ts";
import { Invitation } from "./invitation.tsx";
import { INVITATION, JOIN, JOIN_OPEN, LISTING } from "./operations.ts";
import { ServerProblem } from "./problems.tsx";
import { holdSeat, seatWithCode, tokenOf } from "./tickets.ts";
import { useAnswer } from "./use-answer.ts";
import { useGame } from "./use-game.ts";

type Target = { readonly code?: string; readonly id?: string };

/** By `code` for a friend's match, or by `id` for a listed one. */
export default function JoinPage({ params }: RouteComponentProps<Target>): ReactNode {
  const [held] = useState(() => (params.code === undefined ? undefined : seatWithCode(params.code)));
  return held === undefined ? <Join {...params} /> : <Redirect to={`/match/${held.id}`} replace />;
}

function Join({ code, id = "" }: Target): ReactNode {
  const [, navigate] = useLocation();
  // If the answer is lost, trying again gives the seat that was taken.
  const [key] = useState(newId);
  const find = useCallback(async () => {
    const match =
      code === undefined ? (await ask(LISTING, { id })).match : (await ask(INVITATION, { code })).invitation;
    if (match !== null) return match;
    throw new ServerError("NOT_FOUND", "No match has that id.");
  }, [code, id]);
  const { data: match, error, retry } = useAnswer(find);
  const known = useGame(match?.game);
  if (error !== undefined) return <ServerProblem error={error} onRetry={retry} />;
  if (known.error !== undefined) return <ServerProblem error={known.error} onRetry={known.retry} />;
  if (match === undefined || known.data === undefined) return <Loading>Finding the match…</Loading>;
  if (tokenOf(match.id) !== null || match.status === "FINISHED") return <Redirect to={`/match/${match.id}`} replace />;

  async function join(profile: string, deck?: string[]): Promise<void> {
    try {
      const ticket =
        code === undefined
          ? (await ask(JOIN_OPEN, { id, profile, key, deck })).joinOpenMatch
          : (await ask(JOIN, { code, profile, key, deck })).joinMatch;
      navigate(holdSeat(ticket), { replace: true });
    } catch (refusal) {
      // It may have filled or ended since the invitation was read.
      if (!(refusal as ServerError).isPassing) retry();
      throw refusal;
    }
  }
  return <Invitation game={known.data} match={match} join={join} />;
}
