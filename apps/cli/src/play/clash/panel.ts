import { type ClashCard, cardKeys, HAND_SIZE, type HandSlot, handSlots } from "@deckwright/engine";
import { clip } from "@deckwright/report/text";
import { LOG_LINES } from "./news.ts";
import { letterOf, nearSeat, paintOf, type Scene } from "./scene.ts";
import { gaugeText } from "./wording.ts";

const WIDTH = 41;
const CARD_WIDTH = WIDTH - 5;
const CROWNS = 3;

function padded(lines: readonly string[], length: number): string[] {
  return Array.from({ length }, (_, i) => lines[i] ?? "");
}

/** A long ID gives way, so that the numbers always show. */
function keysText(card: ClashCard): string {
  return cardKeys({ ...card, id: clip(card.id, CARD_WIDTH - cardKeys({ ...card, id: "" }).length) });
}

function sideLines(scene: Scene, seat: number): string[] {
  const { view, rules, names, colours } = scene;
  const crowns = "★".repeat(view.sides[seat].crowns).padEnd(CROWNS, "☆");
  const name = colours.bold(paintOf(scene, seat)(clip(names[seat], CARD_WIDTH)));
  return [`${name} ${colours.yellow(crowns)}`, colours.magenta(gaugeText(view, rules, seat))];
}

function slotLines(scene: Scene, { slot, card, deploys, cost, playable }: HandSlot): string[] {
  const { view, rules, aim, colours } = scene;
  const held = rules.cards[card];
  const deployed = rules.cards[deploys ?? card];
  const seat = nearSeat(view);
  const name = held === deployed ? held.name : `${held.name}: ${deployed.name}`;
  const letter = letterOf(scene, deploys ?? card, seat);
  const lacking = (cost ?? 0) - view.sides[seat].elixir;
  const note = `${letter && ` (${letter})`}${deployed.type === "spell" ? " (spell)" : ""}${lacking > 0 ? ` needs ${lacking}` : ""}`;
  const chosen = aim?.slot === slot;
  const title = `${chosen ? ">" : " "} ${slot + 1}  ${clip(name, CARD_WIDTH - note.length)}${note}`;
  const keys = `     ${keysText({ ...deployed, id: held.id, cost })}${cost === null ? " (nothing to repeat)" : ""}`;
  const paint = playable ? String : colours.dim;
  return [paint(chosen ? colours.inverse(title) : title), paint(clip(keys, WIDTH))];
}

function handLines(scene: Scene): string[] {
  const { view, rules } = scene;
  const next = view.next === null ? "Next card is drawn at random" : `Next ${keysText(rules.cards[view.next])}`;
  return [...handSlots(view, rules).flatMap((slot) => slotLines(scene, slot)), next];
}

/** A spectator sees no hand, so gets each side's latest cards in its place. */
function shownLines(scene: Scene, seat: number): string[] {
  const lines = scene.view.sides[seat].shown
    .slice(-HAND_SIZE)
    .map(
      (card) => `  ${paintOf(scene, seat)(letterOf(scene, card, seat) || " ")}  ${keysText(scene.rules.cards[card])}`,
    );
  return padded(lines, HAND_SIZE);
}

/** What stands beside the arena: the far side, the log, then the near side and its cards. */
export function panelLines(scene: Scene): string[] {
  const near = nearSeat(scene.view);
  const far = 1 - near;
  const log = ["", ...padded(scene.log, LOG_LINES).map((line) => scene.colours.dim(clip(line, WIDTH))), ""];
  if (scene.view.hand !== null)
    return [...sideLines(scene, far), ...log, ...sideLines(scene, near), ...handLines(scene)];
  return [
    ...sideLines(scene, far),
    ...shownLines(scene, far),
    ...log,
    ...sideLines(scene, near),
    ...shownLines(scene, near),
  ];
}
