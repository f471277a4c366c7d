// What each action of a tree does. The compiler holds the table to the tree, so none can be left out.
import { spellDamageOf, tidy } from "../auras.ts";
import {
  addModifier,
  buff,
  checkHealth,
  clampStat,
  destroy,
  freeze,
  gainKeywords,
  heal,
  hurt,
  loseKeywords,
  MAX_STAT,
  setAttack,
  setHealth,
  silence,
  tellAffected,
  tellChange,
  updateReadiness,
} from "../changes.ts";
import { bitsOf, KEYWORDS } from "../keywords.ts";
import type { Kind } from "../kind.ts";
import { NO_ID, NONE, Piece, type Thing } from "../piece.ts";
import type { Player } from "../player.ts";
import { MAX_MANA } from "../settings.ts";
import type { DuelState } from "../state.ts";
import type { Modifier } from "../view.ts";
import { draw, equip, hasRoom, lastInHand, lift, putInHand, summon, takeControl, transform } from "../zones.ts";
import { type CompiledScript, type Frame, MAX_EFFECTS_PER_TURN, type Power, SPELL_DAMAGE } from "./power.ts";
import { compileAmount, compileCondition, compileList, compileSelector, compileTest } from "./select.ts";
import {
  type Ability,
  type Action,
  type Amount,
  MAX_CARDS_AT_ONCE,
  MAX_SPLIT,
  type Script,
  type Selector,
  type Source,
  tokenId,
} from "./tree.ts";

/** What compiling an action needs of its set. Kinds are asked for in play, once all exist. */
export interface Compiler {
  kindOf(id: string): Kind;
  dealtKinds(): readonly Kind[];
  powerOf(ability: Ability): Power;
}

type Step = (frame: Frame) => void;
/** A card to make, with the creature in play that it copies, if any. */
type Made = readonly [kind: Kind, model: Piece | null];

/** Whether "it" then means those that were selected. Some need no such word. */
const namesIt = ({ pick }: Selector): boolean => !["self", "you", "opponent", "owner"].includes(pick);

/** Does something to each that is selected. */
function each(
  selector: Selector,
  affect: (frame: Frame, thing: Thing, amount: number) => void,
  amount: Amount = 0,
): Step {
  const [select, count] = [compileSelector(selector), compileAmount(amount)];
  const isRolled = typeof amount === "object" && "min" in amount;
  const becomesIt = namesIt(selector);
  return (frame: Frame): void => {
    const things = select(frame);
    const shared = isRolled ? 0 : count(frame);
    if (becomesIt) frame.it = things;
    for (const thing of things) affect(frame, thing, isRolled ? count(frame) : shared);
  };
}

function eachLive(
  selector: Selector,
  affect: (frame: Frame, thing: Thing, amount: number) => void,
  amount?: Amount,
): Step {
  return each(selector, (frame, thing, count) => thing.isLive && affect(frame, thing, count), amount);
}

/** For creatures, weapons and secrets in play. */
function eachPiece(
  selector: Selector,
  affect: (frame: Frame, piece: Piece, amount: number) => void,
  amount?: Amount,
): Step {
  return eachLive(selector, (frame, thing, count) => thing.kind !== null && affect(frame, thing, count), amount);
}

const isCreature = (piece: Piece): boolean => piece.kind.noun === "creature";

/** For players. The cards that it makes or draws become "it". */
function eachPlayer(
  selector: Selector,
  amount: Amount,
  affect: (frame: Frame, player: Player, amount: number, made: Piece[]) => void,
): Step {
  const [select, count] = [compileSelector(selector), compileAmount(amount)];
  return (frame: Frame): void => {
    const things = select(frame);
    const times = count(frame);
    const made: Piece[] = [];
    for (const thing of things) if (thing.kind === null && !thing.fallen) affect(frame, thing, times, made);
    frame.it = made;
  };
}

function compileSource(source: Source, set: Compiler): (frame: Frame) => readonly Made[] {
  switch (source.from) {
    case "set":
    case "token": {
      const id = source.from === "set" ? source.id : tokenId(source.token);
      let made: Made[] | undefined;
      return () => (made ??= [[set.kindOf(id), null]]);
    }
    case "copy": {
      const select = compileSelector(source.of);
      return (frame) =>
        select(frame).flatMap((thing): Made[] =>
          thing.kind === null ? [] : [[thing.kind, thing.isLive ? thing : null]],
        );
    }
    case "random": {
      const fits = compileTest({ noun: source.filter.noun, traits: source.filter.traits });
      let kinds: Kind[] | undefined;
      return (frame) => {
        kinds ??= set.dealtKinds().filter((kind) => fits(frame, new Piece(kind, frame.seat, NO_ID)));
        return kinds.length === 0 ? NONE : [[frame.state.random.pick(kinds), null]];
      };
    }
    case "either": {
      const options = source.options.map((option) => compileSource(option, set));
      return (frame) => frame.state.random.pick(options)(frame);
    }
  }
}

