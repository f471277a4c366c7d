import { Seed, Stream } from "@deckwright/engine";
import type { State } from "boardgame.io";
import { CreateGameReducer, InitializeGame, ProcessGameConfig } from "boardgame.io/dist/cjs/internal.js";
import { type PeerState, peerDuel, peerMoves } from "./duel.ts";

const game = ProcessGameConfig(peerDuel);
const reducer = CreateGameReducer({ game });
const seed = Seed.from("peer");

/** One match of random moves on boardgame.io's bare reducer: no client, store, transport or undo. */
export function playPeerDuel(index: number): { winner: number; turns: number } {
  const random = seed.child(index).stream(Stream.bot);
  let state: State<PeerState> = InitializeGame({ game: { ...game, seed: index + 1 }, numPlayers: 2 });
  while (state.ctx.gameover === undefined) {
    const { move, args } = random.pick(peerMoves(state.G));
    state = reducer(state, { type: "MAKE_MOVE", payload: { type: move, args, playerID: state.ctx.currentPlayer } });
  }
  return {
    winner: (state.ctx.gameover as { winner: number }).winner,
    turns: state.G.players[0].turns + state.G.players[1].turns,
  };
}
