// The rules of play. A `Player` records only the public part of each change to a hand.
import type { Random } from "../core/random.ts";
import { ALL_RANKS, Hand, RANKS, rankOf, SUITS } from "./cards.ts";
import type { FishDrawReason, FishEnding } from "./events.ts";
import type { FishRules } from "./game.ts";
import { FishState, Player } from "./state.ts";

/** A match at its first choice. */
export function open(rules: FishRules, dealt: readonly number[][], stock: number[], random: Random): FishState {
  const players = dealt.map(() => new Player());
  const seen = { turn: 0, turnNumber: 1, chancesLeft: rules.settings.chances, players, asks: [] };
  const state = new FishState(rules, seen, dealt.map(Hand.of), stock, random);
  for (let seat = 0; seat < dealt.length; seat++) {
    for (let i = 0; i < dealt[seat].length; i++) state.players[seat].gainUnknown(ALL_RANKS);
    for (let rank = 0; rank < RANKS; rank++) layBook(state, seat, rank);
  }
  proceed(state);
  return state;
}

export function ask(state: FishState, rank: number, asked: number): void {
  const { turn: seat, players, hands, events } = state;
  const count = hands[asked].counts[rank];
  const lucky = count === 0 && state.stock.length > 0 && rankOf(state.stock[state.stock.length - 1]) === rank;
  state.asks.push({ seat, asked, rank, count, lucky });
  players[seat].show(rank, 1);
  if (events.watched) state.tell({ type: "asked", seat, asked, rank });
  players[asked].lose(rank, count);
  if (count > 0) {
    hands[asked].give(rank, hands[seat]);
    players[seat].gainKnown(rank, count);
    if (events.watched) state.tell({ type: "gave", seat: asked, to: seat, rank, count });
    layBook(state, seat, rank);
  } else {
    if (events.watched) state.tell({ type: "goFish", seat: asked, to: seat, rank });
    draw(state, "fishing", 1 << rank);
    if (!lucky) state.chancesLeft--;
    if (!lucky && events.watched) state.tell({ type: "missed", seat, chancesLeft: state.chancesLeft });
  }
  proceed(state);
}

/** Their hand goes back into the stock, so that all 13 books can still be made. */
export function resign(state: FishState, seat: number): void {
  const player = state.players[seat];
  if (state.outcome !== null || player.resigned) return;
  const cards = state.hands[seat].cards();
  for (const card of cards) state.hands[seat].drop(rankOf(card));
  state.stock.push(...cards);
  state.random.shuffle(state.stock);
  player.resign();
  if (state.events.watched) state.tell({ type: "resigned", seat, returned: cards.length });
  proceed(state);
}

/** Why the match is over, or null if it is not. */
export function endingOf({ books, asks, rules, players }: FishState): FishEnding | null {
  if (books === RANKS) return "books";
  if (asks.length >= rules.settings.maxAsks) return "maxAsks";
  let playing = 0;
  for (let seat = 0; seat < players.length; seat++) if (!players[seat].resigned) playing++;
  return playing < 2 ? "resigned" : null;
}

/** Draws a card if any is left. It is shown if it has the `wanted` rank, which is a bit. */
function draw(state: FishState, reason: FishDrawReason, wanted = 0): void {
  const card = state.stock.pop();
  if (card === undefined) return;
  const seat = state.turn;
  const rank = rankOf(card);
  const shown = wanted === 1 << rank;
  state.hands[seat].add(card);
  if (shown) state.players[seat].gainKnown(rank, 1);
  else state.players[seat].gainUnknown(ALL_RANKS & ~wanted);
  if (state.events.watched) {
    state.tell({ type: "drew", seat, reason });
    state.tell({ type: "got", seat, card }, seat);
    if (shown) state.tell({ type: "lucky", seat, rank });
  }
  layBook(state, seat, rank);
}

function layBook(state: FishState, seat: number, rank: number): void {
  if (state.hands[seat].counts[rank] < SUITS) return;
  const player = state.players[seat];
  state.hands[seat].drop(rank);
  player.lose(rank, SUITS);
  player.books.push(rank);
  state.books++;
  if (state.events.watched) state.tell({ type: "booked", seat, rank, books: player.books.length });
}

/** Does all that needs no choice, up to the next ask or the end. */
function proceed(state: FishState): void {
  for (;;) {
    const ending = endingOf(state);
    if (ending !== null) {
      end(state, ending);
      return;
    }
    const seat = state.turn;
    const player = state.players[seat];
    if (state.chancesLeft === 0 || player.resigned) {
      nextTurn(state);
      continue;
    }
    if (player.handSize === 0) draw(state, "emptyHand");
    if (player.handSize > 0 && hasSomeoneToAsk(state)) return;
    draw(state, "nobodyToAsk");
    state.chancesLeft = 0;
    if (state.events.watched && state.books < RANKS) state.tell({ type: "passed", seat });
  }
}

function hasSomeoneToAsk({ players, turn }: FishState): boolean {
  for (let seat = 0; seat < players.length; seat++) if (seat !== turn && players[seat].handSize > 0) return true;
  return false;
}

function nextTurn(state: FishState): void {
  do state.turn = (state.turn + 1) % state.players.length;
  while (state.players[state.turn].resigned);
  state.turnNumber++;
  state.chancesLeft = state.rules.settings.chances;
  if (state.events.watched) state.tell({ type: "turn", seat: state.turn });
}

export function end(state: FishState, ending: FishEnding): void {
  const { players } = state;
  const winners: number[] = [];
  let most = 0;
  for (const { books, resigned } of players) if (!resigned) most = Math.max(most, books.length);
  for (let seat = 0; seat < players.length; seat++) {
    if (!players[seat].resigned && players[seat].books.length === most) winners.push(seat);
  }
  state.outcome = { winners, length: state.asks.length, ending };
  if (state.events.watched) {
    state.tell({ type: "ended", winners: winners.slice(), books: players.map(({ books }) => books.length), ending });
  }
}
