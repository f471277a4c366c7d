import { games, messageOf, PROFILES, type Rules, type Setting } from "@deckwright/engine";
import { type ReactNode, useCallback, useState } from "react";
import { DeckPicker, fittingCards, useChosenDeck } from "../decks/deck-picker.tsx";
import { titleOf } from "../games/catalogue.ts";
import type { GameInfo } from "../session/session.ts";
import { ProfilePicker, useProfile } from "../setup/players.tsx";
import { Button, LinkButton } from "../ui/button.tsx";
import { Alert } from "../ui/notice.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { ask } from "./api.ts";
import styles from "./online.module.css";
import { RULES, type Summary } from "./operations.ts";
import { DeadEnd } from "./problems.tsx";
import { SeatRow } from "./seat-row.tsx";
import { useAnswer } from "./use-answer.ts";

type Invited = Summary & { readonly settings: unknown };

const WARNINGS = {
  CARDS: "It uses its creator's own set of cards.",
  DECKS: "Its creator chose the decks, and so knows what they hold.",
  SEED: "Its creator chose the seed, and so can know every hidden card.",
};

function termsOf({ custom, settings, turnSeconds }: Invited, specs: Readonly<Record<string, Setting>>): string[] {
  const changed = Object.entries(settings as object).filter(
    ([key, value]) => key in specs && specs[key].default !== value,
  );
  return [
    ...custom.flatMap((choice) => (choice === "SETTINGS" ? [] : WARNINGS[choice])),
    ...changed.map(
      ([key, value]) => `${specs[key].about.replace(/\.$/, "")}: ${value} (usually ${specs[key].default}).`,
    ),
    ...(custom.length === 0 ? ["The usual cards and rules."] : []),
    ...(turnSeconds === null ? [] : [`${turnSeconds} seconds for each decision.`]),
  ];
}

interface InvitationProps {
  readonly game: GameInfo;
  readonly match: Invited;
  join(profile: string, deck?: string[]): Promise<void>;
}

export function Invitation({ game, match, join }: InvitationProps): ReactNode {
  const { id } = match;
  const deckGame = games.find(({ name, cards }) => name === game.name && cards && !match.custom.includes("DECKS"));
  const askRules = useCallback(
    async () => (deckGame === undefined ? null : (((await ask(RULES, { id })).match?.rules ?? null) as Rules | null)),
    [deckGame, id],
  );
  const { data: rules = null } = useAnswer(askRules);
  const deck = useChosenDeck(game.name);
  const [usual, keepProfile] = useProfile();
  const isFree = (id: string): boolean => !match.players.some(({ profile }) => profile?.id === id);
  // Two of one name are allowed, but nobody should become one by default.
  const [profile, setProfile] = useState(() => [usual, ...PROFILES.map(({ id }) => id)].find(isFree) ?? usual);
  const choose = (id: string): void => {
    keepProfile(id);
    setProfile(id);
  };
  const [problem, setProblem] = useState<string | null>(null);
  const [isJoining, setJoining] = useState(false);
  if (match.status !== "WAITING" && !isJoining) {
    const watch = (
      <LinkButton look="primary" href={`/match/${match.id}`}>
        Watch it
      </LinkButton>
    );
    return (
      <DeadEnd title="This match is full" wayOn={watch}>
        Every seat has been taken.
      </DeadEnd>
    );
  }
  async function takeSeat(): Promise<void> {
    setJoining(true);
    try {
      const known = rules ?? (await askRules());
      await join(profile, deckGame && known ? fittingCards(deckGame, known, deck.chosen) : undefined);
    } catch (error) {
      setProblem(messageOf(error));
      setJoining(false);
    }
  }
  return (
    <Page title={`Join a match of ${game.title ?? titleOf(game.name)}`}>
      <Panel title="At the table">
        <SeatRow match={match} />
        <ul className={styles.terms} aria-label="Rules">
          {termsOf(match, game.settings ?? {}).map((term) => (
            <li key={term}>{term}</li>
          ))}
        </ul>
      </Panel>
      <Panel title="Play as">
        <ProfilePicker value={profile} onChange={choose} />
      </Panel>
      {deckGame && (
        <Panel title="Deck">
          <DeckPicker label="Your deck" game={deckGame} rules={rules} {...deck} />
        </Panel>
      )}
      <Alert>{problem}</Alert>
      <Button look="primary" className={styles.big} disabled={isJoining} onClick={takeSeat}>
        Take a seat
      </Button>
      <LinkButton href={`/match/${match.id}`}>Only watch</LinkButton>
    </Page>
  );
}
