// What the words of one ability refer to. The grammar finds the shape of a sentence; this finds what "it" is, and refuses
// what the engine would play otherwise than a reader expects.
import {
  type Action,
  type CardTree,
  type Filter,
  type Noun,
  ownPartsOf,
  type Pile,
  picks,
  type Quantity,
  type Script,
  type Selector,
  type Trigger,
} from "../abilities/tree.ts";
import type { DuelCard } from "../card.ts";
import type { Lexicon } from "./lexicon.ts";

/** A sentence that fits the grammar, and still cannot be played. The message says why. */
export class Unplayable {
  // It is no Error, as a stack trace costs more than reading a card.
  constructor(readonly message: string) {}
}

export function refuse(why: string): never {
  throw new Unplayable(why);
}

/** A spell is "cast" until it is done. What has died is in its graveyard. */
export type Zone = "play" | "cast" | Pile;

/** Something that a text has named, with what is known of it before any match. */
export interface Referent {
  readonly selector: Selector;
  readonly noun: Noun;
  readonly side?: Filter["side"];
  zone: Zone;
  /** No word names it, as in "gain +1 attack", so it does not become "it". */
  readonly isImplied?: boolean;
}

/** What an action can be done to. */
export interface Need {
  readonly nouns: readonly Noun[];
  readonly zones: readonly Zone[];
}

/** A part of a sentence, which gets its meaning from what came before it. */
export type Said<T> = (scope: Scope) => T;
export type Target = (scope: Scope, need: Need) => Referent;

export const inPlay = (...nouns: Noun[]): Need => ({ nouns, zones: ["play"] });
export const ANYTHING: Need = {
  nouns: ["character", "creature", "player", "weapon", "secret", "spell", "card"],
  zones: ["play", "cast", "hand", "deck", "graveyard"],
};

/** The card, or the thing that was granted the ability. */
export interface Holder {
  readonly noun: Noun;
  /** The ability is a spell's, on the creature that it chose. */
  readonly isChosen?: true;
  readonly lexicon: Lexicon;
  /** Reads an ability that stands in quotes, or a keyword of the designer's own, for something of that sort. */
  readInner(text: string | OwnKeyword, noun: Noun): CardTree;
}

export interface OwnKeyword {
  readonly card: DuelCard;
  readonly number: number | null;
}

const WHERE: Readonly<Record<Zone, string>> = {
  play: "in play",
  cast: "that is being cast",
  hand: "in a hand",
  deck: "in a deck",
  graveyard: "in a graveyard",
};
/** These select the same thing each time, so the engine need not remember them as "it". */
const FIXED: readonly Selector["pick"][] = ["self", "you", "opponent", "owner"];
const IT: Selector = { pick: "it" };

export const it: Target = (scope, need) => {
  const { mentioned } = scope;
  // "When this deals damage to a player, give it +1/+1."
  if (scope.hasMetAnother && mentioned?.noun === "player" && !need.nouns.includes("player")) return scope.self;
  return mentioned ?? refuse('It is not clear what "it" refers to.');
};

export const referentOf = (selector: Selector, { noun, side, pile }: Filter): Referent => ({
  selector,
  noun,
  side,
  zone: pile ?? "play",
});

export class Scope {
  readonly actions: Action[] = [];
  choice: Filter | undefined;
  evenWithoutChoice = false;
  chosen: Referent | null = null;
  /** What the engine will hold as "it". */
  selected: Referent | null = null;
  /** What a reader takes "it" for, which may also be the card itself or a player. */
  mentioned: Referent | null = null;
  /** The target of a phrase that leaves its own out, as in "deal 4 instead". */
  standIn: Target | null = null;
  /** The action that "instead" takes the place of. */
  replaced: Action | null = null;
  /** The first that was aimed at, which a later mode may leave out. */
  firstTarget: Target | null = null;
  /** The target of the latest action that named one. */
  lastAimed: Referent | null = null;
  /** What a condition has counted, for "one at random". */
  counted: Filter | null = null;
  /** What has been destroyed or discarded, for "that many". */
  removed: Referent | null = null;
  /** While the card itself is the subject, "its" may be the card's as well as the target's. */
  isSelfNamed = false;
  /** The latest test was of how something had been, as in "if it was already frozen". */
  isOfThePast = false;
  /** What "X" stands for in this sentence. */
  x: Said<Quantity> | null = null;
  /** All that words have referred to. */
  readonly referred = new Set<Referent>();
  /** Naming "the attacker" may reword it. */
  trigger: Trigger | null;
  /** What the trigger is about, other than the card itself. */
  party: Referent | null = null;
  readonly self: Referent;

