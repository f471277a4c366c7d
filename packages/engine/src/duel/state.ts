import { Events } from "../core/events.ts";
import type { Result } from "../core/game.ts";
import { Hasher } from "../core/hash.ts";
import type { Random } from "../core/random.ts";
import type { DuelRules } from "./cards.ts";
import type { DuelEvent, DuelEventBody } from "./events.ts";
import { type CompiledSet, compile, type Kind } from "./kind.ts";
import { type Creature, Player } from "./player.ts";
import type { DuelView, Phase } from "./view.ts";

export const NO_ATTACKER = -1;

/** Everything that a match holds. */
export class DuelState {
  readonly set: CompiledSet;
  readonly kinds: readonly Kind[];
  readonly events: Events<DuelEvent>;
  turn = 0;
  turnNumber = 0;
  round = 1;
  phase: Phase = "mana";
  /** A place on the board of the player whose turn it is. */
  attacker = NO_ATTACKER;
  nextCreatureId = 0;
  effectsThisTurn = 0;
  cutOffTurns = 0;
  /** Dead creatures whose death effects are still to come. Empty between actions. */
  readonly dying: Creature[] = [];
  /** Whether a player has lost their last health, and has yet to fall. False between actions. */
  anyDown = false;
  outcome: Result | null = null;

  /** `random` is the stream for effects. */
  constructor(
    readonly rules: DuelRules,
    readonly players: readonly Player[],
    readonly random: Random,
  ) {
    this.set = compile(rules.cards);
    this.kinds = this.set.kinds;
    this.events = new Events<DuelEvent>((observer) => {
      for (const { seat, hand } of players) for (const card of hand) observer.drew(seat, card);
    });
  }

  /** Callers test `events.watched` first. */
  tell(body: DuelEventBody, audience: number | null = null): void {
    this.events.emit({ ...body, turnNumber: this.turnNumber, audience });
  }

  /** Takes on the public point that another match has reached. */
  resume(seen: Pick<DuelView, "turn" | "turnNumber" | "round" | "phase" | "attacker">): this {
    this.turn = seen.turn;
    this.turnNumber = seen.turnNumber;
    this.round = seen.round;
    this.phase = seen.phase;
    this.attacker = seen.attacker ?? NO_ATTACKER;
    return this;
  }

  copy(): DuelState {
    const players = this.players.map((player) => {
      const { seat, maxHealth, deck, hand, random } = player;
      return new Player(seat, maxHealth, deck.slice(), hand.slice(), random.copy()).resemble(player, this.kinds);
    });
    const copy = new DuelState(this.rules, players, this.random.copy()).resume(this);
    copy.nextCreatureId = this.nextCreatureId;
    copy.effectsThisTurn = this.effectsThisTurn;
    copy.cutOffTurns = this.cutOffTurns;
    copy.outcome = this.outcome;
    return copy;
  }

  hash(): number {
    const hasher = new Hasher()
      .int(this.turn)
      .int(this.turnNumber)
      .int(this.round)
      .flag(this.phase === "play");
    hasher.int(this.attacker).int(this.nextCreatureId).int(this.effectsThisTurn).int(this.cutOffTurns);
    for (let seat = 0; seat < this.players.length; seat++) this.players[seat].hashInto(hasher);
    this.random.hashInto(hasher);
    return hasher.finish();
  }
}
