// Go Fish for a learner. Seats are counted on from the learner's own, so that every seat looks alike.
import { type Encoding, fieldOf } from "../core/encoding.ts";
import type { Action, Rules } from "../core/game.ts";
import { FISH_RANKS } from "./cards.ts";
import { rankAsked, seatAsked } from "./match.ts";
import type { FishView } from "./view.ts";

const TABLE = ["stockSize", "chancesLeft"];
const PLAYER = ["handSize", "books"];
const RANKS = FISH_RANKS.length;

export function encodeFish({ players }: Rules): Encoding<FishView> {
  const heldAt = TABLE.length + players * PLAYER.length;
  const [bookedAt, knownAt, possibleAt] = [1, 2, 2 + players].map((rows) => heldAt + rows * RANKS);

  function observe(view: FishView, numbers: Float32Array, seat: number): void {
    numbers.set([view.stockSize, view.chancesLeft]);
    numbers.set(view.held ?? [], heldAt);
    for (let ahead = 0; ahead < players; ahead++) {
      const { handSize, books, known, unknown } = view.players[(seat + ahead) % players];
      numbers.set([handSize, books.length], TABLE.length + ahead * PLAYER.length);
      numbers.set(known, knownAt + ahead * RANKS);
      for (const rank of books) numbers[bookedAt + rank] = 1;
      for (const ranks of unknown) {
        for (let rank = 0; rank < RANKS; rank++) numbers[possibleAt + ahead * RANKS + rank] += (ranks >> rank) & 1;
      }
    }
  }

  return {
    fields: [
      fieldOf("table", TABLE),
      fieldOf("players", PLAYER, players),
      { name: "held", shape: [RANKS] },
      { name: "booked", shape: [RANKS] },
      { name: "known", shape: [players, RANKS] },
      { name: "possible", shape: [players, RANKS] },
    ],
    actions: RANKS * (players - 1),
    observe,
    indexOf: (action: Action, seat: number): number =>
      ((seatAsked(action) - seat - 1 + players) % players) * RANKS + rankAsked(action),
  };
}