  /** `moment` is when the ability works: as its card is played, at a trigger, or all the time. */
  constructor(
    readonly holder: Holder,
    readonly moment: "play" | "battlecry" | "always" | Trigger,
  ) {
    this.trigger = typeof moment === "object" ? moment : null;
    const trigger = typeof moment === "object" && "subject" in moment ? moment : null;
    const zone = trigger?.on === "death" && trigger.subject === "self" ? "graveyard" : "play";
    const isSpell = holder.noun === "spell" || holder.noun === "secret";
    this.self = { selector: { pick: "self" }, noun: holder.noun, side: "friendly", zone: isSpell ? "cast" : zone };
    if (trigger === null || trigger.subject === "self") {
      this.mentioned = isSpell ? null : this.self;
      if (trigger?.object) this.meet(referentOf(IT, trigger.object));
      return;
    }
    const zones: Partial<Record<Trigger["on"], Zone>> = { death: "graveyard", reveal: "graveyard", draw: "hand" };
    const isCast = trigger.on === "play" && !["creature", "weapon"].includes(trigger.subject.noun);
    this.meet({ ...referentOf(IT, trigger.subject), zone: isCast ? "cast" : (zones[trigger.on] ?? "play") });
    // With two parties to it, "it" could be either, unless one is a player and the other is not.
    const [isSubjectPlayer, isObjectPlayer] = [trigger.subject, trigger.object].map((one) => one?.noun === "player");
    if (trigger.object && (isSubjectPlayer || !isObjectPlayer)) this.mentioned = null;
  }

  private meet(party: Referent): Referent {
    this.party = party;
    this.select(party);
    return party;
  }

  /** Of a trigger about something and a second party, if "it" has not moved on. */
  get object(): Filter | undefined {
    const { trigger } = this;
    return trigger !== null && "subject" in trigger && this.selected === this.party ? trigger.object : undefined;
  }

  /** Whether the card itself has met another, which the engine holds as "it". */
  get hasMetAnother(): boolean {
    return (
      this.object !== undefined && this.trigger !== null && "subject" in this.trigger && this.trigger.subject === "self"
    );
  }

  /** In "when this attacks a creature, give it +1 attack", a reader takes "it" for this. */
  doubt(target: Target, need = ANYTHING): void {
    const canBeOther = this.party?.noun !== "player" || need.nouns.includes("player");
    if (target === it && canBeOther && this.hasMetAnother && this.mentioned === this.party)
      refuse('It is not clear what "it" refers to. Say "this" or "that creature".');
  }

  attacker(): Referent {
    const { trigger, party, selected } = this;
    const isAttack = trigger !== null && "subject" in trigger && trigger.on.startsWith("attack");
    if (isAttack && trigger.on === "attack" && trigger.subject === "self") return this.self;
    if (isAttack && selected === party) {
      const { on, subject, object } = trigger;
      if (party !== null && (on === "attack" || object !== undefined)) return party;
      const anyone: Filter = { noun: "character" };
      if (party === null || !this.referred.has(party)) {
        this.trigger =
          subject === "self"
            ? { ...trigger, object: anyone }
            : { ...trigger, on: "attack", subject: anyone, object: subject };
        return this.meet(referentOf(IT, anyone));
      }
    }
    return refuse("It is not clear which attacker is meant.");
  }

