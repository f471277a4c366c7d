import type { GameEvent } from "@deckwright/engine";
import { useState } from "react";
import type { LogEntry } from "../../session/session.ts";

/** More than this at once is a jump, as in a replay, and is neither animated nor read out. */
const MAX_NEWS = 40;

/** The entries that the latest change added: the same array until the next one. */
export function useNews<E extends GameEvent>(log: readonly LogEntry<E>[]): readonly LogEntry<E>[] {
  const last = log.at(-1)?.number ?? 0;
  const [seen, setSeen] = useState<{ last: number; news: readonly LogEntry<E>[] }>({ last, news: [] });
  if (seen.last === last) return seen.news;
  const added = log.filter(({ number }) => number > seen.last);
  const news = added.length > MAX_NEWS ? [] : added;
  setSeen({ last, news });
  return news;
}
