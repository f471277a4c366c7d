import { describeAbilities, handSlots, TICKS_PER_SECOND, type UnitView } from "@deckwright/engine";
import { clip, wrap } from "@deckwright/report/text";
import type { Size } from "../screen.ts";
import { arenaLines } from "./arena.ts";
import { conditionsOf, zoneMark } from "./marks.ts";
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

/** The health and shields that are left to some units, and what their marks mean. */
function stateText(units: readonly UnitView[]): string {
  const health = units.reduce((sum, unit) => sum + unit.health, 0);
  const shield = units.reduce((sum, unit) => sum + (unit.status?.shield ?? 0), 0);
  const words = new Set(units.flatMap(conditionsOf).map(({ word }) => word));
  return [`${health}${shield > 0 ? `+${shield}` : ""}`, ...words].join(" ");
}

/** What the side's zones and letters stand for. */
function legend(scene: Scene, seat: number): string {
  const { view, rules } = scene;
  const { units, zones } = view.sides[seat];
  const lettered = [...new Set(units.map(({ card }) => card))].filter((card) => letterOf(scene, card, seat) !== "");
  const entries = [
    ...zones.map(({ card, endTick }) => {
      return `${zoneMark(scene, seat)} ${rules.cards[card].id} ${Math.ceil((endTick - view.tick) / TICKS_PER_SECOND)}s`;
    }),
    ...lettered.map((card) => {
      return `${letterOf(scene, card, seat)} ${rules.cards[card].id} ${stateText(units.filter((unit) => unit.card === card))}`;
    }),
  ];
  return paintOf(scene, seat)(clip(` ${entries.join("   ")}`, FRAME.columns));
}

function chosenAbilities({ view, rules, aim }: Scene): string {
  if (aim === null) return "";
  const { card, deploys } = handSlots(view, rules)[aim.slot];
  return describeAbilities(rules.cards[deploys ?? card], rules.cards);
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
    status === "" ? clip(chosenAbilities(scene), FRAME.columns) : colours.yellow(clip(message, FRAME.columns)),
    // A long message borrows the help's line.
    rest.length > 0 ? colours.yellow(clip(rest.join(" "), FRAME.columns)) : colours.dim(clip(help, FRAME.columns)),
  ];
}
