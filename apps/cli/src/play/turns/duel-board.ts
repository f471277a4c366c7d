import {
  type CreatureView,
  cardDisplays,
  cardKeys,
  counted,
  type DuelMove,
  type DuelRules,
  type DuelView,
  handCost,
  KEYWORD_MEANINGS,
  type Keyword,
  keywordTitle,
  type Phase,
  PLAYER_PLACE,
  printable,
  readDuelAction,
  statusOf,
} from "@deckwright/engine";
import { alignColumns, clip, GAP } from "@deckwright/report/text";
import stringWidth from "string-width";
import { withEmblem } from "../profiles.ts";
import { hang, heading, type Scene, seatLetter } from "./presenter.ts";

export type DuelScene = Scene<DuelView, DuelRules>;

const PHASES: readonly Phase[] = ["mana", "draw", "attack", "play"];
const MAX_NAME_WIDTH = 24;
/** Puts the lines under a card in line with its name. */
const INDENT = " ".repeat(8);

/** `b` for a player, and `b2` for their second creature. */
export function targetCode({ seat, place }: NonNullable<DuelMove["target"]>): string {
  return `${seatLetter(seat)}${place === null ? "" : place + 1}`;
}

export const movesOf = ({ choices }: DuelScene): DuelMove[] => choices.map(({ action }) => readDuelAction(action));

/** The codes of those who may attack now. */
export function attackerCodes(scene: DuelScene): string[] {
  const { turn, attacker } = scene.view;
  const places = attacker === null ? movesOf(scene).flatMap((move) => move.attacker ?? []) : [attacker];
  const codeOf = (place: number | "player"): string =>
    targetCode({ seat: turn, place: place === "player" || place === PLAYER_PLACE ? null : place });
  return [...new Set(places)].map(codeOf);
}

export interface CardRow {
  readonly code: string;
  /** A position in the set. */
  readonly card: number;
  /** How it stands, if it is a creature or weapon in play. */
  readonly piece?: CreatureView;
  /** What it costs now, if it is in hand. */
  readonly cost?: number;
  /** It can attack or be played now. */
  readonly isLit?: boolean;
}

const wordsOf = (text: string): string[] => printable(text).split(" ").filter(Boolean);

/** The groups that are not empty, with a dot between them. */
function dotted(groups: readonly (readonly string[])[]): string[] {
  return groups.filter((words) => words.length > 0).flatMap((words, index) => (index === 0 ? words : ["·", ...words]));
}

/** A card's type, keywords, present state and text, as words to wrap. */
function cardWords({ card, piece, cost }: CardRow, { rules, names, colours }: DuelScene): string[] {
  const { noun, text, caveat, unsaid, hasAbilities } = cardDisplays(rules)[card];
  const { tribe = "", cost: printed } = rules.cards[card];
  const status = piece === undefined ? [] : statusOf(piece, rules, names);
  if (cost !== undefined && printed !== null && cost !== printed) status.push(`usually M:${printed}`);
  // In play its keywords are shown as they stand, so text that gave only those would repeat or contradict them.
  const isTextShown = piece === undefined || (hasAbilities && !piece.silenced);
  const keywords = (piece?.keywords ?? unsaid).join(", ");
  return dotted([
    wordsOf(noun === "creature" ? tribe : `${tribe} ${noun}`).map(colours.dim),
    wordsOf(keywords).map(colours.yellow),
    ...status.map((phrase) => wordsOf(phrase).map(colours.magenta)),
    ...(isTextShown ? text.split("\n").map(wordsOf) : []),
    wordsOf(caveat).map(colours.red),
  ]);
}

/** A card's words stand beside its numbers if they fit in one line there, and otherwise under them. */
function cardLines(rows: readonly CardRow[], scene: DuelScene): string[] {
  const { rules, colours, width } = scene;
  const cells = rows.map(({ code, card, piece, cost, isLit }) => {
    const printed = rules.cards[card];
    const { attack, health } = piece ?? printed;
    return [
      (isLit ? colours.green : String)(`  ${isLit ? "▸" : " "} ${code.padEnd(2)}`),
      (isLit ? colours.green : String)(clip(printed.name, MAX_NAME_WIDTH)),
      cardKeys({ id: printed.id, cost: cost ?? printed.cost, attack, health }),
    ];
  });
  return alignColumns(cells, ["left", "left", "left"]).flatMap((lead, index) => {
    const row = rows[index];
    const words = cardWords(row, scene);
    const line = `${lead}${GAP}${words.join(" ")}`.trimEnd();
    const modes = row.cost === undefined ? [] : cardDisplays(rules)[row.card].modes;
    return [
      ...(stringWidth(line) <= width
        ? [line]
        : [lead.trimEnd(), ...(words.length > 0 ? hang(INDENT, words, width) : [])]),
      ...modes.flatMap((mode, at) => hang(`${INDENT}choice ${at + 1}: `, wordsOf(mode), width)),
    ];
  });
}

