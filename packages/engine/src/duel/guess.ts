// Fills a seat's view out to a whole state, with the cards that it cannot see made up.
import { mixesOf } from "../core/factions.ts";
import { memo } from "../core/memo.ts";
import type { Random } from "../core/random.ts";
import { type DuelRules, duelCardRules } from "./cards.ts";
import { poolOf } from "./decks.ts";
import { compile } from "./kind.ts";
import { DuelMatch } from "./match.ts";
import { listOf, NO_ID, NONE, Piece } from "./piece.ts";
import { Player, refill } from "./player.ts";
import { DuelState } from "./state.ts";
import type { DuelView, PlayerView } from "./view.ts";

/** Makes the state show all that the view does. The piles are left as they are, and unseen secrets out. */
export function showView(state: DuelState, view: DuelView): DuelState {
  const { set } = state;
  state.nextCreatureId = 0;
  for (let seat = 0; seat < state.players.length; seat++) {
    const player = state.players[seat];
    const seen = view.players[seat];
    const isOwn = seat === view.seat;
    player.resemble(seen, set);
    const secrets = isOwn ? seen.secrets : NONE;
    player.secrets =
      secrets.length === 0 ? NONE : listOf(secrets.map((card) => new Piece(set.kinds[card as number], seat, NO_ID)));
    player.costChanges = (isOwn && view.costChanges) || NONE;
    player.played = (isOwn && view.played) || NONE;
    const { board } = player;
    for (let i = 0; i < board.length; i++) state.nextCreatureId = Math.max(state.nextCreatureId, board[i].id + 1);
  }
  state.outcome = view.winners && { winners: view.winners, length: view.turnNumber, measures: [0] };
  return state.resume(view);
}

/** For each mix of factions that has cards to deal: the rules with all other cards left out of random decks. */
const rulesByMix = memo((rules: DuelRules): DuelRules[] => {
  const narrowed = mixesOf(duelCardRules, rules).map(({ allows }) => ({
    ...rules,
    undealt: [...(rules.undealt ?? []), ...[...allows.keys()].filter((card) => !allows[card])],
  }));
  return narrowed.filter((each) => poolOf(each).members.length > 0);
});

/** The rules of a mix that explains most of what the player has shown. Not all need fit, as cards can change sides. */
function likelyRules({ graveyard, board, weapon }: PlayerView, rules: DuelRules, random: Random): DuelRules {
  const mixes = rulesByMix(rules);
  if (mixes.length === 0) return rules;
  const shown = [...graveyard, ...board.map(({ card }) => card), ...(weapon === null ? [] : [weapon.card])];
  const fits = mixes.map(poolOf).map(({ copies }) => shown.filter((card) => copies[card] > 0).length);
  const best = Math.max(...fits);
  return random.pick(mixes.filter((_, at) => fits[at] === best));
}

/** Cards that the player could still hold: from the pool of a random deck, less the copies that have been seen. */
function unseenCards(seen: PlayerView, rules: DuelRules, random: Random): number[] {
  const { members, copies, most } = poolOf(rules);
  const taken = new Uint16Array(rules.cards.length);
  for (const card of seen.graveyard) taken[card]++;
  for (const { card } of seen.board) taken[card]++;
  const cards: number[] = [];
  const wanted = seen.handSize + seen.deckSize;
  // A chosen deck need not fit the pool, so after enough misses any card will do.
  for (let misses = 0; cards.length < wanted; ) {
    const card = random.pick(members);
    if (random.below(most) < most - copies[card] + taken[card] && misses++ < 20 * wanted) continue;
    taken[card]++;
    cards.push(card);
  }
  return cards;
}

export function guessDuel(view: DuelView, rules: DuelRules, random: Random): DuelMatch {
  const likely = view.players.map((seen, seat) => (seat === view.seat ? rules : likelyRules(seen, rules, random)));
  const players = view.players.map((seen, seat) => {
    const own = seat === view.seat;
    const deck = own ? [...(view.deck ?? [])] : unseenCards(seen, likely[seat], random);
    const hand = own ? [...(view.hand ?? [])] : deck.splice(0, seen.handSize);
    return new Player(seat, seen.maxHealth, deck, hand, random.fork());
  });
  const state = showView(new DuelState(rules, players, random.fork()), view);
  for (const player of players) {
    refill(player.graveyard, view.players[player.seat].graveyard);
    const count = player.seat === view.seat ? 0 : view.players[player.seat].secrets.length;
    if (count === 0) continue;
    const secrets = random.shuffle(compile(rules.cards).kinds.filter(({ noun }) => noun === "secret"));
    const { copies } = poolOf(likely[player.seat]);
    secrets.sort((a, b) => Math.sign(copies[b.card]) - Math.sign(copies[a.card]));
    player.secrets = listOf(secrets.slice(0, count).map((kind) => new Piece(kind, player.seat, NO_ID)));
  }
  return new DuelMatch(state);
}