function giveAbility(to: Selector, modifier: Partial<Modifier>): Step {
  return eachLive(to, ({ state, seat }, thing) => {
    addModifier(state, thing, seat, modifier);
    tellAffected(state, thing, "given an ability");
  });
}

function withSpellDamage({ state, seat, source }: Frame, amount: number): number {
  const isBoosted = (state.set.mask & SPELL_DAMAGE) !== 0 && source?.kind.isSpell === true;
  return isBoosted ? amount + spellDamageOf(state, seat) : amount;
}

/** The damage is announced as any other, so the triggers that wait for a fight are taken off the queue again. */
function hurtOutsideFight({ state, source }: Frame, victim: Thing, amount: number): void {
  const { queue } = state;
  const waiting = queue.length;
  hurt(state, victim, amount, source);
  for (let at = queue.length - 1; at >= waiting; at--) {
    const ability = queue[at].power?.ability;
    if (ability?.kind === "trigger" && "inFight" in ability.trigger) queue.splice(at, 1);
  }
}

function loseLife({ state }: Frame, player: Thing, amount: number): void {
  if (player.kind !== null || amount <= 0) return;
  player.health -= amount;
  player.hurtBy = "damage";
  if (player.health <= 0) state.anyDown = true;
  if (state.events.watched) state.tell({ type: "damaged", who: player.who, amount, health: player.health });
}

function tellAdded(state: DuelState, { seat }: Player, card: number): void {
  if (!state.events.watched) return;
  tellAffected(state, state.players[seat], "given a card");
  state.tell({ type: "got", seat, card }, seat);
}

/** A card that has just died or been cast is in its graveyard by now. */
function pileOf(state: DuelState, piece: Piece): Piece {
  const isOnTable = piece.isLive && (!piece.kind.isSpell || state.players[piece.seat].secrets.includes(piece));
  if (!isOnTable && piece.pile === null) piece.pile = "graveyard";
  return piece;
}

function returnToHand({ state }: Frame, piece: Piece): void {
  const player = state.players[piece.seat];
  if (player.fallen) return;
  if (pileOf(state, piece).pile === "hand") return;
  const isSearch = piece.pile === "deck";
  if (isSearch ? !player.deck.includes(piece.card) : !lift(state, piece)) return;
  // Which secret went back is still a secret.
  if (!isSearch) tellAffected(state, piece.kind.noun === "secret" ? player : piece, "returned");
  if (!(isSearch ? draw(state, player, player.deck.indexOf(piece.card)) : putInHand(state, player, piece.card))) return;
  piece.inPlay = false;
  piece.pile = "hand";
  piece.place = player.hand.length - 1;
}

function changeMana(
  state: DuelState,
  player: Player,
  kind: "this turn" | "crystal" | "empty crystal",
  amount: number,
): void {
  const within = (mana: number): number => Math.max(0, Math.min(state.rules.settings.maxMana, mana));
  if (kind !== "this turn") {
    player.crystals = Math.max(-MAX_MANA, Math.min(MAX_MANA, player.crystals + amount));
    player.turnMana = within(player.turnMana + amount);
  }
  // The crystal that is lost is a spent one, if there is any.
  if (kind !== "this turn" && amount < 0) player.mana = Math.min(player.mana, player.turnMana);
  else if (kind !== "empty crystal") player.mana = within(player.mana + amount);
  tellAffected(state, player, kind === "this turn" ? "given mana" : "given crystals", amount);
}

type Table = { readonly [Do in Action["do"]]: (action: Action & { readonly do: Do }, set: Compiler) => Step };

