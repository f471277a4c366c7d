// Duel for a learner. Seats are counted on from the learner's own, so that every seat looks alike.
import { type Encoding, fieldOf } from "../core/encoding.ts";
import type { Action } from "../core/game.ts";
import {
  HOLD,
  isCreature,
  isPlay,
  modeOf,
  NO_PLACE,
  NO_TARGET,
  ownPlaceOf,
  PLAYER_PLACE,
  placeOf,
  seatOf,
  slotOf,
  targetOf,
} from "./actions.ts";
import type { DuelRules } from "./cards.ts";
import { bitsOf, KEYWORDS } from "./keywords.ts";
import { compile } from "./kind.ts";
import { readSet } from "./read-set.ts";
import type { DuelView } from "./view.ts";

const TURN = ["round", "seat", "mustAttack"];
const PLAYER = ["health", "armour", "mana", "turnMana", "handSize", "deckSize", "secrets", "attack", "durability"];
const CREATURE = ["card", "attack", "health", "ready", "attacking", "frozen"];
const HELD = ["card", "cost", "attack", "health", "spell"];

export function encodeDuel(rules: DuelRules): Encoding<DuelView> {
  const { players, cards, settings } = rules;
  const { boardLimit, handLimit, openingHand, laterSeatCards, laterSeatCoins } = settings;
  const { kinds, hasNeighbours } = compile(cards);
  const said = JSON.stringify([cards.map(({ keywords }) => keywords), readSet(cards).map(({ tree }) => tree)]);
  const keywords = KEYWORDS.filter((keyword) => said.includes(JSON.stringify(keyword)));
  const flags = keywords.map((keyword) => bitsOf([keyword]));
  const slots = Math.max(handLimit, openingHand + laterSeatCards) + laterSeatCoins;
  const targets = 1 + players * (1 + boardLimit);
  const attackers = settings.phases === "free" ? boardLimit + 1 : 1;
  const places = hasNeighbours ? boardLimit + 1 : 1;
  const modes = kinds.reduce((most, kind) => Math.max(most, kind.modes.length), 1);
  const firstPlay = HOLD + 1 + attackers * targets;
  const [creatureWidth, heldWidth] = [CREATURE, HELD].map(({ length }) => length + flags.length);
  const boardsAt = TURN.length + players * PLAYER.length;
  const handAt = boardsAt + players * boardLimit * creatureWidth;

  function writeKeywords(numbers: Float32Array, at: number, bits: number): void {
    for (let i = 0; bits !== 0 && i < flags.length; i++) if ((bits & flags[i]) !== 0) numbers[at + i] = 1;
  }

  function observe(view: DuelView, numbers: Float32Array, seat: number): void {
    const { attacker, turn } = view;
    numbers[0] = view.round;
    numbers[1] = seat;
    numbers[2] = attacker === null ? 0 : 1;
    for (let ahead = 0; ahead < players; ahead++) {
      const owner = (seat + ahead) % players;
      const player = view.players[owner];
      const { board } = player;
      let at = TURN.length + ahead * PLAYER.length;
      numbers[at++] = player.health;
      numbers[at++] = player.armour;
      numbers[at++] = player.mana;
      numbers[at++] = player.turnMana;
      numbers[at++] = player.handSize;
      numbers[at++] = player.deckSize;
      numbers[at++] = player.secrets.length;
      numbers[at++] = player.attack;
      numbers[at] = player.weapon?.health ?? 0;
      for (let place = 0; place < board.length; place++) {
        const creature = board[place];
        at = boardsAt + (ahead * boardLimit + place) * creatureWidth;
        numbers[at++] = creature.card + 1;
        numbers[at++] = creature.attack;
        numbers[at++] = creature.health;
        numbers[at++] = creature.ready ? 1 : 0;
        numbers[at++] = owner === turn && place === attacker ? 1 : 0;
        numbers[at++] = creature.frozenTurns;
        writeKeywords(numbers, at, creature.bits);
      }
    }
    const { hand, costs } = view;
    for (let slot = 0; hand !== null && slot < hand.length; slot++) {
      const kind = kinds[hand[slot]];
      let at = handAt + slot * heldWidth;
      numbers[at++] = kind.card + 1;
      numbers[at++] = costs === undefined ? kind.cost : costs[slot];
      numbers[at++] = kind.attack;
      numbers[at++] = kind.health;
      numbers[at++] = kind.isSpell ? 1 : 0;
      writeKeywords(numbers, at, kind.bits);
    }
  }

  function indexOf(action: Action, seat: number): number {
    if (action <= HOLD) return action;
    const code = targetOf(action);
    const side = (seatOf(code) - seat + players) % players;
    const target = code === NO_TARGET ? 0 : 1 + side * (1 + boardLimit) + (isCreature(code) ? 1 + placeOf(code) : 0);
    const place = ownPlaceOf(action);
    const own = place === NO_PLACE || place === PLAYER_PLACE ? 0 : 1 + place;
    if (!isPlay(action)) return HOLD + 1 + own * targets + target;
    return firstPlay + ((slotOf(action) * modes + modeOf(action)) * places + own) * targets + target;
  }

  return {
    fields: [
      fieldOf("turn", TURN),
      fieldOf("players", PLAYER, players),
      fieldOf("boards", [...CREATURE, ...keywords], players, boardLimit),
      fieldOf("hand", [...HELD, ...keywords], slots),
    ],
    actions: firstPlay + slots * modes * places * targets,
    observe,
    indexOf,
  };
}
