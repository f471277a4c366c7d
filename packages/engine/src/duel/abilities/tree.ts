// What a card does, as plain data. Printed English and the short effects both read to this, and nothing else reads words.
import { bitsOf, type Keyword } from "../keywords.ts";

/** The largest number that a card may hold. */
export const MAX_AMOUNT = 10_000;
/** The most cards that one action draws, adds or summons. */
export const MAX_CARDS_AT_ONCE = 100;
/** The most points that are split at random, as each is a step of its own. */
export const MAX_SPLIT = 100;

/** A character is a creature or a player. */
export type Noun = "character" | "creature" | "player" | "weapon" | "secret" | "spell" | "card";
export type Pile = "hand" | "deck" | "graveyard";
export type Stat = "attack" | "health" | "cost" | "armour" | "damage taken";
export type Comparison = "at least" | "at most" | "exactly";

/** One thing that must be true of a card or character. */
export type Trait =
  | { readonly is: "tribe"; readonly tribe: string; readonly not?: true }
  | { readonly is: "keyword"; readonly keyword: Keyword; readonly not?: true }
  | { readonly is: "named"; readonly name: string }
  | { readonly is: "damaged" | "frozen"; readonly not?: true }
  | { readonly is: "ability"; readonly ability: "play" | "death" | "overload" }
  | { readonly is: "stat"; readonly stat: Stat; readonly compare: Comparison; readonly value: number };

export interface Filter {
  readonly noun: Noun;
  /** As the ability's player sees it. Either, if absent. */
  readonly side?: "friendly" | "enemy";
  /** Leaves out the card itself. On a spell, or among enemies, where that cannot be, it leaves out "it". */
  readonly other?: true;
  /** In play, if absent. */
  readonly pile?: Pile;
  readonly traits?: readonly Trait[];
}

export type Selector =
  | { readonly pick: "self" | "you" | "opponent" }
  /** The script's one choice. */
  | { readonly pick: "chosen" }
  /** What was last chosen, picked, drawn or summoned. Before that, what the trigger was about. */
  | { readonly pick: "it" }
  | { readonly pick: "all"; readonly filter: Filter }
  | { readonly pick: "random"; readonly filter: Filter; readonly count: number }
  /** One of them. A tie is settled at random. */
  | { readonly pick: "highest" | "lowest"; readonly filter: Filter; readonly stat: Stat }
  /** All but one, which is spared at random. */
  | { readonly pick: "all but one"; readonly filter: Filter }
  | { readonly pick: "owner" | "neighbours" | "with neighbours"; readonly of: Selector };

export type Quantity =
  | { readonly of: "count"; readonly filter: Filter }
  /** Summed, if there are several. */
  | { readonly of: "stat"; readonly stat: Stat; readonly who: Selector }
  /** The damage or healing that set the ability off. */
  | { readonly of: "that much" }
  /** How many "it" stands for, once they have been destroyed or discarded. */
  | { readonly of: "those" }
  | { readonly of: "cards played" }
  | { readonly of: "free places" };

export type Amount =
  number | { readonly min: number; readonly max: number } | { readonly times: number; readonly quantity: Quantity };

export type Condition =
  | { readonly if: "compare"; readonly quantity: Quantity; readonly compare: Comparison; readonly value: number }
  | { readonly if: "matches"; readonly who: Selector; readonly filter: Filter }
  | { readonly if: "it dies" | "it survives" | "combo" | "your turn" | "enemy turn" }
  | { readonly if: "chance"; readonly percent: number };

/** A creature or weapon that needs no row. */
export interface Token {
  /** Up to 30 characters, so that its ID fits. */
  readonly name: string;
  /** The set's tribes that its name holds, joined by ", ". */
  readonly tribe?: string;
  readonly attack: number;
  readonly health: number;
  readonly keywords: readonly Keyword[];
  readonly isWeapon?: true;
}

/** Where a new card comes from. */
export type Source =
  | { readonly from: "set"; readonly id: string }
  | { readonly from: "token"; readonly token: Token }
  /** One for each that is selected. A creature in play is copied as it stands. */
  | { readonly from: "copy"; readonly of: Selector }
  /** Any card that could be in a deck. */
  | { readonly from: "random"; readonly filter: Filter }
  | { readonly from: "either"; readonly options: readonly Source[] };

/** "Next turn" ends as the next turn of the ability's player begins. */
export type Duration = "this turn" | "next turn";

export interface Bonus {
  readonly attack?: Amount;
  readonly health?: Amount;
  readonly keywords?: readonly Keyword[];
}

