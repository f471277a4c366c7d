import { counted, findGame, InputError, messageOf } from "@deckwright/engine";
import { Copy, Link2, Play, Trash2 } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { Link, type RouteComponentProps, useLocation } from "wouter";
import { titleOf } from "../games/catalogue.ts";
import { useAnswer } from "../online/use-answer.ts";
import { rulesOf } from "../setup/choice.ts";
import { setFormAside, settingsOf, type WaitingForm, waitingForm, wayToForm } from "../setup/form.ts";
import { type OwnSet, problemText, useOwnSet } from "../setup/own-set.ts";
import { Button, ButtonRow, LinkButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Alert, Loading, Problem } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { plainWords } from "../ui/plain-words.ts";
import { DeleteQuestion } from "../ui/question.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import { CardGrid, type DeckEditor } from "./card-grid.tsx";
import {
  codeOf,
  countsOf,
  type Deck,
  deckOfCode,
  keepDeck,
  LAB_SET,
  labSetOf,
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

/** The form that waits for this deck, as it will be when the deck is played. */
function formFor({ game, set }: Pick<Deck, "game" | "set">): WaitingForm | null {
  const waiting = waitingForm(game);
  return waiting && set === LAB_SET ? { ...waiting, form: { ...waiting.form, usesOwnSet: true } } : waiting;
}

/** Under the rules of the match that is being set up, if there is one. Throws an InputError or a ServerError. */
async function benchFor(game: string, set: string, own: OwnSet | null): Promise<Workbench> {
  const form = formFor({ game, set })?.form;
  const settings = form && settingsOf(form, own);
  if (set !== LAB_SET) return new Workbench(findGame(game), await rulesOf(game, { set }, settings ?? {}));
  if (own === null) throw new InputError("Open that set in the lab first.");
  if (own.hasProblem) throw new InputError(problemText(own));
  return new Workbench(findGame(game), await rulesOf(game, { sheet: own.sheet }, settings ?? own.settings ?? {}));
}

const originOf = ({ labSet }: Deck): string =>
  `This deck was built from ${labSet ? `“${labSet.name}”` : "a set in a lab"}.`;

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
  return (
    <Dialog title="Share this deck" onClose={onClose}>
      <p>
        The link holds the deck's name and cards as they are now.
        {deck.set === LAB_SET && " Whoever opens it needs your set in their lab too."}
      </p>
      <ShareLink route={`/shared-deck/${deck.game}/${codeOf(deck)}`} label="Link to this deck" title={deck.name} />
    </Dialog>
  );
}

interface BuilderProps {
  readonly deck: Deck;
  readonly bench: Workbench;
  /** The lab's present set, if the deck was built from another. */
  readonly otherSet: OwnSet | null;
}

function Builder({ deck, bench, otherSet }: BuilderProps): ReactNode {
  const [, navigate] = useLocation();
  const [problem, setProblem] = useState<string | null>(null);
  const [opened, setOpened] = useState<"share" | "delete" | null>(null);
  const { id, game, cards: ids } = deck;
  const isShared = id === "";
  const isOwn = !isShared && deck.about === undefined;
  const missing = ids.filter((card) => !bench.has(card));
  const misfit = misfitOf(bench.game, bench.rules, deck);

  async function change(changes: (stored: Deck) => Partial<Deck>): Promise<void> {
    setProblem(null);
    if (!(await ownDecks.change(id, (stored = deck) => ({ ...stored, ...changes(stored) })))) setProblem(NOT_STORED);
  }
  const editor: DeckEditor = {
    add(card: number): void {
      const obstacle = bench.obstacle(ids, card);
      if (obstacle !== null) setProblem(obstacle);
      // Asked again of what is stored, which a quick tap or another tab may have changed.
      else
        void change(({ cards }) =>
          bench.obstacle(cards, card) ? {} : { cards: [...cards, bench.rules.cards[card].id] },
        );
    },
    remove: (card: string): void =>
      void change(({ cards }) => ({ cards: cards.filter((_, at) => at !== cards.lastIndexOf(card)) })),
  };
  const copy = (): Promise<void> =>
    keepDeck({ ...deck, name: isShared ? deck.name : `${deck.name} copy` }).then(navigate, (error: unknown) =>
      setProblem(messageOf(error)),
    );
  async function play(): Promise<void> {
    await rememberDeck(game, id);
    const waiting = formFor(deck);
    setFormAside(waiting);
    navigate(waiting?.route ?? `/new/${game}${deck.set === LAB_SET ? "/own" : ""}`);
  }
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
        {otherSet !== null && (
          <Alert>
            {originOf(deck)} The lab now has another set open, “{otherSet.name}”
            {missing.length > 0 && `, which lacks ${counted(new Set(missing).size, "card")} of this deck`}.{" "}
            <Link href="/lab">Open the lab</Link>
          </Alert>
        )}
        {otherSet !== null && isOwn && (
          <Button onClick={() => change(() => ({ labSet: labSetOf(otherSet) }))}>Move it to the open set</Button>
        )}
        <Alert>
          {missing.length > 0 && otherSet === null && `This set does not have: ${[...new Set(missing)].join(", ")}.`}
        </Alert>
        {missing.length > 0 && otherSet === null && isOwn && (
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
      {opened === "delete" && <DeleteQuestion what={`“${deck.name}”`} onYes={remove} onClose={() => setOpened(null)} />}
    </div>
  );
}

function DeckScreen({ deck }: { readonly deck: Deck }): ReactNode {
  const { game, set } = deck;
  const own = useOwnSet(game);
  const { data: bench, error } = useAnswer(useCallback(() => benchFor(game, set, own), [game, set, own]));
  const back = wayToForm(game);
  if (error !== undefined) {
    const waysOn = (
      <>
        {set === LAB_SET && <LinkButton href="/lab">Open the lab</LinkButton>}
        {back && <LinkButton href={back.href}>{back.label}</LinkButton>}
      </>
    );
    return (
      <Problem title="This deck's cards cannot be shown" waysOn={waysOn}>
        {set === LAB_SET && originOf(deck)} {plainWords(error.message, findGame(game))}
      </Problem>
    );
  }
  if (bench === undefined) return <Loading />;
  const isOfOther = set === LAB_SET && own?.id !== deck.labSet?.id;
  return (
    <Page title={`A deck for ${titleOf(game)}`} back={back} wide>
      <Builder deck={deck} bench={bench} otherSet={isOfOther ? own : null} />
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
