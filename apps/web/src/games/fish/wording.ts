import { FISH_RANKS, type FishAsk } from "@deckwright/engine";
import { MAX_LOG } from "../../session/session.ts";
import type { Line } from "../shared/log.tsx";

export function askLines(asks: readonly FishAsk[], names: readonly string[]): Line[] {
  return [...asks.entries()].slice(-MAX_LOG).map(([number, { seat, asked, rank, count, lucky }]) => {
    const answer = count > 0 ? `got ${count}` : lucky ? "fished one" : "go fish";
    return {
      number,
      text: `${names[seat]} asked ${names[asked]} for ${FISH_RANKS[rank].plural}: ${answer}`,
      isHeading: false,
    };
  });
}

/** What a seat said in an ask, if it took part. */
export function speechOf(seat: number, ask: FishAsk): string | null {
  const { name, plural } = FISH_RANKS[ask.rank];
  if (seat === ask.seat) return `Any ${plural}?`;
  if (seat !== ask.asked) return null;
  return ask.count === 0 ? "Go fish!" : `Yes, ${ask.count} ${ask.count === 1 ? name : plural}.`;
}
