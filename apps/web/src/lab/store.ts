// The lab's state lives outside its screen, so that a run goes on during a playtest.
import { type CardRules, findGame, type Game, messageOf } from "@deckwright/engine";
import { create } from "zustand";
import { keepOwnSet } from "../setup/own-set.ts";
import { inWords } from "../ui/plain-words.ts";
import type { Change, KeptWork } from "./kept-work.ts";
import type { Fields, Work } from "./work.ts";
import type { Progress } from "./workers/job.worker.ts";
import { askSheetWorker } from "./workers/link.ts";
import type { Cards, Reading } from "./workers/sheet.worker.ts";

export type View = "cards" | "report" | "decks" | "explain" | "tune";

export interface Job {
  readonly progress: Progress | null;
  readonly secondsLeft: number | null;
  readonly isStopping: boolean;
  cancel(): void;
}

export interface Offer {
  readonly label: string;
  run(): Promise<void> | void;
}

export interface News {
  readonly text: string;
  readonly isProblem?: boolean;
  readonly offers?: readonly Offer[];
}

/** Asked before something is lost. Closing it does nothing. */
export interface Question {
  readonly title: string;
  readonly text: string;
  /** The first is the safe one. */
  readonly offers: readonly Offer[];
}

export interface LabState {
  readonly work: Work | null;
  /** It follows the work's edits a moment later. */
  readonly reading: Reading | null;
  readonly isOpening: boolean;

  readonly view: View;
  /** The row of the card that is open in the editor. */
  readonly editing: number | null;
  /** The ID of the card whose explanation is shown, or "" for the set's. */
  readonly explaining: string;
  readonly job: Job | null;
  /** What last happened, for the status line. */
  readonly news: News | null;
  readonly question: Question | null;
}

export const useLab = create<LabState>(() => ({
  work: null,
  reading: null,
  isOpening: true,

  view: "cards",
  editing: null,
  explaining: "",
  job: null,
  news: null,
  question: null,
}));
export const { getState: labState, setState: update } = useLab;

/** A set whose table was found. It is what each part of the bench is given. */
export interface OpenSet {
  readonly game: Game;
  readonly rules: CardRules;
  readonly work: Work;
  readonly reading: Reading;
  readonly cards: Cards;
}

export interface SetProps {
  readonly set: OpenSet;
}

export function openSetOf(work: Work | null, reading: Reading | null): OpenSet | null {
  if (!work || !reading?.cards || reading.game === null) return null;
  const game = findGame(reading.game);
  return { game, rules: game.cards as CardRules, work, reading, cards: reading.cards };
}

export function complain(error: unknown, offers?: readonly Offer[]): void {
  const game = labState().reading?.game;
  const text = game ? inWords(findGame(game), messageOf(error)) : messageOf(error);
  update({ news: { text, isProblem: true, offers } });
}

/** Shows whatever stops the action. */
export async function attempt(action: () => Promise<void> | void): Promise<void> {
  update({ news: null });
  try {
    await action();
  } catch (error) {
    complain(error);
  }
}

let kept: KeptWork | null = null;
/** The work that the state's reading is of. */
let lastRead: Work | null = null;
let reader: Promise<void> | null = null;

export const keptWork = (): KeptWork | null => kept;

function isRead({ source, draft }: Work): boolean {
  return lastRead?.source === source && lastRead.draft === draft;
}

/** Edits that come while the worker is busy are read together afterwards. */
async function readUntilCurrent(): Promise<void> {
  for (let { work } = labState(); work !== null && !isRead(work); { work } = labState()) {
    const { id, source, draft } = work;
    const reading = await askSheetWorker((worker) => worker.read({ source, draft }));
    if (labState().work?.id !== id) continue;
    lastRead = work;
    update({ reading });
    pin(reading);
  }
}

/** What was guessed must not be guessed again, or a later choice could move the edits to another tab. */
function pin({ game, otherTabs, cards }: Reading): void {
  const source = kept?.work.source;
  if (!source || source !== lastRead?.source || cards === null) return;
  const sheet = source.options.sheet ?? (otherTabs.length > 0 ? cards.tab : undefined);
  if (source.game === game && source.options.sheet === sheet) return;
  kept?.change((work) => ({ source: { ...work.source, game, options: { ...work.source.options, sheet } } }));
}

/** So that a new match plays the set as it is now, or says why it cannot. */
function handOver(): void {
  const { work, reading } = labState();
  if (work === null || !reading?.game || !isRead(work)) return;
  const { id, source, fields } = work;
  const cards = reading.cards?.isSound ? { sheet: reading.cards.clean } : { sheet: "", hasProblem: true };
  keepOwnSet(reading.game, { id, name: source.name, ...cards, settings: fields.settings, players: fields.players });
}

function refresh(): Promise<void> {
  reader ??= readUntilCurrent()
    .then(handOver, complain)
    .finally(() => {
      reader = null;
      const { work, news } = labState();
      if (work !== null && !isRead(work) && !news?.isProblem) void refresh();
    });
  return reader;
}

/** The open set, once every edit has been read. */
export async function currentSet(): Promise<OpenSet> {
  await refresh();
  const set = openSetOf(labState().work, labState().reading);
  if (set === null || !isRead(set.work)) throw new Error("The sheet could not be read. Try again, or reload the page.");
  return set;
}

/** Null shows none. */
export function show(next: KeptWork | null): void {
  if (kept !== null) kept.onChange = () => {};
  kept = next;
  lastRead = null;
  const fresh = { reading: null, view: "cards", editing: null, explaining: "", news: null } as const;
  update({ ...fresh, work: next?.work ?? null, isOpening: false });
  if (next === null) return;
  next.onChange = () => {
    update({ work: next.work });
    void refresh();
  };
  void refresh();
}

export function changeWork(change: Change): void {
  update({ news: null });
  kept?.change(change);
}

export function changeFields(part: Partial<Fields>): void {
  changeWork(({ fields }) => ({ fields: { ...fields, ...part } }));
}
