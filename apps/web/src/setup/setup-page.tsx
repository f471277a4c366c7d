import { botNames, defaultBotName, type Game, games, messageOf } from "@deckwright/engine";
import { Layers } from "lucide-react";
import { type FormEvent, type ReactNode, useCallback, useMemo, useState } from "react";
import { type RouteComponentProps, useLocation } from "wouter";
import { DeckPicker, fittingCards, useChosenDeck } from "../decks/deck-picker.tsx";
import { titleOf } from "../games/catalogue.ts";
import { isUnfinished, keptMatch } from "../local/kept.ts";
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
import { BUILT_IN_SET, type CardSource, type MatchChoice, rulesOf } from "./choice.ts";
import { HostingFields, USUAL_HOSTING } from "./hosting-fields.tsx";
import { ownSetOf } from "./own-set.ts";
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
  const [, navigate] = useLocation();
  const [profile, setProfile] = useProfile();
  const [ownSet] = useState(() => ownSetOf(game.name));
  const playtested = variant === "own" ? ownSet : null;
  const [opponents, setOpponents] = useState<(string | null)[]>(() => {
    // A playtest is for judging cards, which takes a bot that plays them well.
    const bot = playtested && builtIn ? defaultBotName(builtIn) : usualBot(builtIn);
    return Array.from({ length: (playtested?.players ?? game.players.min) - 1 }, () =>
      variant === "friend" ? null : bot,
    );
  });
  const [settings, setSettings] = useState<MatchChoice["settings"]>(playtested?.settings ?? {});
  const changed = Object.keys(settings).length;
  const [seed, setSeed] = useState("");
  const [usesOwnSet, setUsesOwnSet] = useState(variant === "own");
  const [chosenSet, setChosenSet] = useState<string | null>(null);
  const [hosting, setHosting] = useState(USUAL_HOSTING);
  const [problem, setProblem] = useState<string | null>(null);
  const [stage, setStage] = useState<"choosing" | "asking" | "starting">("choosing");
  const deck = useChosenDeck(game.name);
  const [botDeck, setBotDeck] = useState<string | null>(null);

  const deckGame = builtIn?.cards && builtIn;
  const ownBots = builtIn === undefined ? [] : botNames(builtIn);
  const isOnline = builtIn === undefined || opponents.some((bot) => bot === null || !ownBots.includes(bot));
  const sets = served?.sets ?? (deckGame ? [BUILT_IN_SET] : []);
  const sheet = usesOwnSet ? ownSet?.sheet : undefined;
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
  const { data: rules = null } = useAnswer(findRules);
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
      await dealMatch(game.name, checked, players, choice.seed ?? undefined);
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
        <Opponents game={game} bots={served?.bots ?? ownBots} value={opponents} onChange={setOpponents} />
      </Panel>
      {(deckGame || sets.length > 1) && (
        <Panel title="Cards">
          {ownSet !== null && (
            <label className={styles.check}>
              <input type="checkbox" checked={usesOwnSet} onChange={({ target }) => setUsesOwnSet(target.checked)} />
              Use my set from the lab: {ownSet.name}
            </label>
          )}
          {sets.length > 1 && sheet === undefined && (
            <label className={styles.choice}>
              Set
              <select value={set} onChange={({ target }) => setChosenSet(target.value)}>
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
                  choose={setBotDeck}
                />
              )}
              <LinkButton href={`/decks/${game.name}${sheet === undefined ? "" : "/own"}`}>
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
          onChange={setHosting}
        />
      )}
      <details className={styles.rules}>
        <summary>House rules{changed > 0 && ` (${changed} changed)`}</summary>
        <SettingsFields game={game} value={settings} onChange={setSettings} />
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
              onChange={({ target }) => setSeed(target.value)}
            />
          </label>
        </div>
      </details>
      <Alert>{problem}</Alert>
      <Button type="submit" look="primary" className={styles.start} disabled={stage === "starting"}>
        {opponents.includes(null) ? "Create match" : "Start"}
      </Button>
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
