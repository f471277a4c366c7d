// Compiles the parts of a tree that only look at a match: filters, selectors, amounts and conditions.
import { MAX_STAT } from "../changes.ts";
import { bitsOf } from "../keywords.ts";
import { added, NONE, Piece, type Thing } from "../piece.ts";
import type { Player } from "../player.ts";
import { type Count, type Frame, ON_OWN_DEATH, type Select, type Test } from "./power.ts";
import type { Amount, Comparison, Condition, Filter, Noun, Pile, Quantity, Selector, Stat, Trait } from "./tree.ts";

const STATS: Readonly<Record<Stat, (thing: Thing) => number>> = {
  attack: (thing) => thing.attack,
  health: (thing) => Math.max(0, thing.health),
  cost: (thing) => thing.kind?.cost ?? 0,
  armour: (thing) => (thing.kind === null ? thing.armour : 0),
  "damage taken": (thing) => thing.maxHealth - thing.health,
};

const COMPARISONS: Readonly<Record<Comparison, (found: number, value: number) => boolean>> = {
  "at least": (found, value) => found >= value,
  "at most": (found, value) => found <= value,
  exactly: (found, value) => found === value,
};

const NOUNS: Readonly<Record<Noun, (thing: Thing) => boolean>> = {
  character: ({ kind }) => kind === null || kind.noun === "creature",
  creature: ({ kind }) => kind?.noun === "creature",
  player: ({ kind }) => kind === null,
  weapon: ({ kind }) => kind?.noun === "weapon",
  secret: ({ kind }) => kind?.noun === "secret",
  spell: ({ kind }) => kind?.isSpell === true,
  card: ({ kind }) => kind !== null,
};

function traitTest(trait: Trait): (thing: Thing) => boolean {
  switch (trait.is) {
    case "tribe": {
      const tribe = trait.tribe.toLowerCase();
      return ({ kind }) => (kind?.tribes.includes(tribe) === true) !== (trait.not === true);
    }
    case "keyword": {
      const bit = bitsOf([trait.keyword]);
      return ({ bits }) => ((bits & bit) !== 0) !== (trait.not === true);
    }
    case "named":
      return ({ kind }) => kind?.name === trait.name;
    case "damaged":
      return ({ health, maxHealth }) => health < maxHealth !== (trait.not === true);
    case "frozen":
      return ({ frozenTurns }) => frozenTurns > 0 !== (trait.not === true);
    case "ability":
      if (trait.ability === "death") return ({ mask }) => (mask & ON_OWN_DEATH) !== 0;
      return ({ kind }) => kind !== null && (trait.ability === "play" ? kind.modes.length : kind.overload) > 0;
    case "stat": {
      const [statOf, compare] = [STATS[trait.stat], COMPARISONS[trait.compare]];
      return (thing) => compare(statOf(thing), trait.value);
    }
  }
}

const singledOut = ({ it, others }: Frame): readonly Thing[] => (it === others?.are ? others.than : it);

/** By "other". A spell, or a card that speaks of enemies, cannot mean itself. */
function isLeftOut(frame: Frame, thing: Thing, isOfEnemies: boolean): boolean {
  if (!isOfEnemies && !frame.source?.kind.isSpell) return thing === frame.source;
  return thing === frame.chosen || singledOut(frame).includes(thing);
}

/** Whether a thing fits, wherever it is. */
export function compileTest({ noun, side, other, traits = [] }: Filter): Test {
  const tests = [NOUNS[noun], ...traits.map(traitTest)];
  const isFriendly = side === "friendly";
  return (frame: Frame, thing: Thing): boolean => {
    if (side !== undefined && (thing.seat === frame.seat) !== isFriendly) return false;
    if (other && isLeftOut(frame, thing, side === "enemy")) return false;
    for (let i = 0; i < tests.length; i++) if (!tests[i](thing)) return false;
    return true;
  };
}

function cardsIn({ state }: Frame, player: Player, pile: Pile): Piece[] {
  if (pile === "deck") player.isDeckSeen = true;
  return player[pile].map((card, place) => Piece.inPile(state.kinds[card], player.seat, pile, place));
}

/** All that fit, by seat, with each player before their creatures. */
export function compileList(filter: Filter): Select {
  const { noun, side, pile } = filter;
  const fits = compileTest(filter);
  const [hasPlayers, hasCreatures] = [noun === "character" || noun === "player", noun !== "player"];
  return (frame: Frame): readonly Thing[] => {
    let found: readonly Thing[] = NONE;
    for (const player of frame.state.players) {
      if (player.fallen || (side !== undefined && (player.seat === frame.seat) !== (side === "friendly"))) continue;
      let pieces: readonly Piece[] = hasCreatures ? player.board : NONE;
      if (pile !== undefined) pieces = cardsIn(frame, player, pile);
      else if (noun === "weapon") pieces = player.weapon === null ? NONE : [player.weapon];
      else if (noun === "secret") pieces = player.secrets;
      else if (hasPlayers && player.isLive && fits(frame, player)) found = added(found, player);
      for (let i = 0; i < pieces.length; i++) {
        if ((pile !== undefined || pieces[i].isLive) && fits(frame, pieces[i])) found = added(found, pieces[i]);
      }
    }
    return found;
  };
}

/** The one that the ability has to do with. Failing that the only one, or any. */
function opponentOf({ state, seat, chosen, subject }: Frame): readonly Player[] {
  for (const thing of [chosen, subject]) if (thing !== null && thing.seat !== seat) return [state.players[thing.seat]];
  const opponents = state.players.filter((player) => player.seat !== seat && !player.fallen);
  return opponents.length > 1 ? [state.random.pick(opponents)] : opponents;
}

