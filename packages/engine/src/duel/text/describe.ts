// Says a tree in plain English, which the grammar reads back to the same tree.
import {
  type Ability,
  type Action,
  type Amount,
  type Bonus,
  type CardTree,
  type Condition,
  type CostChange,
  type Duration,
  type Filter,
  picks,
  type Quantity,
  type Script,
  type Selector,
  type Source,
  type Trigger,
} from "../abilities/tree.ts";
import { compared, describeFilter, describeOne, withArticle } from "./describe-nouns.ts";

/** Gives the name of the card with that ID. */
export type Names = (id: string) => string;

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
/** A quoted ability brings its own full stop. */
const sentence = (text: string): string => capital(text.replace(/,$/, "")) + (/\.["']$/.test(text) ? "" : ".");
const signed = (value: number): string => `${value < 0 ? "-" : "+"}${Math.abs(value)}`;
const lasts = (until?: Duration): string =>
  until === undefined ? "" : until === "this turn" ? " this turn" : " until your next turn";

const HAPPENS = {
  play: "is played",
  summon: "is summoned",
  attack: "attacks",
  attacked: "is attacked",
  damaged: "takes damage",
  damages: "deals damage",
  healed: "is healed",
  death: "dies",
  draw: "is drawn",
  reveal: "is revealed",
} as const;

function partyOf(filter: Filter): string {
  const isPlain = filter.noun === "player" && filter.side !== undefined && filter.traits === undefined;
  return isPlain ? (filter.side === "friendly" ? "your player" : "your opponent") : describeOne(filter);
}

function describeTrigger(trigger: Trigger, self: string): string {
  if ("whose" in trigger) {
    return `at the ${trigger.on.split(" ")[0]} of ${trigger.whose === "enemy" ? "your opponent's" : trigger.whose} turn`;
  }
  const { on, subject, object, after, inFight } = trigger;
  const aim =
    object === undefined ? "" : ` ${on === "damages" ? "to " : on === "attacked" ? "by " : ""}${partyOf(object)}`;
  const verb = inFight ? "deals combat damage" : HAPPENS[on];
  return `${after ? "after" : "when"} ${subject === "self" ? self : partyOf(subject)} ${verb}${aim}`;
}

const isWeaponOfYours = (selector: Selector): boolean =>
  selector.pick === "all" && describeFilter(selector.filter, false) === "friendly weapon";

function isPlural(selector: Selector): boolean {
  if (selector.pick === "random") return selector.count !== 1;
  return ["all", "all but one", "neighbours", "with neighbours"].includes(selector.pick) && !isWeaponOfYours(selector);
}

/** What a trigger's "it" is called, where a reader could take that word for something else. */
function firstWordFor(trigger?: Trigger): string {
  if (trigger === undefined || "whose" in trigger || trigger.object === undefined) return "it";
  const { on, subject, object } = trigger;
  if (subject === "self") return "that one";
  if (object.noun === "player" && subject.noun !== "player") return "it";
  return on === "attack" ? "the attacker" : `that ${subject.noun}`;
}

/** Words one ability. It remembers what has been named, as a reader does. */
class Speaker {
  private hasChosen = false;
  /** The words for "it", which a reader may by now take for something else. */
  private it: string;

  constructor(
    private readonly names: Names,
    private readonly script: Omit<Script, "actions"> = {},
    private readonly isAsked = true,
    private readonly depth = 0,
    private readonly self = "this",
    trigger?: Trigger,
  ) {
    this.it = firstWordFor(trigger);
  }

  /** `verb` is in the plural. */
  private does(subject: Selector, verb: string): string {
    const who = this.selector(subject).replace(/^them$/, "they");
    return `${who} ${verb}${isPlural(subject) || who === "they" ? "" : "s"}`;
  }

  sentences(actions: readonly Action[]): string[] {
    return actions.flatMap((action): string[] => {
      if (action.do === "attach") {
        const chosen = this.deed({ do: "choose", to: action.to });
        return [chosen, ...abilitySentences(action.ability, this.names, this.depth, "it")];
      }
      if (action.do !== "if") return [this.action(action)];
      const { condition, actions: yes, otherwise: no } = action;
      const all = (list: readonly Action[]): string => list.map((each) => this.action(each)).join(", then ");
      const isVariant =
        picks(condition, "chosen") ||
        (!["chance", "it dies", "it survives"].includes(condition.if) && yes[0].do === no?.[0].do);
      if (no?.length === 1 && !this.hasChosen && picks(no, "chosen") && isVariant) {
        return [all(no), `if ${this.condition(condition)}, ${all(yes)} instead`];
      }
      if (!this.hasChosen && picks(condition, "chosen")) return [`${all(yes)} if ${this.condition(condition)}`];
      const first =
        condition.if === "chance" ? `there is a ${condition.percent}% chance to` : `if ${this.condition(condition)},`;
      return [`${first} ${all(yes)}`, ...(no === undefined ? [] : [`otherwise, ${all(no)}`])];
    });
  }

  selector(selector: Selector): string {
    switch (selector.pick) {
      case "self":
        return this.self;
      case "you":
        return "your player";
      case "opponent":
        return "your opponent";
      case "it":
        return this.it;
      case "chosen": {
        const { choice, evenWithoutChoice } = this.script;
        if (this.hasChosen || choice === undefined) return "the chosen one";
        this.hasChosen = true;
        return (
          describeOne(choice, this.isAsked ? "chosen" : "randomly chosen") + (evenWithoutChoice ? ", if any," : "")
        );
      }
      case "highest":
      case "lowest":
        return `the ${describeFilter(selector.filter, false)} with the ${selector.pick} ${selector.stat}`;
      case "all":
        return isWeaponOfYours(selector) ? "your weapon" : `all ${describeFilter(selector.filter, true)}`;
      case "all but one":
        return `all ${describeFilter(selector.filter, true)} but one at random`;
      case "random": {
        const { filter, count } = selector;
        return count === 1 ? describeOne(filter, "random") : `${count} ${describeFilter(filter, true, "random")}`;
      }
      case "owner":
        return `the owner of ${this.selector(selector.of)}`;
      case "neighbours":
        return `the creatures next to ${this.selector(selector.of)}`;
      case "with neighbours":
        return `${this.selector(selector.of)} and its neighbours`;
    }
  }

  condition(condition: Condition): string {
    switch (condition.if) {
      case "compare": {
        const { quantity, compare, value } = condition;
        const bound = compared(compare, value);
        if (quantity.of === "count" && quantity.filter.noun === "weapon") this.it = "that one";
        if (quantity.of === "count" && compare === "at most" && value === 0)
          return `there are no ${describeFilter(quantity.filter, true)}`;
        return quantity.of === "count"
          ? `there are ${bound} ${describeFilter(quantity.filter, true)}`
          : `${this.quantity(quantity)} is ${bound}`;
      }
      case "matches":
        return `${this.selector(condition.who)} is ${describeOne(condition.filter)}`;
      case "it dies":
      case "it survives":
        return this.it === "them" && condition.if === "it dies"
          ? "any of them dies"
          : this.does({ pick: "it" }, condition.if.slice(3, -1));
      case "combo":
        return "you have played another card this turn";
      case "your turn":
        return "it is your turn";
      case "enemy turn":
        return "it is your opponent's turn";
      case "chance":
        return `a ${condition.percent}% chance comes up`;
    }
  }

  bonus({ attack, health, keywords = [] }: Bonus): string {
    const one = (amount: Amount, stat: string): string => {
      if (typeof amount === "number") return `${signed(amount)} ${stat}`;
      if ("min" in amount) return `+${amount.min} to ${amount.max} ${stat}`;
      return `${signed(amount.times)} ${stat} for each ${this.each(amount.quantity)}`;
    };
    const each = (amount?: Amount): string | undefined =>
      typeof amount === "object" && "quantity" in amount ? JSON.stringify(amount.quantity) : undefined;
    const factor = (amount: Amount): string =>
      signed(typeof amount === "number" ? amount : "times" in amount ? amount.times : 0);
    let numbers: string[];
    if (typeof attack === "number" && typeof health === "number") numbers = [`${signed(attack)}/${signed(health)}`];
    else if (
      typeof attack === "object" &&
      "quantity" in attack &&
      health !== undefined &&
      each(attack) === each(health)
    ) {
      numbers = [`${factor(attack)}/${factor(health)} for each ${this.each(attack.quantity)}`];
    } else {
      // A plain number goes last, or the other's "for each" would cover it too.
      const parts = [
        [attack, "attack"],
        [health, "health"],
      ] as const;
      numbers = (typeof attack === "number" ? parts.toReversed() : parts).flatMap(([amount, stat]) =>
        amount === undefined ? [] : one(amount, stat),
      );
    }
    return [...keywords, ...numbers].join(" and ");
  }

  cost({ cards, amount, isFixed, floor, only }: CostChange, until = ""): string {
    const by = typeof amount === "number" ? amount : "times" in amount ? amount.times : amount.min;
    const price = isFixed ? `(${by})` : `(${Math.abs(by)}) ${by < 0 ? "less" : "more"}`;
    const least = floor === undefined ? "" : `, but not less than (${floor})`;
    const each = typeof amount === "object" && "quantity" in amount ? ` for each ${this.each(amount.quantity)}` : "";
    if (cards === "self") return `this costs ${price}${least}${each}`;
    if (only === undefined) return `all ${describeFilter(cards, true)} cost ${price}${least}${until}`;
    const card = `${describeFilter({ ...cards, side: undefined }, false)} ${cards.side === "enemy" ? "your opponent plays" : "you play"}`;
    return `the ${only} ${card}${only === "first" ? " each turn" : until} costs ${price}${least}`;
  }

  /** What follows "for each". */
  private each(quantity: Quantity): string {
    switch (quantity.of) {
      case "count":
        return describeFilter(quantity.filter, false);
      case "stat": {
        const who = this.selector(quantity.who);
        return quantity.stat === "damage taken"
          ? `point of damage ${who} has taken`
          : `point of ${quantity.stat} of ${who}`;
      }
      case "that much":
        return "point of that";
      case "those":
        return "one removed this way";
      case "cards played":
        return "card played earlier this turn";
      case "free places":
        return "free place on your board";
    }
  }

  private quantity(quantity: Quantity): string {
    if (quantity.of === "count") return `the number of ${describeFilter(quantity.filter, true)}`;
    if (quantity.of === "stat" && quantity.stat !== "damage taken")
      return `the ${quantity.stat} of ${this.selector(quantity.who)}`;
    return `the number of ${this.each(quantity).replace(/point|card|place|one/, "$&s")}`;
  }

  private points(amount: Amount, noun: string): string {
    if (typeof amount === "number" || "min" in amount) return this.counted(amount, (number) => `${number} ${noun}`);
    if (amount.quantity.of === "that much" && amount.times === 1) return `that much ${noun}`;
    return `${noun} equal to ${amount.times === 1 ? "" : `${amount.times} times `}${this.quantity(amount.quantity)}`;
  }

  /** `say` gets the number, and whether it is more than one. */
  private counted(amount: Amount, say: (number: string, isPlural: boolean) => string): string {
    if (typeof amount === "number") return say(String(amount), amount !== 1);
    if ("min" in amount) return say(`${amount.min} to ${amount.max}`, true);
    if (amount.quantity.of === "count" && amount.quantity.filter.noun !== "player")
      return `${say(String(amount.times), amount.times !== 1)} for each ${this.each(amount.quantity)}`;
    // In front, as a reader must know "it" before the action changes that.
    return `for each ${this.each(amount.quantity)}, ${say(String(amount.times), amount.times !== 1)}`;
  }

  private source(source: Source, number: string, isPlural: boolean): string {
    const some = (words: string): string => (isPlural ? `${number} ${words}` : withArticle(words));
    switch (source.from) {
      case "set":
        return some(`${this.names(source.id)} ${isPlural ? "cards" : "card"}`);
      case "token": {
        const { name, attack, health, keywords, isWeapon } = source.token;
        const noun = isWeapon ? "weapon" : "token";
        const called = ["Weapon", "Creature"].includes(name) ? name.toLowerCase() : `${name} ${noun}`;
        const gifts = keywords.length > 0 ? ` with ${keywords.join(" and ")}` : "";
        return some(`${attack}/${health} ${called}${isPlural ? "s" : ""}${gifts}`);
      }
      case "copy":
        return some(`${isPlural ? "copies" : "copy"} of ${this.selector(source.of)}`);
      case "random":
        return some(describeFilter(source.filter, isPlural, "random"));
      case "either": {
        const options = source.options.map((option) => this.source(option, "1", false)).join(" or ");
        return `${isPlural ? `${number} of ` : ""}${options}, at random`;
      }
    }
  }

  private action(action: Action): string {
    const text = this.deed(action);
    if (!("to" in action)) return text;
    const { pick } = action.to;
    if (["summon", "add", "equip", "draw", "discard from"].includes(action.do)) {
      this.it = "amount" in action && action.amount !== 1 ? "them" : "it";
    } else if (pick === "self") this.it = action.do === "transform" || action.do === "put in play" ? "it" : "that one";
    else if (isPlural(action.to)) this.it = "them";
    else if (!["you", "opponent", "owner", "it"].includes(pick)) this.it = "it";
    return text;
  }

  private deed(action: Action): string {
    if (action.do === "if" || action.do === "attach") return this.sentences([action]).join("; ");
    if (action.do === "split damage") {
      return this.counted(
        action.amount,
        (points) => `deal ${points} damage, split at random among all ${describeFilter(action.among, true)}`,
      );
    }
    const to = (): string => this.selector(action.to);
    const isOwn = action.to.pick === "you";
    const forWhom = (): string => (isOwn ? "" : ` for ${to()}`);
    switch (action.do) {
      case "damage":
        return `deal ${this.points(action.amount, "damage")} to ${to()}`;
      case "lose life":
        return this.counted(
          action.amount,
          (points) => `${isOwn ? "you lose" : this.does(action.to, "lose")} ${points} life`,
        );
      case "heal":
        return action.amount === "full"
          ? `restore ${to()} to full health`
          : `restore ${this.points(action.amount, "health")} to ${to()}`;
      case "give":
        // After "give this", "it" would be the card itself.
        if (action.to.pick === "self" && this.self === "this" && picks([action.attack, action.health], "it")) {
          return `gain ${this.bonus(action)}${lasts(action.until)}`;
        }
        return `give ${to()} ${this.bonus(action)}${lasts(action.until)}`;
      case "grant": {
        const { ability, until } = action;
        if (ability.kind === "cost" && isOwn && (until !== undefined || ability.only === "next"))
          return this.cost(ability, lasts(until));
        const quote = this.depth % 2 === 0 ? '"' : "'";
        const words = abilitySentences(ability, this.names, this.depth + 1)
          .map(sentence)
          .join(" ");
        return `give ${to()} ${quote}${words}${quote}${lasts(until)}`;
      }
      case "remove":
        return `${this.does(action.to, "lose")} ${action.keywords === "all" ? "all keywords" : action.keywords.join(" and ")}`;
      case "set": {
        const { amount, stat } = action;
        const whose = `set the ${stat} of ${to()} to`;
        if (typeof amount === "number") return `${whose} ${amount}`;
        if ("min" in amount) return `${whose} between ${amount.min} and ${amount.max}`;
        return `${whose} be equal to ${amount.times === 1 ? "" : `${amount.times} times `}${this.quantity(amount.quantity)}`;
      }
      case "double":
        return `double the ${action.stat} of ${to()}`;
      case "swap":
        return `swap the attack and health of ${to()}`;
      case "choose":
        return `choose ${to().replace(/^an? chosen (.*)/, (_, rest) => withArticle(rest))}`;
      case "destroy":
      case "silence":
      case "freeze":
      case "counter":
      case "discard":
        return `${action.do} ${to()}`;
      case "return":
        return `put ${to()} into ${isPlural(action.to) ? "their owners' hands" : "its owner's hand"}`;
      case "discard from": {
        const { pile, amount } = action;
        const [verb, whose] = isOwn ? ["discard", "your"] : [this.does(action.to, "discard"), "their"];
        if (amount === "all") return `${verb} ${whose} ${pile}`;
        const cards = amount === 1 ? "card" : "cards";
        return pile === "hand"
          ? `${verb} ${amount === 1 ? "a" : amount} random ${cards}`
          : `${verb} the top ${amount} ${cards} of ${whose} deck`;
      }
      case "put in play":
        return `put ${to()} into play`;
      case "control":
        return `take control of ${to()}${lasts(action.until)}`;
      case "transform":
        return `transform ${to()} into ${this.source(action.into, "1", false)}`;
      case "summon":
        return this.counted(
          action.amount,
          (many, isPlural) => `summon ${this.source(action.card, many, isPlural)}${forWhom()}`,
        );
      case "add":
        return this.counted(action.amount, (many, isPlural) =>
          isOwn
            ? `add ${this.source(action.card, many, isPlural)} to your hand`
            : `give ${to()} ${this.source(action.card, many, isPlural)}`,
        );
      case "equip":
        return `equip ${this.source(action.card, "1", false)}${forWhom()}`;
      case "draw":
        return this.counted(action.amount, (many, isPlural) => {
          const verb = isOwn ? "draw" : this.does(action.to, "draw");
          return `${verb} ${isPlural ? `${many} cards` : "a card"}`;
        });
      case "armour":
        return this.counted(action.amount, (points) =>
          isOwn ? `gain ${points} armour` : `${this.does(action.to, "gain")} ${points} armour`,
        );
      case "mana": {
        const { amount, kind } = action;
        const crystals = `${kind === "empty crystal" ? "empty " : ""}mana crystal${Math.abs(amount) === 1 ? "" : "s"}`;
        const verb = amount < 0 ? "lose" : "gain";
        return `${isOwn ? verb : this.does(action.to, verb)} ${Math.abs(amount)} ${kind === "this turn" ? "mana this turn" : crystals}`;
      }
      case "change cost":
        return `${action.amount < 0 ? "reduce" : "increase"} the cost of ${to()} by (${Math.abs(action.amount)})`;
    }
  }
}

function headed(heading: string, [first, ...rest]: readonly string[]): string[] {
  return [heading + first, ...rest];
}

function abilitySentences(ability: Ability, names: Names, depth = 0, self = "this"): string[] {
  const speaker = new Speaker(names);
  const during = (condition?: Condition): string =>
    condition === undefined ? "" : `while ${speaker.condition(condition)}, `;
  switch (ability.kind) {
    case "play": {
      const modes = ability.modes.map((mode) => new Speaker(names, mode, true, depth).sentences(mode.actions));
      if (modes.length === 1) return headed("on play: ", modes[0]);
      return headed(
        "choose one: ",
        modes.flatMap((mode) => headed("• ", mode)),
      );
    }
    case "trigger": {
      const heading = `${ability.isSecret ? "secret: " : ""}${describeTrigger(ability.trigger, self)}, `;
      return headed(
        heading,
        new Speaker(names, ability, false, depth, self === "it" ? "the chosen one" : self, ability.trigger).sentences(
          ability.actions,
        ),
      );
    }
    case "aura": {
      const verb = isPlural(ability.to) ? "have" : "has";
      return [`${during(ability.while)}${speaker.selector(ability.to)} ${verb} ${speaker.bonus(ability)}`];
    }
    case "cost":
      return [during(ability.while) + speaker.cost(ability)];
    case "spell damage":
      return [`spell damage +${ability.amount}`];
    case "overload":
      return [`overload: (${ability.amount})`];
  }
}

const paragraph = (sentences: readonly string[]): string => sentences.map(sentence).join(" ");

export const describeAbility = (ability: Ability, names: Names): string => paragraph(abilitySentences(ability, names));

export const describeScript = (script: Script, names: Names): string =>
  paragraph(new Speaker(names, script).sentences(script.actions));

export function describeTree({ keywords, abilities }: CardTree, names: Names): string {
  const sentences = abilities.flatMap((ability) => abilitySentences(ability, names));
  return paragraph(keywords.length > 0 ? [keywords.join(", "), ...sentences] : sentences);
}
