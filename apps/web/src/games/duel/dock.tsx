// What lies at the player's edge of the table: the hand, and the prompt with its buttons.

import { type DuelView, END_TURN, HOLD, handCost, readDuelAction } from "@deckwright/engine";
import { Search, X } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Prompt, turnTitle } from "../shared/turns.tsx";
import styles from "./board.module.css";
import { CardFace } from "./card-face.tsx";
import type { Controls, DuelFrame, DuelSession } from "./controls.ts";
import { type Cast, cardLabel } from "./wording.ts";

interface HandProps {
  readonly view: DuelView;
  readonly cast: Cast;
  readonly controls: Controls;
}

export function Hand({ view, cast, controls }: HandProps): ReactNode {
  const { rules } = cast;
  const hand = view.hand ?? [];
  // Out of turn, the prompt says why nothing can be played, so each card need not.
  const hasTurn = view.turn === view.seat;
  return (
    <section className={styles.hand} aria-label="Hand" data-row>
      {hand.length === 0 && <p>No cards in hand</p>}
      {hand.map((card, slot) => {
        const obstacle = controls.obstacle(slot);
        const copy = hand.slice(0, slot).filter((other) => other === card).length;
        const shown = { card, cost: handCost(rules, view, slot) };
        const isPlayable = controls.canMove && obstacle === null;
        return (
          <button
            key={`${card}.${copy}`}
            type="button"
            data-spot={`hand${slot}`}
            aria-pressed={isPlayable ? controls.picked?.slot === slot : undefined}
            data-peek={`hand ${slot}`}
            onClick={() => controls.tapHand(slot)}
            onContextMenu={(event) => {
              event.preventDefault();
              controls.open({ ...shown, note: obstacle });
            }}
          >
            <span className="unseen">{`${cardLabel(shown, cast)}${obstacle ? ` (${obstacle})` : ""}`}</span>
            <CardFace {...shown} rules={rules} />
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
  const { picked, step, attacker } = controls;
  if (picked !== null && view.hand !== null) {
    const { name } = rules.cards[view.hand[picked.slot]];
    return step === "done" ? `Play ${name}?` : `Choose a ${step} for ${name}.`;
  }
  if (attacker?.place === null) return "You attack: choose a target.";
  if (attacker) return `${rules.cards[view.players[view.turn].board[attacker.place].card].name}: choose a target.`;
  const kinds = new Set(actions.map((action) => readDuelAction(action).kind));
  if (kinds.has("attack")) return kinds.has("play") ? "Pick a card or an attacker." : "Pick an attacker.";
  return kinds.has("play") ? "Pick a card to play." : "No card can be played.";
}

/** Says what to do, with the buttons that do it. */
export function TurnPrompt(props: TurnPromptProps): ReactNode {
  const { session, frame, controls } = props;
  const { canMove, plan, play, isReading, mover } = controls;
  const mustAttack = canMove && frame.view.attacker !== null;
  const onPass = ({ detail }: MouseEvent): void => {
    if (play) play();
    else if (plan !== null) controls.cancel();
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
            {play ? "Play" : plan !== null ? "Cancel" : mustAttack ? "Hold" : "End turn"}
          </Button>
        </>
      )}
    </Prompt>
  );
}
