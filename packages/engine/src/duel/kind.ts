// Compiles a set, once, into what play uses.
import { memo } from "../core/memo.ts";
import {
  AURA,
  COSTS,
  type CompiledScript,
  type Frame,
  MASKS,
  ON_OWN_DEATH,
  type Power,
  SPELL_DAMAGE,
} from "./abilities/power.ts";
import { type Compiler, compileScript } from "./abilities/run.ts";
import { compileAmount, compileCondition, compileList, compileSelector, compileTest } from "./abilities/select.ts";
import {
  type Ability,
  type CardTree,
  type CostChange,
  type Filter,
  nodesOf,
  ownPartsOf,
  picks,
  type Trigger,
} from "./abilities/tree.ts";
import { type DuelCard, isDeckCard, nounOf } from "./card.ts";
import { bitsOf, WINDFURY } from "./keywords.ts";
import { type Held, listOf, maskOf, NOBODY, NONE, Piece, type Thing } from "./piece.ts";
import type { Player } from "./player.ts";
import { COIN, readSet } from "./read-set.ts";

/** One way to play a card. */
export interface Mode {
  readonly script: CompiledScript;
  /** It names an opponent and chooses nothing else, so among several its player must say which. */
  readonly asksOpponent: boolean;
}

/** A card as play uses it. */
export class Kind {
  readonly name: string;
  readonly noun: "creature" | "spell" | "weapon" | "secret";
  /** Secrets are spells too. */
  readonly isSpell: boolean;
  readonly cost: number;
  readonly attack: number;
  readonly health: number;
  readonly bits: number;
  /** In lower case. */
  readonly tribes: readonly string[];
  readonly modes: readonly Mode[];
  readonly overload: number;
  /** What it does while it is in play. */
  readonly held: readonly Held[];
  readonly mask: number;
  /** What it does to its own cost, in hand. */
  readonly ownCosts: readonly Power[];

  /** `card` is the position in the set, and `powers` all of the set's. */
  constructor(
    readonly card: number,
    source: DuelCard,
    readonly tree: CardTree,
    readonly powers: readonly Power[],
    compiler: Compiler,
  ) {
    const { abilities } = tree;
    this.name = source.name;
    this.noun = abilities.some((ability) => ability.kind === "trigger" && ability.isSecret) ? "secret" : nounOf(source);
    this.isSpell = this.noun === "spell" || this.noun === "secret";
    // `| 0` keeps the fields small integers, which V8 stores unboxed.
    this.cost = (source.cost ?? 0) | 0;
    this.attack = (source.attack ?? 0) | 0;
    this.health = (source.health ?? 1) | 0;
    this.bits = bitsOf([...source.keywords, ...tree.keywords]);
    this.tribes = source.tribe?.toLowerCase().split(", ") ?? NONE;
    const modes = abilities
      .flatMap((ability) => (ability.kind === "play" ? ability.modes : []))
      .map((script) => ({
        script: compileScript(script, compiler),
        asksOpponent: script.choice === undefined && picks(ownPartsOf(script.actions), "opponent"),
      }));
    this.modes = listOf(modes);
    this.overload = abilities.reduce((sum, ability) => sum + (ability.kind === "overload" ? ability.amount : 0), 0);
    const own = abilities.filter(({ kind }) => kind !== "play" && kind !== "overload").map(compiler.powerOf);
    const isOwnCost = ({ ability }: Power): boolean => ability.kind === "cost" && ability.cards === "self";
    this.ownCosts = listOf(own.filter(isOwnCost));
    this.held = listOf(own.filter((power) => !isOwnCost(power)).map((power) => ({ power, seat: NOBODY })));
    this.mask = maskOf(this.held);
  }
}

