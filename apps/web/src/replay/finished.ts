// The matches that this browser has played to their end.

import { parseReplay, verdictText, YOU } from "@deckwright/engine";
import { download } from "../download.ts";
import { seatNamed } from "../session/seats.ts";
import { noteLoss } from "../storage/refusals.ts";
import { Shelf } from "../storage/shelf.ts";

export const MAX_FINISHED = 100;
const UNLISTED = "finished match";

export interface FinishedMatch {
  readonly game: string;
  /** When it was first shelved, in milliseconds since 1970. */
  readonly date: number;
  readonly seat: number | null;
  /** The other seats. */
  readonly against: readonly string[];
  readonly verdict: string;
  readonly replay: string;
}

export const finishedMatches = new Shelf<FinishedMatch>("deckwright-finished");

export const newestFirst = (matches: ReadonlyMap<string, FinishedMatch>): [string, FinishedMatch][] =>
  [...matches].sort(([, a], [, b]) => b.date - a.date);

export function saveReplay(game: string, text: string): void {
  download(`${game}-replay.json`, text, "application/json");
  noteLoss(UNLISTED, null);
}

/** Says whether it was stored. The oldest make room for it. Throws an InputError. */
export async function shelveReplay(id: string, replay: string, seat: number | null): Promise<boolean> {
  const { game, end, ...head } = parseReplay(replay);
  const names = head.names.map((name, at) => (at === seat ? YOU : seatNamed(name).name));
  const verdict = end.winners === null ? "Left before the end" : verdictText(end.winners, names);
  const match = { game, seat, against: names.filter((_, at) => at !== seat), verdict, replay };
  const isStored = await finishedMatches.change(id, (old) => ({ ...match, date: old?.date ?? Date.now() }));
  noteLoss(UNLISTED, isStored ? null : "Your last finished match is not in Replays, so save it if you want it.");
  for (const [key] of newestFirst(await finishedMatches.all()).slice(MAX_FINISHED)) await finishedMatches.remove(key);
  return isStored;
}
