// The screen of a game that has none of its own: the view as it stands, and the legal moves by number.
import {
  type Action,
  type Card,
  cardKeys,
  printable,
  quote,
  snapshot,
  type ViewPart,
  viewParts,
} from "@deckwright/engine";
import { hang, heading, type Presenter, type Scene } from "./presenter.ts";

const MAX_LISTED_MOVES = 40;

function cardText(card: Card | undefined, { colours }: Scene): string {
  return card === undefined ? "[face down]" : `[${colours.bold(printable(card.name))} ${cardKeys(card)}]`;
}

function partLines(label: string, part: ViewPart, indent: string, scene: Scene): string[] {
  const lead = `${indent}${printable(label)}: `;
  if ("text" in part) return hang(lead, printable(part.text).split(" "), scene.width);
  if ("cards" in part) {
    const cards = part.cards.map((card) => cardText(card === null ? undefined : scene.rules.cards[card], scene));
    return hang(lead, cards.length === 0 ? ["none"] : cards, scene.width);
  }
  return [lead.trimEnd(), ...part.fields.flatMap(([name, inner]) => partLines(name, inner, `${indent}  `, scene))];
}

function viewLines(scene: Scene): string[] {
  const { view, rules, names, viewFields } = scene;
  const parts = viewParts(snapshot(view ?? null), { cards: rules.cards, names, viewFields });
  return parts.flatMap(([label, part]) => partLines(label, part, "  ", scene));
}

function moveLines({ choices, colours }: Scene): string[] {
  return choices.map(({ label }, index) => `${colours.bold(String(index + 1).padStart(3))}  ${printable(label)}`);
}

export const genericPresenter: Presenter = {
  help: () => [
    ["2", "Make the second move of the list. Its words will do as well"],
    ["moves", "List every legal move"],
  ],

  board(scene: Scene): string[] {
    const seats = scene.names.map((name, seat) => `${printable(name)} (seat ${seat})`).join(", ");
    const moves = moveLines(scene);
    const more = moves.length > MAX_LISTED_MOVES ? [`Type "moves" for all ${moves.length}.`] : [];
    return [heading(seats, scene), ...viewLines(scene), ...moves.slice(0, MAX_LISTED_MOVES), ...more];
  },

  hint: (): string => "Type the number of a move.",

  read(words: readonly string[], { choices }: Scene): Action | string {
    const typed = words.join(" ");
    const numbered = /^\d+$/.test(typed) ? choices[Number(typed) - 1] : undefined;
    const choice = numbered ?? choices.find(({ label }) => label.toLowerCase() === typed);
    return choice?.action ?? `There is no move ${quote(typed)}. Type a number from 1 to ${choices.length}.`;
  },

  page: (word: string, scene: Scene): string[] | null => (word === "moves" ? moveLines(scene) : null),
};
