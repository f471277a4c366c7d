import { counted, findGame, InputError, messageOf } from "@deckwright/engine";
import { Copy, Link2, Play, Trash2 } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { type RouteComponentProps, useLocation } from "wouter";
import { titleOf } from "../games/catalogue.ts";
import { useAnswer } from "../online/use-answer.ts";
import { rulesOf } from "../setup/choice.ts";
import { ownSetOf } from "../setup/own-set.ts";
import { Button, ButtonRow, LinkButton } from "../ui/button.tsx";
import { DeleteQuestion } from "../ui/delete-question.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Alert, Loading, Problem } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { plainWords } from "../ui/plain-words.ts";
import { CardGrid, type DeckEditor } from "./card-grid.tsx";
import {
  codeOf,
  countsOf,
  type Deck,
  deckOfCode,
  keepDeck,
  LAB_SET,
  MAX_DECK_NAME,
  misfitOf,
  NOT_STORED,
  ownDecks,
} from "./deck.ts";
import { rememberDeck, useDecks } from "./deck-picker.tsx";
import styles from "./decks.module.css";
import { Workbench } from "./workbench.ts";

/** Dearer cards share the last bar. */
const LAST_COST = 7;

/** Throws an InputError or a ServerError. */
async function benchFor(game: string, set: string): Promise<Workbench> {
  if (set !== LAB_SET) return new Workbench(findGame(game), await rulesOf(game, { set }, {}));
  const own = ownSetOf(game);
  if (own === null)
    throw new InputError("It is built from a set in the lab. Open that set there, and choose Playtest.");
  return new Workbench(findGame(game), await rulesOf(game, { sheet: own.sheet }, own.settings ?? {}));
}

function Summary({ bench, ids }: { readonly bench: Workbench; readonly ids: readonly string[] }): ReactNode {
  const { cards } = bench.rules;
  const costs = bench.positionsOf(ids).flatMap((card) => cards[card].cost ?? []);
  const bars = [...Array(LAST_COST + 1).keys()].map(
    (cost) => costs.filter((each) => Math.min(each, LAST_COST) === cost).length,
  );
  const counts = countsOf(ids);
  return (
    <>
      <div className={styles.curve} role="img" aria-label={`Cards by cost, from 0: ${bars.join(", ")}`}>
        {[...bars.entries()].map(([cost, count]) => (
          <span key={cost}>
            <i style={{ height: `${(40 * count) / Math.max(1, ...bars)}px` }} />
            {cost === LAST_COST ? `${cost}+` : cost}
          </span>
        ))}
      </div>
      <p className={styles.hint}>
        Average cost:{" "}
        {costs.length === 0 ? "none yet" : (costs.reduce((sum, cost) => sum + cost) / costs.length).toFixed(1)}
      </p>
      <ul className={styles.list} aria-label="In this deck">
        {bench.offered
          .filter((card) => counts.has(cards[card].id))
          .map((card) => (
            <li key={card} data-peek={card}>
              <i>{cards[card].cost ?? "?"}</i> <span>{cards[card].name}</span> <b>×{counts.get(cards[card].id)}</b>
            </li>
          ))}
      </ul>
    </>
  );
}

function ShareDialog({ deck, onClose }: { readonly deck: Deck; onClose(): void }): ReactNode {
  const [note, setNote] = useState("");
  const url = new URL(`#/shared-deck/${deck.game}/${codeOf(deck)}`, location.href).href;
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setNote("Link copied.");
    } catch {
      setNote("This browser would not copy it. Select the link above, and copy it yourself.");
    }
  }
  return (
    <Dialog title="Share this deck" onClose={onClose}>
      <p>
        The link holds the deck's name and cards as they are now.
        {deck.set === LAB_SET && " Whoever opens it needs your set in their lab too."}
      </p>
      <input aria-label="Link to this deck" readOnly value={url} onFocus={({ target }) => target.select()} />
      <Button look="primary" onClick={copy}>
        <Copy size={18} /> Copy link
      </Button>
      <p role="status">{note}</p>
    </Dialog>
  );
}

