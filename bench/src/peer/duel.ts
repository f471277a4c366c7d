// Duel with plain creatures and default settings, for two, written for speed on boardgame.io.
// Each decision is one move, the state is plain JSON, and no move changes the state that it was given.

import { Seed, Stream } from "@deckwright/engine";
import type { Game, Move, State } from "boardgame.io";
import { CreateGameReducer, InitializeGame, ProcessGameConfig } from "boardgame.io/dist/cjs/internal.js";
import { original } from "immer/dist/index.js";
import { PLAIN_CREATURES } from "../plain-creatures.ts";

interface Creature {
  attack: number;
  health: number;
}

interface Player {
  health: number;
  mana: number;
  turns: number;
  fatigue: number;
  deck: number[];
  hand: number[];
  board: Creature[];
  graveyardSize: number;
}

interface PeerState {
  players: Player[];
  /** Whose turn it is. Keeping it here is quicker than boardgame.io's turn events. */
  seat: number;
  /** The place of the creature that must attack or hold, or -1 in the play phase. */
  attacker: number;
}

interface PeerMove {
  readonly type: string;
  readonly args: number[];
}

const FACE = -1;
const [HEALTH, DECK_SIZE, COPIES, OPENING_HAND, MAX_MANA, HAND_LIMIT, BOARD_LIMIT] = [15, 30, 3, 4, 10, 10, 7];
const POOL = PLAIN_CREATURES.flatMap((_, card) => Array.from({ length: COPIES }, () => card));

function draw(player: Player): void {
  const card = player.deck.pop();
  if (card === undefined) player.health -= ++player.fatigue;
  else if (player.hand.length < HAND_LIMIT) player.hand.push(card);
  else player.graveyardSize++;
}

/** Every plain creature has some attack, so none is passed over. */
function moveAttacker(state: PeerState, { board }: Player, place: number): void {
  state.attacker = place < board.length ? place : -1;
}

function buryIfDead(player: Player, place: number): boolean {
  if (player.board[place].health > 0) return false;
  player.board.splice(place, 1);
  player.graveyardSize++;
  return true;
}

function peerMoves({ players, seat, attacker }: PeerState): PeerMove[] {
  if (attacker >= 0) {
    const targets = [FACE, ...players[1 - seat].board.keys()];
    return [{ type: "hold", args: [] }, ...targets.map((target) => ({ type: "attack", args: [target] }))];
  }
  const { hand, mana, board } = players[seat];
  const moves: PeerMove[] = [{ type: "finish", args: [] }];
  for (let slot = 0; slot < hand.length && board.length < BOARD_LIMIT; slot++) {
    if (PLAIN_CREATURES[hand[slot]].cost <= mana) moves.push({ type: "play", args: [slot] });
  }
  return moves;
}

function beginTurn(state: PeerState, player: Player): void {
  player.mana = Math.min(MAX_MANA, ++player.turns);
  draw(player);
  moveAttacker(state, player, 0);
}

const copyPlayer = (player: Player): Player => ({
  ...player,
  deck: player.deck.slice(),
  hand: player.hand.slice(),
  board: player.board.map(({ attack, health }) => ({ attack, health })),
});

/** Changes a plain copy, which is far quicker than Immer's draft. Immer does not walk a result that is frozen. */
function move(change: (state: PeerState, player: Player, enemy: Player, argument: number) => void): Move<PeerState> {
  return ({ G }, argument: number): PeerState => {
    const { players, seat, attacker } = original(G) as PeerState;
    const state = { players: players.map(copyPlayer), seat, attacker };
    change(state, state.players[seat], state.players[1 - seat], argument);
    return Object.freeze(state);
  };
}

// The moves trust their arguments and no view is filtered, which spares the peer work that Deckwright does.
const peerDuel: Game<PeerState> = {
  name: "duel",
  disableUndo: true,
  setup({ random }): PeerState {
    const players = [0, 1].map((): Player => {
      const deck = random.Shuffle(POOL).slice(0, DECK_SIZE);
      const hand = deck.splice(0, OPENING_HAND);
      return { health: HEALTH, mana: 0, turns: 0, fatigue: 0, deck, hand, board: [], graveyardSize: 0 };
    });
    const state = { players, seat: 0, attacker: -1 };
    beginTurn(state, players[0]);
    return state;
  },
  moves: {
    hold: move((state, player) => moveAttacker(state, player, state.attacker + 1)),
    attack: move((state, player, enemy, target) => {
      const creature = player.board[state.attacker];
      if (target === FACE) {
        enemy.health -= creature.attack;
      } else {
        enemy.board[target].health -= creature.attack;
        creature.health -= enemy.board[target].attack;
        buryIfDead(enemy, target);
      }
      moveAttacker(state, player, buryIfDead(player, state.attacker) ? state.attacker : state.attacker + 1);
    }),
    play: move((_state, player, _enemy, slot) => {
      const { cost, attack, health } = PLAIN_CREATURES[player.hand.splice(slot, 1)[0]];
      player.mana -= cost;
      player.board.push({ attack, health });
    }),
    finish: move((state, _player, enemy) => {
      state.seat = 1 - state.seat;
      beginTurn(state, enemy);
    }),
  },
  endIf({ G }): { winner: number } | undefined {
    const loser = G.players.findIndex(({ health }) => health <= 0);
    return loser < 0 ? undefined : { winner: 1 - loser };
  },
};

const game = ProcessGameConfig(peerDuel);
const reducer = CreateGameReducer({ game });
const seed = Seed.from("peer");

/** One match of random moves on boardgame.io's bare reducer: no client, store, transport or undo. */
export function playPeerDuel(index: number): { winner: number; turns: number } {
  const random = seed.child(index).stream(Stream.bot);
  let state: State<PeerState> = InitializeGame({ game: { ...game, seed: index + 1 }, numPlayers: 2 });
  while (state.ctx.gameover === undefined) {
    const { type, args } = random.pick(peerMoves(state.G));
    state = reducer(state, { type: "MAKE_MOVE", payload: { type, args, playerID: state.ctx.currentPlayer } });
  }
  return {
    winner: (state.ctx.gameover as { winner: number }).winner,
    turns: state.G.players[0].turns + state.G.players[1].turns,
  };
}
