import { END_TURN, HOLD } from "@deckwright/engine";
import { Search, X } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Prompt } from "../shared/prompt.tsx";
import { turnTitle } from "../shared/seating.ts";
import type { Controls, DuelFrame, DuelSession } from "./controls.ts";

interface OrdersProps {
  readonly session: DuelSession;
  readonly frame: DuelFrame;
  readonly controls: Controls;
}

function hintOf({ session: { rules }, frame: { view, actions, outcome }, controls }: OrdersProps): string {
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
export function Orders(props: OrdersProps): ReactNode {
  const { session, frame, controls } = props;
  const { canMove, picked, play, isReading, mover } = controls;
  const mustAttack = canMove && frame.view.attacker !== null;
  const onPass = ({ detail }: MouseEvent): void => {
    if (play) play();
    else if (picked !== null) controls.cancel();
    else if (mustAttack) mover.send(HOLD, "orders");
    // The button has other uses, and a double tap on one of them must not end the turn as well.
    else if (canMove && detail < 2) mover.send(END_TURN, "orders");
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
            data-spot="orders"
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