/** The flags say what the set uses, so that a feature costs nothing to a set without it. */
export interface CompiledSet {
  /** By position in the set, and then `unknown`. */
  readonly kinds: readonly Kind[];
  /** Stands for a card that a bot cannot see. It can never be played. */
  readonly unknown: Kind;
  /** The position of the coin, or -1 if the set has none. */
  readonly coin: number;
  readonly powers: readonly Power[];
  /** By card. Listing plays reads these for a whole hand at most steps. */
  readonly costs: Int32Array;
  readonly mask: number;
  /** Whether every card is a creature with no ability. It may have keywords. */
  readonly isPlain: boolean;
  /** Whether every card is a creature that chooses nothing, so that mana and room alone say what can be played. */
  readonly playsAreSimple: boolean;
  /** Whether anyone's numbers can depend on an aura, a modifier or a weapon. */
  readonly hasModifiers: boolean;
  readonly hasFreezing: boolean;
  readonly hasWindfury: boolean;
  readonly changesCosts: boolean;
  readonly countsPlays: boolean;
  readonly hasNeighbours: boolean;
  readonly readsGraveyards: boolean;
}

export const ANY_OPPONENT: Filter = { noun: "player", side: "enemy" };
export const listOpponents = compileList(ANY_OPPONENT);

function compileHearing(trigger: Trigger): Power["hears"] {
  if ("whose" in trigger) {
    return (frame, player) => trigger.whose === "each" || (player.seat === frame.seat) === (trigger.whose === "your");
  }
  const isSelf = ({ source, seat }: Frame, subject: Thing): boolean =>
    // A weapon fights through its player.
    subject === source || (subject.kind === null && subject.seat === seat && source?.kind.noun !== "creature");
  const isSubject = trigger.subject === "self" ? isSelf : compileTest(trigger.subject);
  const isObject = trigger.object && compileTest(trigger.object);
  return (frame, subject, object) =>
    isSubject(frame, subject) && (isObject === undefined || (object !== null && isObject(frame, object)));
}

function compileCost(change: CostChange, holds: (frame: Frame) => boolean): Pick<Power, "hears" | "costOf"> {
  const { cards, isFixed, floor = 0, only } = change;
  const hears = cards === "self" ? (): boolean => true : compileTest(cards);
  const amountOf = compileAmount(change.amount);
  const costOf = (frame: Frame, { seat, played }: Player, card: Piece, cost: number): number => {
    if (!hears(frame, card) || !holds(frame)) return cost;
    const fits = (earlier: number): boolean =>
      hears(frame, Piece.inPile(frame.state.kinds[earlier], seat, "graveyard", 0));
    if (only === "first" && played.some(fits)) return cost;
    // A floor holds a discount back, and never raises a cost.
    return isFixed ? amountOf(frame) : Math.max(Math.min(cost, floor), cost + amountOf(frame));
  };
  return { hears, costOf };
}

/** One literal makes them all, so that they have one shape. */
function compilePower(index: number, ability: Ability, compiler: Compiler): Power {
  const {
    mask = 0,
    isSecret = false,
    isAfter = false,
    script = null,
    hears = (): boolean => false,
    reaches = (): readonly Thing[] => NONE,
    attack = compileAmount(),
    health = compileAmount(),
    bits = 0,
    costOf = (_frame: Frame, _player: Player, _card: Piece, cost: number): number => cost,
  } = partsOf(ability, compiler);
  return { index, ability, mask, isSecret, isAfter, script, hears, reaches, attack, health, bits, costOf };
}

function partsOf(ability: Ability, compiler: Compiler): Partial<Power> {
  switch (ability.kind) {
    case "trigger": {
      const { trigger, isSecret = false } = ability;
      const subject = "subject" in trigger ? trigger.subject : null;
      // A secret lets a creature's own ability happen first.
      const awaitsCreature =
        isSecret && trigger.on === "play" && typeof subject === "object" && subject?.noun === "creature";
      return {
        mask: trigger.on === "death" && subject === "self" ? ON_OWN_DEATH : MASKS[trigger.on],
        isSecret,
        isAfter: awaitsCreature || ("after" in trigger && trigger.after === true),
        script: compileScript(ability, compiler),
        hears: compileHearing(trigger),
      };
    }
    case "aura": {
      const [select, holds] = [compileSelector(ability.to), compileCondition(ability.while)];
      const [attack, health] = [compileAmount(ability.attack), compileAmount(ability.health)];
      const reaches = (frame: Frame): readonly Thing[] => (holds(frame) ? select(frame) : NONE);
      return { mask: AURA, reaches, attack, health, bits: bitsOf(ability.keywords) };
    }
    case "cost":
      return { mask: COSTS, ...compileCost(ability, compileCondition(ability.while)) };
    default:
      return { mask: ability.kind === "spell damage" ? SPELL_DAMAGE : 0 };
  }
}

