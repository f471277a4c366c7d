// A card's tree as its sentences build it up. A sentence with no heading goes on with the ability before it.
import { type Ability, type Action, type CardTree, nodesOf, type Script, type Trigger } from "../abilities/tree.ts";
import { MAX_MODES } from "../actions.ts";
import type { Keyword } from "../keywords.ts";
import { OF_CREATURES } from "./gifts.ts";
import { OpenScript } from "./open-script.ts";
import { type Holder, refuse, Scope } from "./scope.ts";
import { inOrder } from "./sources.ts";
import type { SaidTrigger } from "./triggers.ts";

function checkAura(aura: Ability & { kind: "aura" }): void {
  if (aura.keywords?.includes("ward")) refuse("Ward is spent by a hit, so say when it is given.");
  const goesByItsGift = (node: object): boolean =>
    "stat" in node && (node.stat === "attack" || node.stat === "health") && aura[node.stat] !== undefined;
  if (nodesOf(aura.to).some(goesByItsGift)) refuse("This would change the number that says whom it reaches.");
}

export type Body = (script: OpenScript) => void;

export class Draft {
  /** What a sentence with no heading adds to. */
  open: OpenScript | null = null;
  private readonly keywords: Keyword[] = [];
  /** Scripts are read last, as later sentences may add to them. */
  private readonly abilities: (() => Ability)[] = [];
  private modes: OpenScript[] = [];
  private isModal = false;

  constructor(readonly holder: Holder) {}

  get isSpell(): boolean {
    return this.holder.noun === "spell" || this.holder.noun === "secret";
  }

  get tree(): CardTree {
    if (this.isModal && this.modes.length < 2) refuse("A choice needs at least two options.");
    return { keywords: inOrder(this.keywords), abilities: this.abilities.map((ability) => ability()) };
  }

  addKeywords(keywords: readonly Keyword[]): void {
    const stray = this.isSpell && keywords.find((word) => word !== "lifesteal" && word !== "deathtouch");
    if (stray) refuse(`A spell cannot have ${stray}.`);
    const idle = this.holder.noun === "weapon" && keywords.find((word) => OF_CREATURES.includes(word));
    if (idle) refuse(`A weapon cannot have ${idle}.`);
    this.keywords.push(...keywords);
    this.open = null;
  }

  addAbility(ability: Ability): void {
    // "Has charge", with no more said, is the keyword itself.
    const isOwn = ability.kind === "aura" && ability.to.pick === "self" && ability.while === undefined;
    if (isOwn && (ability.attack ?? ability.health) === undefined) {
      this.addKeywords(ability.keywords ?? []);
      return;
    }
    if (ability.kind === "aura") checkAura(ability);
    const worksInHand = ability.kind === "overload" || (ability.kind === "cost" && ability.cards === "self");
    if (this.isSpell && !worksInHand) refuse("A spell does not stay in play, so say how long this lasts.");
    this.abilities.push(() => ability);
    this.open = null;
  }

  /** What a keyword of the designer's own stands for. */
  addTree({ keywords, abilities }: CardTree): void {
    this.addKeywords(keywords);
    for (const ability of abilities) {
      if (ability.kind !== "play") {
        this.addAbility(ability);
        continue;
      }
      const [script] = ability.modes;
      const { scope } = this.onPlay();
      if (ability.modes.length > 1 || (script.choice && scope.actions.length > 0))
        refuse("A card can choose only once.");
      if (script.choice) scope.choose(script.choice);
      scope.actions.push(...script.actions);
      scope.select(null);
    }
    this.open = null;
  }

  /** The script that runs as the card is played. */
  onPlay(): OpenScript {
    if (this.isModal) refuse("Nothing can be added to a choice of options.");
    this.open = this.modes[0] ?? this.addMode();
    return this.open;
  }

  startModes(): void {
    if (this.modes.length > 0) refuse("A choice of options must be all that a card does as it is played.");
    this.isModal = true;
  }

  addOption(): OpenScript {
    if (!this.isModal) refuse('Options need "Choose one".');
    if (this.modes.length === MAX_MODES) refuse(`A choice may have ${MAX_MODES} options.`);
    const firstTarget = this.modes[0]?.scope.firstTarget ?? null;
    this.open = this.addMode();
    this.open.scope.firstTarget = firstTarget;
    return this.open;
  }

