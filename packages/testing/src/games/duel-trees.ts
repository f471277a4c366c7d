// Random ability trees, in the one form that the grammar gives to each meaning.
import {
  type Ability,
  type Amount,
  type CardTree,
  type Condition,
  type DuelEffect,
  type Filter,
  KEYWORDS,
  type Keyword,
  type Quantity,
  type Random,
  type Script,
  type Selector,
  type Source,
  type Trait,
  type Trigger,
} from "@deckwright/engine";
import { times } from "../times.ts";

export type Sort = "creature" | "spell" | "secret" | "weapon";

/** A set for such trees must have these tribes, and a creature whose ID and name are these. */
export const TRIBES = ["Bird", "Golem"];
export const NAMED = { id: "marsh-imp", name: "Marsh Imp" };

const YOU: Selector = { pick: "you" };
const SELF: Selector = { pick: "self" };

class Grower {
  private choice: Filter | undefined;
  /** Whether the latest action has left creatures in play as "it". */
  private hasIt = false;

  constructor(
    private readonly random: Random,
    private readonly sort: Sort,
    private readonly moment: "play" | "always" | Trigger,
    private readonly depth = 0,
  ) {}

  private one<T>(...makers: readonly (() => T)[]): T {
    return this.random.pick(makers)();
  }

  private maybe<T extends object>(oneIn: number, make: () => T): T | undefined {
    return this.random.below(oneIn) === 0 ? make() : undefined;
  }

  private small(): number {
    return 1 + this.random.below(4);
  }

  keywords(): Keyword[] {
    const picked = times(1 + this.random.below(2), () => this.random.pick(KEYWORDS));
    return KEYWORDS.filter((word) => picked.includes(word));
  }

  private side(): Pick<Filter, "side"> | undefined {
    return this.random.pick([undefined, { side: "friendly" }, { side: "enemy" }] as const);
  }

  private trait(): Trait {
    const { random } = this;
    const not = this.maybe(3, () => ({ not: true }) as const);
    return this.one<Trait>(
      () => ({ is: "tribe", tribe: random.pick(TRIBES), ...not }),
      () => ({ is: "named", name: NAMED.name }),
      () => ({ is: random.pick(["damaged", "frozen"] as const), ...not }),
      () => ({ is: "keyword", keyword: random.pick(KEYWORDS), ...not }),
      () => ({ is: "ability", ability: random.pick(["play", "death"] as const) }),
      () => ({ is: "stat", stat: this.stat(), compare: this.comparison(), value: this.small() }),
    );
  }

  private stat(): "attack" | "health" | "cost" {
    return this.random.pick(["attack", "health", "cost"] as const);
  }

  private comparison(): "at least" | "at most" | "exactly" {
    return this.random.pick(["at least", "at most", "exactly"] as const);
  }

  creatures(): Filter {
    return { noun: "creature", ...this.side(), ...this.maybe(3, () => ({ traits: [this.trait()] })) };
  }

  private cardsIn(...piles: readonly NonNullable<Filter["pile"]>[]): Filter {
    const noun = this.random.pick(["card", "creature", "spell"] as const);
    return { noun, side: this.random.pick(["friendly", "enemy"] as const), pile: this.random.pick(piles) };
  }

  private get isSelfInPlay(): boolean {
    const { moment } = this;
    return (
      this.sort === "creature" && !(typeof moment === "object" && moment.on === "death" && moment.subject === "self")
    );
  }

  private pickedFrom(filter: Filter): Selector {
    const sparesSelf = this.moment === "play" && this.sort === "creature" && filter.noun === "creature";
    const spared: Filter = sparesSelf && filter.side !== "enemy" ? { ...filter, other: true } : filter;
    return this.one<Selector>(
      () => ({ pick: "all", filter }),
      () => ({ pick: "random", filter: spared, count: 1 + this.random.below(2) }),
      () => ({ pick: this.random.pick(["highest", "lowest"] as const), filter, stat: this.stat() }),
    );
  }

  private creature(canChoose: boolean): Selector {
    if (this.hasIt && this.random.below(2) === 0) return { pick: "it" };
    if (canChoose && this.random.below(2) === 0) {
      this.choice = this.creatures();
      return this.random.below(3) === 0 ? { pick: "with neighbours", of: { pick: "chosen" } } : { pick: "chosen" };
    }
    if (this.isSelfInPlay && this.random.below(4) === 0)
      return this.random.pick([SELF, { pick: "neighbours", of: SELF }]);
    return this.pickedFrom(this.creatures());
  }

  private player(): Selector {
    return this.random.pick<Selector>([YOU, YOU, { pick: "opponent" }, { pick: "all", filter: { noun: "player" } }]);
  }

