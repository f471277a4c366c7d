import { counted } from "@deckwright/engine";
import { Bot } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { titleOf } from "../games/catalogue.ts";
import { Button, ButtonRow, LinkButton } from "../ui/button.tsx";
import { Alert } from "../ui/notice.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import { command } from "./api.ts";
import styles from "./online.module.css";
import { FILL, type MatchState, RESIGN } from "./operations.ts";
import { SeatRow } from "./seat-row.tsx";
import { dropSeat } from "./tickets.ts";

function Invite({ code, game }: { readonly code: string; readonly game: string }): ReactNode {
  return (
    <section className={styles.invite}>
      <h2>Give your friends this code</h2>
      <p className={styles.code} role="img" aria-label={`Code ${[...code].join(" ")}`}>
        {[...[...code].entries()].map(([place, letter]) => (
          <span key={place}>{letter}</span>
        ))}
      </p>
      <ShareLink route={`/join/${code}`} label="Link to this match" title={`Play ${titleOf(game)} with me`} />
    </section>
  );
}

interface WayOutProps {
  readonly match: MatchState;
  readonly token: string;
  onProblem(problem: string): void;
}

/** Before the start, the creator can call the match off, and a guest can give their seat back. */
export function WayOut({ match: { id, isCreator }, token, onProblem }: WayOutProps): ReactNode {
  const [, navigate] = useLocation();
  async function leave(): Promise<void> {
    const problem = await command(RESIGN, { token });
    if (problem !== null) return onProblem(problem);
    if (isCreator) return;
    dropSeat(id);
    navigate("/online", { replace: true });
  }
  return <Button onClick={leave}>{isCreator ? "Cancel match" : "Leave"}</Button>;
}

interface WaitingProps {
  readonly match: MatchState;
  readonly token: string | null;
  readonly connection: ReactNode;
}

export function WaitingRoom({ match, token, connection }: WaitingProps): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  const open = match.players.filter((player) => player.open).length;
  return (
    <Page title={titleOf(match.game)} tools={connection}>
      {match.code !== null && <Invite code={match.code} game={match.game} />}
      <Panel title={`Waiting for ${counted(open, "more player")}`}>
        <SeatRow match={match} you={match.seat} />
        <p className={styles.hint}>
          It starts when every seat is taken and everyone is here.{match.listed && " Anyone can join from the lobby."}
        </p>
      </Panel>
      <Alert>{problem}</Alert>
      <ButtonRow>
        {token !== null && match.isCreator && (
          <Button onClick={() => command(FILL, { token }).then(setProblem)}>
            <Bot size={18} /> Fill with bots
          </Button>
        )}
        {token !== null && <WayOut match={match} token={token} onProblem={setProblem} />}
        {token === null && match.listed && (
          <LinkButton look="primary" href={`/open/${match.id}`}>
            Join
          </LinkButton>
        )}
      </ButtonRow>
    </Page>
  );
}
