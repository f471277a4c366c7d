import { botNames, defaultBotName, type Game, games, messageOf } from "@deckwright/engine";
import { Layers } from "lucide-react";
import { type FormEvent, type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import { Link, type RouteComponentProps, useLocation } from "wouter";
import { DeckPicker, fittingCards, useChosenDeck } from "../decks/deck-picker.tsx";
import { titleOf } from "../games/catalogue.ts";
import { isUnfinished, keptMatch } from "../local/kept.ts";
import { playtestOf } from "../local/playtest.ts";
import { dealMatch } from "../local/saved.ts";
import { startOnline } from "../online/create.ts";
import { type ServedGame, servedGame } from "../online/served-games.ts";
import { useAnswer } from "../online/use-answer.ts";
import type { GameInfo } from "../session/session.ts";
import { Button, ButtonRow, LinkButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Alert, Loading, Problem } from "../ui/notice.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { plainWords } from "../ui/plain-words.ts";
import { BUILT_IN_SET, type CardSource, rulesOf } from "./choice.ts";
import { type Form, setFormAside, settingsOf, waitingForm } from "./form.ts";
import { HostingFields, USUAL_HOSTING } from "./hosting-fields.tsx";
import { problemText, useOwnSet } from "./own-set.ts";
import { GENTLE_BOT, Opponents, ProfilePicker, useProfile } from "./players.tsx";
import { SettingsFields } from "./settings-fields.tsx";
import styles from "./setup.module.css";

/** The gentle one for a first match, and after that the one that was last played. */
function usualBot(game: Game | undefined): string {
  if (game === undefined) return GENTLE_BOT;
  // What was kept may be damaged.
  const last = Object(keptMatch(game.name)?.sitters?.[1]) as { bot?: unknown };
  return botNames(game).find((name) => name === last.bot) ?? GENTLE_BOT;
}

function ReplaceQuestion({
  game,
  onReplace,
  onClose,
}: {
  game: string;
  onReplace(): void;
  onClose(): void;
}): ReactNode {
  return (
    <Dialog title={`You have an unfinished match of ${titleOf(game)}`} onClose={onClose}>
      <p>A new one takes its place, and the unfinished one is lost.</p>
      <ButtonRow>
        <LinkButton look="primary" href={`/play/${game}`}>
          Continue that match
        </LinkButton>
        <Button onClick={onReplace}>Replace it</Button>
      </ButtonRow>
    </Dialog>
  );
}

interface SetupProps {
  readonly game: GameInfo;
  /** The same game, if the page can play it by itself. */
  readonly builtIn?: Game;
  /** What the server adds to it, once that is known. */
  readonly served?: ServedGame;
  /** What the screen opens on: a `friend` to play, or one's `own` set. */
  readonly variant?: string;
}

function SetupForm({ game, builtIn, served, variant }: SetupProps): ReactNode {
  const [route, navigate] = useLocation();
  const [profile, setProfile] = useProfile();
  const ownSet = useOwnSet(game.name);
  const [form, setForm] = useState((): Form => {
    const waiting = waitingForm(game.name);
    if (waiting?.route === route) return waiting.form;
    const usesOwnSet = variant === "own";
    // A playtest is for judging cards, which takes a bot that plays them well.
    const bot = usesOwnSet && ownSet && builtIn ? defaultBotName(builtIn) : usualBot(builtIn);
    const opponents = Array.from({ length: game.players.min - 1 }, () => (variant === "friend" ? null : bot));
    const blanks = { settings: {}, ownSettings: null, chosenSet: null, seed: "", botDeck: null };
    return { ...blanks, opponents, usesOwnSet, hosting: USUAL_HOSTING };
  });
  useEffect(() => setFormAside(null), []);
  const change = (part: Partial<Form>): void => setForm((last) => ({ ...last, ...part }));
  const { opponents, usesOwnSet, chosenSet, seed, hosting, botDeck } = form;
  const playtested = usesOwnSet ? ownSet : null;
  if (playtested?.players !== form.labPlayers) {
    const labPlayers = playtested?.players;
    const length = labPlayers === undefined ? opponents.length : labPlayers - 1;
    change({ labPlayers, opponents: Array.from({ length }, (_, at) => opponents[Math.min(at, opponents.length - 1)]) });
  }
  const settings = settingsOf(form, ownSet);
  const changed = Object.keys(settings).length;
  const [problem, setProblem] = useState<string | null>(null);
  const [stage, setStage] = useState<"choosing" | "asking" | "starting">("choosing");
  const deck = useChosenDeck(game.name);

  const deckGame = builtIn?.cards && builtIn;
  const ownBots = builtIn === undefined ? [] : botNames(builtIn);
  const isOnline = builtIn === undefined || opponents.some((bot) => bot === null || !ownBots.includes(bot));
  const sets = served?.sets ?? (deckGame ? [BUILT_IN_SET] : []);
  const sheet = playtested?.sheet;
  const set = chosenSet ?? sets.at(0);
  const source = useMemo(
    (): CardSource | null => (sheet !== undefined ? { sheet } : set === undefined ? null : { set }),
    [sheet, set],
  );
  const seats = opponents.length + 1;
  const findRules = useCallback(
    async () => (builtIn === undefined ? null : rulesOf(builtIn.name, source, settings, seats)),
    [builtIn, source, settings, seats],
  );
  const answer = useAnswer(findRules);
  // The last rules that could be worked out are not those of a set that needs mending.
  const rules = playtested?.hasProblem ? null : (answer.data ?? null);
  const botsDeck = deck.decks.find(({ id }) => id === botDeck);

  async function start(): Promise<void> {
    setStage("starting");
    const choice = { game, profile, bots: [null, ...opponents], settings, source, seed: seed || null };
    try {
      const checked = await findRules();
      const [mine, theirs] = [deck.chosen, botsDeck].map((each) =>
        deckGame && checked ? fittingCards(deckGame, checked, each) : undefined,
      );
      // In place of this screen, so that Back does not lead to it.
      if (isOnline || checked === null) return navigate(await startOnline(choice, mine, hosting), { replace: true });
      const players = choice.bots.map((bot) => (bot === null ? { profile, deck: mine } : { bot, deck: theirs }));
      const playtest = playtested ? playtestOf(playtested, settings) : undefined;
      await dealMatch(game.name, checked, players, { seed: choice.seed ?? undefined, playtest });
      navigate(`/play/${game.name}`, { replace: true });
    } catch (error) {
      setProblem(plainWords(messageOf(error), game));
      setStage("choosing");
    }
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!isOnline && isUnfinished(game.name)) setStage("asking");
    else void start();
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <Panel title="Play as">
        <ProfilePicker value={profile} onChange={setProfile} />
      </Panel>
      <Panel title="Against">
        <Opponents
          game={game}
          bots={served?.bots ?? ownBots}
          value={opponents}
          onChange={(next) => change({ opponents: next })}
        />
      </Panel>
      {(deckGame || sets.length > 1) && (
        <Panel title="Cards">
          {ownSet !== null && (
            <label className={styles.check}>
              <input
                type="checkbox"
                checked={usesOwnSet}
                onChange={({ target }) => change({ usesOwnSet: target.checked })}
              />
              Use my set from the lab: {ownSet.name}
            </label>
          )}
          {usesOwnSet && (ownSet === null || ownSet.hasProblem) && (
            <Alert>
              {ownSet === null
                ? `The lab has no set for this game, so this match uses the ${set} one.`
                : problemText(ownSet)}{" "}
              <Link href="/lab">Open the lab</Link>
            </Alert>
          )}
          {sets.length > 1 && sheet === undefined && (
            <label className={styles.choice}>
              Set
              <select value={set} onChange={({ target }) => change({ chosenSet: target.value })}>
                {sets.map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </label>
          )}
          {deckGame && (
            <>
              <DeckPicker label="Your deck" game={deckGame} rules={rules} {...deck} />
              {!isOnline && (
                <DeckPicker
                  label="Bots' deck"
                  game={deckGame}
                  {...{ rules }}
                  decks={deck.decks}
                  chosen={botsDeck}
                  choose={(id) => change({ botDeck: id })}
                />
              )}
              <LinkButton
                href={`/decks/${game.name}${sheet === undefined ? "" : "/own"}`}
                onClick={() => setFormAside({ game: game.name, route, form })}
              >
                <Layers size={18} /> Build a deck
              </LinkButton>
            </>
          )}
        </Panel>
      )}
      {isOnline && (
        <HostingFields
          game={game}
          hasFriend={opponents.includes(null)}
          sendsOwnSet={sheet !== undefined}
          value={hosting}
          onChange={(next) => change({ hosting: next })}
        />
      )}
      <details className={styles.rules}>
        <summary>House rules{changed > 0 && ` (${changed} changed)`}</summary>
        <SettingsFields
          game={game}
          value={settings}
          onChange={(next) => change(playtested ? { ownSettings: next } : { settings: next })}
        />
        <div className={styles.fields}>
          <label>
            <span>
              <b>Seed</b> Any word, to repeat a deal
            </span>
            <input
              name="seed"
              value={seed}
              maxLength={100}
              placeholder="fresh"
              onChange={({ target }) => change({ seed: target.value })}
            />
          </label>
        </div>
      </details>
      <div className={styles.start}>
        <Alert>{problem}</Alert>
        <Button type="submit" look="primary" disabled={stage === "starting" || playtested?.hasProblem}>
          {opponents.includes(null) ? "Create match" : "Start"}
        </Button>
      </div>
      {stage === "asking" && (
        <ReplaceQuestion game={game.name} onReplace={start} onClose={() => setStage("choosing")} />
      )}
    </form>
  );
}

export default function SetupPage({ params }: RouteComponentProps<{ game: string; variant?: string }>): ReactNode {
  const builtIn = games.find(({ name }) => name === params.game);
  // A playtest is a part of the lab, which asks nothing of the server.
  const isPlaytest = builtIn !== undefined && params.variant === "own";
  const find = useCallback(async () => (isPlaytest ? undefined : servedGame(params.game)), [params.game, isPlaytest]);
  const { data: served, error } = useAnswer(find);
  const game = builtIn ?? served;
  if (game === undefined) {
    if (error === undefined) return <Loading />;
    return <Problem title={error.isPassing ? "No connection" : "No such game"}>{error.message}</Problem>;
  }
  return (
    <Page title={`New match of ${game.title ?? titleOf(game.name)}`}>
      <SetupForm {...{ game, builtIn, served }} variant={params.variant} />
    </Page>
  );
}
