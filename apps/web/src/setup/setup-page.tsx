import { defaultBotName, type Game, games, messageOf } from "@deckwright/engine";
import { type FormEvent, type ReactNode, useState } from "react";
import { type RouteComponentProps, useLocation } from "wouter";
import { titleOf } from "../games/catalogue.ts";
import { Button } from "../ui/button.tsx";
import { Alert, Problem } from "../ui/notice.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { type MatchChoice, startLocal } from "./choice.ts";
import { HostingFields, USUAL_HOSTING } from "./hosting-fields.tsx";
import { ownSetOf } from "./own-set.ts";
import { Opponents, ProfilePicker, useProfile } from "./players.tsx";
import { SettingsFields } from "./settings-fields.tsx";
import styles from "./setup.module.css";

/** `variant` says what the screen opens on: a `friend` to play, or one's `own` set. */
function SetupForm({ game, variant }: { readonly game: Game; readonly variant?: string }): ReactNode {
  const [, navigate] = useLocation();
  const [profile, setProfile] = useProfile();
  const [ownSet] = useState(() => ownSetOf(game.name));
  const playtested = variant === "own" ? ownSet : null;
  const [opponents, setOpponents] = useState(() =>
    Array.from({ length: (playtested?.players ?? 2) - 1 }, () => (variant === "friend" ? null : defaultBotName(game))),
  );
  const [settings, setSettings] = useState<MatchChoice["settings"]>(playtested?.settings ?? {});
  const changed = Object.keys(settings).length;
  const [seed, setSeed] = useState("");
  const [usesOwnSet, setUsesOwnSet] = useState(variant === "own");
  const [hosting, setHosting] = useState(USUAL_HOSTING);
  const [problem, setProblem] = useState<string | null>(null);
  const [isStarting, setStarting] = useState(false);
  const isOnline = opponents.includes(null);
  const cards = usesOwnSet && ownSet !== null ? ownSet.sheet : null;

  async function start(event: FormEvent): Promise<void> {
    event.preventDefault();
    setStarting(true);
    const choice = { game, profile, bots: [null, ...opponents], settings, cards, seed: seed || null };
    try {
      if (isOnline) navigate(await (await import("../online/create.ts")).startOnline(choice, hosting));
      else navigate(await startLocal(choice));
    } catch (error) {
      setProblem(messageOf(error));
      setStarting(false);
    }
  }

  return (
    <form className={styles.form} onSubmit={start}>
      <Panel title="Play as">
        <ProfilePicker value={profile} onChange={setProfile} />
      </Panel>
      <Panel title="Against">
        <Opponents game={game} value={opponents} onChange={setOpponents} />
        {ownSet !== null && (
          <label className={styles.check}>
            <input type="checkbox" checked={usesOwnSet} onChange={({ target }) => setUsesOwnSet(target.checked)} />
            Use my set from the lab: {ownSet.name}
          </label>
        )}
      </Panel>
      {isOnline && <HostingFields game={game} sendsOwnSet={cards !== null} value={hosting} onChange={setHosting} />}
      <details className={styles.rules}>
        <summary>House rules{changed > 0 && ` (${changed} changed)`}</summary>
        <SettingsFields game={game} value={settings} onChange={setSettings} />
        <div className={styles.fields}>
          <label>
            <span>Seed, to repeat a deal</span>
            <input
              name="seed"
              value={seed}
              maxLength={100}
              placeholder="fresh"
              onChange={({ target }) => setSeed(target.value)}
            />
          </label>
        </div>
      </details>
      <Alert>{problem}</Alert>
      <Button type="submit" look="primary" className={styles.start} disabled={isStarting}>
        {isOnline ? "Create match" : "Start"}
      </Button>
    </form>
  );
}

export default function SetupPage({ params }: RouteComponentProps<{ game: string; variant?: string }>): ReactNode {
  const game = games.find(({ name }) => name === params.game);
  if (game === undefined) return <Problem title="No such game">There is no game called “{params.game}”.</Problem>;
  return (
    <Page title={`New match of ${titleOf(game.name)}`}>
      <SetupForm game={game} variant={params.variant} />
    </Page>
  );
}
