// Duel with plain creatures and default settings, for two, as one would write it for boardgame.io.
import type { Game } from "boardgame.io";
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

export interface PeerState {
  players: Player[];
  /** The place of the creature that must attack or hold, or -1 in the play phase. */
  attacker: number;
}

export interface PeerMove {
  readonly move: string;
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

export function peerMoves({ players, attacker }: PeerState, seat: number): PeerMove[] {
  if (attacker >= 0) {
    const targets = [FACE, ...players[1 - seat].board.keys()];
    return [{ move: "hold", args: [] }, ...targets.map((target) => ({ move: "attack", args: [target] }))];
  }
  const { hand, mana, board } = players[seat];
  const moves: PeerMove[] = [{ move: "finish", args: [] }];
  for (let slot = 0; slot < hand.length && board.length < BOARD_LIMIT; slot++) {
    if (PLAIN_CREATURES[hand[slot]].cost <= mana) moves.push({ move: "play", args: [slot] });
  }
  return moves;
}

// The moves trust their arguments and no view is filtered, which spares the peer work that Deckwright does.
export const peerDuel: Game<PeerState> = {
  name: "duel",
  disableUndo: true,
  setup: ({ random }): PeerState => ({
    attacker: -1,
    players: [0, 1].map((): Player => {
      const deck = random.Shuffle(POOL).slice(0, DECK_SIZE);
      const hand = deck.splice(0, OPENING_HAND);
      return { health: HEALTH, mana: 0, turns: 0, fatigue: 0, deck, hand, board: [], graveyardSize: 0 };
    }),
  }),
  turn: {
    onBegin({ G, ctx }): void {
      const player = G.players[ctx.playOrderPos];
      player.mana = Math.min(MAX_MANA, ++player.turns);
      draw(player);
      moveAttacker(G, player, 0);
    },
  },
  moves: {
    hold: ({ G, ctx }): void => moveAttacker(G, G.players[ctx.playOrderPos], G.attacker + 1),
    attack({ G, ctx }, target: number): void {
      const player = G.players[ctx.playOrderPos];
      const enemy = G.players[1 - ctx.playOrderPos];
      const creature = player.board[G.attacker];
      if (target === FACE) {
        enemy.health -= creature.attack;
      } else {
        enemy.board[target].health -= creature.attack;
        creature.health -= enemy.board[target].attack;
        buryIfDead(enemy, target);
      }
      moveAttacker(G, player, buryIfDead(player, G.attacker) ? G.attacker : G.attacker + 1);
    },
    play({ G, ctx }, slot: number): void {
      const player = G.players[ctx.playOrderPos];
      const { cost, attack, health } = PLAIN_CREATURES[player.hand.splice(slot, 1)[0]];
      player.mana -= cost;
      player.board.push({ attack, health });
    },
    finish: ({ events }): void => events.endTurn(),
  },
  endIf({ G }): { winner: number } | undefined {
    const loser = G.players.findIndex(({ health }) => health <= 0);
    return loser < 0 ? undefined : { winner: 1 - loser };
  },
};
