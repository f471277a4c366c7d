import { useEffect, useState } from "react";
import type { ServerError } from "./api.ts";

export interface Answer<T> {
  /** The latest that came, even if a later request failed. */
  readonly data?: T;
  readonly error?: ServerError;
  retry(): void;
}

/** Asks now, and again `everyMs` after each answer while the page is in view. `request` must be a stable function. */
export function useAnswer<T>(request: () => Promise<T>, everyMs?: number): Answer<T> {
  const [answer, setAnswer] = useState<Omit<Answer<T>, "retry">>({});
  const [round, setRound] = useState({});
  useEffect(() => {
    let isCurrent = Boolean(round);
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function refresh(isDue: boolean): Promise<void> {
      try {
        if (isDue) {
          const data = await request();
          if (isCurrent) setAnswer({ data });
        }
      } catch (error) {
        if (isCurrent) setAnswer(({ data }) => ({ data, error: error as ServerError }));
      }
      if (isCurrent && everyMs !== undefined) timer = setTimeout(() => refresh(!document.hidden), everyMs);
    }
    void refresh(true);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [request, everyMs, round]);
  return { ...answer, retry: () => setRound({}) };
}
