// Positions for tests. Cards are written as `row` reads them.

import { row, token } from "@deckwright/testing/games/duel";
import { expect } from "vitest";
import { act } from "../../core/act.ts";
import { Seed, Stream } from "../../core/random.ts";
import { createRules } from "../../core/rules.ts";
import { attackAction, creatureTarget, END_TURN, HOLD, NO_TARGET, playAction, playerTarget } from "../actions.ts";
import type { DuelEvent } from "../events.ts";
import { duel } from "../game.ts";
import { DuelMatch } from "../match.ts";
import { Piece } from "../piece.ts";
import { Player } from "../player.ts";
import { DuelState } from "../state.ts";
import { proceed } from "../turns.ts";

export { token };

export const player = playerTarget;
export const at = creatureTarget;

/** After `»` comes a card's English: `2/2 » Battlecry: Draw a card.`, or for a spell `» Draw a card.` */
function printedRow(card, index) {
  const [numbers, text] = card.split("»").map((part) => part.trim());
  if (text === undefined) return row(card, index);
  const type = /^weapon /.test(numbers) ? "weapon" : /\//.test(numbers) ? "creature" : "spell";
  return { ...row(type === "spell" ? `${numbers} |` : numbers.replace("weapon ", ""), index), type, effects: "", text };
}

export const rulesOf = (cards, settings = {}, players = 2) =>
  createRules(duel, {
    players,
    settings,
    cards: cards.map((card, index) => (typeof card === "string" ? printedRow(card, index) : card)),
  });

const FILLER = "99: 1/1";

/** Seat 0's first turn, at the play phase or, with `attacking`, at the attack phase. Decks default to unplayable cards. */
export function scene(seats, { attacking = false, mana = 10, settings = {}, seed = "scene" } = {}) {
  const full = seats.map((seat) => ({ hand: [], board: [], deck: Array(20).fill(FILLER), ...seat }));
  const texts = [...new Set(full.flatMap(({ hand, board, deck }) => [...hand, ...board, ...deck]))];
  const rules = rulesOf([...texts, token("rat= 1/1"), token("hawk= 2/1 charge")], settings, seats.length);
  const cards = (list) => list.map((text) => texts.indexOf(text));
  const root = Seed.from(seed);
  const players = full.map(
    ({ deck, hand }, seat) => new Player(seat, 15, cards(deck), cards(hand), root.stream(Stream.draw, seat)),
  );
  const state = new DuelState(rules, players, root.stream(Stream.effects));
  for (const [seat, { board, health = 15 }] of full.entries()) {
    players[seat].health = health;
    for (const card of cards(board)) {
      const creature = new Piece(state.kinds[card], seat, state.nextCreatureId++);
      creature.ready = attacking && seat === 0;
      players[seat].board.push(creature);
    }
  }
  players[0].mana = mana;
  state.turnNumber = 1;
  state.phase = attacking ? "attack" : "play";
  proceed(state);
  const match = new DuelMatch(state);
  const events: DuelEvent[] = [];
  match.events.watch((event) => events.push(event), { viewer: "all" });
  const take = (action) => {
    expect(match.actions(match.turn())).toContain(action);
    expect(act(match, match.turn(), action)).toBeNull();
    return table;
  };
  const table = {
    match,
    rules,
    events,
    view: match.view(0),
    take,
    play: (target = NO_TARGET, slot = 0) => take(playAction(slot, target)),
    attack: (target) => take(attackAction(target)),
    hold: () => take(HOLD),
    end: () => take(END_TURN),
    actions: () => match.actions(match.turn()),
    healths: () => players.map(({ health }) => health),
    board: (seat) => players[seat].board.map((one) => [`${one.attack}/${one.health}`, ...one.keywords].join(" ")),
    graveyard: (seat) => players[seat].graveyard.map((card) => texts[card] ?? rules.cards[card].id),
    told: (type) => events.filter((event) => event.type === type),
  };
  return table;
}

/** Seat 0's creatures are about to attack seat 1. */
export const fight = (mine, theirs, health = 15) =>
  scene([{ board: mine, health }, { board: theirs }], { attacking: true });

/** Seat 0 holds one card. */
export const holding = (card, mine = [], theirs = []) => scene([{ hand: [card], board: mine }, { board: theirs }]);
