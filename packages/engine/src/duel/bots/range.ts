// A made-up position in the middle of a match, on which a set's cards and abilities are tried once.
import type { Compiler } from "../abilities/run.ts";
import { tidy } from "../auras.ts";
import type { DuelCard } from "../card.ts";
import type { DuelRules } from "../cards.ts";
import { Kind } from "../kind.ts";
import { Piece } from "../piece.ts";
import { Player } from "../player.ts";
import type { DuelState } from "../state.ts";
import { Scratch } from "./scratch.ts";
import type { Scale } from "./weights.ts";

/** A creature of the position. `size` is against the set's typical one. */
export interface Dummy {
  readonly size: number;
  readonly is?: "ready" | "fresh" | "hurt" | "tribal";
}

const DECK = 12;
const HAND = 2;

/** Seat 0 is to move, against seat 1. No real card is in it, so that no card's worth hangs on another's numbers. */
export class Range {
  readonly scratch: Scratch;
  readonly state: DuelState;
  /** A creature of no tribe, and one of every tribe. */
  readonly plain: Kind;
  readonly tribal: Kind;
  readonly weapon: Kind;

  constructor(
    rules: DuelRules,
    private readonly scale: Scale,
  ) {
    // The match's limits are lifted, as a board of one place would hide what a card can do.
    const settings = { ...rules.settings, boardLimit: 7, handLimit: 10, phases: "free" as const };
    this.scratch = new Scratch({ ...rules, players: 2, settings });
    this.state = this.scratch.at(0);
    const { unknown, kinds, powers } = this.state.set;
    const [attack, health, cost] = [scale.attack, scale.health, scale.cost].map(Math.round);
    const card: DuelCard = { id: "", name: "", type: "creature", cost, attack, health, keywords: [], effects: "" };
    // These have no abilities, so nothing is asked of it.
    const compiler: Compiler = { kindOf: () => unknown, dealtKinds: () => kinds, powerOf: () => powers[0] };
    const kindOf = (fields: Partial<DuelCard>): Kind =>
      new Kind(unknown.card, { ...card, ...fields }, unknown.tree, powers, compiler);
    this.plain = kindOf({});
    this.tribal = kindOf({ tribe: [...new Set(kinds.flatMap(({ tribes }) => tribes))].join(", ") });
    this.weapon = kindOf({ type: "weapon", health: 2 });
  }

  /** Both players have lost a third of their health. */
  setUp(mine: readonly Dummy[], theirs: readonly Dummy[]): DuelState {
    const { state } = this;
    const { set, rules } = state;
    const unknown = (count: number): number[] => [...Array(count).keys()].map(() => set.unknown.card);
    state.resume({ turn: 0, turnNumber: 1, round: 3, phase: "play", attacker: null });
    state.nextCreatureId = 0;
    for (const [seat, dummies] of [mine, theirs].entries()) {
      const fullHealth = Math.max(rules.settings.health, Math.round(6 * this.scale.attack));
      const player = new Player(seat, fullHealth, unknown(DECK), unknown(HAND), state.random);
      player.health = Math.ceil((2 * fullHealth) / 3);
      player.ready = seat === 0 && set.hasModifiers;
      state.players[seat].become(player, set);
      for (const dummy of dummies) state.players[seat].board.push(this.make(seat, dummy));
    }
    tidy(state);
    return state;
  }

  make(seat: number, { size, is }: Dummy): Piece {
    const creature = new Piece(is === "tribal" ? this.tribal : this.plain, seat, this.state.nextCreatureId++);
    creature.attack = creature.ownAttack = Math.max(1, Math.round(size * this.scale.attack));
    creature.health = creature.maxHealth = creature.ownHealth = Math.max(1, Math.round(size * this.scale.health));
    if (is === "hurt") creature.health = Math.ceil(creature.health / 2);
    creature.ready = is === "ready";
    creature.fresh = is === "fresh";
    return creature;
  }
}
