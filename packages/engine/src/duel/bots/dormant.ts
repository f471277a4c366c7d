// Values each ability that waits for something, by setting it off on the range.
import { Frame, ON_OWN_DEATH, type Power } from "../abilities/power.ts";
import type { Trigger } from "../abilities/tree.ts";
import { tidy } from "../auras.ts";
import type { Kind } from "../kind.ts";
import { NO_ID, NOBODY, NONE, Piece, type Thing } from "../piece.ts";
import type { DuelState } from "../state.ts";
import { settle } from "../turns.ts";
import type { Dummy, Range } from "./range.ts";
import { type Dormant, dormant, type Scorer } from "./score.ts";

const SIDE: readonly Dummy[] = [{ size: 1, is: "tribal" }, { size: 1, is: "hurt" }, { size: 0.4 }];
const SAMPLES = 3;
/** No one firing counts for more, so that an ability that wins on the range does not outweigh a real win. */
const MOST = 50;
/** How much less often an event comes if it must be of one tribe, or have some other trait. */
const NARROW = 0.35;
/** What a secret is worth at least, against a typical card of its cost. Much of what one does is to deter. */
const SECRET_FLOOR = 0.5;

/** One ability on its holder, which stands on seat 0's side. `seat` is whose ability it is. */
interface Subject {
  readonly power: Power;
  readonly kind: Kind;
  readonly seat: number;
}

function bare(kind: Kind, id: number): Piece {
  const piece = new Piece(kind, 0, id);
  piece.held = NONE;
  piece.mask = 0;
  return piece;
}

export class DormantAppraiser {
  constructor(
    private readonly range: Range,
    private readonly scorer: Scorer,
  ) {}

  /** The range, with the holder in play but none of its abilities at work. */
  private stage({ kind }: Subject, sample: number): [DuelState, Piece] {
    const state = this.range.scratch.branch(0, sample);
    const holder = bare(kind, kind.noun === "creature" ? state.nextCreatureId++ : NO_ID);
    if (kind.noun === "creature") state.players[0].board.splice(1, 0, holder);
    else if (kind.noun === "weapon") state.players[0].weapon = holder;
    tidy(state);
    return [state, holder];
  }

  /** What a trigger could be about, on one side. */
  private suspects(state: DuelState, holder: Piece, seat: number): Thing[] {
    const player = state.players[seat];
    const cards = [state.set.unknown, this.range.weapon].map((kind) => new Piece(kind, seat, NO_ID));
    return [...player.board.filter((piece) => piece !== holder), player, ...cards, ...(seat === 0 ? [holder] : [])];
  }

  /** Sets a trigger off by something of one side's. Null if nothing there does. */
  private fire(
    subject: Subject,
    trigger: Trigger,
    side: number,
    sample: number,
  ): [gain: number, dooms: boolean] | null {
    const { power, seat } = subject;
    const [state, holder] = this.stage(subject, sample);
    const frame = new Frame(state, seat, holder);
    const causes = "whose" in trigger ? [state.players[side]] : this.suspects(state, holder, side);
    const objects = [...this.suspects(state, holder, 1 - side), null];
    const cause = causes.find((thing) => objects.some((object) => power.hears(frame, thing, object)));
    if (cause === undefined || power.script === null) return null;
    const object = objects.find((thing) => power.hears(frame, cause, thing)) ?? null;
    const isAtOther = cause === holder && object !== null && ["attack", "attacked", "damages"].includes(trigger.on);
    if (trigger.on === "death" && cause.kind !== null) {
      cause.health = 0;
      state.seatsWithDead |= 1 << cause.seat;
      tidy(state);
    }
    const before = this.scorer.score(state);
    Object.assign(frame, { power, subject: cause, thatMuch: Math.round(this.scorer.scale.attack) });
    frame.it = ["whose" in trigger ? holder : isAtOther ? object : cause];
    const choices = power.script.choices(frame);
    if (choices.length > 0) frame.chosen = state.random.pick(choices);
    power.script.run(frame);
    settle(state);
    this.scorer.tally(state);
    const dooms = "whose" in trigger && holder.kind.noun === "creature" && !holder.isLive;
    // The holder's own end is counted where its size is known.
    if (dooms) this.scorer.count(bare(holder.kind, NO_ID));
    return [Math.max(-MOST, Math.min(MOST, this.scorer.total(state) - before)), dooms];
  }