const ACTIONS: Table = {
  choose: ({ to }) => each(to, () => {}),
  damage: ({ to, amount }) =>
    eachLive(to, (frame, victim, points) => hurtOutsideFight(frame, victim, withSpellDamage(frame, points)), amount),
  "lose life": ({ to, amount }) => eachLive(to, loseLife, amount),
  "split damage"({ among, amount }) {
    const [list, count] = [compileList(among), compileAmount(amount)];
    return (frame) => {
      for (let left = Math.min(MAX_SPLIT, withSpellDamage(frame, count(frame))); left > 0; left--) {
        const victims = list(frame);
        if (victims.length > 0) hurtOutsideFight(frame, frame.state.random.pick(victims), 1);
      }
    };
  },
  heal: ({ to, amount }) =>
    eachLive(to, ({ state }, patient, most) => heal(state, patient, most), amount === "full" ? 2 * MAX_STAT : amount),
  give(action) {
    const [attackOf, healthOf] = [compileAmount(action.attack), compileAmount(action.health)];
    const [bits, until] = [bitsOf(action.keywords), action.until ?? null];
    const select = compileSelector(action.to);
    const becomesIt = namesIt(action.to);
    return (frame) => {
      const { state } = frame;
      const things = select(frame);
      const attack = attackOf(frame);
      const health = healthOf(frame);
      if (becomesIt) frame.it = things;
      for (const thing of things) {
        if (!thing.isLive) continue;
        if (thing.kind === null || until !== null) {
          addModifier(state, thing, frame.seat, { attack, health, bits, until });
          continue;
        }
        buff(state, thing, attack, health);
        if (bits !== 0) gainKeywords(state, thing, bits);
        tellChange(state, thing);
      }
    };
  },
  grant: ({ to, ability, until = null }, set) => giveAbility(to, { ability: set.powerOf(ability).index, until }),
  attach: ({ to, ability }, set) => giveAbility(to, { ability: set.powerOf(ability).index, isAttached: true }),
  remove({ to, keywords }) {
    const bits = bitsOf(keywords === "all" ? KEYWORDS : keywords);
    return eachPiece(to, ({ state }, piece) => {
      loseKeywords(piece, bits);
      updateReadiness(state, piece, 0, bits);
      tellChange(state, piece);
    });
  },
  set: ({ to, stat, amount }) =>
    eachLive(
      to,
      ({ state }, thing, value) => {
        if (thing.kind !== null && stat === "attack") setAttack(thing, value);
        else if (thing.kind !== null && (stat === "health" || value > thing.maxHealth)) setHealth(state, thing, value);
        else if (stat !== "attack") thing.health = Math.max(0, Math.min(value, thing.maxHealth));
        if (thing.kind !== null) checkHealth(state, thing);
        else state.anyDown ||= thing.health <= 0;
        tellChange(state, thing);
      },
      amount,
    ),
  double: ({ to, stat }) =>
    eachPiece(to, ({ state }, piece) => {
      buff(state, piece, stat === "attack" ? piece.attack : 0, stat === "health" ? piece.health : 0);
      tellChange(state, piece);
    }),
  swap: ({ to }) =>
    eachPiece(to, ({ state }, piece) => {
      const { attack, health } = piece;
      setAttack(piece, health);
      setHealth(state, piece, attack);
      tellChange(state, piece);
    }),
  destroy: ({ to }) => eachPiece(to, ({ state }, piece) => destroy(state, piece)),
  silence: ({ to }) => eachPiece(to, ({ state }, piece) => isCreature(piece) && silence(state, piece)),
  freeze: ({ to }) => eachLive(to, ({ state }, thing) => freeze(state, thing)),
  counter: ({ to }) =>
    eachPiece(to, ({ state }, piece) => {
      destroy(state, piece);
      tellAffected(state, piece.kind.noun === "secret" ? state.players[piece.seat] : piece, "countered");
    }),
  discard: ({ to }) =>
    each(to, ({ state }, card) => {
      if (card.kind === null || card.pile === null || card.pile === "graveyard" || !lift(state, card)) return;
      state.players[card.seat].graveyard.push(card.card);
      tellAffected(state, card, "discarded");
    }),
  "discard from": ({ to, pile, amount }) =>
    eachPlayer(to, amount === "all" ? MAX_CARDS_AT_ONCE : amount, ({ state }, player, count, discarded) => {
      for (let left = Math.min(count, player[pile].length); left > 0; left--) {
        const card =
          pile === "deck" ? player.takeFromDeck() : player.takeFromHand(state.random.below(player.hand.length));
        const piece = Piece.inPile(state.kinds[card], player.seat, "graveyard", player.graveyard.push(card) - 1);
        tellAffected(state, piece, "discarded");
        discarded.push(piece);
      }
    }),
  return: ({ to }) => each(to, (frame, thing) => thing.kind !== null && returnToHand(frame, thing)),
  "put in play"({ to }) {
    const select = compileSelector(to);
    return (frame) => {
      const { state } = frame;
      const player = state.players[frame.seat];
      frame.it = select(frame).flatMap((card) => {
        if (card.kind === null || !isCreature(card) || pileOf(state, card).pile === null) return [];
        return hasRoom(state, player) && !player.fallen && lift(state, card)
          ? [summon(state, player, card.kind, null)]
          : [];
      });
    };
  },
  control: ({ to, until }) =>
    eachPiece(to, (frame, piece) => {
      if (!isCreature(piece)) return;
      frame.takenFrom = (frame.takenFrom ?? new Map<Thing, number>()).set(piece, piece.seat);
      takeControl(frame.state, piece, frame.state.players[frame.seat], until !== undefined);
    }),
  transform({ to, into }, set) {
    const [select, make] = [compileSelector(to), compileSource(into, set)];
    return (frame) => {
      frame.it = select(frame).flatMap((old) => {
        if (old.kind === null || !old.isLive || !isCreature(old)) return [];
        const [kind, model] = make(frame)[0] ?? [];
        return kind?.noun === "creature" ? [transform(frame.state, old, kind, model)] : [];
      });
    };
  },
  summon({ to, card, amount }, set) {
    const make = compileSource(card, set);
    return eachPlayer(to, amount, (frame, player, count, made) => {
      const { state } = frame;
      for (let left = Math.min(count, MAX_CARDS_AT_ONCE); left > 0 && hasRoom(state, player); left--) {
        for (const [kind, model] of make(frame)) {
          if (kind.noun === "creature" && hasRoom(state, player)) made.push(summon(state, player, kind, model));
        }
      }
    });
  },
  add({ to, card, amount }, set) {
    const make = compileSource(card, set);
    return eachPlayer(to, amount, (frame, player, count, made) => {
      for (let left = Math.min(count, MAX_CARDS_AT_ONCE); left > 0; left--) {
        for (const [kind] of make(frame)) {
          if (!putInHand(frame.state, player, kind.card)) return;
          tellAdded(frame.state, player, kind.card);
          made.push(lastInHand(frame.state, player));
        }
      }
    });
  },
  equip({ to, card }, set) {
    const make = compileSource(card, set);
    return eachPlayer(to, 1, (frame, player, _, made) => {
      for (const [kind] of make(frame)) if (kind.noun === "weapon") made.push(equip(frame.state, player, kind));
    });
  },
  draw: ({ to, amount }) =>
    eachPlayer(to, amount, ({ state }, player, count, drawn) => {
      for (let left = Math.min(count, MAX_CARDS_AT_ONCE); left > 0; left--) {
        if (draw(state, player)) drawn.push(lastInHand(state, player));
      }
    }),
  armour: ({ to, amount }) =>
    eachLive(
      to,
      ({ state }, player, points) => {
        if (player.kind !== null || points === 0) return;
        player.armour = clampStat(player.armour + points);
        tellAffected(state, player, "given armour", points);
      },
      amount,
    ),
  mana: ({ to, kind, amount }) =>
    eachLive(to, ({ state }, player) => player.kind === null && changeMana(state, player, kind, amount)),
  "change cost": ({ to, amount }) =>
    each(to, ({ state }, card) => {
      const player = state.players[card.seat];
      if (card.kind === null || card.pile !== "hand" || player.hand[card.place] !== card.card) return;
      const changes = player.hand.map((_, slot) => player.costChanges[slot] ?? 0);
      player.costChanges = changes.with(
        card.place,
        Math.max(-MAX_MANA, Math.min(MAX_MANA, changes[card.place] + amount)),
      );
    }),
  if({ condition, actions, otherwise = [] }, set) {
    const [holds, yes, no] = [
      compileCondition(condition),
      compileActions(actions, set),
      compileActions(otherwise, set),
    ];
    return (frame) => (holds(frame) ? yes : no)(frame);
  },
};