function Builder({ deck, bench }: { readonly deck: Deck; readonly bench: Workbench }): ReactNode {
  const [, navigate] = useLocation();
  const [problem, setProblem] = useState<string | null>(null);
  const [opened, setOpened] = useState<"share" | "delete" | null>(null);
  const { id, game, cards: ids } = deck;
  const isShared = id === "";
  const isOwn = !isShared && deck.about === undefined;
  const missing = ids.filter((card) => !bench.has(card));
  const misfit = misfitOf(bench.game, bench.rules, deck);

  function change(changes: (stored: Deck) => Partial<Deck>): void {
    setProblem(null);
    ownDecks.change(id, (stored = deck) => ({ ...stored, ...changes(stored) })).catch(() => setProblem(NOT_STORED));
  }
  const editor: DeckEditor = {
    add(card: number): void {
      const obstacle = bench.obstacle(ids, card);
      if (obstacle !== null) setProblem(obstacle);
      // Asked again of what is stored, which a quick tap or another tab may have changed.
      else
        change(({ cards }) => (bench.obstacle(cards, card) ? {} : { cards: [...cards, bench.rules.cards[card].id] }));
    },
    remove: (card: string): void =>
      change(({ cards }) => ({ cards: cards.filter((_, at) => at !== cards.lastIndexOf(card)) })),
  };
  const copy = (): Promise<void> =>
    keepDeck({ ...deck, name: isShared ? deck.name : `${deck.name} copy` }).then(navigate, (error: unknown) =>
      setProblem(messageOf(error)),
    );
  const play = (): Promise<void> =>
    rememberDeck(game, id).then(() => navigate(`/new/${game}${deck.set === LAB_SET ? "/own" : ""}`));
  const remove = (): Promise<void> => ownDecks.remove(id).then(() => navigate(`/decks/${game}`, { replace: true }));

  return (
    <div className={styles.builder}>
      <aside className={styles.side} aria-label="Deck">
        {isOwn ? (
          <input
            aria-label="Deck name"
            defaultValue={deck.name}
            maxLength={MAX_DECK_NAME}
            onChange={({ target: { value } }) => change(() => ({ name: value.trim() || "Unnamed deck" }))}
          />
        ) : (
          <h2>{deck.name}</h2>
        )}
        <p className={styles.hint}>
          {isOwn ? "Tap a card to add it, or hold it to read it. Every change is kept." : deck.about}
          {isShared && "Someone shared this deck. Keep it to play or change it."}
        </p>
        <ButtonRow>
          <Button onClick={() => setOpened("share")}>
            <Link2 size={18} /> Share
          </Button>
          {!isShared && (
            <Button onClick={copy}>
              <Copy size={18} /> {isOwn ? "Copy" : "Copy and edit"}
            </Button>
          )}
          {isOwn && (
            <Button look="icon" aria-label="Delete deck" title="Delete deck" onClick={() => setOpened("delete")}>
              <Trash2 />
            </Button>
          )}
        </ButtonRow>
        <Alert>{missing.length > 0 && `This set does not have: ${[...new Set(missing)].join(", ")}.`}</Alert>
        {missing.length > 0 && isOwn && (
          <Button onClick={() => change(({ cards }) => ({ cards: cards.filter((card) => bench.has(card)) }))}>
            Remove those cards
          </Button>
        )}
        <Summary bench={bench} ids={ids} />
      </aside>
      <CardGrid bench={bench} ids={ids} editor={isOwn ? editor : undefined} />
      <footer className={styles.bar}>
        <Alert>{problem ?? (ids.length >= bench.size && missing.length === 0 && misfit)}</Alert>
        <p role="status">
          <b>{ids.length}</b> of {counted(bench.size, "card")}
        </p>
        <LinkButton href={`/decks/${game}`}>All decks</LinkButton>
        {isShared ? (
          <Button look="primary" onClick={copy}>
            Keep it
          </Button>
        ) : (
          <Button look="primary" disabled={misfit !== null} onClick={play}>
            <Play size={18} fill="currentColor" /> Play
          </Button>
        )}
      </footer>
      {opened === "share" && <ShareDialog deck={deck} onClose={() => setOpened(null)} />}
      {opened === "delete" && (
        <DeleteQuestion what={`“${deck.name}”`} onDelete={remove} onClose={() => setOpened(null)} />
      )}
    </div>
  );
}

function DeckScreen({ deck }: { readonly deck: Deck }): ReactNode {
  const { game, set } = deck;
  const { data: bench, error } = useAnswer(useCallback(() => benchFor(game, set), [game, set]));
  if (error !== undefined)
    return <Problem title="This deck's cards cannot be shown">{plainWords(error.message, findGame(game))}</Problem>;
  if (bench === undefined) return <Loading />;
  return (
    <Page title={`A deck for ${titleOf(game)}`} wide>
      <Builder deck={deck} bench={bench} />
    </Page>
  );
}

type Target = { readonly game: string; readonly id?: string; readonly code?: string };

/** By `id` for a kept or ready-made deck, or by `code` for one from a link. */
export default function BuilderPage({ params: { game, id, code } }: RouteComponentProps<Target>): ReactNode {
  const decks = useDecks(game);
  if (decks === null) return <Loading />;
  // Every game with decks has ready-made ones.
  const deck = code === undefined ? decks.find((each) => each.id === id) : decks.length > 0 && deckOfCode(game, code);
  if (deck) return <DeckScreen deck={deck} />;
  const cause =
    code === undefined
      ? "This browser does not have it. To pass a deck on, use its Share button."
      : "This link is damaged. It may be cut short.";
  return <Problem title="No such deck">{cause}</Problem>;
}
