// A card's tree as its sentences build it up. A sentence with no heading goes on with the ability before it.
import type { Ability, Action, CardTree, Condition, Script, Trigger } from "../abilities/tree.ts";
import type { Keyword } from "../keywords.ts";
import { type Holder, type Referent, refuse, type Said, Scope } from "./scope.ts";
import { inOrder } from "./sources.ts";
import type { SaidTrigger } from "./triggers.ts";
import type { Deed } from "./verbs.ts";

type Memory = readonly [selected: Referent | null, mentioned: Referent | null];

const memoryOf = ({ selected, mentioned }: Scope): Memory => [selected, mentioned];

function recall(scope: Scope, [selected, mentioned]: Memory): void {
  scope.selected = selected;
  scope.mentioned = mentioned;
}

/** An ability that later sentences may add to. */
export class OpenScript {
  /** Of the latest sentence: where its actions start, and what "it" was before them. */
  private latest: { readonly from: number; readonly memory: Memory } | null = null;

  constructor(readonly scope: Scope) {}

  add(deed: Deed, condition: Said<Condition> | null = null): void {
    const { scope } = this;
    const holds = condition?.(scope);
    this.latest = { from: scope.actions.length, memory: memoryOf(scope) };
    const actions = deed(scope);
    scope.actions.push(...(holds === undefined ? actions : [{ do: "if", condition: holds, actions } as const]));
  }

  /** "Destroy a creature if it is damaged": the test is made first, and may be about the choice. */
  addTestedAfter(deed: Deed, condition: Said<Condition>): void {
    const { scope } = this;
    const [before, hadChoice] = [memoryOf(scope), scope.chosen !== null];
    scope.lastAimed = null;
    const actions = deed(scope);
    const after = memoryOf(scope);
    recall(scope, before);
    if (!hadChoice && scope.chosen !== null) scope.select(scope.chosen);
    else if (scope.lastAimed !== null && !before.includes(scope.lastAimed)) scope.mentioned = null;
    this.latest = { from: scope.actions.length, memory: memoryOf(scope) };
    scope.actions.push({ do: "if", condition: condition(scope), actions });
    recall(scope, after);
  }

  instead(deed: Deed, condition: Said<Condition>): void {
    const { scope, latest } = this;
    const { actions, lastAimed, chosen } = scope;
    if (latest === null || latest.from !== actions.length - 1) refuse('It is not clear what "instead" replaces.');
    const usual = actions.pop() as Action;
    recall(scope, latest.memory);
    if (chosen !== null && lastAimed === chosen && latest.memory[0] === null) scope.select(chosen);
    const holds = condition(scope);
    scope.standIn = lastAimed && "to" in usual && usual.to === lastAimed.selector ? () => lastAimed : null;
    const other = deed(scope);
    scope.standIn = null;
    if (actions.length > 0 && other[0].do !== usual.do) refuse('It is not clear what "instead" replaces.');
    actions.push({ do: "if", condition: holds, actions: other, otherwise: [usual] });
    this.latest = null;
  }

  otherwise(deed: Deed): void {
    const { scope, latest } = this;
    const last = scope.actions.pop();
    if (latest === null || last?.do !== "if" || last.otherwise) refuse('"Otherwise" must follow a sentence with "if".');
    recall(scope, latest.memory);
    scope.actions.push({ ...last, otherwise: deed(scope) });
    this.latest = null;
  }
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
    this.keywords.push(...keywords);
    this.open = null;
  }

  addAbility(ability: Ability): void {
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
    const firstTarget = this.modes[0]?.scope.firstTarget ?? null;
    this.open = this.addMode();
    this.open.scope.firstTarget = firstTarget;
    return this.open;
  }

  onTrigger(said: SaidTrigger, isSecret = this.holder.noun === "secret"): OpenScript {
    if (isSecret && !this.isSpell) refuse("Only a spell can be a secret.");
    if (!isSecret && this.isSpell) return this.attach(said);
    if ("subject" in said && said.subject === "it") refuse('It is not clear what "it" refers to.');
    const trigger = said as Trigger;
    const isArrival = "subject" in trigger && trigger.subject === "self" && ["summon", "play"].includes(trigger.on);
    if (isArrival && !isSecret) return this.onPlay();
    const script = new OpenScript(new Scope(this.holder, trigger));
    this.abilities.push(() => ({ kind: "trigger", trigger, ...(isSecret && { isSecret }), ...script.scope.script }));
    this.open = script;
    return script;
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
    if (outer?.actions.at(-1)?.do !== "choose" || outer.chosen?.noun !== "creature" || !isAboutIt) {
      refuse('A spell does not stay in play. Make it a secret, or start with "Choose a creature."');
    }
    const trigger = ("whose" in said ? said : { ...said, subject: "self" }) as Trigger;
    const script = new OpenScript(new Scope({ ...this.holder, noun: "creature" }, trigger));
    // Its list of actions is filled in by the sentences that follow.
    const ability: Ability = { kind: "trigger", trigger, actions: script.scope.actions };
    outer.actions.splice(-1, 1, { do: "attach", to: outer.chosen.selector, ability });
    this.open = script;
    return script;
  }

  private addMode(): OpenScript {
    const script = new OpenScript(new Scope(this.holder, this.isSpell ? "play" : "battlecry"));
    if (this.modes.push(script) === 1) {
      this.abilities.push(() => ({ kind: "play", modes: this.modes.map(({ scope }): Script => scope.script) }));
    }
    return script;
  }
}
