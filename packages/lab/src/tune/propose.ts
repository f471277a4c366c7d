// From a set to the edits that are worth proposing: measure it, learn what players would do with it, search, and check.
import { withBot } from "../confirm.ts";
import type { Combo } from "../meta/combos.ts";
import type { Plan } from "../plan.ts";
import type { Runner } from "../run.ts";
import { sum } from "../statistics/arithmetic.ts";
import { Z_95 } from "../statistics/distributions.ts";
import { type StageProgress, Trials, unlessInterrupted } from "../trials/trials.ts";
import { comboReason, editsToWithdraw, scout, type Threats } from "./built-decks.ts";
import type { Subject } from "./choose.ts";
import type { Scope } from "./levers.ts";
import { editedPlan, Rounds, type Search } from "./search.ts";
import { Tuner } from "./tuner.ts";
import { type Lever, unchanged, type Variant, variantsOf } from "./variants.ts";

export interface Proposal {
  /** The first plan, with the edited cards. */
  readonly plan: Plan;
  readonly rounds: number;
  readonly games: number;
  /** The matches that a fine round took. */
  readonly fineGames: number;
  readonly partial: boolean;
  /** Of the unedited set, if they were looked for. */
  readonly combos?: readonly Combo[];
  /** By card ID: why it had to be left as it was. */
  readonly spared: ReadonlyMap<string, string>;
}

export interface SideWork {
  readonly runner: Runner;
  readonly signal?: AbortSignal;
  onProgress(stage: "decks" | "probe" | "deckCheck", progress: StageProgress): void;
}

const SPOILS = "An edit of it was taken back, as that round's edits together made the game drawn or one-sided.";
/** The matches for one direct trial of a number or a deck, as a share of a fine round's and at most. */
const TRIAL = { share: 1 / 4, most: 8000 };

export async function propose(
  search: Search,
  scope: Scope,
  { runner, signal, onProgress }: SideWork,
): Promise<Proposal> {
  const { game, band } = search;
  // Skill would hide what cards do in built decks.
  const plan = { ...withBot(search.plan, search.plan.bots[0]), seed: `${search.plan.seed}/tune` };
  const idOf = (card: number): string => plan.rules.cards[card].id;
  const rounds = new Rounds(search);
  const spared = new Map<string, string>();
  const sideWork: { readonly games: number }[] = [];
  let before: Threats | null = null;
  const result = (partial: boolean, variants: ReadonlyMap<number, Variant> = new Map()): Proposal => ({
    plan: variants.size === 0 ? search.plan : editedPlan(search, variants),
    rounds: rounds.count,
    games: rounds.games + sum(sideWork.map(({ games }) => games)),
    fineGames: rounds.fineGames,
    partial,
    combos: before?.combos,
    spared,
  });
  const controls = (stage: "decks" | "probe" | "deckCheck") => ({
    signal,
    onProgress: (now: StageProgress) => onProgress(stage, now),
  });
  const scouted = async (set: Plan, stage: "decks" | "deckCheck"): Promise<Threats | null> => {
    const threats = await scout(game, set, runner, band, { ...controls(stage), games: rounds.fineGames });
    sideWork.push(threats ?? { games: 0 });
    return threats;
  };

  const first = await rounds.first(scope.cards.length);
  if (first === null) return result(true);
  // Only these are edited, whatever the edits then do to the others.
  const off = scope.cards.filter((card) => {
    const estimate = first.effects.get(card);
    return estimate !== undefined && Math.abs(estimate.effect) - Z_95 * estimate.standardError > band;
  });
  for (const card of scope.cards.filter((each) => !off.includes(each))) {
    spared.set(idOf(card), "It was not shown to be off before the edits. Tune the new sheet to mend it.");
  }
  if (off.every((card) => scope.knobsOf(card).length === 0)) return result(false);

  before = await scouted(plan, "decks");
  if (before === null) return result(true);
  const { combos } = before;
  const trialGames = Math.min(TRIAL.most, Math.ceil(rounds.fineGames * TRIAL.share));
  const probes = new Trials(game, plan, runner, scope.unknownsOf(off) * trialGames, controls("probe"));
  sideWork.push(probes);
  let levers = new Map<number, Lever[]>();
  const isProbed = await unlessInterrupted(async () => {
    levers = await scope.leversOf(probes, off, trialGames);
  });
  if (!isProbed) return result(true);
  for (const [card, own] of levers) {
    if (own.length === 0) spared.set(idOf(card), "None of the numbers that may be edited was seen to move it.");
  }

  const dimensions = scope.slopeGuess.length;
  const subjects = scope.cards.map((card): [number, Subject] => {
    const reason = comboReason(combos, idOf(card));
    const room = { dimensions, maxStep: scope.maxStep, mayStrengthen: reason === undefined };
    return [
      card,
      {
        trials: [],
        variants: () => variantsOf(levers.get(card) ?? [], room),
        current: unchanged(dimensions),
        ruledOut: [],
      },
    ];
  });
  const tuner = new Tuner(new Map(subjects), band, scope.slopeGuess);
  const isSearched = await rounds.rest(tuner, first);
  const edits = tuner.bestEdits();
  if (!isSearched) return result(true, edits);
  for (const [card, { ruledOut }] of subjects) {
    if (ruledOut.length > 0) spared.set(idOf(card), SPOILS);
  }

  // What is left after a withdrawal is a new set, and is checked in its turn.
  for (let reasons = new Map<string, string>(); edits.size > 0; ) {
    const { rules } = editedPlan(search, edits);
    const after = await scouted({ ...plan, rules, seed: `${plan.seed}/check${edits.size}` }, "deckCheck");
    if (after === null) return result(true, edits);
    const checks = new Trials(game, plan, runner, 2 * trialGames, controls("deckCheck"));
    sideWork.push(checks);
    const gains = new Map([...edits].map(([card, { shifts }]) => [idOf(card), sum(shifts) > 0]));
    const threats = { before, after };
    const isChecked = await unlessInterrupted(async () => {
      reasons = await editsToWithdraw(checks, { rules, gains }, threats, trialGames);
    });
    if (!isChecked || reasons.size === 0) return result(!isChecked, edits);
    for (const [id, reason] of reasons) spared.set(id, reason);
    for (const card of edits.keys()) if (reasons.has(idOf(card))) edits.delete(card);
  }
  return result(false);
}
