import { InputError, messageOf, quote } from "@deckwright/engine";
import { counted, grouped, MAX_GAMES, MAX_TUNE_ROUNDS, matches, type Tuning } from "@deckwright/lab";
import { cardsText } from "@deckwright/sheets";
import { proxy, type Remote, transfer } from "comlink";
import { download } from "../download.ts";
import { keepOwnSet } from "../setup/own-set.ts";
import { type EditedSet, withCell } from "./edited-set.ts";
import { askSheetWorker, changeWork, type Job, labState, RELEASE, update } from "./store.ts";
import { downloadName, type Finding, type Work } from "./work.ts";
import type { JobRequest, JobWorker, Progress } from "./workers/job.worker.ts";
import { Link, withPlayers } from "./workers/link.ts";

/** Workers start slowly, so an earlier estimate would be far too long. */
const ESTIMATE_AFTER_MS = 1000;

/** Shows whatever stops the action. */
export async function attempt(action: () => Promise<void> | void): Promise<void> {
  update({ problem: null, news: "" });
  try {
    await action();
  } catch (error) {
    update({ problem: messageOf(error) });
  }
}

function requireSound({ faults }: EditedSet): void {
  if (faults.size === 0) return;
  update({ view: "cards" });
  throw new InputError(`Mend or revert ${counted(faults.size, "bad cell")} in the table first.`);
}

function wholeField(label: string, text: string, min: number, max: number): number {
  const value = /^\d+([, ]\d{3})*$/.test(text.trim()) ? Number(text.replace(/\D/g, "")) : Number.NaN;
  if (value >= min && value <= max) return value;
  throw new InputError(`${label} must be a whole number from ${min} to ${grouped(max)}, not ${quote(text)}.`);
}

/** Null if the sheet was closed or read again meanwhile. */
async function runJob<T>(
  set: EditedSet,
  { source, typed, fields }: Work,
  start: (worker: Remote<JobWorker>, request: JobRequest, report: (progress: Progress) => void) => Promise<T>,
): Promise<Finding<T> | null> {
  requireSound(set);
  const { seed, bot, players, settings } = fields;
  const rules = { players, settings, cards: set.cards };
  const request = { game: set.game.name, rules, seed, bot, coverage: set.sheet.coverage };
  const link = new Link<JobWorker>(new Worker(new URL("./workers/job.worker.ts", import.meta.url), { type: "module" }));
  let isOver = false;
  const change = (part: Partial<Job>): void => {
    const { job } = labState();
    if (job !== null && !isOver) update({ job: { ...job, ...part } });
  };
  const cancel = (): void => {
    change({ isStopping: true });
    link.call((worker) => worker.cancel()).catch(() => {});
  };
  let first = { step: "", at: 0, done: 0 };
  const report = (progress: Progress): void => {
    const { stage, round, done, total } = progress;
    const [step, at] = [`${stage} ${round}`, performance.now()];
    if (step !== first.step) first = { step, at, done };
    const isKnown = at - first.at >= ESTIMATE_AFTER_MS && done > first.done;
    change({ progress, secondsLeft: isKnown ? ((at - first.at) * (total - done)) / (done - first.done) / 1000 : null });
  };
  update({ job: { progress: null, secondsLeft: null, isStopping: false, cancel } });
  try {
    const value = await withPlayers((ports) =>
      link.call((worker) => start(worker, transfer({ ...request, players: ports }, ports), proxy(report))),
    );
    return labState().work?.source === source ? { value, release: RELEASE, typed, fields } : null;
  } finally {
    isOver = true;
    link.close();
    update({ job: null });
  }
}

export async function simulate(set: EditedSet, work: Work): Promise<void> {
  const games = wholeField("Matches", work.fields.games, 1, MAX_GAMES);
  const simulation = await runJob(set, work, (worker, request, report) => worker.simulate(request, games, report));
  if (simulation === null) return;
  const { games: played, partial } = simulation.value;
  if (played === 0) return update({ news: "Stopped before any match was done." });
  changeWork({ simulation });
  update({ news: partial ? `Stopped, and kept the first ${matches(played)}.` : `Played ${matches(played)}.` });
}

export async function tune(set: EditedSet, work: Work): Promise<void> {
  const { rounds, roundGames } = work.fields;
  const limits = {
    lock: set.cards.map(({ id }) => id).filter((id) => work.locks.has(id)),
    rounds: wholeField("Rounds", rounds, 2, MAX_TUNE_ROUNDS),
    games: roundGames.trim() === "" ? undefined : wholeField("Matches a round", roundGames, 1, MAX_GAMES),
  };
  const tuning = await runJob(set, work, (worker, request, report) => worker.tune(request, limits, report));
  if (tuning === null) return;
  changeWork({ tuning });
  const { partial, edits } = tuning.value;
  update({ news: `Tuning ${partial ? "stopped" : "ended"} with ${counted(edits.length, "edit")}.` });
}

/** The run that checked the edits becomes the table's latest result. */
export function applyTuning({ sheet }: EditedSet, work: Work, { value, release, fields }: Finding<Tuning>): void {
  let { typed } = work;
  for (const { id, column, after } of value.edits) {
    const original = sheet.cards.find((card) => card.id === id);
    if (original !== undefined) typed = withCell(typed, original, column, String(after));
  }
  const simulation = value.comparison ? { value: value.comparison.after, release, typed, fields } : work.simulation;
  changeWork({ typed, simulation, tuning: null });
  update({ view: "cards", news: `Applied ${counted(value.edits.length, "edit")}.` });
}

export async function downloadSheet(set: EditedSet, { source, typed }: Work, extension?: string): Promise<void> {
  requireSound(set);
  const own = downloadName(source, typed);
  const name = extension === undefined ? own : own.replace(/(\.\w+)?$/, `.${extension}`);
  const { bytes, notices } = await askSheetWorker((worker) => worker.write(source, set.edits, name));
  download(name, bytes, "application/octet-stream");
  update({ news: [`Downloaded ${name}.`, ...notices].join(" ") });
}

/** Gives the route at which the set can be played. */
export function handOver(set: EditedSet, { source, fields: { settings, players } }: Work): string {
  requireSound(set);
  keepOwnSet(set.game.name, { name: source.name, sheet: cardsText(set.rules, set.cards), settings, players });
  return `/new/${set.game.name}/own`;
}
