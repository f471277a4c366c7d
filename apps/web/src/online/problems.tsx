import type { ReactNode } from "react";
import { titleOf } from "../games/catalogue.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Problem } from "../ui/notice.tsx";
import { type ServerError, UNREACHABLE } from "./api.ts";

interface DeadEndProps {
  readonly title: string;
  readonly children: ReactNode;
  readonly wayOn?: ReactNode;
}

export function DeadEnd({ title, children, wayOn }: DeadEndProps): ReactNode {
  const lobby = (
    <LinkButton look={wayOn ? "plain" : "primary"} href="/online">
      Find a match
    </LinkButton>
  );
  return (
    <Problem
      title={title}
      waysOn={
        <>
          {wayOn}
          {lobby}
        </>
      }
    >
      {children}
    </Problem>
  );
}

export function ServerProblem({ error, onRetry }: { readonly error: ServerError; onRetry(): void }): ReactNode {
  if (error.code === "NOT_FOUND") return <DeadEnd title="No such match">{error.message}</DeadEnd>;
  const retry = (
    <Button look="primary" onClick={onRetry}>
      Try again
    </Button>
  );
  return (
    <Problem title={error.code === UNREACHABLE ? "No connection" : "The server refused"} waysOn={retry}>
      {error.message}
    </Problem>
  );
}

/** For a match that ended before it began. */
export function CalledOff({ game, isExpired }: { readonly game: string; readonly isExpired: boolean }): ReactNode {
  const fresh = (
    <LinkButton look="primary" href={`/new/${game}/friend`}>
      New match of {titleOf(game)}
    </LinkButton>
  );
  return (
    <DeadEnd title={isExpired ? "This match has expired" : "This match was cancelled"} wayOn={fresh}>
      {isExpired ? "It waited too long for its players." : "It was called off before the start."}
    </DeadEnd>
  );
}
