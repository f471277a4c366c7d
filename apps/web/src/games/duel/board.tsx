import type { Phase } from "@deckwright/engine";
import type { ReactNode } from "react";
import type { Session } from "../../session/session.ts";
import { useFrame } from "../../session/use-frame.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { LogButton } from "../shared/log.tsx";
import { seatsAfter } from "../shared/seating.ts";
import { Table } from "../shared/table.tsx";
import { useNews } from "../shared/use-news.ts";
import { animate } from "./animate.ts";
import styles from "./board.module.css";
import { CardFace } from "./card-face.tsx";
import { type DuelSession, useControls } from "./controls.ts";
import { Hand } from "./hand.tsx";
import { CardDetails, Graveyard } from "./inspector.tsx";
import { Orders } from "./orders.tsx";
import { Side } from "./side.tsx";

const PHASES: readonly Phase[] = ["mana", "draw", "attack", "play"];

export default function Board(props: { readonly session: Session }): ReactNode {
  const session = props.session as DuelSession;
  const frame = useFrame(session);
  const { view, seats, log } = frame;
  const { cards } = session.rules;
  const controls = useControls(session, frame);
  const { opened } = controls;
  const news = useNews(log);
  const near = view.seat ?? 0;
  const lines = log.flatMap(({ number, text, event }) =>
    text === null ? [] : [{ number, text, isHeading: event.type === "mana" }],
  );
  const played = news.findLast(({ event }) => event.type === "played" && event.seat !== view.seat);
  const close = (): void => controls.open(null);
  return (
    <Table
      {...{ news, lines, animate }}
      className={styles.duel}
      logTitle="Log"
      mover={controls.mover}
      choice={controls.picked}
      onCancel={controls.cancel}
    >
      <div className={styles.field}>
        <div className={styles.foes}>
          {seatsAfter(near, seats.length).map((seat) => (
            <Side key={seat} {...{ frame, cards, controls, seat }} isNear={false} />
          ))}
        </div>
        <ol className={styles.phases} aria-label={`Phases of turn ${view.turnNumber}`}>
          {PHASES.map((phase) => (
            <li key={phase} aria-current={phase === view.phase ? "step" : undefined}>
              {phase}
            </li>
          ))}
        </ol>
        <Side {...{ frame, cards, controls }} seat={near} isNear />
      </div>
      <div className={styles.dock}>
        <Orders {...{ session, frame, controls }} />
        {view.hand !== null && !view.players[near].fallen && (
          <Hand hand={view.hand} cards={cards} controls={controls} hasTurn={view.turn === near} />
        )}
        <div className={styles.log}>
          <LogButton title="Log" lines={lines} />
        </div>
      </div>
      {played?.event.type === "played" && (
        <div key={played.number} className={styles.played}>
          <CardFace card={cards[played.event.card]} cards={cards} />
        </div>
      )}
      {opened && "card" in opened && (
        <Dialog title={cards[opened.card].name} onClose={close}>
          <CardDetails card={cards[opened.card]} cards={cards} creature={opened.creature}>
            {opened.note && <b>{opened.note}.</b>}
          </CardDetails>
        </Dialog>
      )}
      {opened && "graveyard" in opened && (
        <Dialog title={`${seats[opened.graveyard].name}'s graveyard`} onClose={close}>
          <Graveyard pile={view.players[opened.graveyard].graveyard} cards={cards} />
        </Dialog>
      )}
    </Table>
  );
}