  onTrigger({ onlyIf, isHeading, ...said }: SaidTrigger, isSecret = this.holder.noun === "secret"): OpenScript {
    const subject = "subject" in said ? said.subject : null;
    const isArrival = subject === "self" && (said.on === "summon" || said.on === "play");
    if (isArrival && !isSecret && onlyIf === undefined) return this.onPlay();
    if (isSecret && !this.isSpell) refuse("Only a spell can be a secret.");
    if (onlyIf !== undefined && (this.isSpell || isArrival)) refuse("Say this trigger with no condition.");
    if (!isSecret && this.isSpell) return this.attach(said);
    const trigger = this.heard(said, isSecret);
    const isAboutObject = onlyIf?.if === "it dies";
    if (isAboutObject && "subject" in trigger && trigger.subject !== "self")
      refuse("Only the card's own kills are known.");
    const script = new OpenScript(new Scope(this.holder, trigger));
    // In "Battlecry: Summon a Wolf. At the end of your turn, destroy it.", "it" is not the card itself.
    if ((isHeading || "whose" in said) && this.open?.scope.selected) script.scope.mentioned = null;
    this.abilities.push(() => {
      const { actions, ...rest } = script.scope.script;
      if (onlyIf !== undefined && actions.some((action) => action.do === "if"))
        refuse("An ability may have one condition at a time.");
      const guarded: readonly Action[] = onlyIf === undefined ? actions : [{ do: "if", condition: onlyIf, actions }];
      return {
        kind: "trigger",
        trigger: script.scope.trigger ?? trigger,
        ...(isSecret && { isSecret }),
        ...rest,
        actions: guarded,
      };
    });
    this.open = script;
    return script;
  }

  /** Refuses a trigger that could never be set off. */
  private heard(said: SaidTrigger, isSecret: boolean): Trigger {
    if ("whose" in said) return said;
    const { on, subject, object } = said;
    if (subject === "it") {
      // "When it dies", with nothing named before, is the card itself.
      const isSelf = !this.isSpell && (this.open === null || this.open.scope.selected === null);
      return isSelf && on !== "summon" && on !== "play"
        ? this.heard({ ...said, subject: "self" }, isSecret)
        : refuse('It is not clear what "it" refers to.');
    }
    if (subject === "self") {
      if (on === "draw" || on === "reveal" || isSecret) refuse("An ability works only while its card is in play.");
      return { ...said, subject };
    }
    if (isSecret && subject.side === "friendly" && (on === "play" || on === "attack"))
      refuse("A secret works only in an opponent's turn.");
    if (on === "death" && subject.noun === "player") refuse("No ability hears of a player's death.");
    if (on === "damages" && ["spell", "secret", "card", "weapon"].includes(subject.noun))
      refuse('Say "this", a creature or a player.');
    // A weapon fights through its player, and as "this" it knows the other party.
    const isWielder = this.holder.noun === "weapon" && subject.noun === "player" && subject.side === "friendly";
    return { ...said, subject: isWielder && object !== undefined && !subject.traits ? "self" : subject };
  }

  /** For a sentence with no heading. */
  goOn(): OpenScript {
    if (this.open !== null) return this.open;
    return this.holder.noun === "spell"
      ? this.onPlay()
      : refuse('Say when it happens, as in "Battlecry:" or "When this dies,".');
  }

  /** "Choose a creature. Whenever it attacks, …" */
  private attach(said: SaidTrigger): OpenScript {
    const outer = this.open?.scope;
    const isAboutIt = "whose" in said || said.subject === "it";
    const isChosen =
      outer?.chosen?.noun === "creature" && outer.chosen.zone === "play" && outer.mentioned === outer.chosen;
    const last = outer?.actions.at(-1)?.do;
    // "At the start of your turn, draw a card" after any other action need not be about the creature.
    if (!outer?.chosen || !isChosen || !isAboutIt || last === "if" || ("whose" in said && last !== "choose")) {
      refuse('A spell does not stay in play. Make it a secret, or start with "Choose a creature."');
    }
    const trigger = ("whose" in said ? said : { ...said, subject: "self" }) as Trigger;
    const script = new OpenScript(new Scope({ ...this.holder, noun: "creature", isChosen: true }, trigger));
    // Its list of actions is filled in by the sentences that follow.
    const ability: Ability = {
      kind: "trigger",
      get trigger(): Trigger {
        return script.scope.trigger ?? trigger;
      },
      actions: script.scope.actions,
    };
    if (last === "choose") outer.actions.pop();
    outer.actions.push({ do: "attach", to: outer.chosen.selector, ability });
    this.open = script;
    return script;
  }

  private addMode(): OpenScript {
    if (this.holder.noun === "secret") refuse("A secret does nothing as it is played, or it would give itself away.");
    const script = new OpenScript(new Scope(this.holder, this.isSpell ? "play" : "battlecry"));
    if (this.modes.push(script) === 1) {
      this.abilities.push(() => ({ kind: "play", modes: this.modes.map(({ scope }): Script => scope.script) }));
    }
    return script;
  }
}