  private ofTrigger(subject: Subject, trigger: Trigger): Dormant {
    const { power, kind } = subject;
    const { weights, scale } = this.scorer;
    let [gain, sides, doomed] = [0, 0, 0];
    for (const side of [0, 1]) {
      for (let sample = 0; sample < SAMPLES; sample++) {
        const [gained, dooms] = this.fire(subject, trigger, side, sample) ?? [null, false];
        if (gained === null) break;
        const share = this.range.scratch.wasGamble || sample > 0 ? 1 / SAMPLES : 1;
        [gain, sides, doomed] = [gain + share * gained, sides + share, doomed + share * Number(dooms)];
        if (share === 1) break;
      }
    }
    const once = gain / Math.max(1, sides);
    if (power.mask === ON_OWN_DEATH) return dormant(0, once);
    if (power.isSecret) {
      return dormant(Math.max(weights.secret * once, (SECRET_FLOOR * (kind.cost + 1)) / scale.cost));
    }
    if (doomed > 0.9) return dormant(once, 0, true);
    if ("whose" in trigger) {
      // The end of the turn in which it is played is sure to come.
      const isSure = trigger.on === "end of turn" && trigger.whose !== "enemy";
      return dormant(weights.onTurn * gain + (isSure ? 0.5 * once : 0));
    }
    const isNarrow = trigger.subject !== "self" && (trigger.subject.traits?.length ?? 0) > 0;
    return dormant(weights.onEvent * gain * (isNarrow ? NARROW : 1));
  }

  /** What it gives now shows in the numbers on the board, so this stands for what it will give later. */
  private ofAura(subject: Subject): number {
    const [state, holder] = this.stage(subject, 0);
    holder.health = Math.ceil(holder.health / 2);
    const before = this.scorer.score(state);
    holder.held = [{ power: subject.power, seat: subject.seat === 0 ? NOBODY : subject.seat }];
    holder.mask = subject.power.mask;
    tidy(state);
    holder.held = NONE;
    return this.scorer.weights.aura * Math.max(-MOST, Math.min(MOST, this.scorer.score(state) - before));
  }

  /** The mana that it saves its side, less what it saves the other, on half a creature and half a spell. */
  private ofCostChange(subject: Subject): number {
    const [state, holder] = this.stage(subject, 0);
    const { weights, scale } = this.scorer;
    const cost = Math.round(scale.cost);
    let saved = 0;
    for (const player of state.players) {
      for (const kind of [this.range.plain, state.set.unknown]) {
        const card = Piece.inPile(kind, player.seat, "hand", 0);
        const price = subject.power.costOf(new Frame(state, subject.seat, holder), player, card, cost);
        saved += (player.seat === 0 ? 0.5 : -0.5) * (cost - Math.max(0, price));
      }
    }
    return (weights.mana * saved) / scale.cost;
  }

  private appraise(subject: Subject): Dormant {
    const { ability } = subject.power;
    const { weights, scale } = this.scorer;
    switch (ability.kind) {
      case "trigger":
        return this.ofTrigger(subject, ability.trigger);
      case "aura":
        return dormant(this.ofAura(subject));
      case "cost":
        return dormant(ability.cards === "self" ? 0 : this.ofCostChange(subject));
      case "spell damage":
        return dormant((weights.spellDamage * ability.amount) / scale.health);
      default:
        return dormant();
    }
  }

  /** Gives the scorer every ability's worth. A second round lets one count the abilities of the creatures that it makes. */
  teachScorer(): void {
    const { range, scorer } = this;
    const { powers, kinds } = range.setUp(SIDE, SIDE).set;
    const owners = new Map(kinds.flatMap((kind) => kind.held.map(({ power }) => [power, kind] as const)));
    scorer.sit(range.state, 0);
    for (let round = 0; round < 2; round++) {
      const worths = powers.map((power) => this.appraise({ power, kind: owners.get(power) ?? range.plain, seat: 0 }));
      scorer.attached = powers.map((power) =>
        owners.has(power) ? dormant() : this.appraise({ power, kind: range.plain, seat: 1 }),
      );
      scorer.dormant = worths;
    }
  }
}