/** Counts an effect against the turn's bound, and says whether it may still happen. */
function withinBound(state: DuelState): boolean {
  if (state.effectsThisTurn > MAX_EFFECTS_PER_TURN) return false;
  if (++state.effectsThisTurn <= MAX_EFFECTS_PER_TURN) return true;
  state.cutOffTurns++;
  if (state.events.watched) state.tell({ type: "cutOff" });
  return false;
}

/** The dead leave after each action, so later ones miss them. */
function compileActions(actions: readonly Action[], set: Compiler): Step {
  const steps = actions.map((action) => (ACTIONS[action.do] as (action: Action, set: Compiler) => Step)(action, set));
  return (frame: Frame): void => {
    for (let i = 0; i < steps.length && withinBound(frame.state); i++) {
      steps[i](frame);
      tidy(frame.state);
    }
  };
}

export function compileScript({ choice, evenWithoutChoice, actions }: Script, set: Compiler): CompiledScript {
  const [run, [first]] = [compileActions(actions, set), actions];
  return {
    choice: choice ?? null,
    choices: choice === undefined ? () => NONE : compileList(choice),
    needsCombo:
      actions.length === 1 && first.do === "if" && first.condition.if === "combo" && first.otherwise === undefined,
    run(frame: Frame): void {
      if (frame.chosen !== null && frame.subject === null) frame.it = [frame.chosen];
      if (choice === undefined || frame.chosen !== null || evenWithoutChoice) run(frame);
    },
  };
}
