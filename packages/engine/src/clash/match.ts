import { illegal, MATCH_OVER, type Refusal } from "../core/act.ts";
import type { Events } from "../core/events.ts";
import type { Action, Match, Result, Viewer } from "../core/game.ts";
import { checkRoom, checkTile, columnOf, layAction, OFF_THE_BOARD, rowOf, slotOf } from "./actions.ts";
import { COLUMNS, centreOf, ROWS } from "./arena/geometry.ts";
import { boostedKinds, type Kind } from "./arena/kind.ts";
import type { ElixirGauge } from "./elixir/gauge.ts";
import { HAND_SIZE } from "./elixir/hand.ts";
import type { ClashEnding, ClashEvent } from "./events.ts";
import { TICKS_PER_SECOND } from "./settings.ts";
import type { ClashState } from "./state.ts";
import { type ClashView, LiveView } from "./view.ts";

/** Leaked elixir is reported in thousandths, for both seats together. */
export const LEAK_SCALE = 1000;

const NO_SUCH_SEAT = illegal("Clash has the seats 0 and 1.");
const NO_SUCH_PLACE = illegal(
  `Slots run from 0 to ${HAND_SIZE - 1}, x from 0 to ${COLUMNS - 1} and y from 0 to ${ROWS - 1}.`,
);

export class ClashMatch implements Match<ClashView, ClashEvent> {
  readonly events: Events<ClashEvent>;
  private readonly views: (ClashView | null)[] = [null, null, null];
  private readonly southGauge: ElixirGauge;
  private readonly northGauge: ElixirGauge;
  private readonly regularTicks: number;
  private readonly lastTick: number;
  /** When the next listed change of speed is due, or -1. */
  private speedUpTick: number;

  constructor(private readonly state: ClashState) {
    const { arena, rules, sides } = state;
    this.events = arena.events;
    this.southGauge = sides[0].player.gauge;
    this.northGauge = sides[1].player.gauge;
    this.regularTicks = rules.settings.matchSeconds * TICKS_PER_SECOND;
    this.lastTick = this.regularTicks + rules.settings.overtimeSeconds * TICKS_PER_SECOND;
    this.speedUpTick = this.nextSpeedUpTick();
  }

  tick(): void {
    const { arena, outcome } = this.state;
    if (outcome !== null) return;
    this.southGauge.tick();
    this.northGauge.tick();
    arena.step();
    if (arena.tick === this.speedUpTick) this.speedUp();
    if (arena.tick >= this.regularTicks || arena.south.kingFallen || arena.north.kingFallen) this.judge();
  }

  actions(seat: number): Action[] {
    const actions: Action[] = [];
    for (let slot = 0; slot < HAND_SIZE; slot++) {
      if (this.state.sides[seat]?.player.check(slot) !== null) continue;
      for (let action = layAction(slot, 0, 0); slotOf(action) === slot; action++) {
        if (this.check(seat, action) === null) actions.push(action);
      }
    }
    return actions;
  }

  check(seat: number, action: Action): Refusal | null {
    if (this.state.outcome !== null) return MATCH_OVER;
    if (seat !== 0 && seat !== 1) return NO_SUCH_SEAT;
    if (!Number.isInteger(action) || action < 0 || action >= OFF_THE_BOARD) return NO_SUCH_PLACE;
    const refusal = this.state.sides[seat].player.check(slotOf(action));
    if (refusal !== null) return refusal;
    const kind = this.deployedBy(seat, action);
    const view = this.view(seat);
    return checkRoom(view, seat, kind) ?? checkTile(view, seat, columnOf(action), rowOf(action), kind);
  }

  label(seat: number, action: Action): string {
    const held = this.state.sides[seat].player.hand.cards[slotOf(action)];
    const kind = this.deployedBy(seat, action);
    return `Lay ${held.title}${held === kind ? "" : ` as ${kind.title}`} at ${columnOf(action)},${rowOf(action)}`;
  }

