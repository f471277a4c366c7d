import { parseReplay, verifyReplay } from "@deckwright/engine";
import { offersOf } from "@deckwright/server/rooms/actions.ts";

/** Clash in which every card can be paid for at once. */
export const RICH = { maxElixir: 100, startElixir: 100 };

/** Two people in one match: the creator, then the guest. */
export async function pair(rooms, request = {}) {
  const host = await rooms.create({ seed: "pair", ...request });
  return [host, await rooms.join(host.room.state.head.code)];
}

export const someLay = ({ room, seat }) => room.state.table.match.actions(seat)[100];

/** Whichever of the holders may act now. */
export const toMove = (participants) => participants.find(({ seatView }) => offersOf(seatView).length > 0);
export const movesOf = ({ state }) => state.table.steps.map(({ move }) => move);
export const verified = ({ state }) => verifyReplay(state.game, parseReplay(state.replay));
export const refusal = (code) => ({ extensions: { code } });

/** Reads a stream into the array that it returns, as fast as the stream gives. */
export function collect(stream) {
  const values = [];
  void (async () => {
    for await (const value of stream) values.push(value);
  })();
  return values;
}
