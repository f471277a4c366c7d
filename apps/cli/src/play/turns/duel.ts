import {
  type Action,
  attackAction,
  cardDisplays,
  creatureTarget,
  type DuelMove,
  type DuelRules,
  type DuelView,
  END_TURN,
  HOLD,
  KEYWORDS,
  NO_TARGET,
  PLAYER_PLACE,
  playAction,
  playerTarget,
  printable,
  quote,
} from "@deckwright/engine";
import {
  attackerCodes,
  type DuelScene,
  detailLines,
  duelBoard,
  graveyardLines,
  handRows,
  keywordLines,
  movesOf,
  sideRows,
  targetCode,
} from "./duel-board.ts";
import { findSeat, type HelpRow, type Presenter, seatLetter } from "./presenter.ts";

type Spot = NonNullable<DuelMove["target"]>;

const quoted = (examples: readonly string[]): string => examples.map((example) => `"${example}"`).join(", ");

/** The codes of the targets of the legal moves that fit. */
function targetsOf(scene: DuelScene, fits: (move: DuelMove) => boolean): string[] {
  return [...new Set(movesOf(scene).flatMap((move) => (fits(move) && move.target ? [targetCode(move.target)] : [])))];
}

function readSpot(word: string, { view, names }: DuelScene): Spot | string {
  const player = findSeat(word, names);
  if (player >= 0) return { seat: player, place: null };
  const [, letter = "", number = ""] = /^([a-z])([1-9]\d*)$/.exec(word) ?? [];
  const seat = findSeat(letter, names);
  if (seat < 0) return `There is no player or creature ${quote(word)}.`;
  const place = Number(number) - 1;
  return place < view.players[seat].board.length ? { seat, place } : `There is no creature at ${quote(word)}.`;
}

/** The action on the target that a word names, or else why it names none. */
function aimed(word: string, scene: DuelScene, actionOn: (target: number) => Action): Action | string {
  const spot = readSpot(word, scene);
  if (typeof spot === "string") return spot;
  return actionOn(spot.place === null ? playerTarget(spot.seat) : creatureTarget(spot.seat, spot.place));
}

/** With fixed phases, where the rules say whose go it is. It may be named all the same. */
function readAttack(typed: readonly string[], scene: DuelScene): Action | string {
  const words = typed.length === 2 && typed[0] === attackerCodes(scene)[0] ? typed.slice(1) : typed;
  if (words.length !== 1 || /^\d+$/.test(words[0])) return "A creature must first attack one target, or hold.";
  return aimed(words[0], scene, (target) => attackAction(target));
}

/** An attacker and a target. Either may be left out if it is the only one. */
function readFreeAttack(words: readonly string[], scene: DuelScene): Action | string {
  const first = readSpot(words[0], scene);
  if (typeof first === "string") return first;
  if (first.seat !== scene.view.turn) {
    const attackers = attackerCodes(scene);
    if (words.length > 1) return "Name your attacker first, and then its target.";
    if (attackers.length === 0) return "Nothing of yours can attack now.";
    if (attackers.length === 1) return readFreeAttack([attackers[0], words[0]], scene);
    return `Say which attacks: ${quoted(attackers.map((code) => `${code} ${words[0]}`))}.`;
  }
  if (words.length > 2) return "Attack with one at a time, on one target.";
  const targets = targetsOf(scene, ({ attacker }) => attacker === (first.place ?? "player"));
  if (targets.length === 0) return `${quote(words[0])} cannot attack now.`;
  if (words.length === 1 && targets.length > 1) {
    return `That attack needs a target: ${quoted(targets.map((code) => `${words[0]} ${code}`))}.`;
  }
  return aimed(words[1] ?? targets[0], scene, (target) => attackAction(target, first.place ?? PLAYER_PLACE));
}

/** By its number or its ID. -1 if there is none. */
function slotOf(word: string, { view, rules }: DuelScene): number {
  const hand = view.hand ?? [];
  if (/^\d+$/.test(word)) return Number(word) <= hand.length ? Number(word) - 1 : -1;
  return hand.findIndex((held) => rules.cards[held].id.toLowerCase() === word);
}

/** Takes a phrase such as "at 2" out of the words, and gives its number, from 0. */
function takeNumber(words: string[], name: string): number | undefined {
  const at = words.indexOf(name);
  return at >= 0 && /^\d+$/.test(words[at + 1] ?? "") ? Number(words.splice(at, 2)[1]) - 1 : undefined;
}