  apply(seat: number, action: Action): void {
    const { arena, sides } = this.state;
    const side = sides[seat];
    const slot = slotOf(action);
    const play = side.player.lay(slot);
    if ("code" in play) throw new Error(`An unchecked action was applied. ${play.message}`);
    const card = play.card.card;
    const drawn = side.player.hand.cards[slot].card;
    const x = columnOf(action);
    const y = rowOf(action);
    const shown = side.shown.filter((other) => other !== card);
    shown.push(card);
    side.shown = shown;
    this.events.played(seat, card);
    this.events.drew(seat, drawn);
    if (this.events.watched) {
      arena.tell({ type: "laid", seat, card, deployed: play.deployed.card, cost: play.cost, x, y });
      arena.tell({ type: "drew", seat, card: drawn, slot }, seat);
    }
    const { boost } = play.card.powers;
    const kind = boost === 0 ? play.deployed : boostedKinds(this.state.rules.cards, boost)[play.deployed.card];
    arena.deploy(kind, seat, centreOf(x), centreOf(y));
  }

  resign(seat: number): void {
    if (this.state.outcome === null) this.end([1 - seat], "resigned");
  }

  setDial(_name: string, speed: number): void {
    this.setSpeed(speed);
  }

  /** Sets the speed of both gauges, until the next change that `speedUps` lists. */
  setSpeed(speed: number): void {
    if (this.state.outcome !== null) return;
    for (const { player } of this.state.sides) player.gauge.setSpeed(speed);
    if (this.events.watched) this.state.arena.tell({ type: "speed", speed });
  }

  view(viewer: Viewer): ClashView {
    const index = viewer === 0 || viewer === 1 ? viewer : 2;
    this.views[index] ??= new LiveView(this.state, index === 2 ? null : index);
    return this.views[index];
  }

  elapsed(): number {
    return this.state.arena.tick;
  }

  copy(): ClashMatch {
    return new ClashMatch(this.state.copy());
  }

  hash(): number {
    return this.state.hash();
  }

  result(): Result | null {
    return this.state.outcome;
  }

  private nextSpeedUpTick(): number {
    const { arena, fixtures } = this.state;
    const next = fixtures.speedUps.find(({ second }) => second * TICKS_PER_SECOND > arena.tick);
    return next === undefined ? -1 : next.second * TICKS_PER_SECOND;
  }

  private speedUp(): void {
    for (const { second, speed } of this.state.fixtures.speedUps) {
      if (second * TICKS_PER_SECOND === this.speedUpTick) this.setSpeed(speed);
    }
    this.speedUpTick = this.nextSpeedUpTick();
  }

  private deployedBy(seat: number, action: Action): Kind {
    const { hand, lastPlay } = this.state.sides[seat].player;
    const held = hand.cards[slotOf(action)];
    return held.cost === null && lastPlay !== null ? lastPlay.deployed : held;
  }

  private judge(): void {
    const { arena } = this.state;
    const { south, north } = arena;
    const lead = north.crownsLost - south.crownsLost;
    if (south.kingFallen || north.kingFallen) {
      this.end(winnersBy(lead), "king");
    } else if (lead !== 0) {
      this.end(winnersBy(lead), arena.tick === this.regularTicks ? "crowns" : "overtime");
    } else if (arena.tick === this.lastTick) {
      const margin = south.weakestTowerHealth - north.weakestTowerHealth;
      this.end(winnersBy(margin), margin === 0 ? "level" : "tiebreak");
    } else if (arena.tick === this.regularTicks && this.events.watched) {
      arena.tell({ type: "overtime" });
    }
  }

  private end(winners: readonly number[], ending: ClashEnding): void {
    const { arena, sides } = this.state;
    const leaked = Math.round((sides[0].player.gauge.leaked + sides[1].player.gauge.leaked) * LEAK_SCALE);
    this.state.outcome = { winners, length: arena.tick, ending, measures: [leaked] };
    if (this.events.watched) arena.tell({ type: "ended", winners: [...winners], ending });
  }
}

/** `lead` is seat 0's. */
function winnersBy(lead: number): number[] {
  return lead > 0 ? [0] : lead < 0 ? [1] : [0, 1];
}