function neighboursOf(frame: Frame, thing: Thing): Piece[] {
  if (thing.kind === null || thing.kind.noun !== "creature") return [];
  if (thing.replacedBy !== null) return neighboursOf(frame, thing.replacedBy);
  const { board } = frame.state.players[thing.seat];
  const place = board.indexOf(thing);
  // One that has just left still has those that stood beside it.
  const [left, right] = place < 0 ? [thing.place - 1, thing.place] : [place - 1, place + 1];
  return board.filter((_, at) => at === left || at === right);
}

/** Takes one at random out of the list. */
function pluck({ state }: Frame, things: Thing[]): Thing {
  return things.splice(state.random.below(things.length), 1)[0];
}

export function compileSelector(selector: Selector): Select {
  switch (selector.pick) {
    case "self":
      return ({ source, state, seat }) => [source ?? state.players[seat]];
    case "you":
      return ({ state, seat }) => [state.players[seat]];
    case "opponent":
      return opponentOf;
    case "chosen":
      return ({ chosen }) => (chosen === null ? NONE : [chosen]);
    case "it":
      return ({ it }) => it;
    case "all": {
      const list = compileList(selector.filter);
      if (!selector.filter.other) return list;
      return (frame) => {
        frame.others = { than: singledOut(frame), are: [...list(frame)] };
        return frame.others.are;
      };
    }
    case "random": {
      const list = compileList(selector.filter);
      return (frame) => {
        const [left, picked] = [list(frame) as Thing[], [] as Thing[]];
        while (picked.length < selector.count && left.length > 0) picked.push(pluck(frame, left));
        return picked;
      };
    }
    case "highest":
    case "lowest": {
      const [list, statOf] = [compileList(selector.filter), STATS[selector.stat]];
      const bestOf = selector.pick === "highest" ? Math.max : Math.min;
      return (frame) => {
        const things = list(frame);
        const best = bestOf(...things.map(statOf));
        return things.length === 0 ? NONE : [frame.state.random.pick(things.filter((thing) => statOf(thing) === best))];
      };
    }
    case "all but one": {
      const list = compileList(selector.filter);
      return (frame) => {
        const things = list(frame) as Thing[];
        if (things.length > 0) pluck(frame, things);
        return things;
      };
    }
    case "owner": {
      const select = compileSelector(selector.of);
      return (frame) => [
        ...new Set(select(frame).map((thing) => frame.state.players[frame.takenFrom?.get(thing) ?? thing.seat])),
      ];
    }
    case "neighbours":
    case "with neighbours": {
      const [select, isWith] = [compileSelector(selector.of), selector.pick === "with neighbours"];
      return (frame) => {
        const things = select(frame);
        if (things.length === 1 && !isWith) return neighboursOf(frame, things[0]);
        return [...new Set([...(isWith ? things : []), ...things.flatMap((thing) => neighboursOf(frame, thing))])];
      };
    }
  }
}

function compileQuantity(quantity: Quantity): Count {
  switch (quantity.of) {
    case "count": {
      const { noun, side, pile, other, traits } = quantity.filter;
      const list = compileList(quantity.filter);
      if (noun !== "card" || side !== "friendly" || pile === undefined || traits !== undefined) {
        return (frame) => list(frame).length;
      }
      // The size of a pile tells nothing of its cards. A card in hand that counts the others leaves itself out.
      return ({ state, seat, source }) =>
        state.players[seat][pile].length - Number(other && source?.pile === pile ? 1 : 0);
    }
    case "stat": {
      const [select, statOf] = [compileSelector(quantity.who), STATS[quantity.stat]];
      return (frame) => select(frame).reduce((sum, thing) => sum + statOf(thing), 0);
    }
    case "that much":
      return ({ thatMuch }) => thatMuch;
    case "those":
      return ({ it }) => it.length;
    case "cards played":
      return ({ state, seat }) => state.players[seat].played.length;
    case "free places":
      return ({ state, seat }) => state.rules.settings.boardLimit - state.players[seat].board.length;
  }
}

export function compileAmount(amount: Amount = 0): Count {
  if (typeof amount === "number") return () => amount;
  if ("min" in amount) return ({ state }) => amount.min + state.random.below(amount.max - amount.min + 1);
  const count = compileQuantity(amount.quantity);
  return (frame) => Math.max(-MAX_STAT, Math.min(MAX_STAT, amount.times * count(frame))) | 0;
}

export function compileCondition(condition: Condition | undefined): (frame: Frame) => boolean {
  switch (condition?.if) {
    case undefined:
      return () => true;
    case "compare": {
      const [count, compare] = [compileQuantity(condition.quantity), COMPARISONS[condition.compare]];
      return (frame) => compare(count(frame), condition.value);
    }
    case "matches": {
      const [select, fits] = [compileSelector(condition.who), compileTest(condition.filter)];
      return (frame) => select(frame).some((thing) => fits(frame, thing));
    }
    case "it dies":
      return ({ it }) => it.some((thing) => !thing.isLive && (thing.kind === null || thing.pile === null));
    case "it survives":
      return ({ it }) => it.some((thing) => thing.isLive);
    case "combo":
      return ({ state, seat }) => state.players[seat].played.length > 0;
    case "your turn":
      return ({ state, seat }) => state.turn === seat;
    case "enemy turn":
      return ({ state, seat }) => state.turn !== seat;
    case "chance":
      return ({ state }) => state.random.below(100) < condition.percent;
  }
}
