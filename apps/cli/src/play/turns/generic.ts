// The screen of a game that has none of its own: the view as it stands, and the legal moves by number.
import { type Action, printable, quote, snapshot } from "@deckwright/engine";
import { hang, heading, type Presenter, type Scene } from "./presenter.ts";

const MAX_LISTED_MOVES = 40;

function valueText(value: unknown): string {
  if (typeof value !== "object" || value === null) return printable(String(value ?? "-"));
  if (Array.isArray(value)) return `[${value.map(valueText).join(", ")}]`;
  const fields = Object.entries(value).map(([key, field]) => `${printable(key)}: ${valueText(field)}`);
  return `(${fields.join(", ")})`;
}

function viewLines({ view, width }: Scene): string[] {
  const data = snapshot(view ?? null);
  const fields = typeof data === "object" && data !== null && !Array.isArray(data) ? data : { view: data };
  return Object.entries(fields).flatMap(([key, value]) =>
    hang(`  ${printable(key)}: `, valueText(value).split(" "), width),
  );
}

function moveLines({ choices, colours }: Scene): string[] {
  return choices.map(({ label }, index) => `${colours.bold(String(index + 1).padStart(3))}  ${printable(label)}`);
}

export const genericPresenter: Presenter = {
  help: [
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
