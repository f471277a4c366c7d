// What lies at the player's edge of the table: the hand, and the prompt with its buttons.

import { type DuelCard, END_TURN, HOLD } from "@deckwright/engine";
import { Search, X } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Prompt, turnTitle } from "../shared/turns.tsx";
import styles from "./board.module.css";
import { CardFace } from "./card-face.tsx";
import type { Controls, DuelFrame, DuelSession } from "./controls.ts";
import { cardLabel } from "./wording.ts";

interface HandProps {
  readonly hand: readonly number[];
  readonly cards: readonly DuelCard[];
  readonly controls: Controls;
  /** Out of turn, the prompt says why nothing can be played, so each card need not. */
  readonly hasTurn: boolean;
}

export function Hand({ hand, cards, controls, hasTurn }: HandProps): ReactNode {
  return (
    <section className={styles.hand} aria-label="Hand" data-row>
      {hand.length === 0 && <p>No cards in hand</p>}
      {hand.map((card, slot) => {
        const obstacle = controls.obstacle(slot);
        const copy = hand.slice(0, slot).filter((other) => other === card).length;
        const isPlayable = controls.canMove && obstacle === null;
        return (
          <button
            key={`${card}.${copy}`}
            type="button"
            data-spot={`hand${slot}`}
            aria-pressed={isPlayable ? controls.picked === slot : undefined}
            onClick={() => controls.tapHand(slot)}
            onContextMenu={(event) => {
              event.preventDefault();
              controls.open({ card, note: obstacle });
            }}
          >
            <span className="unseen">{`${cardLabel(cards[card], cards)}${obstacle ? ` (${obstacle})` : ""}`}</span>
            <CardFace card={cards[card]} cards={cards} />
            {obstacle && hasTurn && (
              <span className={styles.obstacle} aria-hidden>
                {obstacle}
              </span>
            )}
          </button>
        );
      })}
    </section>
  );
}

interface TurnPromptProps {
  readonly session: DuelSession;
  readonly frame: DuelFrame;
  readonly controls: Controls;
}

function hintOf({ session: { rules }, frame: { view, actions, outcome }, controls }: TurnPromptProps): string {
  if (controls.isReading) return "Choose any card to read it.";
  if (outcome !== null) return "";
  if (!controls.canMove)
    return view.seat !== null && view.players[view.seat].fallen ? "You have fallen, and may watch." : "";
  if (controls.picked !== null && view.hand !== null) {
    const { name } = rules.cards[view.hand[controls.picked]];
    return controls.play ? `Play ${name}?` : `Choose a target for ${name}.`;
  }
  if (view.attacker === null) return actions.length > 1 ? "Pick a card to play." : "No card can be played.";
  return `${rules.cards[view.players[view.turn].board[view.attacker].card].name}: choose a target.`;
}

/** Says what to do, with the buttons that do it. */
export function TurnPrompt(props: TurnPromptProps): ReactNode {
  const { session, frame, controls } = props;
  const { canMove, picked, play, isReading, mover } = controls;
  const mustAttack = canMove && frame.view.attacker !== null;
  const onPass = ({ detail }: MouseEvent): void => {
    if (play) play();
    else if (picked !== null) controls.cancel();
    else if (mustAttack) mover.send(HOLD, "pass");
    // The button has other uses, and a double tap on one of them must not end the turn as well.
    else if (canMove && detail < 2) mover.send(END_TURN, "pass");
  };
  return (
    <Prompt
      title={turnTitle(session, frame, frame.view.turn)}
      hint={hintOf(props)}
      isYours={canMove}
      deadline={frame.deadline}
    >
      {session.canAct && (
        <>
          <Button
            look="icon"
            aria-label={play ? "Cancel" : "Read a card"}
            title={play ? "Cancel" : "Read a card"}
            aria-pressed={play ? undefined : isReading}
            onClick={() => (play ? controls.cancel() : controls.setReading(!isReading))}
          >
            {play ? <X /> : <Search />}
          </Button>
          <Button
            look={play || frame.actions.length === 1 ? "primary" : "plain"}
            data-spot="pass"
            aria-disabled={!canMove}
            onClick={onPass}
          >
            {play ? "Play" : picked !== null ? "Cancel" : mustAttack ? "Hold" : "End turn"}
          </Button>
        </>
      )}
    </Prompt>
  );
}
