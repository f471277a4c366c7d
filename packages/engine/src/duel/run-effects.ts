import { creatureTarget, isCreature, NO_TARGET, placeOf, seatOf, type Target } from "./actions.ts";
import { buff, buryDead, draw, enterPlay, grant, heal, hurtCreature, hurtPlayer, strip } from "./changes.ts";
import { Aim, type Choice, type Effect, type Script, Verb } from "./effect.ts";
import type { Kind } from "./kind.ts";
import type { Creature, Player } from "./player.ts";
import type { DuelState } from "./state.ts";
import { choicesOf } from "./targets.ts";

/** Counted by the turn, not by the action, as a loop can also run through creatures that charge, die and return. */
export const MAX_EFFECTS_PER_TURN = 500;

function affectCreature(state: DuelState, effect: Effect, creature: Creature | null): void {
  if (creature === null || creature.health <= 0) return;
  const { verb, amount } = effect;
  if (verb === Verb.damage) hurtCreature(state, creature, amount);
  else if (verb === Verb.heal) heal(state, creature, amount);
  else if (verb === Verb.buff) buff(state, creature, amount, effect.health);
  else if (verb === Verb.grant) grant(state, creature, amount);
  else if (verb === Verb.remove) strip(state, creature, amount);
  else creature.health = 0;
}

function affectPlayer(state: DuelState, { verb, amount, summons }: Effect, player: Player): void {
  if (verb === Verb.damage) hurtPlayer(state, player, amount);
  else if (verb === Verb.heal) heal(state, player, amount);
  else if (verb === Verb.draw) for (let i = 0; i < amount; i++) draw(state, player);
  else {
    for (let i = 0; i < amount && player.board.length < state.rules.settings.boardLimit; i++) {
      const creature = enterPlay(state, player, state.set.byId.get(summons) as Kind);
      if (state.events.watched) state.tell({ type: "summoned", who: creature.who });
    }
  }
}

function creatureAt(state: DuelState, target: Target): Creature | null {
  return isCreature(target) ? state.players[seatOf(target)].board[placeOf(target)] : null;
}

/** A creature never picks itself. */
function pickAtRandom(state: DuelState, seat: number, choice: Choice, source: Creature | null): Target {
  const all = choicesOf(state, seat, choice);
  const place = source === null ? -1 : state.players[seat].board.indexOf(source);
  const targets = place < 0 ? all : all.filter((target) => target !== creatureTarget(seat, place));
  return targets.length === 0 ? NO_TARGET : state.random.pick(targets);
}

/** Counts an effect against the turn's bound, and says whether it may still happen. */
function withinBound(state: DuelState): boolean {
  if (state.effectsThisTurn > MAX_EFFECTS_PER_TURN) return false;
  if (++state.effectsThisTurn <= MAX_EFFECTS_PER_TURN) return true;
  state.cutOffTurns++;
  if (state.events.watched) state.tell({ type: "cutOff" });
  return false;
}

/** Runs a card's effects in order. `source` is the card's own creature. With no target, the chosen effects are skipped. */
export function runScript(
  state: DuelState,
  script: Script,
  seat: number,
  source: Creature | null,
  target: Target,
): void {
  const { players } = state;
  const chosen = creatureAt(state, target);
  for (const effect of script.effects) {
    const { aim } = effect;
    if (!withinBound(state)) return;
    if (aim === Aim.self) affectCreature(state, effect, source);
    else if (aim === Aim.me) affectPlayer(state, effect, players[seat]);
    else if (aim === Aim["random enemy"])
      affectCreature(state, effect, creatureAt(state, pickAtRandom(state, seat, Aim.enemy, null)));
    else if (aim === Aim["all friends"] || aim === Aim["all enemies"]) {
      for (const player of players) {
        if ((player.seat === seat) !== (aim === Aim["all friends"])) continue;
        for (const creature of player.board) if (creature !== source) affectCreature(state, effect, creature);
      }
    } else if (chosen !== null && aim !== Aim.opponent) affectCreature(state, effect, chosen);
    else if (target !== NO_TARGET) affectPlayer(state, effect, players[seatOf(target)]);
    for (let i = 0; i < players.length; i++) buryDead(state, players[(state.turn + i) % players.length]);
  }
}

/** Runs a creature's death or turn effects, whose choice is made at random. */
export function trigger(state: DuelState, creature: Creature, moment: "death" | "turn"): void {
  if (state.effectsThisTurn > MAX_EFFECTS_PER_TURN) return;
  const script = moment === "death" ? creature.kind.onDeath : creature.kind.onTurn;
  if (state.events.watched) state.tell({ type: "triggered", who: creature.who, moment });
  runScript(state, script, creature.seat, creature, pickAtRandom(state, creature.seat, script.choice, creature));
}