  /** Whom the card itself attacks. */
  defender(): Referent {
    const { trigger, party, selected } = this;
    if (trigger?.on !== "attack" || trigger.subject !== "self" || selected !== party)
      refuse("It is not clear who defends.");
    if (party !== null) return party;
    this.trigger = { ...trigger, object: { noun: "character" } };
    return this.meet(referentOf(IT, { noun: "character" }));
  }

  get isOnPlay(): boolean {
    return this.moment === "play" || this.moment === "battlecry";
  }

  get isSpell(): boolean {
    return this.self.zone === "cast";
  }

  get script(): Script {
    const { choice, actions } = this;
    // What a creature does before it chooses does not hang on the choice.
    const isLate = choice !== undefined && !this.isSpell && !picks(ownPartsOf(actions.slice(0, 1)), "chosen");
    const evenWithoutChoice = this.evenWithoutChoice || isLate;
    return { ...(choice && { choice }), ...(evenWithoutChoice && { evenWithoutChoice }), actions };
  }

  select(referent: Referent | null): void {
    this.selected = this.mentioned = referent;
  }

  /** The cards that an action has made or drawn become "it". */
  made(noun: Noun, zone: Zone, { pick }: Selector): void {
    this.select({ selector: IT, noun, zone, side: pick === "you" ? "friendly" : undefined });
  }

  choose(filter: Filter): Referent {
    if (this.choice !== undefined) refuse("An ability can choose only one target.");
    if (filter.pile !== undefined) refuse(`A player cannot choose a card ${WHERE[filter.pile]}. Say "a random card".`);
    if (!["character", "creature", "player"].includes(filter.noun)) refuse(`A player cannot choose a ${filter.noun}.`);
    this.choice = filter;
    this.chosen = referentOf({ pick: "chosen" }, filter);
    return this.chosen;
  }

  /** An aura or a cost is worked out again and again, so nothing in it may be left to chance. */
  allowChance(): void {
    if (this.moment === "always") refuse("An ability that works all the time cannot choose, or pick at random.");
  }

  /** Finds a target that fits the need, and leaves "it" as it was. */
  look(target: Target, need: Need = ANYTHING): Referent {
    const referent = target(this, need);
    const { noun, zone } = referent;
    this.referred.add(referent);
    if (!need.nouns.includes(noun) || !need.zones.includes(zone)) {
      refuse(`This cannot be done to a ${noun}${need.zones.includes(zone) ? "" : ` ${WHERE[zone]}`}.`);
    }
    return referent;
  }

  /** Finds the target of an action, which then becomes "it". */
  aim(target: Target, need: Need): Referent {
    const referent = this.look(target, need);
    const { selector } = referent;
    if (referent.isImplied) return referent;
    this.firstTarget ??= target;
    this.lastAimed = referent;
    if (selector.pick === "chosen" || selector.pick === "it") this.select(referent);
    else if (!FIXED.includes(selector.pick)) this.select({ ...referent, selector: IT });
    else if (selector.pick === "self" || this.selected === null) this.mentioned = referent;
    return referent;
  }

  /** For an amount that follows its target, as in "its health". The engine works it out before "it" moves on. */
  aimThen<T>(target: Target, need: Need, after: Said<T>): [Referent, T] {
    const [selectedBefore, mentionedBefore] = [this.selected, this.mentioned];
    const referent = this.aim(target, need);
    const { selected, mentioned } = this;
    if (referent.isImplied || (referent.noun === "player" && selected === selectedBefore)) {
      this.mentioned = mentionedBefore;
    } else if (referent !== selectedBefore) {
      const isKnown = referent.selector.pick === "chosen" || referent.selector.pick === "self";
      this.mentioned = isKnown && selectedBefore === null && !this.isSelfNamed ? referent : null;
    }
    this.selected = selectedBefore;
    const result = after(this);
    [this.selected, this.mentioned] = [selected, mentioned];
    return [referent, result];
  }
}
