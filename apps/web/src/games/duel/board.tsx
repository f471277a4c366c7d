import { type DuelEvent, KEYWORDS, type Phase, type Who } from "@deckwright/engine";
import type { ReactNode } from "react";
import type { Session } from "../../session/session.ts";
import { useFrame } from "../../session/session.ts";
import { Dialog } from "../../ui/dialog.tsx";
import type { Animator } from "../shared/animator.ts";
import { LogButton, useNews } from "../shared/log.tsx";
import { Rules, Table } from "../shared/table.tsx";
import { seatsAfter } from "../shared/turns.tsx";
import styles from "./board.module.css";
import { CardFace } from "./card-face.tsx";
import { type DuelSession, useControls } from "./controls.ts";
import { Hand, TurnPrompt } from "./dock.tsx";
import { CardDetails, Glossary, Graveyard } from "./inspector.tsx";
import { Side } from "./side.tsx";

/** When a lunge lands. */
const HIT_MS = 200;

const spotOf = ({ seat, creature }: Who): string => (creature ? `creature${creature.id}` : `player${seat}`);

function animate(animator: Animator, event: DuelEvent): void {
  switch (event.type) {
    case "attacked":
      animator.lunge(spotOf(event.who), spotOf(event.target));
      break;
    case "damaged":
      animator.float(spotOf(event.who), `−${event.amount}`, "harm", HIT_MS);
      animator.shake(spotOf(event.who), HIT_MS);
      break;
    case "healed":
      animator.float(spotOf(event.who), `+${event.amount}`, "help", HIT_MS);
      break;
    case "warded":
      animator.float(spotOf(event.who), "Warded", "note", HIT_MS);
      break;
    case "changed":
      animator.float(spotOf(event.who), `${event.attack}/${event.health}`, "note");
      break;
    case "held":
      animator.float(spotOf(event.who), "Holds", "note");
      break;
    case "died":
      animator.sink(spotOf(event.who), `graveyard${event.who.seat}`);
      break;
    case "drew":
      animator.deal(`deck${event.seat}`, `player${event.seat}`);
      break;
    case "burned":
      animator.float(`deck${event.seat}`, "Hand full", "note");
      break;
    case "fatigue":
      animator.float(`deck${event.seat}`, "Empty deck", "note");
      break;
  }
}

const PHASES: readonly Phase[] = ["mana", "draw", "attack", "play"];

export function Board(props: { readonly session: Session }): ReactNode {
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
        <TurnPrompt {...{ session, frame, controls }} />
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

export function HowToPlay(): ReactNode {
  return (
    <>
      <Rules goal="Be the last player with any health. A card shows its mana cost (M), attack (A) and health (H).">
        <li>
          <b>Mana</b> refills, and grows by one each turn.
        </li>
        <li>
          <b>Draw</b> a card. An empty deck hurts you instead.
        </li>
        <li>
          <b>Attack</b> with each creature in turn: tap a marked target, or hold. Creatures hit back, and damage stays.
        </li>
        <li>
          <b>Play</b> cards: tap one, then Play or a marked target. Then end your turn.
        </li>
      </Rules>
      <details>
        <summary>Keywords</summary>
        <Glossary keywords={KEYWORDS} />
      </details>
      <p>To read any card, tap the magnifier and then the card.</p>
    </>
  );
}