export type Action =
  | { readonly do: "damage"; readonly to: Selector; readonly amount: Amount }
  /** It is no damage, so armour, immunity, Spell Damage, lifesteal and triggers have no part in it. */
  | { readonly do: "lose life"; readonly to: Selector; readonly amount: Amount }
  /** One point at a time, each to one of them at random. */
  | { readonly do: "split damage"; readonly among: Filter; readonly amount: Amount }
  | { readonly do: "heal"; readonly to: Selector; readonly amount: Amount | "full" }
  | ({ readonly do: "give"; readonly to: Selector; readonly until?: Duration } & Bonus)
  | { readonly do: "grant"; readonly to: Selector; readonly ability: Ability; readonly until?: Duration }
  /** The ability goes with the creature, but stays its caster's. */
  | { readonly do: "attach"; readonly to: Selector; readonly ability: Ability }
  | { readonly do: "remove"; readonly to: Selector; readonly keywords: readonly Keyword[] | "all" }
  | {
      readonly do: "set";
      readonly to: Selector;
      readonly stat: "attack" | "health" | "remaining health";
      readonly amount: Amount;
    }
  | { readonly do: "double"; readonly to: Selector; readonly stat: "attack" | "health" }
  | { readonly do: "choose" | "destroy" | "silence" | "freeze" | "swap" | "counter" | "discard"; readonly to: Selector }
  /** Each of those players loses that many cards at random. */
  | {
      readonly do: "discard from";
      readonly to: Selector;
      readonly pile: "hand" | "deck";
      readonly amount: number | "all";
    }
  /** From play or a pile, to its owner's hand. */
  | { readonly do: "return"; readonly to: Selector }
  /** From a pile into play, on the ability's side. */
  | { readonly do: "put in play"; readonly to: Selector }
  | { readonly do: "control"; readonly to: Selector; readonly until?: "this turn" }
  | { readonly do: "transform"; readonly to: Selector; readonly into: Source }
  | { readonly do: "summon" | "add"; readonly to: Selector; readonly card: Source; readonly amount: Amount }
  | { readonly do: "equip"; readonly to: Selector; readonly card: Source }
  | { readonly do: "draw" | "armour"; readonly to: Selector; readonly amount: Amount }
  | {
      readonly do: "mana";
      readonly to: Selector;
      readonly kind: "this turn" | "crystal" | "empty crystal";
      readonly amount: number;
    }
  /** Of a card in hand. Below zero it is cheaper. */
  | { readonly do: "change cost"; readonly to: Selector; readonly amount: number }
  | {
      readonly do: "if";
      readonly condition: Condition;
      readonly actions: readonly Action[];
      readonly otherwise?: readonly Action[];
    };

export interface Script {
  /** What its player picks. Where no player is asked, as in a trigger, the pick is random. */
  readonly choice?: Filter;
  /** With nothing to choose, the actions that need no choice still happen. */
  readonly evenWithoutChoice?: true;
  readonly actions: readonly Action[];
}

export const HAPPENINGS = [
  "play",
  "summon",
  "attack",
  "attacked",
  "damaged",
  "damages",
  "healed",
  "death",
  "draw",
  "reveal",
] as const;
export type Happening = (typeof HAPPENINGS)[number];

export type Trigger =
  | { readonly on: "start of turn" | "end of turn"; readonly whose: "your" | "enemy" | "each" }
  | {
      readonly on: Happening;
      readonly subject: Filter | "self";
      /** Whom an attack or damage is aimed at. */
      readonly object?: Filter;
      /** Once the card or the fight is done, and not before. */
      readonly after?: true;
      /** Only the damage of a fight, and not that of an ability. */
      readonly inFight?: true;
    };

export interface CostChange {
  readonly cards: Filter | "self";
  /** Added to the cost, or with `isFixed` put in its place. */
  readonly amount: Amount;
  readonly isFixed?: true;
  readonly floor?: number;
  /** Only the first such card of a turn, or only the next. */
  readonly only?: "first" | "next";
}

export type Ability =
  /** With several modes, its player picks one. */
  | { readonly kind: "play"; readonly modes: readonly Script[] }
  | ({ readonly kind: "trigger"; readonly trigger: Trigger; readonly isSecret?: true } & Script)
  | ({ readonly kind: "aura"; readonly to: Selector; readonly while?: Condition } & Bonus)
  | ({ readonly kind: "cost"; readonly while?: Condition } & CostChange)
  | { readonly kind: "spell damage" | "overload"; readonly amount: number };

/** All that a card's words say. It has one `play` ability at most. */
export interface CardTree {
  readonly keywords: readonly Keyword[];
  readonly abilities: readonly Ability[];
}

/** Every object in a part of a tree, itself included, parents first. */
export function nodesOf(part: unknown): object[] {
  const nodes: object[] = [];
  addNodes(part, nodes);
  return nodes;
}

function addNodes(value: unknown, nodes: object[]): void {
  if (typeof value !== "object" || value === null) return;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) addNodes(value[i], nodes);
    return;
  }
  nodes.push(value);
  for (const key in value) addNodes(value[key as keyof object], nodes);
}

export function sourcesIn(part: unknown): Source[] {
  return nodesOf(part).filter((node): node is Source => "from" in node);
}

export function filtersIn(part: unknown): Filter[] {
  return nodesOf(part).filter((node): node is Filter => "noun" in node);
}

export function picks(part: unknown, pick: Selector["pick"]): boolean {
  return nodesOf(part).some((node) => "pick" in node && node.pick === pick);
}

/** What a script does itself, without the abilities that it hands out, which have choices of their own. */
export function ownPartsOf(actions: readonly Action[]): object[] {
  return actions.flatMap((action): object[] => {
    if (action.do === "if") return [action.condition, ...ownPartsOf([...action.actions, ...(action.otherwise ?? [])])];
    return "ability" in action ? [action.to] : [action];
  });
}

/** A token's ID is all that it is, so that two cards which make the same token share it. */
export function tokenId({ name, attack, health, keywords, isWeapon }: Token): string {
  return `token ${isWeapon ? "weapon " : ""}${attack}/${health} ${name}${keywords.length > 0 ? ` ${bitsOf(keywords)}` : ""}`;
}
