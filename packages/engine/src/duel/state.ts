import { Events } from "../core/events.ts";
import type { Result } from "../core/game.ts";
import { Hasher } from "../core/hash.ts";
import type { Random } from "../core/random.ts";
import type { Frame } from "./abilities/power.ts";
import { NO_PLACE } from "./actions.ts";
import type { DuelRules } from "./cards.ts";
import type { DuelEvent, DuelEventBody } from "./events.ts";
import { type CompiledSet, compile, type Kind } from "./kind.ts";
import { listOf } from "./piece.ts";
import { Player } from "./player.ts";
import type { DuelView, Phase } from "./view.ts";

/** Everything that a match holds. */
export class DuelState {
  readonly kinds: readonly Kind[];
  readonly events: Events<DuelEvent>;
  /** A player attacks and plays in any order. */
  readonly isFree: boolean;
  /**
   * At least all that is listened for on the table, so that nothing else need be looked for. A match has its set's mask.
   * A bot's trials begin with the table's own, and have 0 for blows that they take back.
   */
  heard: number;
  readonly players: readonly Player[];
  turn = 0;
  turnNumber = 0;
  round = 1;
  phase: Phase = "mana";
  /** A place on the board of the player whose turn it is. */
  attacker = NO_PLACE;
  nextCreatureId = 0;
  effectsThisTurn = 0;
  cutOffTurns = 0;
  /** Abilities that have been set off, and have yet to run. Empty between actions. */
  readonly queue: Frame[] = [];
  /** A bit for each seat with a piece that is dead and not yet buried. 0 between actions. */
  seatsWithDead = 0;
  /** Whether a player has lost their last health, and has yet to fall. False between actions. */
  anyDown = false;
  outcome: Result | null = null;

  /** `random` is the stream for effects. */
  constructor(
    readonly rules: DuelRules,
    players: readonly Player[],
    readonly random: Random,
    readonly set: CompiledSet = compile(rules.cards),
  ) {
    this.kinds = this.set.kinds;
    this.heard = set.mask;
    this.players = listOf(players);
    this.isFree = rules.settings.phases === "free";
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
    this.attacker = seen.attacker ?? NO_PLACE;
    return this;
  }

  /** Takes on another state of the same match, but for its luck. A bot tries each move on one scratch state this way. */
  become(other: DuelState): this {
    for (let seat = 0; seat < this.players.length; seat++) this.players[seat].become(other.players[seat], this.set);
    this.nextCreatureId = other.nextCreatureId;
    this.effectsThisTurn = other.effectsThisTurn;
    this.cutOffTurns = other.cutOffTurns;
    this.outcome = other.outcome;
    this.heard = other.heard;
    this.anyDown = false;
    this.seatsWithDead = 0;
    return this.resume(other);
  }

  copy(): DuelState {
    const players = this.players.map(
      ({ seat, maxHealth, random }) => new Player(seat, maxHealth, [], [], random.copy()),
    );
    return new DuelState(this.rules, players, this.random.copy()).become(this);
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
