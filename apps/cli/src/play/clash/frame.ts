import { TICKS_PER_SECOND } from "@deckwright/engine";
import { clip, wrap } from "@deckwright/report/text";
import type { Size } from "../screen.ts";
import { arenaLines } from "./arena.ts";
import { panelLines } from "./panel.ts";
import { letterOf, nearSeat, paintOf, type Scene } from "./scene.ts";
import { clockText } from "./wording.ts";

const FRAME: Size = { columns: 80, rows: 24 };

export function fitsFrame({ columns, rows }: Size): boolean {
  return columns >= FRAME.columns && rows >= FRAME.rows;
}

export function tooSmallLines({ columns, rows }: Size): string[] {
  const text = `Clash needs ${FRAME.columns}x${FRAME.rows}, and this window is ${columns}x${rows}. The match waits while you enlarge it. Press q to leave.`;
  return wrap(text.split(" "), columns);
}

function headline({ view, rules: { settings }, colours }: Scene): string {
  const left = settings.matchSeconds - Math.floor(view.tick / TICKS_PER_SECOND);
  const inOvertime = left < 0 || (left === 0 && view.winners === null);
  const time = inOvertime ? `Overtime ${clockText(left + settings.overtimeSeconds)}` : clockText(left);
  const near = nearSeat(view);
  return colours.bold(` Clash   ${time} left   Crowns ${view.sides[near].crowns}-${view.sides[1 - near].crowns}`);
}

/** What the side's letters stand for, with the health that is left to each kind. */
function legend(scene: Scene, seat: number): string {
  const healths = new Map<number, number>();
  for (const { card, health } of scene.view.sides[seat].units) {
    if (letterOf(scene, card, seat) !== "") healths.set(card, (healths.get(card) ?? 0) + health);
  }
  const entries = [...healths].map(
    ([card, health]) => `${letterOf(scene, card, seat)} ${scene.rules.cards[card].id} ${health}`,
  );
  return paintOf(scene, seat)(clip(` ${entries.join("   ")}`, FRAME.columns));
}

/** The whole screen, as a pure function of the scene. */
export function frameLines(scene: Scene): string[] {
  const { view, status, help, colours } = scene;
  const panel = panelLines(scene);
  const [message, ...rest] = wrap(status.split(" "), FRAME.columns);
  return [
    headline(scene),
    ...arenaLines(scene).map((line, i) => `${line} ${panel[i] ?? ""}`),
    legend(scene, 1 - nearSeat(view)),
    legend(scene, nearSeat(view)),
    colours.yellow(clip(message, FRAME.columns)),
    // A long message borrows the help's line.
    rest.length > 0 ? colours.yellow(clip(rest.join(" "), FRAME.columns)) : colours.dim(clip(help, FRAME.columns)),
  ];
}