  private quantity(): Quantity {
    return this.one<Quantity>(
      () => ({ of: "count", filter: this.creatures() }),
      () => ({ of: "count", filter: this.cardsIn("hand", "graveyard") }),
      () => ({ of: "stat", stat: "armour", who: YOU }),
      () => ({ of: "cards played" }),
    );
  }

  amount(): Amount {
    return this.random.below(4) === 0 ? { times: this.small(), quantity: this.quantity() } : this.small();
  }

  condition(): Condition {
    return this.one<Condition>(
      () => ({ if: "compare", quantity: this.quantity(), compare: this.comparison(), value: this.random.below(3) }),
      () => ({ if: this.random.pick(["combo", "your turn", "enemy turn"] as const) }),
    );
  }

  private source(): Source {
    const stats = { attack: this.random.below(4), health: this.small() };
    return this.one<Source>(
      () => ({ from: "set", id: NAMED.id }),
      () => ({ from: "token", token: { name: "Stone Golem", tribe: "Golem", ...stats, keywords: this.keywords() } }),
      () => ({ from: "token", token: { name: "Mouse", ...stats, keywords: [] } }),
      () => ({ from: "random", filter: { noun: "creature" } }),
    );
  }

  private onCreatures(canChoose: boolean): DuelEffect {
    const { random } = this;
    const to = this.creature(canChoose);
    const until = this.maybe(3, () => ({ until: random.pick(["this turn", "next turn"] as const) }));
    const action = this.one<DuelEffect>(
      () => ({ do: "damage", to, amount: random.pick([this.amount(), this.small(), { min: 1, max: 3 }]) }),
      () => ({ do: "heal", to, amount: random.pick([this.amount(), "full" as const]) }),
      () => ({ do: "give", to, attack: random.below(5) - 2, health: random.below(5) - 2, ...until }),
      () => ({ do: "give", to, attack: this.amount(), keywords: this.keywords(), ...until }),
      () => ({ do: "remove", to, keywords: random.pick([this.keywords(), "all" as const]) }),
      () => ({
        do: "set",
        to,
        stat: random.pick(["attack", "health", "remaining health"] as const),
        amount: this.small(),
      }),
      () => ({ do: "double", to, stat: random.pick(["attack", "health"] as const) }),
      () => ({ do: random.pick(["destroy", "silence", "freeze", "swap", "return"] as const), to }),
      () => ({ do: "control", to, ...this.maybe(2, () => ({ until: "this turn" }) as const) }),
      () => ({ do: "transform", to, into: this.source() }),
      () =>
        this.depth > 0
          ? { do: "freeze", to }
          : { do: "grant", to, ability: triggered(random, "creature", this.depth + 1), ...until },
    );
    this.hasIt = ["all", "random", "it"].includes(to.pick) && action.do !== "destroy" && action.do !== "return";
    return action;
  }

  private onPlayers(): DuelEffect {
    const { random } = this;
    const to = this.player();
    const weapon = {
      name: "Sickle",
      attack: this.small(),
      health: this.small(),
      keywords: [],
      isWeapon: true,
    } as const;
    const action = this.one<DuelEffect>(
      () => ({
        do: random.pick(["damage", "heal", "lose life", "armour", "draw"] as const),
        to,
        amount: this.amount(),
      }),
      () => ({ do: random.pick(["summon", "summon", "add"] as const), to, card: this.source(), amount: this.small() }),
      () => ({ do: "split damage", among: { noun: "character", ...this.side() }, amount: this.amount() }),
      () => ({ do: "equip", to, card: { from: "token", token: weapon } }),
      () => ({ do: "give", to, attack: this.small(), until: "this turn" }),
      () => ({
        do: "mana",
        to,
        kind: random.pick(["this turn", "crystal", "empty crystal"] as const),
        amount: this.small(),
      }),
      () => ({ do: "discard from", to, pile: random.pick(["hand", "deck"] as const), amount: this.small() }),
      () => ({ do: "return", to: { pick: "random", filter: this.cardsIn("deck", "graveyard"), count: 1 } }),
      () => ({
        do: "change cost",
        to: { pick: "all", filter: this.cardsIn("hand") },
        amount: random.pick([-2, -1, 1]),
      }),
      () => ({
        do: "put in play",
        to: { pick: "random", filter: { ...this.cardsIn("hand", "deck", "graveyard"), noun: "creature" }, count: 1 },
      }),
      () => ({
        do: "grant",
        to: YOU,
        ability: { kind: "cost", cards: { noun: "spell", side: "friendly" }, amount: -this.small(), only: "next" },
      }),
    );
    this.hasIt = false;
    return action;
  }

