import {
  askAction,
  counted,
  FISH_RANKS,
  type FishAsk,
  type FishEvent,
  type FishRules,
  type FishView,
  YOU,
} from "@deckwright/engine";
import { FishingHook } from "lucide-react";
import type { ReactNode } from "react";
import { MAX_LOG, type Session, useFrame } from "../../session/session.ts";
import { Button } from "../../ui/button.tsx";
import shared from "../shared/animator.module.css";
import type { Animator } from "../shared/animator.ts";
import { type Line, LogButton, useNews } from "../shared/log.tsx";
import { Rules, Table } from "../shared/table.tsx";
import { Prompt, seatsAfter, turnTitle } from "../shared/turns.tsx";
import { useChoice, useMove } from "../shared/use-move.ts";
import { Angler } from "./angler.tsx";
import styles from "./board.module.css";
import { Hand } from "./hand.tsx";

/** Cards move once the answer has been given. */
const ANSWER_MS = 350;

function animate(animator: Animator, event: FishEvent): void {
  switch (event.type) {
    case "gave":
      for (let card = 0; card < event.count; card++) {
        animator.deal(`player${event.seat}`, `player${event.to}`, ANSWER_MS + card * 110);
      }
      break;
    case "drew":
      animator.deal("pond", `player${event.seat}`, ANSWER_MS);
      break;
    case "lucky":
      animator.float("pond", "Lucky catch!", "help", ANSWER_MS);
      break;
    case "booked":
      animator.float("pond", `A book of ${FISH_RANKS[event.rank].plural}!`, "help", ANSWER_MS);
      break;
    case "passed":
      animator.float(`player${event.seat}`, "Passes", "note", ANSWER_MS);
      break;
  }
}

function askLines(asks: readonly FishAsk[], names: readonly string[]): Line[] {
  return [...asks.entries()].slice(-MAX_LOG).map(([number, { seat, asked, rank, count, lucky }]) => {
    const answer = count > 0 ? `got ${count}` : lucky ? "fished one" : "go fish";
    return {
      number,
      text: `${names[seat]} asked ${names[asked]} for ${FISH_RANKS[rank].plural}: ${answer}`,
      isHeading: false,
    };
  });
}

/** In radians. It spreads any number of cards evenly, and each stays put as others are drawn. */
const GOLDEN_ANGLE = 2.4;
const MAX_HOOKS = 5;

function Pond({ cards, chances }: { readonly cards: number; readonly chances: number }): ReactNode {
  return (
    <div className={styles.pond}>
      <div className={styles.water} data-spot="pond">
        {[...Array(cards).keys()].map((card) => {
          const reach = 5.4 * Math.sqrt(card);
          const left = `${50 + reach * Math.cos(card * GOLDEN_ANGLE)}%`;
          const top = `${50 + 0.85 * reach * Math.sin(card * GOLDEN_ANGLE)}%`;
          return <i key={card} className={shared.back} style={{ left, top, rotate: `${card * 67}deg` }} />;
        })}
      </div>
      <p>
        <span>{cards} in the pond</span>
        <span>
          {[...Array(Math.min(chances, MAX_HOOKS)).keys()].map((hook) => (
            <FishingHook key={hook} size={16} />
          ))}
          {counted(chances, "chance")} left
        </span>
      </p>
    </div>
  );
}

export function Board(props: { readonly session: Session }): ReactNode {
  const session = props.session as Session<FishRules, FishView, FishEvent>;
  const frame = useFrame(session);
  const { view, seats, actions, outcome } = frame;
  const news = useNews(frame.log);
  const mover = useMove(session, view);
  const [rank, pick] = useChoice(view);
  const canMove = session.canAct && actions.length > 0;
  const near = view.seat ?? 0;
  const others = seatsAfter(near, seats.length);
  const targets = rank === null ? [] : others.filter((seat) => actions.includes(askAction(rank, seat)));
  const names = seats.map(({ name }, seat) => (session.canAct && seat === view.seat ? YOU : name));
  const lines = askLines(view.asks, names);

  const refuseToWait = (spot: string): void => {
    if (session.canAct && outcome === null) mover.refuse(spot, "It is not your turn.");
  };
  const onAsk = (seat: number): void => {
    if (seat === near) return;
    if (!canMove) refuseToWait(`player${seat}`);
    else if (rank === null) mover.refuse(`player${seat}`, "First pick a rank from your hand.");
    else mover.send(askAction(rank, seat), `player${seat}`);
  };
  const onPick = (tapped: number): void => {
    if (!canMove) refuseToWait(`rank${tapped}`);
    else if (tapped === rank && targets.length === 1) onAsk(targets[0]);
    else pick(tapped === rank ? null : tapped);
  };
  const question = (plural: string): string =>
    targets.length === 1 ? `Ask ${names[targets[0]]} for ${plural}?` : `Choose who to ask for ${plural}.`;
  const hint = rank === null ? "Pick a rank to ask for." : question(FISH_RANKS[rank].plural);

  return (
    <Table
      {...{ news, lines, mover, animate }}
      className={styles.fish}
      logTitle="Asks"
      choice={rank}
      onCancel={() => pick(null)}
    >
      <div className={styles.field}>
        <section className={styles.others} aria-label="Other players" data-row>
          {others.map((seat) => (
            <Angler key={seat} {...{ frame, seat, onAsk }} isNear={false} isTarget={targets.includes(seat)} />
          ))}
        </section>
        <Pond cards={view.stockSize} chances={view.chancesLeft} />
      </div>
      <div className={styles.dock}>
        <div className={styles.near}>
          <Angler {...{ frame, onAsk }} seat={near} isNear isTarget={false} />
        </div>
        <Prompt
          title={turnTitle(session, frame, view.turn)}
          hint={canMove ? hint : ""}
          isYours={canMove}
          deadline={frame.deadline}
        >
          {rank !== null && <Button onClick={() => pick(null)}>Cancel</Button>}
          {targets.length === 1 && (
            <Button look="primary" onClick={() => onAsk(targets[0])}>
              Ask
            </Button>
          )}
        </Prompt>
        {view.hand !== null && <Hand hand={view.hand} picked={rank} canMove={canMove} onPick={onPick} />}
        <div className={styles.log}>
          <LogButton title="Asks" lines={lines} />
        </div>
      </div>
    </Table>
  );
}

/** Everyone's books, the most first. */
export function Score(props: { readonly session: Session }): ReactNode {
  const { view, seats } = useFrame(props.session as Session<FishRules, FishView, FishEvent>);
  const ranked = [...view.players.entries()].sort(([, a], [, b]) => b.books.length - a.books.length);
  return (
    <ol className={styles.score} aria-label="Score">
      {ranked.map(([seat, { books, resigned }]) => (
        <li key={seat}>
          <span>
            <span aria-hidden>{seats[seat].emblem}</span> {seats[seat].name}
            {resigned && " (resigned)"}
          </span>{" "}
          <b>{counted(books.length, "book")}</b>
        </li>
      ))}
    </ol>
  );
}

export function HowToPlay(): ReactNode {
  return (
    <Rules goal="Collect the most books. A book is all four cards of a rank.">
      <li>
        <b>Ask.</b> Tap a rank in your hand, then a player. If they hold any, you take them all and ask again.
      </li>
      <li>
        <b>Go fish</b> if they have none: you draw from the pond. Unless you catch that rank, it costs a chance.
      </li>
      <li>
        <b>Listen.</b> Your turn ends with your last chance. Whoever asks for a rank holds it, so remember the asks.
      </li>
    </Rules>
  );
}
