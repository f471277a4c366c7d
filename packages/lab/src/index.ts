export { Batch, type DealRange, type PlayedMatch } from "./batch.ts";
export { type CardRow, type CardUsage, coverageOf } from "./card-rows.ts";
export { commandLine, type Flag } from "./command-line.ts";
export { type CardChange, type Comparison, compareRuns, type Version } from "./compare.ts";
export { type Confirmation, type ConfirmedCard, type ConfirmedDeck, confirmationOf, withBot } from "./confirm.ts";
export type { DeckVerdict, MixRow } from "./decks.ts";
export { type Differences, differencesOf, type Edit } from "./differences.ts";
export {
  type ComparisonResult,
  createExperiment,
  DEFAULT_GAMES,
  type Experiment,
  type ExperimentInput,
  type ExperimentOptions,
  gamesOf,
  RELEASE,
  runComparison,
  runSimulation,
  runTuning,
  type SimulationResult,
  type TuningOptions,
  type TuningResult,
} from "./experiment.ts";
export { type Gate, isSettled, judgeGate, SETTLE_CAPS, settleCap } from "./gate.ts";
export { gridSize } from "./grid.ts";
export type { Histogram } from "./lengths.ts";
export { MatchError } from "./match-error.ts";
export { type Cards, type CellChange, type NewVersion, newVersion, rowsOf } from "./new-version.ts";
export {
  type Coverage,
  createPlan,
  type DeckList,
  dealsFor,
  MAX_DECKS,
  MAX_GAMES,
  type ModularGame,
  type Plan,
  type PlanInput,
  rotationsOf,
  seatBots,
} from "./plan.ts";
export {
  type Chunk,
  type Run,
  type Runner,
  type RunOptions,
  runPlan,
  runPlans,
  type SettleOptions,
  unlessAborted,
} from "./run.ts";
export { estimateEffects } from "./statistics/effects.ts";
export type { Change } from "./statistics/paired.ts";
export type { NamedRate, Rate } from "./statistics/rates.ts";
export { isOff, type Verdict } from "./statistics/verdicts.ts";
export { bandOf, MAX_BAND, type Summary, summarise } from "./summary.ts";
export { dealCount, emptyTally, mergeInto, type Tally } from "./tally.ts";
export {
  DEFAULT_TUNE_ROUNDS,
  MAX_TUNE_ROUNDS,
  type TuneEdit,
  type TuneProgress,
  type Tuning,
  type Unfixed,
} from "./tune/tune.ts";