/** A player's weapon, the secrets that the viewer may see, and their creatures. */
export function sideRows(seat: number, scene: DuelScene): CardRow[] {
  const { board, weapon, secrets } = scene.view.players[seat];
  const attackers = attackerCodes(scene);
  return [
    ...(weapon === null ? [] : [{ code: "", card: weapon.card, piece: weapon }]),
    ...secrets.flatMap((card) => (card === null ? [] : [{ code: "", card }])),
    ...board.map((piece, place) => {
      const code = targetCode({ seat, place });
      return { code, card: piece.card, piece, isLit: attackers.includes(code) };
    }),
  ];
}

function playerLines(seat: number, scene: DuelScene): string[] {
  const { view, rules, names, colours, width } = scene;
  const player = view.players[seat];
  const { health, maxHealth, armour, attack, mana, turnMana, handSize, deckSize, graveyard, secrets } = player;
  const paint = seat === view.seat ? colours.cyan : String;
  const title = `${seatLetter(seat)}  ${colours.bold(paint(withEmblem(names[seat])))}`;
  if (player.fallen) return [`${title}  ${colours.dim(`in the graveyard, with ${graveyard.length} cards`)}`];
  const gauges = `${colours.red(`health ${health}/${maxHealth}`)}  ${colours.blue(`mana ${mana}/${turnMana}`)}`;
  const extras = dotted([
    attack > 0 ? [`attack ${attack}`] : [],
    armour > 0 ? [`armour ${armour}`] : [],
    secrets.length > 0 ? [counted(secrets.length, "secret")] : [],
    wordsOf(player.keywords.join(", ")).map(colours.yellow),
    ...statusOf(player, rules, names).map((phrase) => wordsOf(phrase).map(colours.magenta)),
  ]);
  const lead = attackerCodes(scene).includes(seatLetter(seat)) ? colours.green(`  ▸ ${seatLetter(seat)}   `) : INDENT;
  return [
    `${title}  ${gauges}  hand ${handSize}  deck ${deckSize}  graveyard ${graveyard.length}`,
    ...(extras.length > 0 ? hang(lead, extras, width) : []),
    ...cardLines(sideRows(seat, scene), scene),
  ];
}

export function handRows(scene: DuelScene): CardRow[] {
  const { view, rules } = scene;
  const playable = movesOf(scene).map(({ slot }) => slot);
  return (view.hand ?? []).map((card, slot) => ({
    code: String(slot + 1),
    card,
    cost: handCost(rules, view, slot),
    isLit: playable.includes(slot),
  }));
}

function handLines(scene: DuelScene): string[] {
  const rows = handRows(scene);
  return [scene.colours.bold(rows.length > 0 ? "Your hand" : "Your hand is empty"), ...cardLines(rows, scene)];
}

export function keywordLines(keywords: readonly Keyword[], { width }: DuelScene): string[] {
  return keywords.flatMap((keyword) => hang(`${keywordTitle(keyword)}: `, wordsOf(KEYWORD_MEANINGS[keyword]), width));
}

/** One card with nothing left out, and the meaning of each keyword that it has or names. */
export function detailLines({ card, piece }: CardRow, scene: DuelScene): string[] {
  const { rules, names, colours, width } = scene;
  const { labels, text, caveat, mentioned } = cardDisplays(rules)[card];
  const now = piece && [`Now A:${piece.attack} H:${piece.health} of ${piece.maxHealth}`, ...piece.keywords].join(", ");
  const lines = [
    labels.join(" · "),
    ...text.split("\n"),
    caveat,
    ...(piece ? [now ?? "", ...statusOf(piece, rules, names)] : []),
  ];
  return [
    `${colours.bold(printable(rules.cards[card].name))}  ${cardKeys(rules.cards[card])}`,
    ...lines.filter(Boolean).flatMap((line) => hang("  ", wordsOf(line), width)),
    ...keywordLines([...new Set([...mentioned, ...(piece?.keywords ?? [])])], scene),
  ];
}

/** The viewer comes last, next to their hand. */
export function duelBoard(scene: DuelScene): string[] {
  const { view, rules, names, colours } = scene;
  const isFree = rules.settings.phases === "free";
  const phases = PHASES.filter((phase) => !isFree || phase !== "attack").map((phase) =>
    phase === view.phase ? colours.bold(`[${phase}]`) : colours.dim(phase),
  );
  const turn = `Turn ${view.turnNumber}: ${printable(names[view.turn])}   ${phases.join(" › ")}`;
  const seats = names.map((_, index) => (index + (view.seat ?? -1) + 1) % names.length);
  return [
    heading(view.winners === null ? turn : "The end", scene),
    ...seats.flatMap((seat) => playerLines(seat, scene)),
    ...(view.hand === null || view.winners !== null ? [] : handLines(scene)),
  ];
}

export function graveyardLines(scene: DuelScene): string[] {
  return scene.view.players.flatMap(({ graveyard, fallen }, seat) => {
    const rows = [...new Set(graveyard)].map((card) => ({
      code: `${graveyard.filter((other) => other === card).length}x`,
      card,
    }));
    const state = fallen ? ", where they lie too" : graveyard.length === 0 ? " is empty" : "";
    return [`${withEmblem(scene.names[seat])}'s graveyard${state}`, ...cardLines(rows, scene)];
  });
}
