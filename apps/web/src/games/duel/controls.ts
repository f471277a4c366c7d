import {
  type CreatureView,
  cardDisplays,
  type DuelEvent,
  type DuelRules,
  type DuelView,
  handCost,
  PLAYER_PLACE,
  readDuelAction,
} from "@deckwright/engine";
import { useState } from "react";
import type { Frame, Session } from "../../session/session.ts";
import { type Mover, useChoice, useMove } from "../shared/use-move.ts";
import { actionOf, type CardPlan, movesFor, type Plan, type Spot, type Step, stepOf } from "./plan.ts";
import { whyNot, whyNotAttack } from "./wording.ts";

export type DuelSession = Session<DuelRules, DuelView, DuelEvent>;
export type DuelFrame = Frame<DuelView, DuelEvent>;

/** A card, by its position in the set, as it stands somewhere. */
export interface Shown {
  readonly card: number;
  /** Its present numbers and keywords, if it is a creature or weapon in play. */
  readonly piece?: CreatureView;
  /** What it costs now, if it is in hand. */
  readonly cost?: number;
}

export type Opened =
  (Shown & { readonly note?: string | null }) | { readonly player: number } | { readonly graveyard: number };

/** What each tap on the board means now. */
export interface Controls {
  readonly mover: Mover;
  readonly canMove: boolean;
  readonly plan: Plan | null;
  /** What the plan waits for. */
  readonly step: Step | null;
  /** The part of the plan that plays a card. */
  readonly picked: CardPlan | null;
  /** Who is about to attack: the one picked, or with fixed phases the one whose go it is. */
  readonly attacker: Spot | null;
  /** Goes on with the picked card, if it needs no more than a yes. A creature then enters at the right. */
  readonly play: (() => void) | null;
  /** The next tap on a card reads it, whatever else it would do. */
  readonly isReading: boolean;
  readonly opened: Opened | null;
  setReading(isReading: boolean): void;
  open(opened: Opened | null): void;
  cancel(): void;
  obstacle(slot: number): string | null;
  isTarget(spot: Spot): boolean;
  /** With free phases: whether it may be picked to attack. */
  isReady(spot: Spot): boolean;
  isLegalMode(mode: number): boolean;
  /** Adds a mode or a place to the picked card, and plays it if nothing is left to choose. */
  choose(part: Omit<CardPlan, "slot">): void;
  tapHand(slot: number): void;
  tapBoard(spot: Spot): void;
}

export function useControls(session: DuelSession, { view, actions: offered, outcome }: DuelFrame): Controls {
  const { rules } = session;
  const mover = useMove(session, view);
  const [plan, setPlan] = useChoice<Plan>(view);
  const [isReading, setReading] = useState(false);
  const [opened, setOpened] = useState<Opened | null>(null);
  const actions = session.canAct ? offered : [];
  const moves = actions.map(readDuelAction);
  const canMove = actions.length > 0;
  const hand = view.hand ?? [];

  const stepAfter = (made: Plan): Step =>
    stepOf(made, actions, "slot" in made && cardDisplays(rules)[hand[made.slot]].modes.length > 0);
  const step = plan && stepAfter(plan);
  const picked = plan !== null && "slot" in plan ? plan : null;
  const attacking = plan !== null && "attacker" in plan ? plan.attacker : view.attacker;
  const attacker =
    attacking === null
      ? null
      : { seat: view.turn, place: attacking === "player" || attacking === PLAYER_PLACE ? null : attacking };
  const isAiming = canMove && !isReading && (plan === null ? attacker !== null : step === "target");

  const isTarget = (spot: Spot): boolean => isAiming && actions.includes(actionOf(plan, spot));
  const isReady = ({ seat, place }: Spot): boolean =>
    seat === view.turn && moves.some((move) => move.attacker === (place ?? "player"));
  const isPlayable = (slot: number): boolean => moves.some((move) => move.slot === slot);
  const isLegalMode = (mode: number): boolean => picked !== null && movesFor({ ...picked, mode }, actions).length > 0;
  const open = (next: Opened | null): void => {
    setReading(false);
    setOpened(next);
  };
  const obstacle = (slot: number): string | null => {
    const isWaiting = !session.canAct || outcome !== null || (!canMove && view.turn === view.seat);
    return isWaiting || isPlayable(slot) ? null : whyNot(slot, view, rules);
  };

  function choose(part: Omit<CardPlan, "slot">): void {
    if (picked === null) return;
    const next = { ...picked, ...part };
    const isDone = stepAfter(next) === "done";
    setPlan(isDone ? null : next);
    if (isDone) mover.send(actionOf(next, null), `hand${next.slot}`);
  }
  const play = step === "done" || step === "place" ? (): void => choose({ place: null }) : null;

  function tapHand(slot: number): void {
    if (isReading || !isPlayable(slot)) {
      open({ card: hand[slot], cost: handCost(rules, view, slot), note: obstacle(slot) });
    } else if (slot !== picked?.slot) setPlan({ slot });
    else if (play) play();
    else setPlan(null);
  }

  function tapBoard(spot: Spot): void {
    const { seat, place } = spot;
    const piece = place === null ? undefined : view.players[seat].board[place];
    const isOwn = seat === view.seat;
    // A wrong target is sent too, as the engine's refusal says best what is in the way.
    if (isAiming && (!isOwn || picked !== null)) {
      mover.send(actionOf(plan, spot), piece ? `creature${piece.id}` : `player${seat}`);
    } else if (!isReading && isReady(spot)) {
      setPlan(attacker?.place === place ? null : { attacker: place ?? "player" });
    } else if (piece === undefined) open({ player: seat });
    else {
      const isIdle = canMove && isOwn && rules.settings.phases === "free" && !isReady(spot);
      open({ card: piece.card, piece, note: isIdle ? whyNotAttack(piece) : null });
    }
  }

  const cancel = (): void => {
    setPlan(null);
    setReading(false);
  };
  const asks = { obstacle, isTarget, isReady, isLegalMode };
  const taps = { setReading, open, cancel, choose, tapHand, tapBoard };
  return { mover, canMove, plan, step, picked, attacker, play, isReading, opened, ...asks, ...taps };
}
