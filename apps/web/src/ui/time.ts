import { useEffect, useReducer } from "react";

/** As in "1:05". */
export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

const REDRAW_MS = 200;

/** Counts down, in whole seconds, to a time by `performance.now()`. */
export function useSecondsLeft(deadline: number): number {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(redraw, REDRAW_MS);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
}
