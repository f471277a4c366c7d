import { type Card, counted, games, messageOf } from "@deckwright/engine";
import { builtInCards } from "@deckwright/sheets";
import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { Link, type RouteComponentProps, useLocation } from "wouter";
import { portraitUrl } from "../art/portrait.ts";
import { titleOf } from "../games/catalogue.ts";
import { servedGame } from "../online/served-games.ts";
import { useAnswer } from "../online/use-answer.ts";
import { BUILT_IN_SET } from "../setup/choice.ts";
import { waitingForm, wayToForm } from "../setup/form.ts";
import { useOwnSet } from "../setup/own-set.ts";
import { Button } from "../ui/button.tsx";
import { Alert, Loading, Problem } from "../ui/notice.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { DeleteQuestion } from "../ui/question.tsx";
import { type Deck, keepDeck, LAB_SET, labSetOf, ownDecks } from "./deck.ts";
import { useDecks } from "./deck-picker.tsx";
import styles from "./decks.module.css";

const PORTRAITS = 3;

function DeckList({ decks, cards }: { readonly decks: readonly Deck[]; readonly cards: readonly Card[] }): ReactNode {
  const [doomed, setDoomed] = useState<Deck | null>(null);
  return (
    <>
      <ul className={styles.decks}>
        {decks.map((deck) => {
          const { id, game, name, about, set, labSet } = deck;
          const shown = [...new Set(deck.cards)].flatMap((each) => cards.find((card) => card.id === each) ?? []);
          const from =
            set === BUILT_IN_SET ? "" : `, from ${set === LAB_SET ? (labSet?.name ?? "a set in the lab") : set}`;
          return (
            <li key={id}>
              <Link href={`/deck/${game}/${id}`}>
                <span className={styles.portraits}>
                  {shown.slice(0, PORTRAITS).map((card) => (
                    <img key={card.id} src={portraitUrl(card)} alt="" />
                  ))}
                </span>
                <span>
                  <b>{name}</b> {about ?? counted(deck.cards.length, "card") + from}
                </span>
              </Link>
              {about === undefined && (
                <Button look="icon" aria-label={`Delete ${name}`} title="Delete" onClick={() => setDoomed(deck)}>
                  <Trash2 />
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {doomed && (
        <DeleteQuestion
          what={`“${doomed.name}”`}
          onYes={() => ownDecks.remove(doomed.id)}
          onClose={() => setDoomed(null)}
        />
      )}
    </>
  );
}

/** With the variant `own`, a new deck starts from the lab's set. */
export default function DecksPage({ params }: RouteComponentProps<{ game: string; variant?: string }>): ReactNode {
  const [, navigate] = useLocation();
  const decks = useDecks(params.game);
  const { data: served } = useAnswer(useCallback(() => servedGame(params.game), [params.game]));
  const ownSet = useOwnSet(params.game);
  const [chosenSet, setChosenSet] = useState(
    params.variant === "own" && ownSet !== null ? LAB_SET : (waitingForm(params.game)?.form.chosenSet ?? null),
  );
  const [problem, setProblem] = useState<string | null>(null);
  const game = games.find(({ name, cards }) => name === params.game && cards !== undefined);
  if (game === undefined) return <Problem title="No decks here">Only Clash and Duel have decks to build.</Problem>;
  if (decks === null) return <Loading />;

  const sets = [...(served?.sets ?? [BUILT_IN_SET]), ...(ownSet === null ? [] : [LAB_SET])];
  const set = sets.find((name) => name === chosenSet) ?? sets[0];
  const labSet = set === LAB_SET && ownSet !== null ? labSetOf(ownSet) : undefined;
  const own = decks.filter(({ about }) => about === undefined);
  const cards = builtInCards(game) ?? [];
  const create = (): Promise<void> =>
    keepDeck({ game: game.name, name: `Deck ${own.length + 1}`, cards: [], set, labSet }).then(
      navigate,
      (error: unknown) => setProblem(messageOf(error)),
    );
  return (
    <Page title={`Decks for ${titleOf(game.name)}`} back={wayToForm(game.name)}>
      <Panel title="Your decks">
        {own.length > 0 ? (
          <DeckList decks={own} cards={cards} />
        ) : (
          <p className={styles.hint}>None yet. Start an empty one, or copy one from below.</p>
        )}
        {sets.length > 1 && (
          <select aria-label="Set to build from" value={set} onChange={({ target }) => setChosenSet(target.value)}>
            {sets.map((name) => (
              <option key={name} value={name}>
                {name === LAB_SET ? `From my set in the lab: ${ownSet?.name}` : `From the ${name} set`}
              </option>
            ))}
          </select>
        )}
        <Alert>{problem}</Alert>
        <Button look="primary" onClick={create}>
          <Plus size={18} /> New deck
        </Button>
      </Panel>
      <Panel title="Ready-made">
        <DeckList decks={decks.filter(({ about }) => about !== undefined)} cards={cards} />
      </Panel>
    </Page>
  );
}
