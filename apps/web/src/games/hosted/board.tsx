// The board of a game that has none of its own: the parts of its view, and its moves by their labels.
import { type Action, type Card, type ViewPart, viewParts } from "@deckwright/engine";
import { type ReactNode, useRef, useState } from "react";
import { type Frame, type Session, useFrame } from "../../session/session.ts";
import { Button } from "../../ui/button.tsx";
import { LogButton, useNews } from "../shared/log.tsx";
import { Peek } from "../shared/peek.tsx";
import { Rules, Table } from "../shared/table.tsx";
import { Emblem, Prompt, turnTitle } from "../shared/turns.tsx";
import { type Mover, useMove } from "../shared/use-move.ts";
import styles from "./board.module.css";
import { CardDetails, CardFace, factsOf } from "./card.tsx";

/** With more moves than this, a field narrows them down. */
const FEW_MOVES = 12;
const MAX_MOVES_SHOWN = 100;

type Fields = readonly (readonly [string, ViewPart])[];

function Cards({
  held,
  cards,
}: {
  readonly held: readonly (number | null)[];
  readonly cards: readonly Card[];
}): ReactNode {
  if (held.length === 0) return "none";
  return (
    <ul className={styles.cards}>
      {[...held.entries()].map(([place, card]) =>
        card === null ? (
          <li key={place} className={styles.back}>
            <span className="unseen">Face down</span>
          </li>
        ) : (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to read it
          <li key={place} data-peek={card} tabIndex={0}>
            <span className="unseen">{[cards[card].name, ...factsOf(cards[card])].join(", ")}</span>
            <CardFace card={cards[card]} />
          </li>
        ),
      )}
    </ul>
  );
}

function Parts({ fields, cards }: { readonly fields: Fields; readonly cards: readonly Card[] }): ReactNode {
  return (
    <dl className={styles.parts}>
      {[...fields.entries()].map(([place, [label, part]]) => (
        <div key={place}>
          <dt>{label}</dt>
          <dd>
            {"text" in part && part.text}
            {"cards" in part && <Cards held={part.cards} cards={cards} />}
            {"fields" in part && <Parts fields={part.fields} cards={cards} />}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/**
 * The labels by action. In real time a few moves keep their buttons while they cannot be made, or the others would
 * shift under a finger, and the focus would be lost.
 */
function useMoves({ actions, labels = [] }: Frame, isRealTime: boolean): [Action, string][] {
  const shown = useRef<[Action, string][]>([]);
  const offered = actions.map((action, place): [Action, string] => [action, labels[place]]);
  const known = [...new Map([...shown.current, ...offered])];
  shown.current = isRealTime && known.length <= FEW_MOVES ? known : offered;
  return shown.current;
}

function Moves({ session, mover }: { readonly session: Session; readonly mover: Mover }): ReactNode {
  const frame = useFrame(session);
  const { actions } = frame;
  const all = useMoves(frame, session.game.clock !== undefined);
  const [typed, setTyped] = useState("");
  const wanted = actions.length > FEW_MOVES ? typed.toLowerCase() : "";
  const moves = all.filter(([, label]) => label.toLowerCase().includes(wanted));
  return (
    <>
      {actions.length > FEW_MOVES && (
        <input
          type="search"
          className={styles.find}
          aria-label="Find a move"
          placeholder={`Find one of ${actions.length} moves`}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      <section className={styles.moves} aria-label="Moves" data-row>
        {moves.slice(0, MAX_MOVES_SHOWN).map(([action, label]) => (
          <Button
            key={action}
            data-spot={`move${action}`}
            aria-disabled={!actions.includes(action)}
            onClick={() => actions.includes(action) && mover.send(action, `move${action}`)}
          >
            {label}
          </Button>
        ))}
        {moves.length > MAX_MOVES_SHOWN && <p>Type some of a move's words to find the others.</p>}
      </section>
    </>
  );
}

export function Board({ session }: { readonly session: Session }): ReactNode {
  const frame = useFrame(session);
  const { view, seats, log, turn = null, outcome } = frame;
  const { cards } = session.rules;
  const news = useNews(log);
  const mover = useMove(session, view);
  const names = seats.map(({ name }) => name);
  const parts = viewParts(view, { cards, names, viewFields: session.game.viewFields });
  // The hand lies next to the moves that play it.
  const fields = parts.toSorted(([a], [b]) => Number(a === "hand") - Number(b === "hand"));
  const lines = log.flatMap(({ number, text }) => (text === null ? [] : [{ number, text, isHeading: false }]));
  const canMove = session.canAct && frame.actions.length > 0;
  const title = turn !== null || outcome !== null ? turnTitle(session, frame, turn ?? 0) : "In play";
  return (
    <Table {...{ news, lines, mover }} className={styles.hosted} logTitle="Log" choice={null} onCancel={mover.dismiss}>
      <ul className={styles.seats} aria-label="Players">
        {seats.map(({ name, emblem }, seat) => (
          <li key={name}>
            <Emblem isNear={seat === session.seat} hasTurn={seat === turn}>
              {emblem}
            </Emblem>
            {name}
          </li>
        ))}
      </ul>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section className={styles.view} aria-label="Table" tabIndex={0}>
        <Parts fields={fields} cards={cards} />
      </section>
      <div className={styles.dock}>
        <Prompt title={title} hint={canMove ? "Choose a move." : ""} isYours={canMove} deadline={frame.deadline} />
        {session.canAct && <Moves session={session} mover={mover} />}
        <div className={styles.log}>
          <LogButton title="Log" lines={lines} />
        </div>
      </div>
      <Peek>{(key) => <CardDetails card={cards[Number(key)]} />}</Peek>
    </Table>
  );
}

export function HowToPlay(): ReactNode {
  return (
    <Rules goal="Whoever runs this server added this game, and can tell you its rules.">
      <li>
        <b>The table</b> shows all that you may know. To read a card, hold a finger or rest the mouse on it.
      </li>
      <li>
        <b>Your moves</b> appear under it when you may act. Each says what it does.
      </li>
    </Rules>
  );
}
