export { Batch, type DealRange, MatchError, type PlayedMatch } from "./batch.ts";
export { editableColumns, usualColumns } from "./card-parts.ts";
export { type CardRow, coverageOf } from "./card-rows.ts";
export { type Comparison, compareRuns } from "./compare.ts";
export { type Confirmation, confirmationOf } from "./confirm.ts";
export * from "./experiment.ts";
export type { CardExplanation } from "./explain/card.ts";
export { EXPLAIN_GAMES, type ExplainOptions, type Explanation, explainGames } from "./explain/explain.ts";
export type { SetExplanation } from "./explain/prices.ts";
export { comparisonFindings } from "./findings/comparison.ts";
export { explanationFindings } from "./findings/explanation.ts";
export { ladderFindings } from "./findings/ladder.ts";
export { metaFindings } from "./findings/meta.ts";
export type * from "./findings/model.ts";
export type { Watcher } from "./findings/run.ts";
export { simulationFindings } from "./findings/simulation.ts";
export { SELDOM_AFFORDABLE_NOTE, VERDICT_WORDS, VERDICTS } from "./findings/tables.ts";
export { tuningFindings } from "./findings/tuning.ts";
export {
  capitalised,
  commandLine,
  counted,
  type Flag,
  grouped,
  matches,
  matchLength,
  percent,
  signed,
  type Text,
  withMargin,
} from "./findings/wording.ts";
export { gateFindings, SETTLE_CAPS, settleCap } from "./gate.ts";
export { checkLadder } from "./ladder.ts";
export type { Histogram } from "./lengths.ts";
export { META_GAMES, type Meta, type MetaDeck, metaGames, usualMetaGames } from "./meta/meta.ts";
export { type Cards, type CellChange, type NewVersion, newVersion, rowsOf } from "./new-version.ts";
export {
  type Coverage,
  createPlan,
  type DeckList,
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
  gridSize,
  type Run,
  type Runner,
  type RunnerOptions,
  type RunOptions,
  runPlan,
  unlessAborted,
} from "./run.ts";
export { estimateEffects } from "./statistics/effects.ts";
export type { NamedRate, Rate } from "./statistics/rates.ts";
export { isOff, type Verdict } from "./statistics/verdicts.ts";
export { MAX_BAND, type Summary, summarise } from "./summary.ts";
export { dealCount, emptyTally, mergeInto, type Tally } from "./tally.ts";
export type { Example, StageOptions, StageProgress } from "./trials/trials.ts";
export { checkTuning, DEFAULT_TUNE_ROUNDS, MAX_TUNE_ROUNDS, type TuneProgress, type Tuning } from "./tune/tune.ts";
