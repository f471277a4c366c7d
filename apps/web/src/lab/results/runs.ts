// Starts the lab's runs, and keeps what they find.
import { InputError, quote } from "@deckwright/engine";
import {
  counted,
  EXPLAIN_GAMES,
  type Example,
  type Explanation,
  grouped,
  MAX_GAMES,
  MAX_TUNE_ROUNDS,
  META_GAMES,
  matches,
  RELEASE,
} from "@deckwright/lab";
import type { Sheet } from "@deckwright/sheets";
import { proxy, type Remote, transfer } from "comlink";
import { flushSync } from "react-dom";
import { handover } from "../../replay/handover.ts";
import { TO_LAB } from "../../ui/page.tsx";
import type { Change } from "../kept-work.ts";
import { openShelved } from "../sets.ts";
import { currentSet, type Job, keptWork, type LabState, labState, type OpenSet, update } from "../store.ts";
import type { Fields, Finding, Work } from "../work.ts";
import type { JobRequest, JobWorker, Report, Subject } from "../workers/job.worker.ts";
import { askSheetWorker, callOnce, Link, withPlayers } from "../workers/link.ts";
import { EXPLANATION, type Kind, META, SIMULATION, screenFindings, TUNING } from "./reports.ts";
import { tunedVersion } from "./standing.ts";

/** Workers start slowly, so an earlier estimate would be far too long. */
const ESTIMATE_AFTER_MS = 1000;
const MAX_EXPLANATIONS = 50;

const jobWorker = (): Worker => new Worker(new URL("../workers/job.worker.ts", import.meta.url), { type: "module" });

/** The open set, if it can be played. */
export async function soundSet(): Promise<OpenSet> {
  const set = await currentSet();
  if (set.cards.isSound) return set;
  update({ view: "cards" });
  const faulty = set.cards.lines.filter(({ faults }) => faults.length > 0);
  if (set.reading.doubts.length > 0) throw new InputError("Settle the sheet's questions and problems first.");
  throw new InputError(
    `Mend ${faulty.length === 1 ? faulty[0].card.name || "a card" : counted(faulty.length, "card")} first, or undo the edit.`,
  );
}

function wholeField(label: string, text: string, min: number, max: number): number {
  const value = /^\d+([, ]\d{3})*$/.test(text.trim()) ? Number(text.replace(/\D/g, "")) : Number.NaN;
  if (value >= min && value <= max) return value;
  throw new InputError(`${label} must be a whole number from ${grouped(min)} to ${grouped(max)}, not ${quote(text)}.`);
}

const gamesField = (label: string, text: string, min: number): number | undefined =>
  text.trim() === "" ? undefined : wholeField(label, text, min, MAX_GAMES);

function subjectOf(game: string, { cards, coverage }: Sheet, { seed, bot, players, settings }: Fields): Subject {
  return { game, rules: { players, settings, cards }, seed, bot, coverage };
}

type Start<T> = (worker: Remote<JobWorker>, request: JobRequest, report: Report) => Promise<T>;

async function play<T>({ game, cards, work }: OpenSet, start: Start<T>): Promise<T> {
  const request = subjectOf(game.name, cards.sheet, work.fields);
  const link = new Link<JobWorker>(jobWorker());
  let isOver = false;
  const change = (part: Partial<Job>): void => {
    const { job } = labState();
    if (job !== null && !isOver) update({ job: { ...job, ...part } });
  };
  const cancel = (): void => {
    change({ isStopping: true });
    link.call((worker) => worker.cancel()).catch(() => {});
  };
  let first: { step: string; at: number; done: number } | undefined;
  const report: Report = (progress) => {
    const { stage, done, total, isStep } = progress;
    const [step, at] = [isStep ? stage : "", performance.now()];
    if (step !== first?.step) first = { step, at, done };
    const isKnown = at - first.at >= ESTIMATE_AFTER_MS && done > first.done;
    change({ progress, secondsLeft: isKnown ? ((at - first.at) * (total - done)) / (done - first.done) / 1000 : null });
  };
  update({ job: { progress: null, secondsLeft: null, isStopping: false, cancel } });
  try {
    return await withPlayers((ports) =>
      link.call((worker) => start(worker, transfer({ ...request, players: ports }, ports), proxy(report))),
    );
  } finally {
    isOver = true;
    link.close();
    update({ job: null });
  }
}

interface Result {
  readonly games: number;
  readonly partial?: true;
}

interface Run<T> {
  readonly kind: Kind<T>;
  readonly start: Start<T>;
  /** Where its result is shown, and the button that leads there. */
  readonly place: Partial<LabState>;
  readonly label: string;
  /** The result that it would replace. */
  earlier(work: Work): Finding<T> | null | undefined;
  keep(finding: Finding<T>): Change | Promise<Change>;
}

