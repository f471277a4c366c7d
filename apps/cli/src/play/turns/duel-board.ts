import {
  type CreatureView,
  cardKeys,
  type DuelCard,
  type DuelMove,
  type DuelRules,
  type DuelView,
  type Phase,
  printable,
  readDuelAction,
} from "@deckwright/engine";
import { alignColumns, clip, GAP } from "@deckwright/report/text";
import { withEmblem } from "../profiles.ts";
import { hang, heading, type Scene, seatLetter } from "./presenter.ts";

export type DuelScene = Scene<DuelView, DuelRules>;

const PHASES: readonly Phase[] = ["mana", "draw", "attack", "play"];
const MAX_NAME_WIDTH = 20;

/** `b` for a player, and `b2` for their second creature. */
export function targetCode({ seat, place }: NonNullable<DuelMove["target"]>): string {
  return `${seatLetter(seat)}${place === null ? "" : place + 1}`;
}

interface CardRow {
  readonly code: string;
  readonly card: DuelCard;
  /** It is the attacker, or a card that can be played now. */
  readonly isLit?: boolean;
}

function cardLines(rows: readonly CardRow[], { colours, width }: DuelScene): string[] {
  const cells = rows.map(({ code, card, isLit }) => [
    isLit ? colours.green(`  ▸ ${code}`) : `    ${code}`,
    (isLit ? colours.green : String)(clip(card.name, MAX_NAME_WIDTH)),
    cardKeys(card),
  ]);
  return alignColumns(cells, ["left", "left", "left"]).flatMap((lead, index) => {
    const { type, keywords, effects } = rows[index].card;
    const traits = (type === "spell" ? [type] : keywords).map((word) => colours.yellow(word));
    const words = printable(effects).split(" ").filter(Boolean);
    return hang(lead + GAP, [...traits, ...(traits.length > 0 && words.length > 0 ? ["·"] : []), ...words], width);
  });
}

function playerLines(seat: number, scene: DuelScene): string[] {
  const { view, rules, names, colours } = scene;
  const { health, maxHealth, mana, turnMana, handSize, deckSize, graveyard, board, fallen } = view.players[seat];
  const paint = seat === view.seat ? colours.cyan : String;
  const title = `${seatLetter(seat)}  ${colours.bold(paint(withEmblem(names[seat])))}`;
  if (fallen) return [`${title}  ${colours.dim(`in the graveyard, with ${graveyard.length} cards`)}`];
  const gauges = `${colours.red(`health ${health}/${maxHealth}`)}  ${colours.blue(`mana ${mana}/${turnMana}`)}`;
  const rows = board.map(({ card, attack, health, keywords }: CreatureView, place) => ({
    code: targetCode({ seat, place }),
    card: { ...rules.cards[card], attack, health, keywords },
    isLit: seat === view.turn && place === view.attacker,
  }));
  return [
    `${title}  ${gauges}  hand ${handSize}  deck ${deckSize}  graveyard ${graveyard.length}`,
    ...cardLines(rows, scene),
  ];
}

function handLines(hand: readonly number[], scene: DuelScene): string[] {
  const playable = scene.choices.map(({ action }) => readDuelAction(action).slot);
  const rows = hand.map((card, slot) => ({
    code: String(slot + 1).padEnd(2),
    card: scene.rules.cards[card],
    isLit: playable.includes(slot),
  }));
  return [scene.colours.bold(hand.length > 0 ? "Your hand" : "Your hand is empty"), ...cardLines(rows, scene)];
}

/** The viewer comes last, next to their hand. */
export function duelBoard(scene: DuelScene): string[] {
  const { view, names, colours } = scene;
  const phases = PHASES.map((phase) => (phase === view.phase ? colours.bold(`[${phase}]`) : colours.dim(phase)));
  const turn = `Turn ${view.turnNumber}: ${printable(names[view.turn])}   ${phases.join(" › ")}`;
  const seats = names.map((_, index) => (index + (view.seat ?? -1) + 1) % names.length);
  return [
    heading(view.winners === null ? turn : "The end", scene),
    ...seats.flatMap((seat) => playerLines(seat, scene)),
    ...(view.hand === null || view.winners !== null ? [] : handLines(view.hand, scene)),
  ];
}

export function graveyardLines(scene: DuelScene): string[] {
  return scene.view.players.flatMap(({ graveyard, fallen }, seat) => {
    const rows = [...new Set(graveyard)].map((card) => ({
      code: `${graveyard.filter((other) => other === card).length}x`,
      card: scene.rules.cards[card],
    }));
    const state = fallen ? ", where they lie too" : graveyard.length === 0 ? " is empty" : "";
    return [`${withEmblem(scene.names[seat])}'s graveyard${state}`, ...cardLines(rows, scene)];
  });
}
