import type { Action } from "@deckwright/engine";
import { type RefObject, useRef, useState } from "react";
import type { Session } from "../../session/session.ts";

/** `spot` is the `data-spot` of the element that it concerns. */
export interface Refusal {
  readonly spot: string;
  readonly text: string;
}

export interface Mover {
  readonly refusal: Refusal | null;
  /** How many actions it has sent in a game of turns, where the next tap could make another by mistake. */
  readonly sent: RefObject<number>;
  send(action: Action, spot: string): void;
  refuse(spot: string, text: string): void;
  dismiss(): void;
}

/** Sends one action at most from each view, so a second tap does nothing while the first is on its way. */
export function useMove(session: Session, view: unknown): Mover {
  const isRealTime = session.game.clock !== undefined;
  const sentFrom = useRef<unknown>(null);
  const sent = useRef(0);
  const [refused, setRefused] = useState<(Refusal & { readonly view: unknown }) | null>(null);
  const refuse = (spot: string, text: string): void => setRefused({ spot, text, view: session.frame().view });
  const send = async (action: Action, spot: string): Promise<void> => {
    if (sentFrom.current === view) return;
    sentFrom.current = view;
    if (!isRealTime) sent.current++;
    setRefused(null);
    const reason = await session.act(action);
    if (reason === null) return;
    sentFrom.current = null;
    refuse(spot, reason);
  };
  // In real time a view is gone before a refusal could be read.
  return {
    refusal: isRealTime || refused?.view === view ? refused : null,
    sent,
    send,
    refuse,
    dismiss: () => setRefused(null),
  };
}

/** A half-made choice, which lapses when the view changes. */
export function useChoice<T = number>(view: unknown): [T | null, (choice: T | null) => void] {
  const [made, setMade] = useState<{ view: unknown; choice: T | null }>({ view, choice: null });
  return [made.view === view ? made.choice : null, (choice) => setMade({ view, choice })];
}