/** A bonus for a player is always a modifier. One for "it" or "the chosen one" may be, wherever a filter admits players. */
function givesToPlayers(nodes: readonly object[]): boolean {
  const admitsPlayers = (node: object): boolean =>
    ("noun" in node && (node.noun === "player" || node.noun === "character")) ||
    ("pick" in node && ["you", "opponent", "owner"].includes(String(node.pick)));
  return nodes.some(
    (node) =>
      "actions" in node &&
      nodesOf(node).some((part) => "do" in part && part.do === "give") &&
      nodesOf(node).some(admitsPlayers),
  );
}

const UNKNOWN: DuelCard = {
  id: "",
  name: "A card",
  type: "spell",
  cost: 1_000_000,
  attack: null,
  health: null,
  keywords: [],
  effects: "",
};

export const compile: (cards: readonly DuelCard[]) => CompiledSet = memo((cards: readonly DuelCard[]) => {
  const trees = readSet(cards).map(({ tree }) => tree);
  const positions = new Map(cards.map(({ id }, card) => [id, card]));
  const powers: Power[] = [];
  const compiler: Compiler = {
    kindOf: (id) => kinds[positions.get(id) as number],
    dealtKinds: () => real.filter(({ card }) => isDeckCard(cards[card]) && cards[card].copies !== 0),
    powerOf(ability) {
      // Its place is taken first, as the abilities that it grants are compiled on the way.
      const index = powers.length++;
      powers[index] = compilePower(index, ability, compiler);
      return powers[index];
    },
  };
  const real: Kind[] = cards.map((card, index) => new Kind(index, card, trees[index], powers, compiler));
  const unknown = new Kind(cards.length, UNKNOWN, { keywords: [], abilities: [] }, powers, compiler);
  const kinds = [...real, unknown];
  const nodes = nodesOf(trees) as Record<string, unknown>[];
  const has = (key: string, ...values: unknown[]): boolean => nodes.some((node) => values.includes(node[key]));
  const mask = powers.reduce((all, power) => all | power.mask, 0);
  const changesCosts = (mask & COSTS) !== 0 || has("do", "change cost");
  const hasNeighbours = has("pick", "neighbours", "with neighbours");
  return {
    kinds,
    unknown,
    coin: positions.get(COIN.id) ?? -1,
    powers,
    costs: Int32Array.from(kinds, (kind) => kind.cost),
    mask,
    isPlain: real.every(({ noun, tree }) => noun === "creature" && tree.abilities.length === 0),
    playsAreSimple:
      !changesCosts &&
      !hasNeighbours &&
      real.every(
        ({ noun, modes }) =>
          noun === "creature" &&
          modes.length <= 1 &&
          modes.every(({ script, asksOpponent }) => script.choice === null && !asksOpponent),
      ),
    hasModifiers:
      (mask & AURA) !== 0 ||
      has("until", "this turn", "next turn") ||
      givesToPlayers(nodesOf(trees.filter((_, card) => cards[card].effects === ""))) ||
      real.some(({ noun }) => noun === "weapon"),
    hasFreezing: has("do", "freeze"),
    hasWindfury:
      real.some(({ bits }) => (bits & WINDFURY) !== 0) ||
      nodes.some(({ keywords }) => Array.isArray(keywords) && keywords.includes("windfury")),
    changesCosts,
    countsPlays: has("if", "combo") || has("of", "cards played") || has("only", "first"),
    hasNeighbours,
    readsGraveyards: has("pile", "graveyard"),
  };
});
