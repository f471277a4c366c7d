import type { ResultOf } from "gql.tada";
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
import { servedGames } from "./served-games.ts";
import { heldSeats, markOver, seatWithCode, tokenOf } from "./tickets.ts";
import { useAnswer } from "./use-answer.ts";

const REFRESH_MS = 4000;

const FINISHED_SHOWN = 3;

const publicMatches = (): Promise<ResultOf<typeof LOBBY>> => ask(LOBBY, {});

/** All that are unfinished, and then the latest that were played out, which may have ended unseen. */
async function ownMatches(): Promise<Summary[]> {
  const finished = heldSeats().filter(({ isOver }) => isOver);
  const seats = [...heldSeats().filter(({ isOver }) => !isOver), ...finished.slice(0, FINISHED_SHOWN)];
  const answers = await Promise.all(seats.map(({ id }) => ask(LISTING, { id })));
  return answers.flatMap(({ match }, place) => {
    if (match === null || match.closure !== null) markOver(seats[place].id);
    return match === null || match.closure === "CANCELLED" ? [] : [match];
  });
}

function wayInto({ id, status }: Summary): [label: string, route: string] {
  if (status === "FINISHED") return ["Result", `/match/${id}`];
  if (tokenOf(id) !== null) return ["Resume", `/match/${id}`];
  return status === "WAITING" ? ["Sit down", `/open/${id}`] : ["Watch", `/match/${id}`];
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
    const found = seatWithCode(code) === undefined ? ask(INVITATION, { code }) : Promise.resolve();
    found.then(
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
          match.closure === null ? open > 0 && `${open} open` : "finished",
          match.custom.length > 0 && "customised",
        ];
        const [label, route] = wayInto(match);
        return (
          <li key={match.id}>
            <span aria-hidden>{taken.at(0)?.emblem}</span>
            <p>
              <strong>{titleOf(match.game)}</strong>
              {facts.filter(Boolean).join(" · ")}
            </p>
            <LinkButton look={match.closure === null ? "primary" : "plain"} href={route}>
              {label}
            </LinkButton>
          </li>
        );
      })}
    </ul>
  );
}

export default function LobbyPage(): ReactNode {
  const { data, error } = useAnswer(publicMatches, REFRESH_MS);
  const { data: held = [] } = useAnswer(ownMatches, 4 * REFRESH_MS);
  const { data: games = LISTINGS } = useAnswer<readonly { name: string; title: string }[]>(servedGames);
  const lobby = data?.openMatches;
  const running = data?.runningMatches.matches.filter(({ id }) => tokenOf(id) === null) ?? [];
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
          {games.map(({ name, title }) => (
            <LinkButton key={name} href={`/new/${name}/friend`}>
              {title}
            </LinkButton>
          ))}
        </ButtonRow>
      </Panel>
      {running.length > 0 && (
        <Panel title="Being played now">
          <MatchList matches={running} />
        </Panel>
      )}
      <LinkButton href="/match/demo">
        <Eye size={18} /> Watch two bots play, live
      </LinkButton>
    </Page>
  );
}
