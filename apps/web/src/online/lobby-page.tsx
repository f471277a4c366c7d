import { Eye } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { LISTINGS, titleOf } from "../games/catalogue.ts";
import { Button, ButtonRow, LinkButton } from "../ui/button.tsx";
import { Alert } from "../ui/notice.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { ask } from "./api.ts";
import styles from "./online.module.css";
import { INVITATION, LISTING, LOBBY, type Summary } from "./operations.ts";
import { seatsIn } from "./players.ts";
import { heldSeats, markOver, tokenOf } from "./tickets.ts";
import { useAnswer } from "./use-answer.ts";

const REFRESH_MS = 4000;

async function openMatches(): Promise<{ total: number; matches: Summary[] }> {
  return (await ask(LOBBY, {})).openMatches;
}

async function unfinishedMatches(): Promise<Summary[]> {
  const seats = heldSeats().filter(({ isOver }) => !isOver);
  const answers = await Promise.all(seats.map(({ id }) => ask(LISTING, { id })));
  return answers.flatMap(({ match }, place) => {
    if (match !== null && match.status !== "FINISHED") return [match];
    markOver(seats[place].id);
    return [];
  });
}

function CodeForm(): ReactNode {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  function find(event: FormEvent): void {
    event.preventDefault();
    // A whole link will do too.
    const code = typed
      .replace(/^.*\/join\//, "")
      .replace(/[^a-z\d]/gi, "")
      .toUpperCase();
    // Asked here, so that a slip can be put right where it was typed.
    ask(INVITATION, { code }).then(
      () => navigate(`/join/${code}`),
      (error: Error) => setProblem(error.message),
    );
  }
  return (
    <>
      <form className={styles.codeForm} onSubmit={find}>
        <input
          aria-label="Code"
          placeholder="CODE"
          required
          maxLength={300}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" look="primary">
          Join
        </Button>
      </form>
      <Alert>{problem}</Alert>
    </>
  );
}

function MatchList({ matches }: { readonly matches: readonly Summary[] }): ReactNode {
  return (
    <ul className={styles.matches}>
      {matches.map((match) => {
        const taken = seatsIn(match).filter((seat) => seat !== null);
        const open = match.players.length - taken.length;
        const facts = [
          taken.map(({ name }) => name).join(", "),
          open > 0 && `${open} open`,
          match.custom.length > 0 && "customised",
        ];
        const isHeld = tokenOf(match.id) !== null;
        return (
          <li key={match.id}>
            <span aria-hidden>{taken.at(0)?.emblem}</span>
            <p>
              <strong>{titleOf(match.game)}</strong>
              {facts.filter(Boolean).join(" · ")}
            </p>
            <LinkButton look="primary" href={`/${isHeld ? "match" : "open"}/${match.id}`}>
              {isHeld ? "Resume" : "Sit down"}
            </LinkButton>
          </li>
        );
      })}
    </ul>
  );
}

export default function LobbyPage(): ReactNode {
  const { data: lobby, error } = useAnswer(openMatches, REFRESH_MS);
  const { data: held = [] } = useAnswer(unfinishedMatches, 4 * REFRESH_MS);
  const others = lobby?.matches.filter(({ id }) => tokenOf(id) === null);
  return (
    <Page title="Play online">
      <Alert>{error?.message}</Alert>
      <Panel title="Have a code?">
        <CodeForm />
      </Panel>
      {held.length > 0 && (
        <Panel title="Your matches">
          <MatchList matches={held} />
        </Panel>
      )}
      <Panel title="Open matches">
        {others !== undefined && others.length > 0 && <MatchList matches={others} />}
        <p className={styles.hint}>
          {others?.length === 0 && "Nobody is waiting just now. "}
          {lobby && lobby.total > lobby.matches.length && `These are the oldest of ${lobby.total}. `}
          Start your own:
        </p>
        <ButtonRow>
          {LISTINGS.map(({ name, title }) => (
            <LinkButton key={name} href={`/new/${name}/friend`}>
              {title}
            </LinkButton>
          ))}
        </ButtonRow>
      </Panel>
      <LinkButton href="/match/demo">
        <Eye size={18} /> Watch two bots play, live
      </LinkButton>
    </Page>
  );
}
