import {
  type Action,
  attackAction,
  creatureTarget,
  type DuelRules,
  type DuelView,
  END_TURN,
  HOLD,
  KEYWORD_MEANINGS,
  NO_TARGET,
  playAction,
  playerTarget,
  printable,
  quote,
  readDuelAction,
} from "@deckwright/engine";
import { type DuelScene, duelBoard, graveyardLines, targetCode } from "./duel-board.ts";
import { findSeat, type Presenter } from "./presenter.ts";

/** The codes of the legal targets of a hand slot, or with null of the attacker. */
function targetsOf(slot: number | null, { choices }: DuelScene): string[] {
  const moves = choices.map(({ action }) => readDuelAction(action));
  return moves.flatMap((move) => (move.slot === slot && move.target !== null ? [targetCode(move.target)] : []));
}

function readTarget(word: string, { view, names }: DuelScene): number | string {
  const player = findSeat(word, names);
  if (player >= 0) return playerTarget(player);
  const [, letter = "", number = ""] = /^([a-z])([1-9]\d*)$/.exec(word) ?? [];
  const seat = findSeat(letter, names);
  if (seat < 0) return `There is no player or creature ${quote(word)}.`;
  const place = Number(number) - 1;
  return place < view.players[seat].board.length
    ? creatureTarget(seat, place)
    : `There is no creature at ${quote(word)}.`;
}

function readAttack(words: readonly string[], scene: DuelScene): Action | string {
  if (words.length !== 1 || /^\d+$/.test(words[0])) return "A creature must first attack one target, or hold.";
  const target = readTarget(words[0], scene);
  return typeof target === "string" ? target : attackAction(target);
}

function readPlay([card, chosen, ...rest]: readonly string[], scene: DuelScene): Action | string {
  const hand = scene.view.hand ?? [];
  const slot = /^\d+$/.test(card)
    ? Number(card) - 1
    : hand.findIndex((held) => scene.rules.cards[held].id.toLowerCase() === card);
  if (hand[slot] === undefined) return `There is no card ${quote(card)} in your hand.`;
  if (rest.length > 0) return "Play one card at a time, on one target at most.";
  const targets = targetsOf(slot, scene);
  if (chosen === undefined && targets.length === 0) return playAction(slot, NO_TARGET);
  if (chosen === undefined && targets.length > 1) {
    return `That card needs a target: ${targets.map((code) => `"${slot + 1} ${code}"`).join(", ")}.`;
  }
  const target = readTarget(chosen ?? targets[0], scene);
  return typeof target === "string" ? target : playAction(slot, target);
}

export const duelPresenter: Presenter<DuelView, DuelRules> = {
  help: [
    ["b, b2", "Attack player b, or their second creature, with the creature marked ▸"],
    ["hold, h", "Do not attack with it"],
    ["3, 3 b2", "Play the third card of your hand, on a target if it takes one"],
    ["end, e", "End the turn"],
    ["graveyard, g", "Show the graveyards"],
    ["keywords, k", "Explain ID, M, A, H and the keywords"],
  ],

  board: duelBoard,

  hint(scene: DuelScene): string {
    const { view, rules, choices } = scene;
    const { board, mana } = view.players[view.turn];
    if (view.attacker !== null) {
      const { card, attack } = board[view.attacker];
      return `${printable(rules.cards[card].name)} (A:${attack}) can attack ${targetsOf(null, scene).join(", ")}, or hold.`;
    }
    if (choices.length === 1) return "Nothing can be played. Press Enter to end the turn.";
    return `With ${mana} mana, play a card marked ▸ by its number, or end.`;
  },

  read(words: readonly string[], scene: DuelScene): Action | string {
    const isAttacking = scene.view.attacker !== null;
    const typed = words.join(" ");
    // While a creature attacks, "e" is the fifth player.
    if (typed === "end" || (typed === "e" && !isAttacking)) return END_TURN;
    if (typed === "hold" || typed === "h") return HOLD;
    const rest = words.length > 1 && ["attack", "play"].includes(words[0]) ? words.slice(1) : words;
    return isAttacking ? readAttack(rest, scene) : readPlay(rest, scene);
  },

  page(word: string, scene: DuelScene): string[] | null {
    if (word === "graveyard" || word === "g") return graveyardLines(scene);
    if (word !== "keywords" && word !== "k") return null;
    const meanings = Object.entries(KEYWORD_MEANINGS).map(([keyword, meaning]) => `${keyword}: ${meaning}`);
    return ["ID names a card. M is its mana cost, A its attack and H its health.", ...meanings];
  },
};
