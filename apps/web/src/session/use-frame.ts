import type { GameEvent, Rules } from "@deckwright/engine";
import { useCallback, useSyncExternalStore } from "react";
import type { Frame, Session } from "./session.ts";

export function useFrame<V, E extends GameEvent>(session: Session<Rules, V, E>): Frame<V, E> {
  const subscribe = useCallback((onFrame: () => void) => session.subscribe(onFrame), [session]);
  return useSyncExternalStore(subscribe, () => session.frame());
}