function readPlay([card, ...rest]: readonly string[], scene: DuelScene): Action | string {
  const { view, rules } = scene;
  const slot = slotOf(card, scene);
  if (view.hand === null || slot < 0) return `There is no card ${quote(card)} in your hand.`;
  const [choice, at] = [takeNumber(rest, "choice"), takeNumber(rest, "at")];
  if (rest.length > 1) return "Play one card at a time, on one target at most.";
  const plays = movesOf(scene).filter((move) => move.slot === slot);
  // The engine's refusal says best why it cannot be played.
  if (plays.length === 0) return playAction(slot, NO_TARGET);

  const { modes } = cardDisplays(rules)[view.hand[slot]];
  if (modes.length === 0 && choice !== undefined) return "That card offers no choice.";
  if (modes.length > 0 && modes[choice ?? -1] === undefined) {
    return `That card needs a choice: ${quoted(modes.map((_, mode) => `${slot + 1} choice ${mode + 1}`))}.`;
  }
  const { length } = view.players[view.turn].board;
  const place = at === length ? undefined : at;
  if (!plays.some((move) => move.place === place)) {
    return plays.some((move) => move.place !== undefined)
      ? `The places are 1 to ${length + 1}, from the left.`
      : "That card has no choice of place.";
  }
  const targets = targetsOf(scene, (move) => move.slot === slot && (move.mode ?? 0) === (choice ?? 0));
  if (rest.length === 0 && targets.length === 0) return playAction(slot, NO_TARGET, place, choice);
  if (rest.length === 0 && targets.length > 1) {
    const typed = `${slot + 1}${choice === undefined ? "" : ` choice ${choice + 1}`}${at === undefined ? "" : ` at ${at + 1}`}`;
    return `That card needs a target: ${quoted(targets.map((code) => `${typed} ${code}`))}.`;
  }
  return aimed(rest[0] ?? targets[0], scene, (target) => playAction(slot, target, place, choice));
}

/** A card in hand or in play by its code, or any card of the set by its name or ID. */
function readPage(wanted: string, scene: DuelScene): string[] {
  const { view, rules } = scene;
  const shown = [...handRows(scene), ...view.players.flatMap((_, seat) => sideRows(seat, scene))];
  const card = rules.cards.findIndex(({ id, name }) => [id.toLowerCase(), name.toLowerCase()].includes(wanted));
  const row = shown.find(({ code }) => code === wanted) ?? (card < 0 ? undefined : { code: "", card });
  return row === undefined ? [`There is no card ${quote(wanted)}.`] : detailLines(row, scene);
}

const ATTACK_HELP: Readonly<Record<DuelRules["settings"]["phases"], readonly HelpRow[]>> = {
  fixed: [
    ["b, b2", "Attack player b, or their second creature, with the one marked ▸"],
    ["hold, h", "Do not attack with it"],
  ],
  free: [
    ["a1 b, a1 b2", "Attack player b, or their second creature, with creature a1"],
    ["a b", "Attack as player a, with a weapon or other attack of your own"],
  ],
};

export const duelPresenter: Presenter<DuelView, DuelRules> = {
  help: ({ rules }: DuelScene): HelpRow[] => [
    ...ATTACK_HELP[rules.settings.phases],
    ["3, 3 b2", "Play the third card of your hand, on a target if it takes one"],
    ["3 choice 2", "Play it in its second way, if it says to choose one"],
    ["3 at 1", "Play it at the far left, in a set where neighbours matter"],
    ["end, e", "End the turn"],
    ["read 3, read b2", "Show a card in full. A name or ID will do too"],
    ["graveyard, g", "Show the graveyards"],
    ["keywords, k", "Explain ID, M, A, H and the keywords"],
  ],

  board: duelBoard,

  hint(scene: DuelScene): string {
    const { view, rules, choices } = scene;
    const player = view.players[view.turn];
    if (view.attacker !== null) {
      const creature = view.attacker === PLAYER_PLACE ? null : player.board[view.attacker];
      const name = creature === null ? "You" : printable(rules.cards[creature.card].name);
      return `${name} (A:${(creature ?? player).attack}) can attack ${targetsOf(scene, () => true).join(", ")}, or hold.`;
    }
    if (choices.length === 1) return "Nothing can be played. Press Enter to end the turn.";
    const moves = movesOf(scene);
    const { attacker, target } = moves.find((move) => move.kind === "attack") ?? {};
    const play = `With ${player.mana} mana, play a card marked ▸ by its number`;
    if (!target) return `${play}, or end.`;
    const example = `"${seatLetter(view.turn)}${typeof attacker === "number" ? attacker + 1 : ""} ${targetCode(target)}"`;
    return moves.some((move) => move.kind === "play")
      ? `${play}, attack as in ${example}, or end.`
      : `Attack with one marked ▸, as in ${example}, or end.`;
  },

  read(words: readonly string[], scene: DuelScene): Action | string {
    const isAttacking = scene.view.attacker !== null;
    const isFree = scene.rules.settings.phases === "free";
    const typed = words.join(" ");
    // While a creature attacks, "e" is the fifth player.
    if (typed === "end" || (typed === "e" && !isAttacking)) return END_TURN;
    if (typed === "hold" || typed === "h")
      return isFree ? "With free phases nothing need hold: just end the turn." : HOLD;
    const verb = words.length > 1 && ["attack", "play"].includes(words[0]) ? words[0] : null;
    const rest = verb === null ? words : words.slice(1);
    if (isAttacking) return readAttack(rest, scene);
    const namesSpot = /^[a-f]\d*$/.test(rest[0]) || findSeat(rest[0], scene.names) >= 0;
    const isAttack = verb === "attack" || (verb === null && namesSpot && slotOf(rest[0], scene) < 0);
    return isFree && isAttack ? readFreeAttack(rest, scene) : readPlay(rest, scene);
  },

  page(typed: string, scene: DuelScene): string[] | null {
    if (typed === "graveyard" || typed === "g") return graveyardLines(scene);
    if (typed.startsWith("read ")) return readPage(typed.slice("read ".length).trim(), scene);
    if (typed !== "keywords" && typed !== "k") return null;
    const keys = "ID names a card. M is its mana cost, A its attack and H its health, or a weapon's durability.";
    return [keys, ...keywordLines(KEYWORDS, scene)];
  },
};