  private action(canChoose = false): DuelEffect {
    return this.random.below(2) === 0 ? this.onCreatures(canChoose) : this.onPlayers();
  }

  /** Neither branch uses the "it" of what came before, and none is left for what follows. */
  private branching(): DuelEffect {
    const branch = (): DuelEffect[] => {
      this.hasIt = false;
      const action = this.action();
      this.hasIt = false;
      return [action];
    };
    const condition: Condition = this.random.below(4) === 0 ? { if: "chance", percent: 50 } : this.condition();
    return { do: "if", condition, actions: branch(), ...this.maybe(3, () => ({ otherwise: branch() })) };
  }

  script(): Script {
    const actions = times(1 + this.random.below(3), (at) =>
      this.random.below(5) === 0 ? this.branching() : this.action(at === 0 && this.moment === "play"),
    );
    return { ...(this.choice && { choice: this.choice }), actions };
  }
}

function randomTrigger(random: Random, sort: Sort): Trigger {
  const creatures = new Grower(random, sort, "always").creatures();
  const enemy: Filter = { ...creatures, side: "enemy" };
  const ofOthers: Trigger[] = [
    {
      on: random.pick(["start of turn", "end of turn"] as const),
      whose: random.pick(["your", "enemy", "each"] as const),
    },
    { on: random.pick(["summon", "death", "damaged", "healed", "attacked"] as const), subject: creatures },
    {
      on: random.pick(["play", "draw"] as const),
      subject: { noun: random.pick(["spell", "card"] as const), side: "enemy" },
    },
    { on: random.pick(["play", "attack"] as const), subject: enemy, after: true },
    { on: "attack", subject: enemy, object: { noun: "player", side: "friendly" } },
  ];
  const ofSelf: Trigger[] = [
    { on: "death", subject: "self" },
    { on: random.pick(["attack", "damaged", "damages"] as const), subject: "self" },
    { on: "damages", subject: "self", object: creatures, inFight: true },
  ];
  return random.pick(sort === "secret" ? ofOthers : [...ofOthers, ...ofSelf]);
}

function triggered(random: Random, sort: Sort, depth = 0): Ability {
  const trigger = randomTrigger(random, sort);
  const script = new Grower(random, sort, trigger, depth).script();
  return { kind: "trigger", trigger, ...(sort === "secret" && { isSecret: true }), ...script };
}

function lasting(random: Random, sort: Sort): Ability {
  const grower = new Grower(random, sort, "always");
  const when = random.below(3) === 0 ? { while: grower.condition() } : {};
  // An aura may not go by a number that it changes, or give ward.
  const { traits, ...anyCreature } = grower.creatures();
  const isByNumber = traits?.some(({ is }) => is === "stat");
  const everyone: Selector = { pick: "all", filter: { ...anyCreature, ...(traits && !isByNumber && { traits }) } };
  const picked = grower.keywords();
  const keywords: Keyword[] = picked.includes("ward") ? ["guard"] : picked;
  const to = sort === "weapon" ? everyone : random.pick<Selector>([everyone, SELF, { pick: "neighbours", of: SELF }]);
  return random.pick<Ability>([
    { kind: "aura", to, ...when, attack: random.below(4) - 1, health: random.below(4) - 1 },
    { kind: "aura", to, ...when, attack: grower.amount(), keywords },
    {
      kind: "cost",
      // A cost may not depend on what is in a hand.
      ...(!JSON.stringify(when).includes("hand") && when),
      cards: { noun: random.pick(["creature", "spell"] as const) },
      amount: random.pick([-1, 1]),
    },
    { kind: "cost", cards: "self", amount: { times: -1, quantity: { of: "count", filter: grower.creatures() } } },
    { kind: random.pick(["spell damage", "overload"] as const), amount: 1 + random.below(2) },
  ]);
}

export function randomTree(random: Random, sort: Sort): CardTree {
  if (sort === "secret") return { keywords: [], abilities: [triggered(random, sort)] };
  const modes = times(random.below(5) === 0 ? 2 + random.below(3) : 1, () => new Grower(random, sort, "play").script());
  const play: Ability = { kind: "play", modes };
  if (sort === "spell") return { keywords: [], abilities: [play] };
  const others = times(random.below(3), () => random.pick([triggered, lasting])(random, sort));
  const keywords = sort === "creature" && random.below(2) === 0 ? new Grower(random, sort, "always").keywords() : [];
  return { keywords, abilities: [...(others.length === 0 || random.below(2) === 0 ? [play] : []), ...others] };
}
