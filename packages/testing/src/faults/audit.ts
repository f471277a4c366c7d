import assert from "node:assert/strict";
import { Playback, parseReplay, type Viewer } from "@deckwright/engine";
import type { MatchState } from "@deckwright/server/rooms/match-state.ts";
import type { Request } from "./sender.ts";

const sorted = (numbers: number[]): number[] => numbers.sort((a, b) => a - b);

/** Holds what one client was told against the match's replay, which the engine alone plays back and verifies. */
export function audit(
  state: MatchState,
  viewer: Viewer,
  seen: ReadonlyMap<number, string>,
  requests: readonly Request[],
): void {
  assert.ok(state.replay !== null, "The match has no replay.");
  const playback = new Playback(state.game, parseReplay(state.replay));
  const { table } = playback;
  const events: string[] = [];
  table.match.events.watch((event) => events.push(JSON.stringify(event)), { viewer });
  while (!playback.done) {
    playback.step(({ move }) => {
      const timedOut = { type: "timedOut", audience: null, seat: move.seat };
      if (move.kind === "timeout") events.push(JSON.stringify(timedOut));
      // A replay does not say which resignations the timer forced.
      else if (move.kind === "resign" && state.forfeited.includes(move.seat)) {
        events.push(JSON.stringify({ ...timedOut, isForfeit: true }));
      }
    });
  }
  for (const [number, event] of seen) {
    assert.equal(event, events[number - 1], `Event ${number} changed its meaning, or was not for this viewer.`);
  }

  const accepted = (kind: Request["kind"]): number[] =>
    requests.flatMap((request) => (request.isAcknowledged && request.kind === kind ? [request.value] : []));
  const played = table.steps.flatMap(({ move }) => (move.kind === "act" && move.seat === viewer ? [move.action] : []));
  assert.deepEqual(sorted(played), sorted(accepted("act")), "An action was lost, or applied twice.");
  const ticks = accepted("advance").reduce((sum, each) => sum + each, 0);
  if (ticks > 0 && table.steps.at(-1)?.move.kind === "resign") {
    assert.equal(table.tick, ticks, "An advance was lost, or applied twice.");
  }
}