async function run<T extends Result>(
  set: OpenSet,
  { kind, start, place, label, earlier, keep }: Run<T>,
): Promise<void> {
  // The result belongs to this set, though another may be open by then.
  const kept = keptWork();
  if (kept === null || labState().job !== null) return;
  const { id, source, draft, fields } = set.work;
  const value = await play(set, start);
  if (kept.work.source.game !== source.game) return;
  if (value.games === 0) return update({ news: { text: "Stopped before any match was done." } });
  const change = await keep({
    value,
    release: RELEASE,
    fields,
    options: source.options,
    draft,
    print: set.cards.print,
  });
  const point = async (): Promise<void> => {
    if (labState().work?.id !== id) await openShelved(id);
    await currentSet();
    flushSync(() => update({ ...place, editing: null }));
    const result = document.querySelector<HTMLElement>("[data-result]");
    result?.focus({ preventScroll: true });
    result?.scrollIntoView();
  };
  const store = (): void => {
    kept.change(change);
    const lead = `${value.partial ? "Stopped, and kept the first" : "Played"} ${matches(value.games)}.`;
    const text = `${lead} ${screenFindings(kind, set.game, value).headline}.`;
    update({ news: { text, offers: [{ label, run: point }] } });
  };
  const before = earlier(kept.work);
  if (!value.partial || !before || (before.value.partial && before.value.games <= value.games)) return store();
  const text = `Stopped after ${matches(value.games)}. The earlier result is kept.`;
  update({ news: { text, offers: [{ label: "Use the partial one", run: store }] } });
}

export async function simulate(): Promise<void> {
  const set = await soundSet();
  const { settle, games } = set.work.fields;
  const length = { settle, games: settle ? undefined : wholeField("Matches", games, 1, MAX_GAMES) };
  await run(set, {
    kind: SIMULATION,
    start: (worker, request, report) => worker.simulate(request, length, report),
    place: { view: "report" },
    label: "See the report",
    earlier: (work) => work.simulation,
    keep: (simulation) => () => ({ simulation }),
  });
}

export async function tune(): Promise<void> {
  const set = await soundSet();
  const { fields, locks, source } = set.work;
  const maxStep = fields.maxStep.trim() === "" ? undefined : Number(fields.maxStep.replace(",", "."));
  if (maxStep !== undefined && !(maxStep > 0)) {
    throw new InputError(`The largest change must be a number above 0, not ${quote(fields.maxStep)}.`);
  }
  if (fields.columns?.length === 0) throw new InputError("Tick at least one thing that tuning may change.");
  const limits = {
    lock: set.cards.lines.filter(({ row, origin }) => origin !== null && locks.has(row)).map(({ card }) => card.id),
    rounds: wholeField("Rounds", fields.rounds, 2, MAX_TUNE_ROUNDS),
    games: gamesField("Matches a round", fields.roundGames, 1),
    columns: fields.columns ?? undefined,
    maxStep,
  };
  await run(set, {
    kind: TUNING,
    start: (worker, request, report) => worker.tune(request, limits, report),
    place: { view: "tune" },
    label: "Review the edits",
    earlier: (work) => work.tuning,
    async keep(finding) {
      const tuning = { ...finding, tuned: await tunedVersion(source, finding), skipped: [] };
      return () => ({ tuning });
    },
  });
}

export async function findDecks(): Promise<void> {
  const set = await soundSet();
  const { players, metaGames } = set.work.fields;
  if (players !== 2) throw new InputError("Decks are played one against one, so choose 2 players first.");
  const games = gamesField("Matches to search", metaGames, META_GAMES.least);
  await run(set, {
    kind: META,
    start: (worker, request, report) => worker.meta(request, games, report),
    place: { view: "decks" },
    label: "See the decks",
    earlier: (work) => work.meta,
    keep: (meta) => () => ({ meta }),
  });
}

/** The card's ID, or "" for the set. */
export const explained = ({ value }: Finding<Explanation>): string => ("id" in value ? value.id : "");

export async function explain(subject: string): Promise<void> {
  const set = await soundSet();
  const games = gamesField("Matches to play", set.work.fields.explainGames, EXPLAIN_GAMES.least);
  await run(set, {
    kind: EXPLANATION,
    start: (worker, request, report) => worker.explain(request, { card: subject || undefined, games }, report),
    place: { view: "explain", explaining: subject },
    label: "See why",
    earlier: (work) => work.explanations.find((each) => explained(each) === subject),
    keep: (finding) => (work) => ({
      explanations: [finding, ...work.explanations.filter((each) => explained(each) !== subject)].slice(
        0,
        MAX_EXPLANATIONS,
      ),
    }),
  });
}

/** Plays the example again, with the cards and rules that found it, and hands it to the replay viewer. */
export async function prepareReplay(
  { game, work }: OpenSet,
  finding: Finding<unknown>,
  example: Example,
): Promise<void> {
  const { options, draft, fields } = finding;
  const { cards } = await askSheetWorker((worker) => worker.read({ source: { ...work.source, options }, draft }));
  if (cards === null) throw new InputError("The sheet of that run can no longer be read.");
  const subject = subjectOf(game.name, cards.sheet, fields);
  const text = await callOnce<JobWorker, string>(jobWorker(), (worker) => worker.replay(subject, example));
  handover.waiting = { text, seat: example.seat, back: TO_LAB };
}
