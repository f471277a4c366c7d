import {
  type Action,
  attackAction,
  type CreatureView,
  creatureTarget,
  type DuelEvent,
  type DuelRules,
  type DuelView,
  NO_TARGET,
  playAction,
  playerTarget,
  readDuelAction,
} from "@deckwright/engine";
import { useState } from "react";
import type { Frame, Session } from "../../session/session.ts";
import { type Mover, useChoice, useMove } from "../shared/use-move.ts";
import { whyNot } from "./wording.ts";

export type DuelSession = Session<DuelRules, DuelView, DuelEvent>;
export type DuelFrame = Frame<DuelView, DuelEvent>;

export type Opened =
  | { readonly card: number; readonly creature?: CreatureView; readonly note?: string | null }
  | { readonly graveyard: number };

/** What each tap on the board means now. A `place` of null is the player. */
export interface Controls {
  readonly mover: Mover;
  readonly canMove: boolean;
  /** The slot of the card that has been picked. */
  readonly picked: number | null;
  /** Plays the picked card, if it takes no target. */
  readonly play: (() => void) | null;
  /** The next tap on a card reads it, whatever else it would do. */
  readonly isReading: boolean;
  readonly opened: Opened | null;
  setReading(isReading: boolean): void;
  open(opened: Opened | null): void;
  cancel(): void;
  obstacle(slot: number): string | null;
  isTarget(seat: number, place: number | null): boolean;
  tapHand(slot: number): void;
  tapBoard(seat: number, place: number | null): void;
}

export function useControls(session: DuelSession, { view, actions: offered, outcome }: DuelFrame): Controls {
  const mover = useMove(session, view);
  const [picked, pick] = useChoice(view);
  const [isReading, setReading] = useState(false);
  const [opened, setOpened] = useState<Opened | null>(null);
  const actions = new Set(session.canAct ? offered : []);
  const playable = new Set([...actions].map((action) => readDuelAction(action).slot));
  const canMove = actions.size > 0;
  const hand = view.hand ?? [];

  const aimedAt = (seat: number, place: number | null): Action | null => {
    const target = place === null ? playerTarget(seat) : creatureTarget(seat, place);
    if (!canMove || isReading) return null;
    if (picked !== null) return playAction(picked, target);
    return view.attacker === null ? null : attackAction(target);
  };
  const isTarget = (seat: number, place: number | null): boolean => actions.has(aimedAt(seat, place) ?? -1);
  const open = (next: Opened | null): void => {
    setReading(false);
    setOpened(next);
  };
  const obstacle = (slot: number): string | null => {
    const isWaiting = !session.canAct || outcome !== null || (!canMove && view.turn === view.seat);
    return isWaiting || playable.has(slot) ? null : whyNot(session.rules.cards[hand[slot]], view, session.rules);
  };
  const play =
    picked !== null && actions.has(playAction(picked, NO_TARGET))
      ? () => mover.send(playAction(picked, NO_TARGET), `hand${picked}`)
      : null;

  function tapHand(slot: number): void {
    if (isReading || !playable.has(slot)) open({ card: hand[slot], note: obstacle(slot) });
    else if (slot === picked && play) play();
    else pick(slot === picked ? null : slot);
  }

  function tapBoard(seat: number, place: number | null): void {
    const creature = place === null ? undefined : view.players[seat].board[place];
    const spot = creature ? `creature${creature.id}` : `player${seat}`;
    const action = aimedAt(seat, place);
    // A wrong enemy is sent too, as the engine's refusal says best what is in the way.
    if (action !== null && !play && (seat !== view.seat || picked !== null)) mover.send(action, spot);
    else if (creature) open({ card: creature.card, creature });
  }

  const cancel = (): void => {
    pick(null);
    setReading(false);
  };
  const taps = { setReading, open, cancel, obstacle, isTarget, tapHand, tapBoard };
  return { mover, canMove, picked, play, isReading, opened, ...taps };
}
