// An ability as its sentences build it up: what "if", "instead" and "otherwise" cover, and what "it" is after them.
import { type Action, type Condition, nodesOf, picks } from "../abilities/tree.ts";
import { type Referent, refuse, type Said, type Scope, type Zone } from "./scope.ts";
import type { Deed } from "./verbs/deed.ts";

/** What "it" was at some point, and where it was. */
interface Memory {
  readonly selected: Referent | null;
  readonly mentioned: Referent | null;
  readonly zone: Zone | undefined;
}

const memoryOf = ({ selected, mentioned }: Scope): Memory => ({ selected, mentioned, zone: selected?.zone });

function recall(scope: Scope, { selected, mentioned, zone }: Memory): void {
  scope.selected = selected;
  scope.mentioned = mentioned;
  if (selected !== null && zone !== undefined) selected.zone = zone;
}

const UNCLEAR_INSTEAD = 'It is not clear what "instead" replaces.';

/** After "+2 attack this turn", "+4 attack instead" lasts no longer. */
function inPlaceOf(usual: Action, other: Action): Action {
  if (usual.do !== "give" || other.do !== "give") return other;
  if (usual.keywords && !other.keywords && (usual.attack ?? usual.health) !== undefined) refuse(UNCLEAR_INSTEAD);
  return usual.until ? { ...other, until: other.until ?? usual.until } : other;
}

export class OpenScript {
  /** Of the latest sentence: where its actions start, and what "it" was before them. */
  private latest: { readonly from: number; readonly memory: Memory } | null = null;
  /** What is "it" only if the latest condition held. */
  private unsure: Referent | null = null;

  constructor(readonly scope: Scope) {}

  add(deed: Deed, condition: Said<Condition> | null = null): void {
    const { scope } = this;
    scope.referred.clear();
    scope.isOfThePast = false;
    const holds = condition?.(scope);
    if (condition !== null && this.isTooLateToTest(holds)) {
      // To freeze what is frozen does nothing, so "if it was already frozen" takes the place of the freezing.
      if (scope.actions.at(-1)?.do !== "freeze") refuse('Test it first, or say "instead".');
      this.instead(deed, condition);
      return;
    }
    this.latest = { from: scope.actions.length, memory: memoryOf(scope) };
    this.push(deed(scope), holds);
  }

  /** "Destroy a creature if it is damaged": the test is made first, and may be about the choice. */
  addTestedAfter(deeds: readonly Deed[], condition: Said<Condition>): void {
    const { scope } = this;
    for (const deed of deeds.slice(0, -1)) this.add(deed);
    const [before, hadChoice] = [memoryOf(scope), scope.chosen !== null];
    scope.lastAimed = null;
    scope.referred.clear();
    const actions = deeds[deeds.length - 1](scope);
    const after = memoryOf(scope);
    recall(scope, before);
    if (!hadChoice && scope.chosen !== null) {
      scope.chosen.zone = "play";
      scope.select(scope.chosen);
    } else if (scope.lastAimed !== null && ![before.selected, before.mentioned].includes(scope.lastAimed)) {
      scope.mentioned = null;
    }
    this.latest = { from: scope.actions.length, memory: memoryOf(scope) };
    scope.isOfThePast = false;
    const holds = condition(scope);
    if (this.isTooLateToTest(holds)) refuse('Test it first, or say "instead".');
    const isFate = holds.if === "it dies" || holds.if === "it survives";
    // "Deal 2 damage to a creature and draw a card if it dies" is clear. With another test, it may cover both.
    if (deeds.length > 1 && !isFate && !picks(holds, "chosen") && !picks(holds, "it"))
      refuse('It is not clear how much "if" covers. Put it first in its sentence.');
    if (isFate && !hadChoice && scope.chosen !== null) refuse(`It is not clear what ${holds.if.slice(3)}.`);
    recall(scope, after);
    this.push(actions, holds);
  }

  instead(deed: Deed, condition: Said<Condition>): void {
    const { scope, latest } = this;
    const { actions, lastAimed, chosen } = scope;
    if (latest === null || latest.from !== actions.length - 1) refuse(UNCLEAR_INSTEAD);
    const [usual, usualIt] = [actions.pop() as Action, scope.selected];
    if (usual.do === "if") refuse(UNCLEAR_INSTEAD);
    recall(scope, latest.memory);
    if (chosen !== null && lastAimed === chosen && latest.memory.selected === null) {
      chosen.zone = "play";
      scope.select(chosen);
    } else if (usualIt !== latest.memory.selected) {
      // A reader takes "it" for what the usual action picked, but the test is made before any pick.
      scope.mentioned = null;
    }
    const holds = condition(scope);
    if (holds.if === "it dies" || holds.if === "it survives") refuse(UNCLEAR_INSTEAD);
    scope.standIn = lastAimed && "to" in usual && usual.to === lastAimed.selector ? () => lastAimed : null;
    scope.replaced = usual;
    const other = deed(scope);
    scope.standIn = scope.replaced = null;
    if (actions.length > 0 && other[0].do !== usual.do) refuse(UNCLEAR_INSTEAD);
    actions.push({
      do: "if",
      condition: holds,
      actions: other.map((each) => inPlaceOf(usual, each)),
      otherwise: [usual],
    });
    this.rejoin(usualIt);
  }

  otherwise(deed: Deed): void {
    const { scope, latest } = this;
    const [last, firstIt] = [scope.actions.pop(), scope.selected];
    if (latest === null || last?.do !== "if" || last.otherwise) refuse('"Otherwise" must follow a sentence with "if".');
    recall(scope, latest.memory);
    scope.actions.push({ ...last, otherwise: deed(scope) });
    this.rejoin(firstIt);
  }

  /** "If you control a Beast, draw a card. It costs (1) less.": the second sentence hangs on the condition too. */
  private push(actions: Action[], holds: Condition | undefined): void {
    const { scope, unsure, latest } = this;
    const last = scope.actions.at(-1);
    if (unsure !== null && scope.referred.has(unsure)) {
      if (holds !== undefined || last?.do !== "if") refuse('It is not clear what "it" is if the condition fails.');
      scope.actions.splice(-1, 1, { ...last, actions: [...last.actions, ...actions] });
      this.unsure = scope.selected;
      this.latest = null;
    } else if (holds === undefined) {
      scope.actions.push(...actions);
    } else {
      scope.actions.push({ do: "if", condition: holds, actions });
      if (scope.selected !== latest?.memory.selected) this.unsure = scope.selected;
    }
  }

  /** Whether the test is of how something had been, and an earlier action has changed just that. */
  private isTooLateToTest(test: Condition | undefined): boolean {
    if (!this.scope.isOfThePast || test?.if !== "matches") return false;
    const changes = test.filter.traits?.[0].is === "frozen" ? ["freeze", "silence"] : ["damage", "heal", "set"];
    return nodesOf(this.scope.actions).some((node) => "do" in node && changes.includes(String(node.do)));
  }

  /** After two branches, "it" is known only if both leave the same sort of thing. */
  private rejoin(otherIt: Referent | null): void {
    const { selected } = this.scope;
    const isAlike =
      selected?.selector.pick === otherIt?.selector.pick &&
      selected?.noun === otherIt?.noun &&
      selected?.zone === otherIt?.zone;
    if (!isAlike) this.scope.select(null);
    this.latest = this.unsure = null;
  }
}
